// Turns the predictions of a row's iterations into cells.
#pragma once

#include "core/experiment/grid.h"

namespace stylomap {

/// One column's cell. Where iterations drew their candidates, luck is reckoned among those of each.
Cell cellFrom(const Grid& grid, const std::vector<Predictions>& byIteration, int column, bool drewCandidates);

} // namespace stylomap
