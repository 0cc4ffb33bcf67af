#include "core/experiment/engine.h"

#include "core/base/memory.h"
#include "core/experiment/grid_run.h"
#include "core/experiment/iterations.h"
#include "core/experiment/split.h"

namespace stylomap {

void Engine::enrol(const GridSpec& spec) {
    if (!m_source || spec.features != m_prepared.features || spec.filter != m_prepared.filter ||
        spec.classColumn != m_prepared.classColumn) {
        m_source.reset();
        m_roster = rosterOf(unitsOf(m_corpus.record), m_corpus.record, spec.classColumn);
    }
    if (const QString reason = whyNoGrid(m_corpus.record, m_roster, spec); !reason.isEmpty()) {
        throw Error(m_corpus.record.label() + ": " + reason);
    }
    m_prepared = spec;
}

FrequencyTable Engine::wholeTexts(const FeatureSetting& setting, int features, const Job& job) const {
    const Units all = unitsOf(m_corpus.record);
    if (m_source && m_prepared.features == setting && m_prepared.filter.isEmpty() &&
        m_roster.units.size() == all.size()) {
        return wholeTextTable(*m_source, m_roster.units, setting, {features});
    }
    return wholeTextTable(m_corpus, all, setting, {features}, job);
}

Grid Engine::compute(const GridSpec& spec, const Job& job, const Listener& listener) {
    spec.validate();
    enrol(spec);
    const GridMemory memory = memoryForGrid(m_roster, spec);
    refuseWhatCannotFit(memory.shared + memory.eachThread);
    const GridTime time(m_roster, spec);
    const double counting =
        m_source ? 0 : time.toCountFeatures() / (time.toCountFeatures() + time.toDrawAll());
    if (!m_source) {
        m_source = featuresOf(m_corpus, m_roster.units, spec.features, spec.filter, job.part(0, counting));
    }

    Grid grid;
    grid.spec = spec.normalised();
    grid.spec.iterations = iterationsFor(spec, enoughIterations(m_roster.members));
    grid.content = contentKey(m_corpus.record, m_roster, spec);
    grid.classes = m_roster.classes;
    grid.members = membersUnder(m_roster, spec);
    const std::vector<uint32_t> lengths = m_source->lengths();
    grid.rows = !spec.rows.empty() ? grid.spec.rows
                : lengths.empty()
                    ? std::vector{wholeText}
                    : defaultRows(spec.features.level, medianOf({lengths.begin(), lengths.end()}));
    grid.columns = grid.spec.columns;

    TextMask tested;
    if (spec.protocol == Protocol::CrossLanguage) {
        const QString language = testLanguageOf(m_corpus.record, spec);
        for (const Unit& unit : m_roster.units) {
            tested.push_back(static_cast<uint8_t>(unit.language() == language));
        }
    }
    const Job drawing = withThreadsThatFit(job.part(counting, 1), memory.shared, memory.eachThread);
    if (!grid.spec.isSplit() || spec.control) {
        GridRun(grid, m_roster, *m_source, tested).run(m_make, drawing, listener);
        return grid;
    }
    Grid control = grid;
    control.spec.control = true;
    GridRun(grid, m_roster, *m_source, tested).run(m_make, drawing.step(0, 2), listener);
    GridRun(control, m_roster, *m_source, tested).run(m_make, drawing.step(1, 2), {});
    for (size_t cell = 0; cell < grid.cells.size(); ++cell) {
        grid.cells[cell].control = control.cells[cell].accuracy;
    }
    return grid;
}

} // namespace stylomap
