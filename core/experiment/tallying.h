#pragma once

// Turns the predictions of a row's iterations into cells.

#include "core/experiment/grid.h"

namespace stylomap {

/// One column's cell. Where iterations drew their candidates, luck is reckoned among those of each.
Cell cellFrom(const Grid& grid, const std::vector<Predictions>& byIteration, int column, bool drewCandidates);

/// What a cell shows while it is pending. Texts weigh alike here, whatever their works.
struct RoughScore {
    double scored = 0;
    double right = 0;
    double byChance = 0;
    double byGuessing = 0;

    void writeInto(Cell& cell) const;
};

/// There is a score for each column of the predictions.
void addToRoughScores(const Grid& grid, const Predictions& predictions, std::vector<RoughScore>& scores);

} // namespace stylomap
