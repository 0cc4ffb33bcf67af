#include "ui/figures/scatter.h"

#include "core/base/numbers.h"

#include <cmath>

namespace stylomap {
namespace {

/// Puts names beside their points, and leaves out those that would cover something.
class Namer {
public:
    Namer(Canvas& canvas, const QRectF& plot) : m_canvas(canvas), m_plot(plot) {}

    void avoid(const QRectF& box) { m_taken.push_back(box); }

    void name(QPointF point, const QString& name, const TextStyle& style) {
        const QSizeF size(std::min(m_canvas.widthOf(name, style), 16 * m_canvas.em()),
                          m_canvas.theme.fontAt(style.scale).pixelSize() * 1.1);
        const double gap = 0.55 * m_canvas.em();
        for (const QPointF offset :
             {QPointF(gap, -size.height() / 2), QPointF(-gap - size.width(), -size.height() / 2),
              QPointF(-size.width() / 2, -gap - size.height()), QPointF(-size.width() / 2, gap)}) {
            const QRectF box(point + offset, size);
            if (m_plot.contains(box) &&
                std::ranges::none_of(m_taken, [&](const QRectF& taken) { return taken.intersects(box); })) {
                m_canvas.text(box, Qt::AlignLeft, name, style);
                avoid(box);
                return;
            }
        }
    }

private:
    Canvas& m_canvas;
    QRectF m_plot;
    std::vector<QRectF> m_taken;
};

QRectF rangeOf(const QList<QPointF>& points) {
    const QRectF range = QPolygonF(points).boundingRect();
    const double across = std::max(range.width(), 1e-9) * 0.08;
    const double up = std::max(range.height(), 1e-9) * 0.08;
    return range.adjusted(-across, -up, across, up);
}

QRectF paintFrame(Canvas& canvas, const QRectF& area, const QRectF& range, const QString& xTitle,
                  const QString& yTitle) {
    const double em = canvas.em();
    const double line = canvas.lineHeight();
    const TextStyle faint{0.92, canvas.theme.faint};
    const std::vector<double> yTicks =
        roundTicks(range.top(), range.bottom(), std::min(static_cast<int>(area.height() / (4 * em)), 6));
    QStringList yLabels;
    for (const double tick : yTicks) {
        yLabels.append(tickLabel(tick));
    }
    const QRectF plot =
        area.adjusted(line + canvas.widestOf(yLabels, faint) + (0.6 * em), 0.6 * em, -1.5 * em, -2.2 * line);
    for (const double tick :
         roundTicks(range.left(), range.right(), std::min(static_cast<int>(plot.width() / (6 * em)), 8))) {
        const double x = plot.left() + (plot.width() * (tick - range.left()) / range.width());
        canvas.line({x, plot.top()}, {x, plot.bottom()}, canvas.theme.rule, tick == 0 ? 1 : 0.4);
        canvas.text({x - (3 * em), plot.bottom() + (0.2 * line), 6 * em, line}, Qt::AlignHCenter,
                    tickLabel(tick), faint);
    }
    for (int index = 0; index < countOf(yTicks); ++index) {
        const double y = plot.bottom() - (plot.height() * (yTicks[index] - range.top()) / range.height());
        canvas.line({plot.left(), y}, {plot.right(), y}, canvas.theme.rule, yTicks[index] == 0 ? 1 : 0.4);
        canvas.text({area.left() + line, y - line, plot.left() - area.left() - line - (0.4 * em), 2 * line},
                    Qt::AlignRight, yLabels[index], faint);
    }
    canvas.text({plot.left(), area.bottom() - line, plot.width(), line}, Qt::AlignHCenter, xTitle, faint);
    canvas.upwardText({area.left(), plot.top(), line, plot.height()}, Qt::AlignHCenter, yTitle, faint);
    return plot;
}

} // namespace

void Scatter::paint(Canvas& canvas, QRectF area) const {
    const Theme& theme = canvas.theme;
    canvas.legend(area, groups.names);
    const QRectF range = rangeOf(points);
    const QRectF plot = xTitle.isEmpty() ? area : paintFrame(canvas, area, range, xTitle, yTitle);
    const auto placeOf = [&](QPointF point) {
        return QPointF(plot.left() + (plot.width() * (point.x() - range.left()) / range.width()),
                       plot.bottom() - (plot.height() * (point.y() - range.top()) / range.height()));
    };
    for (const Link& link : links) {
        QColor colour = theme.ink;
        colour.setAlphaF(static_cast<float>(0.1 + (0.4 * link.strength)));
        canvas.line(placeOf(points[link.a]), placeOf(points[link.b]), colour,
                    links.size() > 1000 ? 1 : 0.5 + (2.5 * link.strength));
    }

    // Loadings show directions only, so they are stretched to fill the plot.
    double stretch = 1e300;
    for (const Loading& loading : loadings) {
        const QPointF to = loading.direction;
        stretch = std::min({stretch, std::abs((to.x() < 0 ? range.left() : range.right()) / to.x()),
                            std::abs((to.y() < 0 ? range.top() : range.bottom()) / to.y())});
    }
    for (const Loading& loading : loadings) {
        canvas.line(placeOf({0, 0}), placeOf(loading.direction * 0.85 * stretch), theme.rule);
    }

    Namer namer(canvas, plot);
    const double radius = canvas.em() * (points.size() > 200 ? 0.2 : 0.32);
    for (int index = 0; index < points.size(); ++index) {
        const QPointF place = placeOf(points[index]);
        canvas.marker(place, groups.groupOf[index], radius);
        const QRectF box(place - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        namer.avoid(box);
        canvas.layout.spots.push_back({box.adjusted(-3, -3, 3, 3), index});
    }
    for (const Loading& loading : loadings) {
        namer.name(placeOf(loading.direction * 0.85 * stretch), loading.name, {0.92, theme.ink, true});
    }
    const auto isSought = [&](int index) { return sought.contains(index); };
    const double roomForNames = plot.width() * plot.height() / (12 * canvas.em() * canvas.em());
    for (const int index : orderBy(countOf(names), [&](int point) { return !isSought(point); })) {
        if (!isSought(index) && countOf(names) > roomForNames) {
            break;
        }
        if (isSought(index)) {
            canvas.painter.setPen(QPen(theme.ink, 1.5));
            canvas.painter.setBrush(Qt::NoBrush);
            canvas.painter.drawEllipse(placeOf(points[index]), radius + 3, radius + 3);
        }
        namer.name(placeOf(points[index]), names[index],
                   {0.84, theme.category(groups.groupOf[index]), isSought(index)});
    }
}

} // namespace stylomap
