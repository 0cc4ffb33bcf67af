#pragma once

#include "core/attribute/winners.h"
#include "ui/figures/figure.h"

namespace stylomap {

/// Who wins for one disputed text, by setting and number of features.
FigurePtr winnersHeatmap(const Inquiry& inquiry, const Winners& winners, int disputed);

} // namespace stylomap
