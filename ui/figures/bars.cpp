#include "ui/figures/bars.h"

#include "ui/figures/colour_bar.h"

#include <cmath>

namespace stylomap {

double Bars::xOf(const QRectF& plot, double value) const {
    return std::lerp(plot.left(), plot.right(), (value - low) / (high - low));
}

void Bars::paintAxis(Canvas& canvas, const QRectF& plot, const QRectF& area) const {
    const double em = canvas.em();

    for (const double tick :
         roundTicks(low, high, std::min(static_cast<int>(plot.width() / (4.5 * em)), 6))) {
        const double x = xOf(plot, tick);
        canvas.line({x, plot.top()}, {x, plot.bottom()}, canvas.theme.rule, tick == 0 ? 1 : 0.5);
        canvas.tickBelow({x, plot.bottom()}, inPerCent ? perCent(tick) : tickLabel(tick));
    }
    canvas.titleBelow(plot, area, axisTitle);
}

void Bars::paintBar(Canvas& canvas, const Bar& bar, const QRectF& lane) const {
    const Theme& theme = canvas.theme;
    const Estimate& estimate = bar.estimate;
    const double y = lane.center().y();
    const double half = std::min(0.32 * lane.height(), 0.85 * canvas.em());
    const QColor colour = bar.group >= 0 ? theme.category(bar.group)
                          : low < 0      ? theme.diverging(std::copysign(0.8, estimate.value))
                          : inPerCent    ? theme.sequential(estimate.value)
                                         : theme.accent;
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(colour);
    canvas.painter.drawRoundedRect(
        QRectF(QPointF(xOf(lane, 0), y - half), QPointF(xOf(lane, estimate.value), y + half)).normalized(), 2,
        2);
    if (!std::isnan(bar.guessing)) {
        const double x = xOf(lane, bar.guessing);
        canvas.painter.setPen(QPen(theme.faint, 1.2, Qt::DashLine, Qt::FlatCap));
        canvas.painter.drawLine(QPointF(x, lane.top()), QPointF(x, lane.bottom()));
        canvas.line({x, y - half + 1}, {x, y + half - 1},
                    bar.guessing < estimate.value ? inkOn(colour) : theme.ink, 1.2);
    }
    if (std::isnan(estimate.low)) {
        return;
    }
    // Its lower half lies on the bar, and needs a colour that shows there.
    for (const auto& [end, ink] :
         {std::pair(estimate.low, inkOn(colour)), std::pair(estimate.high, theme.ink)}) {
        canvas.line({xOf(lane, end), y}, {xOf(lane, estimate.value), y}, ink, 1.3);
        canvas.line({xOf(lane, end), y - (0.4 * half)}, {xOf(lane, end), y + (0.4 * half)}, ink, 1.3);
    }
}

void Bars::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    QStringList labels;
    QStringList values;
    QStringList remarks;
    for (const Bar& bar : bars) {
        const double value = bar.estimate.value;
        labels.append(bar.label);
        values.append(std::isnan(value) ? Tr::tr("no data") : inPerCent ? perCent(value) : decimal(value));
        remarks.append(bar.remark);
    }
    const auto guessed = std::ranges::find_if(bars, [](const Bar& bar) { return !std::isnan(bar.guessing); });
    const TextStyle labelStyle{1, {}, false, italic};
    const TextStyle valueStyle{1, {}, true};
    const TextStyle remarkStyle{0.9, canvas.theme.faint};
    const double labelWidth = std::min(canvas.widestOf(labels, labelStyle), area.width() * 0.35);
    const double valueWidth = canvas.widestOf(values, valueStyle);
    const double wanted = canvas.widestOf(remarks, remarkStyle);
    // The bars matter more than the remarks, which pointing also gives.
    const double remarkWidth = wanted > em && wanted < area.width() * 0.3 ? wanted + em : 0;
    QRectF plot = area.adjusted(labelWidth + (0.8 * em), guessed != bars.end() ? 1.4 * em : 0,
                                -valueWidth - remarkWidth - (1.2 * em), -2.9 * em);
    const double pitch = std::min(plot.height() / std::max(countOf(bars), 1), 4 * em);
    plot.setHeight(pitch * countOf(bars));
    paintAxis(canvas, plot, area);
    if (guessed != bars.end()) {
        const QRectF box(xOf(plot, guessed->guessing) - (5 * em), area.top(), 10 * em, 1.3 * em);
        canvas.text(box, Qt::AlignHCenter, Tr::tr("guessing"), remarkStyle);
        canvas.layout.terms.push_back({box, guessingExplanation()});
    }

    for (int index = 0; index < countOf(bars); ++index) {
        const double y = plot.top() + (index * pitch);
        const QRectF valueBox(plot.right() + em, y, valueWidth, pitch);
        canvas.layout.spots.push_back({{area.left() - 2, y, area.width() + 4, pitch}, index});
        canvas.text({area.left(), y, labelWidth, pitch}, Qt::AlignRight, labels[index], labelStyle);
        if (std::isnan(bars[index].estimate.value)) {
            canvas.text(valueBox, Qt::AlignRight, values[index], remarkStyle);
            continue;
        }
        canvas.text(valueBox, Qt::AlignRight, values[index], valueStyle);
        if (remarkWidth > 0) {
            canvas.text({valueBox.right() + em, y, wanted, pitch}, Qt::AlignLeft, remarks[index],
                        remarkStyle);
        }
        paintBar(canvas, bars[index], {plot.left(), y, plot.width(), pitch});
    }
}

} // namespace stylomap
