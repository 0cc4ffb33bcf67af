#include "ui/figures/forest.h"

#include <cmath>

namespace stylomap {

void Forest::makeRoomFor(const std::vector<Line>& others) {
    for (const Line& line : others) {
        for (const double value : {line.estimate.value, line.estimate.low, line.estimate.high}) {
            low = std::fmin(low, value);
            high = std::fmax(high, value);
        }
    }
}

double Forest::xOf(const QRectF& plot, double value) const {
    constexpr double margin = 0.06;
    const double share = high > low ? (value - low) / (high - low) : 0.5;
    return std::lerp(plot.left(), plot.right(), margin + (share * (1 - (2 * margin))));
}

void Forest::paintEstimate(Canvas& canvas, const Estimate& estimate, const QRectF& lane) const {
    const double y = lane.center().y();
    const double radius = 0.3 * canvas.em();
    const QColor colour = estimate.excludesZero() ? canvas.theme.accent : canvas.theme.faint;
    if (std::isnan(estimate.low)) {
        canvas.painter.setPen(QPen(colour, 1.5, Qt::DotLine));
        canvas.painter.drawLine(QPointF(lane.left(), y), QPointF(lane.right(), y));
    } else {
        canvas.line({xOf(lane, estimate.low), y}, {xOf(lane, estimate.high), y}, colour, 2);
        for (const double end : {estimate.low, estimate.high}) {
            canvas.line({xOf(lane, end), y - radius}, {xOf(lane, end), y + radius}, colour, 1.2);
        }
    }
    canvas.painter.setPen(QPen(colour, 1.5));
    canvas.painter.setBrush(estimate.excludesZero() ? colour : canvas.theme.paper);
    canvas.painter.drawEllipse(QPointF(xOf(lane, estimate.value), y), radius, radius);
}

void Forest::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();

    const TextStyle words{area.width() < 48 * em ? 0.9 : 1};
    const double wordsWidth = std::min(0.62 * area.width(), 34 * em);
    const auto startsSection = [&](int index) {
        return index == 0 || lines[index - 1].section != lines[index].section;
    };
    const double headingHeight = 1.8 * em;
    QRectF plot = area.adjusted(wordsWidth + em, 0, 0, -2.9 * em);
    double needed = 0;
    for (int index = 0; index < countOf(lines); ++index) {
        needed += canvas.heightOf(lines[index].sentence, wordsWidth, words) +
                  (startsSection(index) ? headingHeight : 0);
    }
    const double air = std::clamp((plot.height() - needed) / std::max(countOf(lines), 1), 0.0, 3 * em);
    plot.setHeight(needed + (air * countOf(lines)));

    const QRectF ruled = plot.adjusted(0, headingHeight, 0, 0);
    for (const double tick :
         roundTicks(low, high, std::clamp(static_cast<int>(plot.width() / (3 * em)), 3, 6))) {
        const double x = xOf(plot, tick);
        canvas.line({x, ruled.top()}, {x, ruled.bottom()}, tick == 0 ? canvas.theme.faint : canvas.theme.rule,
                    tick == 0 ? 1 : 0.5);
        canvas.tickBelow({x, plot.bottom()}, tickLabel(tick));
    }
    canvas.titleBelow(plot, area, axisTitle);

    double y = plot.top();
    for (int index = 0; index < countOf(lines); ++index) {
        const Line& line = lines[index];
        if (startsSection(index)) {
            const QRectF heading(area.left(), y, area.width(), headingHeight);
            canvas.painter.fillRect(heading, canvas.theme.paper);
            canvas.text(heading, Qt::AlignLeft, line.section, {words.scale, {}, true});
            y += headingHeight;
        }
        const double height = canvas.heightOf(line.sentence, wordsWidth, words) + air;
        canvas.layout.spots.push_back({{area.left() - 2, y, area.width() + 4, height}, index});
        canvas.paragraph({area.left(), y, wordsWidth, height}, Qt::AlignLeft | Qt::AlignVCenter,
                         line.sentence, words);
        paintEstimate(canvas, line.estimate, {plot.left(), y, plot.width(), height});
        y += height;
    }
}

} // namespace stylomap
