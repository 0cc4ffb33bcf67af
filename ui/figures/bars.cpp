#include "ui/figures/bars.h"

#include <cmath>

namespace stylomap {

void Bars::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    const double line = canvas.lineHeight();
    QStringList labels;
    QStringList values;
    for (const Bar& bar : bars) {
        labels.append(bar.label);
        values.append(std::isnan(bar.estimate.value)
                          ? Tr::tr("no data")
                          : QString(decimal(bar.estimate.value) + "   " + bar.remark).trimmed());
    }
    const double labelWidth = std::min(canvas.widestOf(labels), area.width() * 0.35);
    const double valueWidth = std::min(canvas.widestOf(values), area.width() * 0.4);
    QRectF plot = area.adjusted(labelWidth + em, 0, -valueWidth - (1.5 * em), -2.2 * line);
    const double pitch = std::min(plot.height() / std::max(countOf(bars), 1), 3.2 * em);
    plot.setHeight(pitch * countOf(bars));
    const auto xOf = [&](double value) {
        return std::lerp(plot.left(), plot.right(), (value - low) / (high - low));
    };

    for (const double tick : roundTicks(low, high, std::min(static_cast<int>(plot.width() / (4 * em)), 6))) {
        canvas.line({xOf(tick), plot.top()}, {xOf(tick), plot.bottom()}, canvas.theme.rule, 0.6);
        canvas.text({xOf(tick) - (2 * em), plot.bottom(), 4 * em, line}, Qt::AlignHCenter, tickLabel(tick),
                    {0.92});
    }
    canvas.text({area.left(), plot.bottom() + line, area.width(), line}, Qt::AlignHCenter, axisTitle,
                {0.92, canvas.theme.faint});

    for (int index = 0; index < countOf(bars); ++index) {
        const Estimate& estimate = bars[index].estimate;
        const QRectF row(area.left(), plot.top() + (index * pitch), area.width(), pitch);
        const double y = row.center().y();
        canvas.layout.spots.push_back({row, index});
        canvas.text({row.left(), row.top(), labelWidth, pitch}, Qt::AlignRight, labels[index]);
        canvas.text({row.right() - valueWidth, row.top(), valueWidth, pitch}, Qt::AlignLeft, values[index]);
        if (std::isnan(estimate.value)) {
            continue;
        }
        const QColor colour = low < 0 ? canvas.theme.diverging(std::copysign(0.8, estimate.value))
                                      : canvas.theme.sequential(estimate.value);
        canvas.painter.fillRect(
            QRectF(QPointF(xOf(0), y - (0.32 * pitch)), QPointF(xOf(estimate.value), y + (0.32 * pitch)))
                .normalized(),
            colour);
        if (std::isnan(estimate.low)) {
            continue;
        }
        // An edge in the paper's colour shows the interval on any bar.
        canvas.line({xOf(estimate.low), y}, {xOf(estimate.high), y}, canvas.theme.paper, 3);
        canvas.line({xOf(estimate.low), y}, {xOf(estimate.high), y}, canvas.theme.ink, 1.4);
        for (const double end : {estimate.low, estimate.high}) {
            canvas.line({xOf(end), y - (0.15 * pitch)}, {xOf(end), y + (0.15 * pitch)}, canvas.theme.ink,
                        1.4);
        }
    }
}

} // namespace stylomap
