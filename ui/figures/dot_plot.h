#pragma once

// Candidates as dots, against what it takes to be named.

#include "core/base/numbers.h"
#include "ui/figures/figure.h"

namespace stylomap {

/// A line a candidate, or a line a text. Each line is a spot.
class DotPlot : public Figure {
public:
    struct Dot {
        double value;
        int group = -1; ///< for an author's colour and mark; grey without
    };

    struct Line {
        QString label;
        std::vector<Dot> dots; ///< the first is the one that matters
        double needed = blank; ///< the line is shaded up to here
        QString remark{};
        bool stressed = false;
    };

    std::vector<Line> lines;
    QString bandTitle;
    QString bandExplanation;
    QString axisTitle;
    QStringList groups; ///< for a legend
    bool inPerCent = false;

    void paint(Canvas& canvas, QRectF area) const override;
    [[nodiscard]] QSizeF naturalSize() const override { return {760, 110.0 + (26 * countOf(lines))}; }
    [[nodiscard]] double leastHeight() const override {
        return (groups.isEmpty() ? 4.5 : 7) + (1.3 * countOf(lines));
    }

private:
    [[nodiscard]] std::pair<double, double> range() const;
    void paintLine(Canvas& canvas, const Line& line, const QRectF& lane,
                   const std::function<double(double)>& xOf) const;
};

} // namespace stylomap
