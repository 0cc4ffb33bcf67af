#include "core/experiment/engine.h"

#include "core/base/memory.h"
#include "core/experiment/casting.h"
#include "core/experiment/grid_memory.h"
#include "core/experiment/split.h"
#include "core/experiment/tallying.h"
#include "core/measures/kernels.h"

namespace stylomap {
namespace {

/// What one thread reuses from draw to draw.
struct Worker {
    std::unique_ptr<PartDraw> draw;
    std::unique_ptr<Classifier> classifier;
};

struct RowPlan {
    int row = 0;
    RowSetting setting;
    std::vector<int> columns; ///< those that have data, which are the first
    int usedWhole = 0;
    std::vector<Predictions> byIteration;
    int finished = 0;
};

/// One of several threads' shares of a draw.
struct Slice {
    int index;
    int count;

    /// In whole blocks, with the odd folds in the last. A fold alone would take another kernel, and round
    /// otherwise.
    [[nodiscard]] std::span<const Fold> of(const std::vector<Fold>& folds, int block) const {
        const auto start = [&](int slice) {
            return slice == count ? countOf(folds) : countOf(folds) / block * slice / count * block;
        };
        return std::span(folds).subspan(start(index), start(index + 1) - start(index));
    }
};

/// One grid, as one flat list of draws.
class GridRun {
public:
    GridRun(Grid& grid, const Roster& roster, const FeatureSource& source, const TextMask& tested)
        : m_grid(grid), m_spec(grid.spec), m_source(source),
          m_casting(grid.spec, roster, grid.members, source.digests(), tested),
          m_all(roster.members.size(), 1) {
        for (int row = 0; row < countOf(grid.rows); ++row) {
            plan(row);
        }
    }

    void run(Engine::MakeClassifier make, const Job& job, const Engine::Listener& listener) {
        if (listener) {
            listener(m_grid);
        }
        std::vector<int> firstDraws{0};
        for (const RowPlan& plan : m_plans) {
            firstDraws.push_back(firstDraws.back() + countOf(plan.byIteration));
        }
        std::vector<Worker> workers(job.threads());
        std::mutex mutex;
        // With few draws, threads share the folds of each.
        const int slices = firstDraws.back() < 4 * job.threads() ? job.threads() : 1;
        job.forEach(firstDraws.back() * slices, [&](int index, int thread) {
            Worker& worker = workers[thread];
            if (!worker.draw) {
                worker = {m_source.newPartDraw(), make(m_spec.classifier)};
            }
            const auto [draw, slice] = std::div(index, slices);
            const auto planIndex = std::ranges::upper_bound(firstDraws, draw) - firstDraws.begin() - 1;
            RowPlan& plan = m_plans[planIndex];
            const int iteration = draw - firstDraws[planIndex];
            Predictions predictions = classifyDraw(worker, plan, iteration, {slice, slices}, job);

            const std::scoped_lock lock(mutex);
            plan.byIteration[iteration].add(std::move(predictions));
            if (++plan.finished < countOf(plan.byIteration) * slices) {
                return;
            }
            for (int column = 0; column < countOf(plan.columns); ++column) {
                Cell& cell = m_grid.at(plan.row, column);
                cell = cellFrom(m_grid, plan.byIteration, column, m_casting.drawsCandidates(plan.setting));
                cell.usedWhole = plan.usedWhole;
            }
            plan.byIteration = {};
            if (listener) {
                listener(m_grid);
            }
        });
    }

private:
    /// How many features the whole corpus has from the row's start rank on, counted no further than the grid
    /// needs.
    int featuresFor(const RowSetting& setting) {
        if (const std::optional<int> count = m_source.featureCount(); count && setting.culling == 0) {
            return std::max(*count - setting.startRank + 1, 0);
        }
        if (!m_wholeTexts) {
            m_wholeTexts = m_source.newDraw();
        }
        m_wholeTexts->sample(wholeText, {}, 0);
        return m_wholeTexts->select(m_all, {m_grid.columns.back(), setting.startRank, setting.culling})
            .features();
    }

    /// Why the row is empty, or else Pending.
    Gap gapOf(RowPlan& plan) const {
        if (plan.setting.authors > m_casting.candidates()) {
            return {Gap::Kind::TooFewAuthors, 0, m_casting.candidates()};
        }
        if (plan.setting.works > m_casting.mostTrainingWorks()) {
            return {Gap::Kind::TooFewWorks, 0, m_casting.mostTrainingWorks()};
        }
        const auto size = static_cast<uint32_t>(plan.setting.sampleSize);
        const std::vector<uint32_t> lengths = m_source.lengths();
        if (lengths.empty()) {
            return {size == wholeText ? Gap::Kind::Pending : Gap::Kind::NoTexts};
        }
        std::vector<int> used = indices(countOf(lengths));
        std::erase_if(used, [&](int text) { return !m_casting.mayUse(text); });
        plan.usedWhole =
            static_cast<int>(std::ranges::count_if(used, [&](int text) { return lengths[text] < size; }));
        const int shortest = std::ranges::min(used, {}, [&](int text) { return lengths[text]; });
        return uint64_t{lengths[shortest]} * 2 < std::max(size, 1U)
                   ? Gap{Gap::Kind::ShortText, shortest, lengths[shortest]}
                   : Gap{Gap::Kind::Pending};
    }

    void plan(int row) {
        RowPlan plan;
        plan.row = row;
        plan.setting = m_spec.rowSetting(m_grid.rows[row]);
        const Gap gap = gapOf(plan);
        const int features = featuresFor(plan.setting);
        for (int column = 0; column < countOf(m_grid.columns); ++column) {
            const bool fits = m_grid.columns[column] <= features;
            m_grid.at(row, column).gap = fits ? gap : Gap{Gap::Kind::TooFewFeatures, 0, features};
            if (fits && gap.kind == Gap::Kind::Pending) {
                plan.columns.push_back(m_grid.columns[column]);
            }
        }
        if (plan.columns.empty()) {
            return;
        }
        const bool isRandom = plan.setting.sampleSize != wholeText || m_casting.isRandom(plan.setting);
        plan.byIteration.resize(isRandom ? m_spec.iterations : 1);
        m_plans.push_back(std::move(plan));
    }

    Predictions classifyDraw(Worker& worker, const RowPlan& plan, int iteration, Slice slice,
                             const Job& job) const {
        Random random{m_spec.seed, static_cast<uint64_t>(plan.setting.sampleSize),
                      static_cast<uint64_t>(iteration)};
        const uint64_t sampleSeed = random.next();
        const std::shared_ptr<const Cast> cast = m_casting.cast(plan.setting, iteration, random);
        const bool stratified = m_spec.protocol == Protocol::Stratified;
        const std::span<const Fold> own = slice.of(cast->folds, stratified ? 1 : productBlock);
        Predictions predictions(countOf(plan.columns), countOf(cast->texts));
        if (own.empty()) {
            return inRosterTerms(std::move(predictions), *cast, countOf(plan.columns));
        }
        worker.draw->choose(cast->texts);
        worker.draw->sample(plan.setting.sampleSize, plan.setting.sampling, sampleSeed);
        const auto classify = [&](const TextMask& basis, std::span<const Fold> folds) {
            const Frequencies& table = worker.draw->select(
                basis, {plan.columns.back(), plan.setting.startRank, plan.setting.culling});
            worker.classifier->predict(
                {table, basis, folds, cast->classOf, countOf(cast->classes), plan.columns, job, stratified},
                predictions);
        };
        if (stratified) {
            for (const Fold& fold : own) {
                classify(fold.training, {&fold, 1});
            }
        } else {
            classify(TextMask(cast->texts.size(), 1), own);
        }
        return inRosterTerms(std::move(predictions), *cast, countOf(plan.columns));
    }

    [[nodiscard]] Predictions inRosterTerms(Predictions ofCast, const Cast& cast, int columns) const {
        if (cast.texts.size() == m_all.size()) {
            return ofCast;
        }
        Predictions all(columns, countOf(m_all));
        for (int column = 0; column < columns; ++column) {
            for (int text = 0; text < countOf(cast.texts); ++text) {
                if (const int given = ofCast(column, text); given != Predictions::unscored) {
                    all(column, cast.texts[text]) = cast.classes[given];
                }
            }
        }
        return all;
    }

    Grid& m_grid;
    const GridSpec& m_spec;
    const FeatureSource& m_source;
    Casting m_casting;
    TextMask m_all;
    std::unique_ptr<Draw> m_wholeTexts;
    std::vector<RowPlan> m_plans;
};

} // namespace

void Engine::prepare(const GridSpec& spec, const Job& job) {
    if (!m_source || spec.features != m_prepared.features || spec.filter != m_prepared.filter ||
        spec.classColumn != m_prepared.classColumn) {
        m_source.reset();
        m_roster = rosterOf(unitsOf(m_corpus.record), m_corpus.record, spec.classColumn);
    }
    if (const QString reason = whyNoGrid(m_corpus.record, m_roster, spec); !reason.isEmpty()) {
        throw Error(m_corpus.record.label() + ": " + reason);
    }
    refuseWhatCannotFit(memoryForGrid(m_roster, spec, job.threads()));
    if (!m_source) {
        m_source = featuresOf(m_corpus, m_roster.units, spec.features, spec.filter, job);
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
    const double preparing = spec.features.type == ItemType::Plain ? 0.05 : 0.5;
    prepare(spec, job.part(0, preparing));

    Grid grid;
    grid.spec = spec.normalised();
    grid.content = contentKey(m_corpus.record, m_roster, spec);
    grid.classes = m_roster.classes;
    grid.members = membersUnder(m_roster, spec);
    const std::vector<uint32_t> lengths = m_source->lengths();
    grid.rows = !spec.rows.empty() ? grid.spec.rows
                : lengths.empty()
                    ? std::vector{wholeText}
                    : defaultRows(spec.features.level, medianOf({lengths.begin(), lengths.end()}));
    grid.columns = grid.spec.columns.empty() ? defaultColumns() : grid.spec.columns;
    grid.cells.resize(grid.rows.size() * grid.columns.size());

    TextMask tested;
    if (spec.protocol == Protocol::CrossLanguage) {
        const QString language = testLanguageOf(m_corpus.record, spec);
        for (const Unit& unit : m_roster.units) {
            tested.push_back(static_cast<uint8_t>(unit.language() == language));
        }
    }
    const Job drawing = job.part(preparing, 1);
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
