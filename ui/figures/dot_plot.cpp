#include "ui/figures/dot_plot.h"

#include <cmath>
#include <ranges>

namespace stylomap {

std::pair<double, double> DotPlot::range() const {
    if (inPerCent) {
        return {0, 1};
    }
    double low = 0;
    double high = 0;
    for (const Line& line : lines) {
        high = std::fmax(high, line.needed);
        for (const Dot& dot : line.dots) {
            low = std::fmin(low, dot.value);
            high = std::fmax(high, dot.value);
        }
    }
    const double margin = std::max(high - low, 0.01) / 25;
    return {low - margin, high + margin};
}

void DotPlot::paintLine(Canvas& canvas, const Line& line, const QRectF& lane,
                        const std::function<double(double)>& xOf) const {
    const double y = lane.center().y();
    const double radius = std::min(0.45 * canvas.em(), 0.36 * lane.height());
    if (!std::isnan(line.needed)) {
        const QRectF band(lane.topLeft(), QPointF(std::max(xOf(line.needed), lane.left()), lane.bottom()));
        canvas.painter.fillRect(band.toAlignedRect(), canvas.theme.well);
    }
    for (const Dot& dot : line.dots | std::views::reverse |
                              std::views::filter([](const Dot& one) { return !std::isnan(one.value); })) {
        const bool isFirst = &dot == &line.dots.front();
        if (line.dots.size() == 1) {
            canvas.line({lane.left(), y}, {xOf(dot.value), y}, canvas.theme.rule);
        }
        if (dot.group >= 0) {
            canvas.marker({xOf(dot.value), y}, dot.group, isFirst ? radius : 0.65 * radius);
        } else {
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(mixed(canvas.theme.faint, canvas.theme.paper, 0.3));
            canvas.painter.drawEllipse(QPointF(xOf(dot.value), y), 0.65 * radius, 0.65 * radius);
        }
    }
}

void DotPlot::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    const TextStyle small{0.9, canvas.theme.faint};
    canvas.legend(area, groups);
    QStringList labels;
    QStringList remarks;
    for (const Line& line : lines) {
        labels.append(line.label);
        remarks.append(line.remark);
    }
    const double labelWidth = std::min(canvas.widestOf(labels, {1, {}, true}), area.width() * 0.3);
    const double remarkWidth = std::min(canvas.widestOf(remarks, {1, {}, true}), area.width() * 0.3);
    QRectF plot = area.adjusted(labelWidth + em, 1.5 * em, -remarkWidth - (1.3 * em), -2.9 * em);
    const double pitch = std::min(plot.height() / std::max(countOf(lines), 1), 3 * em);
    plot.setHeight(pitch * countOf(lines));
    const auto [low, high] = range();
    const auto xOf = [&plot, from = low, to = high](double value) {
        return std::lerp(plot.left(), plot.right(), (value - from) / (to - from));
    };

    for (int index = 0; index < countOf(lines); ++index) {
        const Line& line = lines[index];
        const double y = plot.top() + (index * pitch);
        canvas.layout.spots.push_back({{area.left() - 2, y, area.width() + 4, pitch}, index});
        canvas.text({area.left(), y, labelWidth, pitch}, Qt::AlignRight, line.label, {1, {}, line.stressed});
        canvas.text({area.right() - remarkWidth, y, remarkWidth, pitch}, Qt::AlignRight, line.remark,
                    {1, line.stressed ? QColor() : canvas.theme.faint, line.stressed});
        paintLine(canvas, line, {plot.left(), y, plot.width(), pitch}, xOf);
    }
    if (const auto shaded =
            std::ranges::find_if(lines, [](const Line& line) { return !std::isnan(line.needed); });
        shaded != lines.end()) {
        const double width = std::min(canvas.widthOf(bandTitle, small) + 1, area.width());
        const QRectF box(std::max(xOf(shaded->needed) - width, area.left()), area.top(), width, 1.4 * em);
        canvas.text(box, Qt::AlignRight, bandTitle, small);
        canvas.layout.terms.push_back({box, bandExplanation});
    }
    canvas.line(plot.bottomLeft(), plot.bottomRight(), canvas.theme.rule);
    for (const double tick : roundTicks(low, high, std::min(static_cast<int>(plot.width() / (5 * em)), 6))) {
        canvas.tickBelow({xOf(tick), plot.bottom()}, inPerCent ? perCent(tick) : tickLabel(tick));
    }
    canvas.titleBelow(plot, area, axisTitle);
}

} // namespace stylomap
