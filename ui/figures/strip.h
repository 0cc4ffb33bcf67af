#pragma once

// Rolling attribution.

#include "core/attribute/calibration.h"
#include "ui/figures/figure.h"

namespace stylomap {

/// A curve for each candidate along a text, over a strip that shows whom each window is given to. Each window
/// is a spot.
class Strip : public Figure {
public:
    struct Window {
        qint64 firstWord;
        qint64 words;
        Verdict verdict;
        int nearest;   ///< of the curves
        double needed; ///< for a name
    };

    /// From the rows of stretchesTable() and curvesTable().
    Strip(const Table& stretches, const Table& curves, const DisplayNames& names);

    void paint(Canvas& canvas, QRectF area) const override;
    [[nodiscard]] QSizeF naturalSize() const override { return {900, 420}; }
    [[nodiscard]] double leastHeight() const override { return 12; }
    [[nodiscard]] const Window& stretch(int spot) const { return m_windows[spot]; }

private:
    struct Curve {
        QString name;
        int group;
        std::vector<double> values{};
        int wins = 0;
    };

    void paintAxes(Canvas& canvas, const QRectF& plot, const QRectF& area) const;
    void paintWindows(Canvas& canvas, const QRectF& plot) const;
    [[nodiscard]] QPointF placeOf(const QRectF& plot, double word, double value) const;
    [[nodiscard]] double middleOf(int window) const;

    std::vector<Window> m_windows;
    std::vector<Curve> m_curves;
    bool m_inPerCent = false;
    double m_length = 1;
    double m_low = 0;
    double m_high = 0.01;
};

} // namespace stylomap
