#include "core/analyses/analysis.h"

namespace stylomap {

const std::vector<Analysis>& analyses() {
#define STYLOMAP_LIST(name) name##Analysis(),
    static const std::vector<Analysis> all{STYLOMAP_ANALYSES(STYLOMAP_LIST)};
    return all;
}

const Analysis& analysisNamed(const QString& name) {
    const auto found = std::ranges::find_if(
        analyses(), [&](const Analysis& analysis) { return name == QLatin1String(analysis.name); });
    requireValid(found != analyses().end());
    return *found;
}

QStringList sentencesOn(const Result& result) {
    const Analysis& analysis = analysisNamed(result.kind());
    return (analysis.findings != nullptr ? analysis.findings(result) : QStringList()) + result.remarks();
}

QByteArray printed(const Result& result) {
    const Analysis& analysis = analysisNamed(result.kind());
    return analysis.printsFile != nullptr && analysis.printsFile(result.settings())
               ? analysis.file(result)
               : toCsv(analysis.table(result), analysis.digits);
}

} // namespace stylomap
