#include "core/base/numbers.h"
#include "ui/figures/figure.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace stylomap {

Canvas::Canvas(QPainter& on, Theme style) : painter(on), theme(std::move(style)) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
}

void Canvas::use(const TextStyle& style) {
    painter.setFont(theme.fontAt(style.scale, style.bold));
    painter.setPen(style.colour.isValid() ? style.colour : theme.ink);
}

double Canvas::widthOf(const QString& text, const TextStyle& style) const {
    return widestOf({text}, style);
}

double Canvas::widestOf(const QStringList& texts, const TextStyle& style) const {
    // Measuring is slow, and the widest is among the longest.
    constexpr int measured = 40;
    const QFontMetricsF metrics(theme.fontAt(style.scale, style.bold));
    const std::vector<int> longest = orderBy(countOf(texts), [&](int index) { return -texts[index].size(); });
    double widest = 0;
    for (int rank = 0; rank < std::min(measured, countOf(texts)); ++rank) {
        widest = std::max(widest, metrics.horizontalAdvance(texts[longest[rank]]));
    }
    return std::ceil(widest) + 1;
}

double Canvas::lineHeight(const TextStyle& style) const {
    return QFontMetricsF(theme.fontAt(style.scale)).height();
}

double Canvas::heightOf(const QString& paragraph, double width, const TextStyle& style) const {
    return paragraph.isEmpty() ? 0
                               : QFontMetricsF(theme.fontAt(style.scale, style.bold))
                                     .boundingRect({0, 0, width, 1e6}, Qt::TextWordWrap, paragraph)
                                     .height();
}

void Canvas::text(const QRectF& box, Qt::Alignment alignment, const QString& line, const TextStyle& style) {
    if (line.isEmpty() ||
        (painter.hasClipping() && !painter.clipBoundingRect().intersects(box.adjusted(0, -em(), 0, em())))) {
        return;
    }
    use(style);
    const QString shown = QFontMetricsF(painter.font()).elidedText(line, Qt::ElideRight, box.width() + 0.5);
    QRectF used;
    painter.drawText(box,
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine,
                     shown, &used);
    const double leading = (used.height() - painter.font().pixelSize()) / 2;
    if (!shown.isEmpty()) {
        layout.texts.push_back(painter.worldTransform().mapRect(used.adjusted(0, leading, 0, -leading)));
    }
}

void Canvas::upwardText(const QRectF& box, Qt::Alignment alignment, const QString& line,
                        const TextStyle& style) {
    painter.save();
    painter.translate(box.bottomLeft());
    painter.rotate(-90);
    text({0, 0, box.height(), box.width()}, alignment, line, style);
    painter.restore();
}

void Canvas::paragraph(const QRectF& box, Qt::Alignment alignment, const QString& words,
                       const TextStyle& style) {
    use(style);
    QRectF used;
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextWordWrap | Qt::TextDontClip, words, &used);
    if (!words.isEmpty()) {
        layout.texts.push_back(painter.worldTransform().mapRect(used));
    }
}

void Canvas::line(QPointF from, QPointF to, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap));
    painter.drawLine(from, to);
}

void Canvas::marker(QPointF centre, int group, double radius) {
    struct Shape {
        int corners;
        double turn;
    };
    // Five shapes, filled or hollow, against eleven colours: no two of 110 groups look alike.
    static constexpr std::array<Shape, 5> shapes{{{20, 0}, {4, 0.5}, {3, 0}, {4, 0}, {3, 0.5}}};
    const Shape shape = shapes[std::max(group, 0) % shapes.size()];
    QPolygonF outline;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + shape.turn) / shape.corners;
        outline.append(centre +
                       (QPointF(std::sin(angle), -std::cos(angle)) * radius * (shape.corners < 5 ? 1.2 : 1)));
    }
    const bool hollow = group < 0 || (group / countOf(shapes)) % 2 == 1;
    painter.setPen(QPen(theme.category(group), radius / 2.8, group < 0 ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(hollow ? theme.paper : theme.category(group));
    painter.drawPolygon(outline);
}

void Canvas::legend(QRectF& area, const QStringList& groups) {
    constexpr TextStyle small{0.9};
    const double width = std::min(widestOf(groups, small), 15 * em()) + (2.2 * em());
    const int perLine = std::max(static_cast<int>(area.width() / width), 1);
    const int lines = (countOf(groups) + perLine - 1) / perLine;
    if (lines * lineHeight() > area.height() / 4) {
        return; // the texts' own names must serve
    }
    area.setBottom(area.bottom() - (lines * lineHeight()));
    for (int group = 0; group < groups.size(); ++group) {
        const auto [row, column] = std::div(group, perLine);
        const QRectF box(area.left() + (column * width), area.bottom() + (row * lineHeight()), width,
                         lineHeight());
        marker({box.left() + (0.5 * em()), box.center().y()}, group, 0.3 * em());
        text(box.adjusted(1.2 * em(), 0, -em(), 0), Qt::AlignLeft, groups[group], small);
    }
    area.setBottom(area.bottom() - (0.4 * em()));
}

} // namespace stylomap
