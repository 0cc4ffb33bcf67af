#pragma once

#include "core/experiment/overview.h"
#include "ui/figures/figure.h"

namespace stylomap {

// In each, spot n is entry n, except where `entryOfSpot` says otherwise. The entries have been summarised.

/// The paper's Figures 1 and 2: a bar for each corpus.
FigurePtr corporaBars(const std::vector<OverviewEntry>& entries, const QString& caption);
/// Sources in rows and languages in columns, with each translation's loss.
FigurePtr languagesHeatmap(const std::vector<OverviewEntry>& entries, const QString& caption,
                           std::vector<int>& entryOfSpot);

FigurePtr settingsGallery(const std::vector<OverviewEntry>& entries,
                          const std::vector<FeatureSetting>& settings, const QString& caption);
FigurePtr rankingBars(const std::vector<OverviewEntry>& ranked, const QString& caption);

} // namespace stylomap
