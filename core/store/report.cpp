#include "core/store/report.h"

namespace stylomap {

ReportEntry entryFor(const ResultPtr& result, const QString& title, const QString& note) {
    return {title, note, result->request, result, {}, newCorpusId()};
}

void refuseOversize(const Report& report) {
    for (const ReportEntry& entry : report) {
        if (entry.result && entry.result->size() > mostStoredValues) {
            throw Error(
                Tr::tr("This result is too large for a report. Export its figure or its table instead."));
        }
    }
}

void forEachPart(const Result& result, const std::function<void(const Result&)>& visit) {
    visit(result);
    for (const ResultPtr& input : result.inputs) {
        if (input) {
            forEachPart(*input, visit);
        }
    }
}

ResultPtr withCorpora(const Result& result, const std::function<void(CorpusRecord&)>& rename) {
    auto renamed = std::make_shared<Result>(result);
    if (!result.bundled) {
        rename(renamed->corpus);
        renamed->request.corpusId = renamed->corpus.id;
    }
    for (size_t index = 0; index < result.inputs.size(); ++index) {
        if (!result.inputs[index]) {
            continue;
        }
        renamed->inputs[index] = withCorpora(*result.inputs[index], rename);
        if (index < result.request.inputs.size()) {
            renamed->request.inputs[index].corpusId = renamed->inputs[index]->request.corpusId;
        }
    }
    return renamed;
}

} // namespace stylomap
