#pragma once

// The four pictures of many grids at once.

#include "core/store/result.h"
#include "core/store/view.h"
#include "ui/figures/figure.h"

namespace stylomap {

struct OverviewPicture {
    std::shared_ptr<Figure> figure;
    QString settings;                        ///< in a line, as its caption has them
    std::vector<PanelSetting> settingOfSpot; ///< without a corpus where a spot has no grid
};

/// Bars are sorted, best first.
OverviewPicture overviewPicture(const Result& overview);

} // namespace stylomap
