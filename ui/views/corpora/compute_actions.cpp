#include "core/experiment/engine.h"
#include "ui/views/corpora/corpus_actions.h"

namespace stylomap {
namespace {

void computeAndKeep(Shell& shell, Engine& engine, const GridSpec& spec, const Job& job,
                    const Runner::Post& post) {
    post([&shell, corpus = engine.corpus(), grid = std::make_shared<const Grid>(engine.compute(spec, job))] {
        shell.session.add(corpus, grid);
    });
}

} // namespace

void computeInWindow(Shell& shell, const std::vector<PanelSetting>& settings) {
    if (!shell.isFree()) {
        return;
    }
    std::vector<Session::Loader> loaders;
    loaders.reserve(settings.size());
    for (const PanelSetting& setting : settings) {
        loaders.push_back(shell.session.loader(setting.corpusId));
    }
    shell.longWork.start(
        Tr::tr("Computing…"),
        [&shell, settings, loaders](const Job& job, const Runner::Post& post) {
            for (int index = 0; index < countOf(settings); ++index) {
                Engine engine(loaders[index](job.reportingTo({})));
                computeAndKeep(shell, engine, settings[index].spec, job.step(index, countOf(settings)), post);
            }
            return true;
        },
        [](bool) {});
}

void computePaperSettings(Shell& shell, const Corpus& corpus, GridSpec spec, const Library& known,
                          const Job& job, const Runner::Post& post) {
    Engine engine(corpus);
    const Roster roster = rosterOf(unitsOf(corpus.record), corpus.record, spec.classColumn);
    const std::vector<FeatureSetting> settings = paperSettings();
    for (int index = 0; index < countOf(settings); ++index) {
        spec.features = settings[index];
        if (whyNoGrid(corpus.record, roster, spec).isEmpty() && !known.has(corpus.record.id, spec)) {
            computeAndKeep(shell, engine, spec, job.step(index, countOf(settings)), post);
        }
    }
}

} // namespace stylomap
