#include "core/experiment/details.h"

namespace stylomap {

WorkScores workScoresOf(const Grid& grid, const std::vector<const Cell*>& cells) {
    WorkScores works;
    if (cells.empty()) {
        return works;
    }
    // Every cell of a grid scores the same texts.
    const std::vector<double> weights = grid.weightsIn(*cells.front());
    std::vector<double> right(weights.size());
    for (const Cell* cell : cells) {
        for (const Tally& tally : cell->tallies) {
            if (tally.given == grid.members[tally.text].classIndex) {
                right[tally.text] += static_cast<double>(tally.count) / cell->iterations;
            }
        }
    }
    for (size_t text = 0; text < weights.size(); ++text) {
        if (weights[text] == 0) {
            continue;
        }
        WorkScore& work = works[grid.members[text].work];
        work = {grid.members[text].group, work.share + (weights[text] * right[text] / countOf(cells))};
    }
    return works;
}

std::vector<Observation> byGroup(const WorkScores& works) {
    QMap<QString, std::vector<double>> shares;
    for (const WorkScore& work : works) {
        shares[work.group].push_back(work.share);
    }
    std::vector<Observation> groups;
    for (const std::vector<double>& group : std::as_const(shares)) {
        groups.push_back({meanOf(group), static_cast<double>(group.size())});
    }
    return groups;
}

Estimate accuracyOf(const Grid& grid, const Cell& cell) {
    Estimate estimate = meanShare(byGroup(workScoresOf(grid, {&cell})));
    estimate.value = cell.accuracy;
    return estimate;
}

bool hasUnequalClasses(const Grid& grid) {
    std::vector<int> sizes(grid.classes.size());
    for (const Member& member : grid.members) {
        ++sizes[member.classIndex];
    }
    return std::ranges::adjacent_find(sizes, std::not_equal_to()) != sizes.end();
}

double meanRecallOf(const Grid& grid, const Cell& cell) {
    return hasUnequalClasses(grid) ? grid.confusionOf(cell).balancedAccuracy() : blank;
}

Table scoresTable(const Grid& grid, const Cell& cell) {
    const Confusion confusion = grid.confusionOf(cell);
    const Estimate accuracy = accuracyOf(grid, cell);
    return {
        {"accuracy", "low", "high", "kappa", "balanced_accuracy", "baseline", "groups", "iterations", "sd"},
        {{accuracy.value, accuracy.low, accuracy.high, cell.kappa, confusion.balancedAccuracy(),
          confusion.baseline(), countOf(byGroup(workScoresOf(grid, {&cell}))), cell.iterations,
          std::sqrt(cell.variance)}}};
}

Table classesTable(const Grid& grid, const Cell& cell) {
    const Confusion confusion = grid.confusionOf(cell);
    Table table{{"class", "works", "precision", "recall", "f1"}, {}};
    for (int index = 0; index < grid.classes.size(); ++index) {
        table.rows.append({grid.classes[index], qRound(confusion.support(index)), confusion.precision(index),
                           confusion.recall(index), confusion.f1(index)});
    }
    return table;
}

Matrix confusionShares(const Grid& grid, const Cell& cell) {
    const Confusion confusion = grid.confusionOf(cell);
    const std::vector<double> weights = grid.weightsIn(cell);
    Matrix shares(countOf(grid.classes), countOf(grid.classes));
    for (const Tally& tally : cell.tallies) {
        const int actual = grid.members[tally.text].classIndex;
        shares(actual, tally.given) +=
            weights[tally.text] * tally.count / cell.iterations / confusion.support(actual);
    }
    for (int actual = 0; actual < shares.rows(); ++actual) {
        if (confusion.support(actual) == 0) {
            std::fill_n(shares.row(actual), shares.columns(), blank);
        }
    }
    return shares;
}

Table mistakesTable(const Grid& grid, const Cell& cell) {
    std::vector<int> wrong(grid.members.size());
    std::vector<Tally> commonest(grid.members.size(), {0, 0, 0});
    for (const Tally& tally : cell.tallies) {
        if (tally.given == grid.members[tally.text].classIndex) {
            continue;
        }
        wrong[tally.text] += tally.count;
        if (tally.count > commonest[tally.text].count) {
            commonest[tally.text] = tally;
        }
    }
    Table table{{"text", "class", "share_wrong", "most_often_to", "share_to_them"}, {}};
    const double iterations = cell.iterations;
    for (const int text : orderBy(
             countOf(wrong), [&](int index) { return std::pair(-wrong[index], grid.members[index].name); })) {
        if (wrong[text] == 0) {
            break;
        }
        const Member& member = grid.members[text];
        table.rows.append({member.name, grid.classes[member.classIndex], wrong[text] / iterations,
                           grid.classes[commonest[text].given], commonest[text].count / iterations});
    }
    return table;
}

} // namespace stylomap
