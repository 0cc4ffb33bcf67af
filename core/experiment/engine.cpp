#include "core/experiment/engine.h"

#include "core/base/memory.h"
#include "core/experiment/folds.h"
#include "core/experiment/grid_memory.h"
#include "core/measures/kernels.h"

namespace stylomap {
namespace {

/// What one thread reuses from draw to draw.
struct Worker {
    std::unique_ptr<Draw> draw;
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
        : m_grid(grid), m_spec(grid.spec), m_roster(roster), m_source(source),
          m_planner(roster, source.digests()), m_all(roster.members.size(), 1) {
        Random any{0};
        m_fixedFolds = m_spec.protocol == Protocol::LeaveOneOut     ? m_planner.leaveOneOut()
                       : m_spec.protocol == Protocol::CrossLanguage ? m_planner.crossLanguage(tested)
                                                                    : m_planner.stratified(any);
        if (m_fixedFolds.empty()) {
            throw Error(Tr::tr("No text can be tested: none has another of its class left to learn from."));
        }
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
                worker = {m_source.newDraw(), make(m_spec.classifier)};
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
                m_grid.at(plan.row, column) = cellOf(plan, column);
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

    void plan(int row) {
        RowPlan plan;
        plan.row = row;
        plan.setting = m_spec.rowSetting(m_grid.rows[row]);
        const auto size = static_cast<uint32_t>(plan.setting.sampleSize);
        const std::vector<uint32_t> lengths = m_source.lengths();
        const auto shortest = std::ranges::min_element(lengths);
        plan.usedWhole =
            static_cast<int>(std::ranges::count_if(lengths, [&](uint32_t length) { return length < size; }));
        Gap gap{Gap::Kind::Pending};
        if (lengths.empty() && size != wholeText) {
            gap = {Gap::Kind::NoTexts};
        } else if (!lengths.empty() && uint64_t{*shortest} * 2 < std::max(size, 1U)) {
            gap = {Gap::Kind::ShortText, static_cast<int>(shortest - lengths.begin()), *shortest};
        }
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
        const bool isRandom = size != wholeText || m_spec.protocol == Protocol::Stratified;
        plan.byIteration.resize(isRandom ? m_spec.iterations : 1);
        m_plans.push_back(std::move(plan));
    }

    Predictions classifyDraw(Worker& worker, const RowPlan& plan, int iteration, Slice slice,
                             const Job& job) const {
        Random random{m_spec.seed, static_cast<uint64_t>(plan.setting.sampleSize),
                      static_cast<uint64_t>(iteration)};
        worker.draw->sample(plan.setting.sampleSize, plan.setting.sampling, random.next());
        Predictions predictions(countOf(plan.columns), countOf(m_all));
        const auto classify = [&](const TextMask& basis, std::span<const Fold> folds) {
            const Frequencies& table = worker.draw->select(
                basis, {plan.columns.back(), plan.setting.startRank, plan.setting.culling});
            worker.classifier->predict({table, basis, folds, m_roster.classOf, countOf(m_roster.classes),
                                        plan.columns, job, m_spec.protocol == Protocol::Stratified},
                                       predictions);
        };
        if (m_spec.protocol == Protocol::Stratified) {
            const std::vector<Fold> folds = m_planner.stratified(random);
            for (const Fold& fold : slice.of(folds, 1)) {
                classify(fold.training, {&fold, 1});
            }
        } else if (const auto folds = slice.of(m_fixedFolds, productBlock); !folds.empty()) {
            classify(m_all, folds);
        }
        return predictions;
    }

    [[nodiscard]] Cell cellOf(const RowPlan& plan, int column) const {
        Cell cell;
        cell.iterations = countOf(plan.byIteration);
        cell.usedWhole = plan.usedWhole;
        std::vector<int> counts(m_roster.classes.size());
        for (int text = 0; text < countOf(m_all); ++text) {
            if (plan.byIteration[0](column, text) == Predictions::unscored) {
                continue;
            }
            for (const Predictions& predictions : plan.byIteration) {
                ++counts[predictions(column, text)];
            }
            for (int given = 0; given < countOf(counts); ++given) {
                if (counts[given] > 0) {
                    cell.tallies.push_back({text, given, std::exchange(counts[given], 0)});
                }
            }
        }
        const Confusion confusion = m_grid.confusionOf(cell);
        cell.accuracy = confusion.accuracy();
        cell.kappa = confusion.kappa();

        const std::vector<double> weights = m_grid.weightsIn(cell);
        const double works = std::accumulate(weights.begin(), weights.end(), 0.0);
        double squares = 0;
        for (const Predictions& predictions : plan.byIteration) {
            double right = 0;
            for (int text = 0; text < countOf(weights); ++text) {
                right +=
                    weights[text] * static_cast<double>(predictions(column, text) == m_roster.classOf[text]);
            }
            squares += ((right / works) - cell.accuracy) * ((right / works) - cell.accuracy);
        }
        // Rounded, so that iterations that all agree give 0 and not noise.
        if (cell.iterations > 1) {
            cell.variance = std::round(1e12 * squares / (cell.iterations - 1)) / 1e12;
        }
        return cell;
    }

    Grid& m_grid;
    const GridSpec& m_spec;
    const Roster& m_roster;
    const FeatureSource& m_source;
    FoldPlanner m_planner;
    TextMask m_all;
    std::vector<Fold> m_fixedFolds;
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
    grid.content = contentKey(m_corpus.record, m_roster, spec.features.type);
    grid.classes = m_roster.classes;
    grid.members = m_roster.members;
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
    GridRun(grid, m_roster, *m_source, tested).run(m_make, job.part(preparing, 1), listener);
    return grid;
}

} // namespace stylomap
