#pragma once

#include "ui/figures/explore_figures.h"

namespace stylomap {

/// The features at both ends of the contrast, as bars.
Explored burrowsZeta(const ExploreData& data, const ExploreSettings& settings, const Job& job);
/// The segments as points; without the texts, the bars.
Explored craigsZeta(const ExploreData& data, const ExploreSettings& settings, const Job& job);

} // namespace stylomap
