#include "core/experiment/tallying.h"

namespace stylomap {
namespace {

std::vector<Tally> talliesOf(const Grid& grid, const std::vector<Predictions>& byIteration, int column) {
    std::vector<Tally> tallies;
    std::vector<int> counts(grid.classes.size());
    for (int text = 0; text < countOf(grid.members); ++text) {
        for (const Predictions& predictions : byIteration) {
            if (const int given = predictions(column, text); given != Predictions::unscored) {
                ++counts[given];
            }
        }
        for (int given = 0; given < countOf(counts); ++given) {
            if (counts[given] > 0) {
                tallies.push_back({text, given, std::exchange(counts[given], 0)});
            }
        }
    }
    return tallies;
}

double varianceBetween(const Grid& grid, const std::vector<Predictions>& byIteration, int column,
                       const Cell& cell) {
    const std::vector<double> weights = grid.weightsIn(cell);
    double squares = 0;
    int scoring = 0;
    for (const Predictions& predictions : byIteration) {
        double works = 0;
        double right = 0;
        for (int text = 0; text < countOf(weights); ++text) {
            const int given = predictions(column, text);
            works += weights[text] * static_cast<double>(given != Predictions::unscored);
            right += weights[text] * static_cast<double>(given == grid.members[text].classIndex);
        }
        if (works > 0) {
            squares += ((right / works) - cell.accuracy) * ((right / works) - cell.accuracy);
            ++scoring;
        }
    }
    // Rounded, so that iterations that all agree give 0 and not noise.
    return scoring > 1 ? std::round(1e12 * squares / (scoring - 1)) / 1e12 : blank;
}

/// Summed over iterations, guesses between 2 of 10 authors would pass for skill among all 10.
void reckonLuckByDraw(const Grid& grid, const std::vector<Predictions>& byIteration, int column, Cell& cell) {
    const std::vector<double> weights = grid.weightsIn(cell);
    double works = 0;
    double chance = 0;
    double baseline = 0;
    for (const Predictions& predictions : byIteration) {
        Confusion confusion(countOf(grid.classes));
        for (int text = 0; text < countOf(weights); ++text) {
            if (const int given = predictions(column, text); given != Predictions::unscored) {
                confusion.add(grid.members[text].classIndex, given, weights[text]);
            }
        }
        if (confusion.total() > 0) {
            works += confusion.total();
            chance += confusion.total() * confusion.chance();
            baseline += confusion.total() * confusion.baseline();
        }
    }
    cell.kappa = kappaOf(cell.accuracy, chance / works);
    cell.drawnBaseline = baseline / works;
}

} // namespace

Cell cellFrom(const Grid& grid, const std::vector<Predictions>& byIteration, int column,
              bool drewCandidates) {
    Cell cell;
    cell.tallies = talliesOf(grid, byIteration, column);
    if (cell.tallies.empty()) {
        cell.gap.kind = Gap::Kind::NoneTested;
        return cell;
    }
    cell.iterations = countOf(byIteration);
    const Confusion confusion = grid.confusionOf(cell);
    cell.accuracy = confusion.accuracy();
    cell.kappa = confusion.kappa();
    cell.variance = varianceBetween(grid, byIteration, column, cell);
    if (drewCandidates) {
        reckonLuckByDraw(grid, byIteration, column, cell);
    }
    return cell;
}

void RoughScore::writeInto(Cell& cell) const {
    if (scored > 0) {
        cell.accuracy = right / scored;
        cell.kappa = kappaOf(cell.accuracy, byChance / scored);
        cell.drawnBaseline = byGuessing / scored;
    }
}

void addToRoughScores(const Grid& grid, const Predictions& predictions, std::vector<RoughScore>& scores) {
    for (int column = 0; column < countOf(scores); ++column) {
        Confusion confusion(countOf(grid.classes));
        for (int text = 0; text < countOf(grid.members); ++text) {
            if (const int given = predictions(column, text); given != Predictions::unscored) {
                confusion.add(grid.members[text].classIndex, given, 1);
            }
        }
        if (confusion.total() > 0) {
            scores[column].scored += confusion.total();
            scores[column].right += confusion.total() * confusion.accuracy();
            scores[column].byChance += confusion.total() * confusion.chance();
            scores[column].byGuessing += confusion.total() * confusion.baseline();
        }
    }
}

} // namespace stylomap
