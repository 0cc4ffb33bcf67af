#include "core/experiment/features_of_cell.h"

#include "core/measures/distinctive.h"

namespace stylomap {

Table CellFeatures::settingApart(const QString& className) const {
    if (!roster.classes.contains(className) || roster.classes.size() < 2) {
        throw Error(Tr::tr("“%1” is not one of: %2.").arg(className, roster.classes.join("; ")));
    }
    TextMask chosen;
    for (const int ofClass : roster.classOf) {
        chosen.push_back(static_cast<uint8_t>(roster.classes[ofClass] == className));
    }
    return distinctiveFeatures(table, chosen);
}

CellFeatures featuresOfCell(const Corpus& corpus, const GridSpec& spec, int rowValue, int features,
                            const Job& job) {
    Roster roster = rosterOf(unitsOf(corpus.record), corpus.record, spec.classColumn);
    const RowSetting row = spec.rowSetting(rowValue);
    const FeatureSourcePtr source = featuresOf(corpus, roster.units, spec.features, spec.filter, job);
    FrequencyTable table = wholeTextTable(*source, roster.units, spec.features,
                                          {features, std::max(row.startRank, 1), row.culling});
    return {std::move(roster), std::move(table)};
}

} // namespace stylomap
