#include "ui/figures/margin_plot.h"

#include <cmath>

namespace stylomap {

/// One stands on the axis and the other hangs from it, so that neither hides the other, even in grey.
void MarginPlot::paintHistograms(Canvas& canvas, const QRectF& area) const {
    const double em = canvas.em();
    const Theme& theme = canvas.theme;
    const TextStyle faint{0.9, theme.faint};
    const QRectF plot = area.adjusted(1.5 * em, 1.4 * em, -1.5 * em, -4.1 * em);
    const auto xAt = [&](double distance) {
        return std::lerp(plot.left(), plot.right(), (distance - nearest) / (furthest - nearest));
    };
    for (const double tick :
         roundTicks(nearest, furthest, std::clamp(static_cast<int>(plot.width() / (5 * em)), 2, 8))) {
        canvas.line({xAt(tick), plot.top()}, {xAt(tick), plot.bottom()}, theme.rule, 0.5);
        canvas.tickBelow({xAt(tick), plot.bottom() + (1.2 * em)}, tickLabel(tick));
    }
    canvas.text({area.left(), area.bottom() - (1.4 * em), area.width(), 1.4 * em}, Qt::AlignHCenter,
                distanceTitle, faint);

    double above = 1e-9;
    double below = 1e-9;
    for (const Bin& bin : bins) {
        above = std::max(above, bin.within);
        below = std::max(below, bin.between);
    }
    const double scale = plot.height() / (above + below);
    const double axis = plot.top() + (above * scale);
    for (const Bin& bin : bins) {
        const double width = std::max(xAt(bin.to) - xAt(bin.from) - 1, 1.0);
        // The rare pairs are the ones that cause mistakes, so none may vanish.
        const auto heightFor = [&](double share) { return share > 0 ? std::max(share * scale, 2.0) : 0; };
        canvas.painter.fillRect(
            QRectF(xAt(bin.from), axis - heightFor(bin.within), width, heightFor(bin.within)), theme.accent);
        canvas.painter.fillRect(QRectF(xAt(bin.from), axis, width, heightFor(bin.between)),
                                mixed(theme.faint, theme.paper, 0.3));
    }
    canvas.line({plot.left(), axis}, {plot.right(), axis}, theme.faint, 0.7);
    canvas.text({area.left(), area.top(), area.width(), 1.3 * em}, Qt::AlignLeft,
                Tr::tr("Pairs of works by one author"), {0.9, theme.accent, true});
    canvas.text({area.left(), plot.bottom() + (0.1 * em), area.width(), 1.3 * em}, Qt::AlignRight,
                Tr::tr("Pairs of works by two authors"), {0.9, theme.faint, true});
}

void MarginPlot::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    QRectF histograms = area;
    if (area.width() > 66 * em) {
        histograms.setSize({0.36 * area.width(), std::min(area.height(), 30 * em)});
        area.setLeft(histograms.right() + (2 * em));
    } else {
        histograms.setHeight(std::clamp(area.height() - ((Bars::leastHeight() + 2) * em), 9 * em, 16 * em));
        area.setTop(histograms.bottom() + (0.3 * em));
    }
    paintHistograms(canvas, histograms);
    canvas.text({area.left(), area.top(), area.width(), 1.3 * em}, Qt::AlignLeft, barsTitle, {0.9, {}, true});
    Bars::paint(canvas, area.adjusted(0, 1.6 * em, 0, 0));
}

} // namespace stylomap
