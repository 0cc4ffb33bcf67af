#include "core/experiment/grid_run.h"

#include "core/experiment/short_texts.h"
#include "core/measures/kernels.h"

namespace stylomap {
namespace {

constexpr double secondsOfAPiece = 0.2;

/// In whole blocks, with the odd folds in the last. A fold alone would take another kernel, and round
/// otherwise.
std::span<const Fold> sliceOf(const std::vector<Fold>& folds, int block, int index, int count) {
    const auto start = [&](int64_t slice) {
        return slice == count ? countOf(folds) : countOf(folds) / block * slice / count * block;
    };
    return std::span(folds).subspan(start(index), start(index + 1) - start(index));
}

int foldsTogether(const GridSpec& spec, int texts) {
    return spec.protocol == Protocol::Stratified || texts > mostTextsInBlocks ? 1 : productBlock;
}

Predictions inRosterTerms(Predictions ofCast, const Cast& cast, int columns, int texts) {
    if (countOf(cast.texts) == texts) {
        return ofCast;
    }
    Predictions all(columns, texts);
    for (int column = 0; column < columns; ++column) {
        for (int text = 0; text < countOf(cast.texts); ++text) {
            if (const int given = ofCast(column, text); given != Predictions::unscored) {
                all(column, cast.texts[text]) = cast.classes[given];
            }
        }
    }
    return all;
}

} // namespace

GridRun::GridRun(Grid& grid, const Roster& roster, const FeatureSource& source,
                 const TextMask& ofTestLanguage)
    : m_grid(grid), m_spec(grid.spec), m_source(source),
      m_casting(grid.spec, roster, grid.members, source.digests(), ofTestLanguage), m_time(roster, grid.spec),
      m_all(roster.members.size(), 1), m_lengths(source.lengths()), m_used(indices(countOf(m_lengths))) {
    std::erase_if(m_used, [&](int text) { return !m_casting.mayUse(text); });
    if (grid.columns.empty()) {
        grid.columns = defaultColumns();
        int features = 0;
        for (const int row : grid.rows) {
            features = std::max(features, featuresFor(m_spec.rowSetting(row)));
        }
        grid.columns = defaultColumns(features);
    }
    grid.cells.resize(grid.rows.size() * grid.columns.size());
    for (int row = 0; row < countOf(grid.rows); ++row) {
        plan(row);
    }
    m_wholeTexts.reset();
}

/// How many features the whole corpus has from the row's start rank on, counted no further than the grid
/// needs.
int GridRun::featuresFor(const RowSetting& setting) {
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
Gap GridRun::gapOf(const RowSetting& setting) const {
    if (setting.authors > m_casting.candidates()) {
        return {Gap::Kind::TooFewAuthors, 0, m_casting.candidates()};
    }
    if (setting.works > m_casting.mostTrainingWorks()) {
        return {Gap::Kind::TooFewWorks, 0, m_casting.mostTrainingWorks()};
    }
    if (m_lengths.empty()) {
        return {setting.sampleSize == wholeText ? Gap::Kind::Pending : Gap::Kind::NoTexts};
    }
    const int shortest = std::ranges::min(m_used, {}, [&](int text) { return m_lengths[text]; });
    return isTooShort(m_lengths[shortest], setting.sampleSize)
               ? Gap{Gap::Kind::ShortText, shortest, m_lengths[shortest]}
               : Gap{Gap::Kind::Pending};
}

void GridRun::plan(int row) {
    RowSetting setting = m_spec.rowSetting(m_grid.rows[row]);
    const Gap gap = gapOf(setting);
    const int features = featuresFor(setting);
    std::vector<int> columns;
    for (int column = 0; column < countOf(m_grid.columns); ++column) {
        const bool fits = m_grid.columns[column] <= features;
        m_grid.at(row, column).gap = fits ? gap : Gap{Gap::Kind::TooFewFeatures, 0, features};
        if (fits && gap.kind == Gap::Kind::Pending) {
            columns.push_back(m_grid.columns[column]);
        }
    }
    if (columns.empty()) {
        return;
    }
    const auto size = static_cast<uint32_t>(setting.sampleSize);
    const auto usedWhole = std::ranges::count_if(m_used, [&](int text) { return m_lengths[text] < size; });
    if (size == wholeText || std::ranges::all_of(m_used, [&](int text) { return m_lengths[text] <= size; })) {
        setting.sampleSize = wholeText;
        setting.sampling = {};
    }
    auto same = std::ranges::find(m_plans, setting, &Plan::setting);
    if (same == m_plans.end()) {
        same = m_plans.insert(same, {setting, {}, columns});
        const bool isRandom = setting.sampleSize != wholeText || m_casting.isRandom(setting);
        same->byIteration.resize(isRandom ? m_spec.iterations : 1);
        same->rough.resize(columns.size());
    }
    same->rows.emplace_back(row, static_cast<int>(usedWhole));
}

std::vector<GridRun::Piece> GridRun::cutIntoPieces(int threads) {
    int draws = 0;
    for (const Plan& plan : m_plans) {
        draws += countOf(plan.byIteration);
    }
    const int blocks = std::max(m_casting.mostFolds() / foldsTogether(m_spec, countOf(m_all)), 1);
    std::vector<Piece> pieces;
    for (int index = 0; index < countOf(m_plans); ++index) {
        Plan& plan = m_plans[index];
        // With few draws, threads share the folds of each.
        const double wanted = std::max<double>(m_time.toDraw(plan.setting) / secondsOfAPiece,
                                               draws < 4 * threads ? threads : 1);
        plan.slices = wanted > blocks / 3.0 && wanted > 1 ? blocks : static_cast<int>(wanted);
        for (int iteration = 0; iteration < countOf(plan.byIteration); ++iteration) {
            for (int slice = 0; slice < plan.slices; ++slice) {
                pieces.push_back({index, iteration, slice});
            }
        }
    }
    // After the first iteration a draw's slices follow each other, so that a thread samples it only once.
    std::ranges::stable_sort(pieces, {}, [&](const Piece& piece) {
        return std::pair(piece.iteration,
                         piece.iteration == 0 ? 1.0 * piece.slice / m_plans[piece.plan].slices : 0);
    });
    return pieces;
}

Predictions GridRun::classify(Worker& worker, Piece piece, std::span<const int> columns,
                              const Job& job) const {
    const RowSetting& setting = m_plans[piece.plan].setting;
    const auto iteration = static_cast<uint64_t>(piece.iteration);
    Random random{m_spec.seed, static_cast<uint64_t>(setting.sampleSize), iteration};
    const uint64_t ofThisSize = random.next();
    if (const std::pair drawn(piece.plan, piece.iteration); std::exchange(worker.drawn, drawn) != drawn) {
        worker.cast = m_casting.cast(setting, piece.iteration, random);
        worker.isSampled = false;
    }
    const Cast& cast = *worker.cast;
    const std::span<const Fold> own = sliceOf(cast.folds, foldsTogether(m_spec, countOf(cast.texts)),
                                              piece.slice, m_plans[piece.plan].slices);
    const bool keepsCounts = setting.sampleSize == wholeText && countOf(m_all) <= mostTextsInBlocks;
    PartDraw& draw = keepsCounts ? *worker.ofWholeTexts : *worker.ofSamples;
    Predictions predictions(countOf(columns), countOf(cast.texts));
    if (!own.empty() && !std::exchange(worker.isSampled, true)) {
        // In one iteration, each sample of random words continues the smaller ones.
        const bool continues = setting.sampling.kind == Sampling::Kind::Words;
        draw.choose(cast.texts);
        draw.sample(setting.sampleSize, setting.sampling,
                    continues ? Random{m_spec.seed, iteration}.next() : ofThisSize);
    }
    const bool stratified = m_spec.protocol == Protocol::Stratified;
    const auto predict = [&](const TextMask& basis, std::span<const Fold> folds) {
        const Frequencies& table = draw.select(basis, {columns.back(), setting.startRank, setting.culling});
        worker.classifier->predict(
            {table, basis, folds, cast.classOf, countOf(cast.classes), columns, job, stratified},
            predictions);
    };
    if (stratified) {
        for (const Fold& fold : own) {
            predict(fold.training, {&fold, 1});
        }
    } else if (!own.empty()) {
        predict(TextMask(cast.texts.size(), 1), own);
    }
    return inRosterTerms(std::move(predictions), cast, countOf(columns), countOf(m_all));
}

void GridRun::showRoughly(const Plan& plan, const std::vector<RoughScore>& scores, int firstColumn) {
    for (const auto& [row, usedWhole] : plan.rows) {
        for (int column = 0; column < countOf(scores); ++column) {
            scores[column].writeInto(m_grid.at(row, firstColumn + column));
        }
    }
}

void GridRun::takeIn(Piece piece, Predictions predictions, const Engine::Listener& listener) {
    Plan& plan = m_plans[piece.plan];
    std::unique_lock lock(m_mutex);
    if (listener) {
        addToRoughScores(m_grid, predictions, plan.rough);
        showRoughly(plan, plan.rough, 0);
    }
    plan.byIteration[piece.iteration].add(std::move(predictions));
    if (++plan.finished == countOf(plan.byIteration) * plan.slices) {
        lock.unlock(); // no other thread comes to this plan again
        std::vector<Cell> cells(plan.columns.size());
        for (int column = 0; column < countOf(cells); ++column) {
            cells[column] =
                cellFrom(m_grid, plan.byIteration, column, m_casting.drawsCandidates(plan.setting));
        }
        plan.byIteration = {};
        lock.lock();
        for (const auto& [row, usedWhole] : plan.rows) {
            for (int column = 0; column < countOf(cells); ++column) {
                cells[column].usedWhole = usedWhole;
                m_grid.at(row, column) = cells[column];
            }
        }
    }
    if (listener) {
        listener(m_grid);
    }
}

void GridRun::run(Engine::MakeClassifier make, const Job& job, const Engine::Listener& listener) {
    const std::vector<Piece> pieces = cutIntoPieces(job.threads());
    std::vector<Worker> workers(job.threads());
    const auto workerOf = [&](int thread) -> Worker& {
        Worker& worker = workers[thread];
        if (!worker.classifier) {
            worker.ofSamples = m_source.newPartDraw();
            worker.ofWholeTexts = m_source.newPartDraw();
            worker.classifier = make(m_spec.classifier);
        }
        return worker;
    };
    if (listener) {
        listener(m_grid);
        // Where even a piece is slow, one cell of it comes first. Many features make the easiest problems.
        job.reportingTo({}).forEach(std::min(countOf(m_plans), job.threads()), [&](int index, int thread) {
            const Plan& plan = m_plans[index];
            if (m_time.toDraw(plan.setting) / plan.slices < 5 * secondsOfAPiece) {
                return;
            }
            const Predictions last =
                classify(workerOf(thread), {index, 0, 0}, std::span(plan.columns).last(1), job);
            std::vector<RoughScore> score(1);
            const std::scoped_lock lock(m_mutex);
            addToRoughScores(m_grid, last, score);
            showRoughly(plan, score, countOf(plan.columns) - 1);
            listener(m_grid);
        });
    }
    job.forEach(countOf(pieces), [&](int index, int thread) {
        const Piece piece = pieces[index];
        takeIn(piece, classify(workerOf(thread), piece, m_plans[piece.plan].columns, job), listener);
    });
}

} // namespace stylomap
