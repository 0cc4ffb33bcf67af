#include "core/experiment/grid_cost.h"

#include "core/base/numbers.h"
#include "core/experiment/iterations.h"
#include "core/experiment/split.h"
#include "core/features/ngrams.h"
#include "core/measures/kernels.h"

namespace stylomap {
namespace {

constexpr double nanosecond = 1e-9;

std::vector<double> lengthsOf(const Roster& roster, Level level) {
    std::vector<double> lengths(roster.units.size());
    std::ranges::transform(roster.units, lengths.begin(), [&](const Unit& unit) {
        return static_cast<double>(level == Level::Chars ? unit.chars : unit.words);
    });
    return lengths;
}

std::vector<int> columnsOf(const GridSpec& spec) {
    const std::vector<int> own = spec.normalised().columns;
    return own.empty() ? defaultColumns() : own;
}

} // namespace

GridMemory memoryForGrid(const Roster& roster, const GridSpec& spec) {
    const std::vector<double> lengths = lengthsOf(roster, spec.features.level);
    const double texts = countOf(roster.units);
    const std::vector<int> columns = columnsOf(spec);
    // A draw's pool has up to twice the last rank, as counts and as frequencies, beside two tables.
    int startRank = spec.fixed.startRank;
    for (const int row : spec.rows) {
        startRank = std::max(startRank, spec.rowSetting(row).startRank);
    }
    const double tables = texts * ((5.0 * columns.back()) + (3.0 * startRank)) * sizeof(double);
    const double pairs = texts * texts * sizeof(double) * (texts > mostTextsInBlocks ? 1 : productBlock);
    const double duels = 40.0 * countOf(roster.classes) * countOf(roster.classes);
    const double rows =
        std::max(countOf(spec.rows), spec.rows.empty() ? countOf(standardRows(Level::Words)) : 1);
    const double predictions =
        rows * texts * countOf(columns) * iterationsFor(spec, enoughIterations(roster.members)) * sizeof(int);
    const double streams = memoryForNgrams(std::reduce(lengths.begin(), lengths.end()), spec.features, 1);
    return {streams + predictions, tables + pairs + duels};
}

GridTime::GridTime(const Roster& roster, const GridSpec& spec)
    : m_spec(spec), m_lengths(lengthsOf(roster, spec.features.level)), m_columns(columnsOf(spec)),
      m_classes(countOf(roster.classes)), m_items(std::reduce(m_lengths.begin(), m_lengths.end())),
      m_iterations(iterationsFor(spec, enoughIterations(roster.members))) {
    std::vector<int> sizes(roster.classes.size());
    std::vector<QSet<QStringView>> groups(sizes.size());
    const std::vector<Member> members = membersUnder(roster, spec);
    for (const Member& member : members) {
        sizes[member.classIndex] += static_cast<int>(member.trains);
        m_scored += static_cast<double>(member.tested);
        if (member.trains && member.tested) {
            groups[member.classIndex].insert(member.group);
        }
    }
    double all = 0;
    for (size_t ofClass = 0; ofClass < sizes.size(); ++ofClass) {
        ++m_classesOfSize[sizes[ofClass]];
        all += countOf(groups[ofClass]);
        m_folds = std::max<double>(m_folds, std::min(countOf(groups[ofClass]), mostStratifiedFolds));
    }
    m_folds = spec.protocol == Protocol::Stratified ? m_folds : std::max(all, 1.0);
}

double GridTime::toCountFeatures() const {
    return m_items * nanosecond * (m_spec.features.n == 1 ? 10 : 40);
}

/// Between all classes, in all columns. The solver's steps multiply where the points outnumber the features.
double GridTime::toFightDuels(double shareOfWorks) const {
    double nanoseconds = 0;
    for (const auto& [size, classes] : m_classesOfSize) {
        for (const auto& [otherSize, others] : m_classesOfSize) {
            const double duels = classes * (size == otherSize ? others - 1.0 : others) / 2;
            const double points = shareOfWorks * (size + otherSize);
            for (const int features : m_columns) {
                const double crowding = std::min(points * points / features / features, 8.0);
                nanoseconds +=
                    duels * points * ((points * (0.45 + (0.3 * crowding))) + (points > 8 ? 12 : 4));
            }
        }
    }
    return nanoseconds * nanosecond;
}

/// One fold.
double GridTime::toClassify(double texts, double scored, double sampleSize, double shareOfClasses,
                            double shareOfWorks) const {
    const double features = m_columns.back();
    const double columns = countOf(m_columns);
    const double classes = m_classes * shareOfClasses;
    const double table = texts * features;
    const double present = sampleSize > 0 ? std::min(features / 2, sampleSize / 2) : features;
    const double products = texts * texts * ((0.02 * present) + (0.3 * columns));
    const QString& name = m_spec.classifier.name;
    if (name == "svm") {
        const double fought = std::min(1.0, 4 * scored / classes) * shareOfClasses * shareOfClasses;
        return (nanosecond * (products + (1.5 * scored * texts * columns))) +
               (fought * toFightDuels(shareOfWorks));
    }
    if (name == "rda") {
        return nanosecond * (products + (columns * texts * texts * ((0.025 * texts) + 4)));
    }
    if (name == "nsc" || name == "naive-bayes") {
        const double sums = name == "nsc" ? 0.3 * std::reduce(m_columns.begin(), m_columns.end()) : features;
        return nanosecond * ((2 * table) + ((scored + 4) * classes * sums));
    }
    return nanosecond * scored * texts * ((0.06 * features) + (2 * columns));
}

double GridTime::toDraw(const RowSetting& row) const {
    const double shareOfClasses = row.authors > 0 ? std::min(row.authors / m_classes, 1.0) : 1;
    const double texts = countOf(m_lengths) * shareOfClasses;
    const double mean = m_items / countOf(m_lengths);
    const double sampleSize = row.sampleSize == wholeText ? mean : std::min<double>(row.sampleSize, mean);
    const double shareOfWorks =
        std::min(row.works > 0 ? row.works * m_classes / countOf(m_lengths) : 1,
                 m_spec.protocol == Protocol::Stratified && m_folds > 1 ? 1 - (1 / m_folds) : 1);
    const bool stratified = m_spec.protocol == Protocol::Stratified;
    const double folds = stratified ? m_folds : m_folds * shareOfClasses;
    const double tables = (stratified ? folds : 1) * texts * m_columns.back() * (texts > 100 ? 4 : 2);
    return (nanosecond * ((texts * std::min(sampleSize, 20'000.0)) + tables)) +
           (folds *
            toClassify(texts, m_scored * shareOfClasses / folds, sampleSize, shareOfClasses, shareOfWorks));
}

double GridTime::toDrawAll() const {
    const double median = medianOf(m_lengths);
    double seconds = 0;
    for (const int value : !m_spec.rows.empty() ? m_spec.rows
                           : median > 0         ? defaultRows(m_spec.features.level, median)
                                                : std::vector{wholeText}) {
        const RowSetting row = m_spec.rowSetting(value);
        const bool once = row.sampleSize == wholeText && row.authors == 0 && row.works == 0 &&
                          (m_spec.protocol != Protocol::Stratified || m_folds == 1);
        seconds += toDraw(row) * (once ? 1 : m_iterations);
    }
    return seconds * (m_spec.isSplit() && !m_spec.control ? 2 : 1);
}

} // namespace stylomap
