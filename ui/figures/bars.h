#pragma once

#include "core/measures/intervals.h"
#include "ui/figures/figure.h"

namespace stylomap {

/// Horizontal bars from 0, with their intervals. Each is a spot.
class Bars : public Figure {
public:
    struct Bar {
        QString label;
        Estimate estimate;
        QString remark{}; ///< after the value
    };

    std::vector<Bar> bars;
    double low = 0; ///< below 0 for values of either sign
    double high = 1;
    QString axisTitle;

    void paint(Canvas& canvas, QRectF area) const override;
    [[nodiscard]] QSizeF naturalSize() const override { return {760, 70.0 + (26 * countOf(bars))}; }
    [[nodiscard]] double leastHeight() const override { return 4 + (1.35 * countOf(bars)); }
};

} // namespace stylomap
