#include "core/experiment/difference.h"

#include "core/measures/group_mean.h"

namespace stylomap {
namespace {

QSet<std::pair<QString, QString>> worksAndClasses(const Grid& grid) {
    QSet<std::pair<QString, QString>> works;
    for (int row = 0; row < countOf(grid.rows); ++row) {
        // All cells of a row score the same texts.
        const std::vector<int> trials = grid.trialsIn(grid.at(row, 0));
        for (size_t text = 0; text < trials.size(); ++text) {
            if (trials[text] > 0) {
                works.insert({grid.members[text].work, grid.classes[grid.members[text].classIndex]});
            }
        }
    }
    return works;
}

/// The interval over works, widened to that over authors where they differ more than their works let on.
Estimate accuracyOverAuthors(const Grid& grid, const std::vector<const Cell*>& cells) {
    WorkScores works = workScoresOf(grid, cells);
    GroupMean mean;
    for (const Member& member : grid.members) {
        if (const auto work = works.constFind(member.work); work != works.constEnd()) {
            mean.add(member.classIndex, {work->share, work->weight});
            works.erase(work);
        }
    }
    const Estimate overWorks = meanAccuracy(grid, cells);
    const Estimate overAuthors = mean.estimate();
    return {overWorks.value, std::max(std::fmin(overWorks.low, overAuthors.low), 0.0),
            std::min(std::fmax(overWorks.high, overAuthors.high), 1.0)};
}

Estimate differenceOfCells(const Grid& left, const std::vector<const Cell*>& leftCells, const Grid& right,
                           const std::vector<const Cell*>& rightCells, bool paired) {
    WorkScores gaps = workScoresOf(left, leftCells);
    const WorkScores others = workScoresOf(right, rightCells);
    if (!paired || gaps.keys() != others.keys()) {
        // Once candidates are drawn, which authors a corpus happens to have is part of the luck.
        const auto draws = [](const Grid& grid) {
            return grid.spec.fixed.authors > 0 || grid.spec.rowAxis == RowAxis::AuthorCount;
        };
        const auto accuracyIn = (draws(left) || draws(right)) && !gaps.isEmpty() && !others.isEmpty()
                                    ? accuracyOverAuthors
                                    : meanAccuracy;
        return unpairedDifference(accuracyIn(left, leftCells), accuracyIn(right, rightCells));
    }
    bool drawn = false;
    for (auto [work, score] : gaps.asKeyValueRange()) {
        drawn = drawn || score.weight < 1 || others[work].weight < 1;
        score.share -= others[work].share;
    }
    const Estimate gap = pairedDifference(byGroup(gaps));
    if (!drawn) {
        return gap;
    }
    // Draws score a work more often on one side than on the other, which moves the mean a little.
    const double value = meanAccuracy(left, leftCells).value - meanAccuracy(right, rightCells).value;
    return {value, gap.low + value - gap.value, gap.high + value - gap.value};
}

} // namespace

bool holdSameWorks(const Grid& left, const Grid& right) {
    const auto works = worksAndClasses(left);
    return !works.isEmpty() && works == worksAndClasses(right);
}

Estimate meanAccuracy(const Grid& grid, const std::vector<const Cell*>& cells) {
    Estimate estimate = meanShare(byGroup(workScoresOf(grid, cells)));
    std::vector<double> accuracies(cells.size());
    std::ranges::transform(cells, accuracies.begin(), &Cell::accuracy);
    estimate.value = meanOf(accuracies);
    return estimate;
}

Estimate differenceOfMeans(const Grid& left, const std::vector<const Cell*>& leftCells, const Grid& right,
                           const std::vector<const Cell*>& rightCells) {
    return leftCells.empty() || rightCells.empty()
               ? Estimate()
               : differenceOfCells(left, leftCells, right, rightCells, holdSameWorks(left, right));
}

Difference differenceOf(const Grid& left, const Grid& right, bool testable) {
    Difference difference;
    difference.paired = holdSameWorks(left, right);
    std::ranges::set_intersection(left.columns, right.columns, std::back_inserter(difference.columns));
    for (int row = 0; row < countOf(left.rows) && !difference.columns.empty(); ++row) {
        const int value = left.rows[row];
        if (!left.rowsMatch(right, value) || positionOf(right.rows, value) < 0) {
            continue;
        }
        difference.leftRows.push_back(row);
        for (const int features : difference.columns) {
            const Cell* a = left.find(value, features);
            const Cell* b = right.find(value, features);
            difference.cells.push_back(a->hasValue() && b->hasValue()
                                           ? differenceOfCells(left, {a}, right, {b}, difference.paired)
                                           : Estimate());
        }
    }
    if (!testable) {
        std::ranges::transform(difference.cells, difference.cells.begin(),
                               [](const Estimate& gap) { return Estimate{gap.value}; });
    }
    return difference;
}

Table differenceTable(const Grid& left, const Grid& right, bool testable) {
    const Difference difference = differenceOf(left, right, testable);
    Table table{{left.spec.rowAxisChoice().name, "mff", "left", "right", "difference", "low", "high",
                 "paired", "real"},
                {}};
    for (int row = 0; row < countOf(difference.leftRows); ++row) {
        const int value = left.rows[difference.leftRows[row]];
        for (int column = 0; column < countOf(difference.columns); ++column) {
            const int features = difference.columns[column];
            const Estimate& gap = difference.at(row, column);
            table.rows.append({left.spec.rowValue(value), features, left.find(value, features)->accuracy,
                               right.find(value, features)->accuracy, gap.value, gap.low, gap.high,
                               difference.paired ? "yes" : "no",
                               std::isnan(gap.low)  ? ""
                               : gap.excludesZero() ? "yes"
                                                    : "no"});
        }
    }
    return table;
}

} // namespace stylomap
