#include "core/experiment/details.h"

namespace stylomap {

WorkScores workScoresOf(const Grid& grid, const std::vector<const Cell*>& cells) {
    // Both as shares of the iterations, summed over the cells.
    std::vector<double> right(grid.members.size());
    std::vector<double> scored(grid.members.size());
    for (const Cell* cell : cells) {
        for (const Tally& tally : cell->tallies) {
            if (tally.given == grid.members[tally.text].classIndex) {
                right[tally.text] += static_cast<double>(tally.count) / cell->iterations;
            }
        }
        const std::vector<int> trials = grid.trialsIn(*cell);
        for (size_t text = 0; text < trials.size(); ++text) {
            scored[text] += trials[text] > 0 ? static_cast<double>(trials[text]) / cell->iterations : 0;
        }
    }
    QHash<QStringView, int> textsOfWork;
    for (size_t text = 0; text < scored.size(); ++text) {
        textsOfWork[grid.members[text].work] += static_cast<int>(scored[text] > 0);
    }
    WorkScores works;
    for (size_t text = 0; text < scored.size(); ++text) {
        if (scored[text] > 0) {
            const Member& member = grid.members[text];
            WorkScore& work = works[member.work];
            work = {member.group, work.share + (1.0 / textsOfWork[member.work] * right[text] / scored[text]),
                    scored[text] / countOf(cells)};
        }
    }
    return works;
}

std::vector<Observation> byGroup(const WorkScores& works) {
    QMap<QString, Observation> sums;
    for (const WorkScore& work : works) {
        Observation& sum = *sums.insert(work.group, sums.value(work.group, {0, 0}));
        sum.value += work.weight * work.share;
        sum.weight += work.weight;
    }
    std::vector<Observation> groups;
    for (const auto [sum, weight] : std::as_const(sums)) {
        groups.push_back({sum / weight, weight});
    }
    return groups;
}

double baselineOf(const Grid& grid, const Cell& cell) {
    return std::isnan(cell.drawnBaseline) ? grid.confusionOf(cell).baseline() : cell.drawnBaseline;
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
          baselineOf(grid, cell), countOf(byGroup(workScoresOf(grid, {&cell}))), cell.iterations,
          std::sqrt(cell.variance)}}};
}

Table classesTable(const Grid& grid, const Cell& cell) {
    const Confusion confusion = grid.confusionOf(cell);
    const std::vector<double> weights = grid.weightsIn(cell);
    std::vector<double> works(grid.classes.size());
    for (size_t text = 0; text < weights.size(); ++text) {
        works[grid.members[text].classIndex] += weights[text];
    }
    Table table{{"class", "works", "precision", "recall", "f1"}, {}};
    for (int index = 0; index < grid.classes.size(); ++index) {
        table.rows.append({grid.classes[index], qRound(works[index]), confusion.precision(index),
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
        // A hidden text's row would give its author away.
        if (tally.given == grid.members[tally.text].classIndex || isMystery(grid.members[tally.text].name)) {
            continue;
        }
        wrong[tally.text] += tally.count;
        if (tally.count > commonest[tally.text].count) {
            commonest[tally.text] = tally;
        }
    }
    Table table{{"text", "class", "share_wrong", "most_often_to", "share_to_them"}, {}};
    const std::vector<int> trials = grid.trialsIn(cell);
    const auto shareOf = [&](int text, int count) {
        return static_cast<double>(count) / std::max(trials[text], 1);
    };
    for (const int text : orderBy(countOf(wrong), [&](int index) {
             return std::pair(-shareOf(index, wrong[index]), grid.members[index].name);
         })) {
        if (wrong[text] == 0) {
            break;
        }
        const Member& member = grid.members[text];
        table.rows.append({member.name, grid.classes[member.classIndex], shareOf(text, wrong[text]),
                           grid.classes[commonest[text].given], shareOf(text, commonest[text].count)});
    }
    return table;
}

} // namespace stylomap
