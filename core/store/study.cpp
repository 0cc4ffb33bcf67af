#include "core/store/study.h"

#include "core/corpus/import.h"

namespace stylomap {

void storeCorpus(const Workspace& workspace, const Corpus& corpus) {
    if (const FrequencyTable* table = corpus.record.kind == CorpusKind::Frequencies && corpus.contents
                                          ? corpus.contents->table()
                                          : nullptr) {
        workspace.putTable(tableKey(corpus.record, table->setting), corpus.record.id, *table);
    }
    workspace.put(corpus.record);
}

void storeWholeTexts(const Workspace& workspace, const Engine& engine, const FeatureSetting& setting,
                     const Job& job) {
    const Corpus& corpus = engine.corpus();
    const QString key = tableKey(corpus.record, setting);
    const Units units = unitsOf(corpus.record);
    if (corpus.record.kind != CorpusKind::Texts || !whyNoFeatures(corpus.record, units, setting).isEmpty() ||
        workspace.hasTable(key)) {
        return;
    }
    const int features = setting == FeatureSetting() ? 5000 : defaultColumns().back();
    workspace.putTable(key, corpus.record.id, engine.wholeTexts(setting, features, job));
}

void runStudy(const Workspace& workspace, const Corpus& corpus, const std::vector<GridSpec>& specs,
              const Job& job, const std::function<void(int)>& started,
              const std::function<void(const GridPtr&)>& finished) {
    Engine engine(corpus);
    for (int index = 0; index < countOf(specs); ++index) {
        if (started) {
            started(index);
        }
        const auto grid =
            std::make_shared<const Grid>(engine.compute(specs[index], job.step(index, countOf(specs))));
        // The table first: a stop between the two then costs only this grid.
        storeWholeTexts(workspace, engine, grid->spec.features, job.reportingTo({}));
        workspace.put(corpus.record.id, *grid);
        if (finished) {
            finished(grid);
        }
    }
}

Corpus loadCorpus(const CorpusRecord& record, const std::optional<FrequencyTable>& storedTable,
                  const Job& job) {
    if (sourcesExist(record)) {
        return importCorpus(record, job);
    }
    return {record, storedTable ? std::make_shared<Contents>(*storedTable) : nullptr};
}

} // namespace stylomap
