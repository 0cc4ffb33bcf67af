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

QFont Canvas::fontOf(const TextStyle& style, bool emphasised) const {
    QFont font = theme.fontAt(style.scale, style.bold);
    font.setItalic(style.italic || emphasised);
    return font;
}

void Canvas::use(const TextStyle& style, bool emphasised) {
    painter.setFont(fontOf(style, emphasised));
    painter.setPen(style.colour.isValid() ? style.colour : theme.ink);
}

double Canvas::advanceOf(const QString& line, const TextStyle& style) const {
    const QStringList runs = runsOf(line);
    double advance = 0;
    for (int run = 0; run < runs.size(); ++run) {
        advance += QFontMetricsF(fontOf(style, run % 2 == 1)).horizontalAdvance(runs[run]);
    }
    return advance;
}

double Canvas::widthOf(const QString& text, const TextStyle& style) const {
    return widestOf({text}, style);
}

double Canvas::widestOf(const QStringList& texts, const TextStyle& style) const {
    // Measuring is slow, and the widest is among the longest.
    constexpr int measured = 40;
    const std::vector<int> longest = orderBy(countOf(texts), [&](int index) { return -texts[index].size(); });
    double widest = 0;
    for (int rank = 0; rank < std::min(measured, countOf(texts)); ++rank) {
        widest = std::max(widest, advanceOf(texts[longest[rank]], style));
    }
    return std::ceil(widest) + 1;
}

double Canvas::lineHeight(const TextStyle& style) const {
    return QFontMetricsF(theme.fontAt(style.scale)).height();
}

double Canvas::heightOf(const QString& paragraph, double width, const TextStyle& style) const {
    return paragraph.isEmpty()
               ? 0
               : QFontMetricsF(theme.fontAt(style.scale, style.bold))
                     .boundingRect({0, 0, width, 1e6}, Qt::TextWordWrap, withoutEmphasis(paragraph))
                     .height();
}

void Canvas::text(const QRectF& box, Qt::Alignment alignment, const QString& line, const TextStyle& style) {
    if (line.isEmpty() ||
        (painter.hasClipping() && !painter.clipBoundingRect().intersects(box.adjusted(0, -em(), 0, em())))) {
        return;
    }
    QStringList runs = runsOf(QString(line).replace('\n', ' '));
    std::vector<double> starts;
    double width = 0;
    bool shortened = false;
    for (int run = 0; run < runs.size() && !shortened; ++run) {
        const QFontMetricsF metrics(fontOf(style, run % 2 == 1));
        double advance = metrics.horizontalAdvance(runs[run]);
        if (advance > box.width() + 0.5 - width) {
            shortened = true;
            runs[run] = metrics.elidedText(runs[run], Qt::ElideRight, box.width() + 0.5 - width);
            advance = metrics.horizontalAdvance(runs[run]);
        }
        starts.push_back(width);
        width += advance;
    }
    const double share = alignment.testFlag(Qt::AlignRight)     ? 1
                         : alignment.testFlag(Qt::AlignHCenter) ? 0.5
                                                                : 0;
    const double left = box.left() + (share * (box.width() - width));
    // By the height of capitals and digits, which fonts agree on better than on their line height.
    const int pixels = fontOf(style).pixelSize();
    const double baseline = std::round(box.center().y() + (0.36 * pixels));
    for (int run = 0; run < countOf(starts); ++run) {
        use(style, run % 2 == 1);
        painter.drawText(QPointF(left + starts[run], baseline), runs[run]);
    }
    if (width > 0) {
        const QRectF used(left, box.center().y() - (pixels / 2.0), width, pixels);
        layout.texts.push_back({painter.worldTransform().mapRect(used), withoutEmphasis(line),
                                painter.pen().color(), pixels, shortened});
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
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextWordWrap | Qt::TextDontClip,
                     withoutEmphasis(words), &used);
    if (!words.isEmpty()) {
        layout.texts.push_back({painter.worldTransform().mapRect(used), withoutEmphasis(words),
                                painter.pen().color(), painter.font().pixelSize()});
    }
}

void Canvas::line(QPointF from, QPointF to, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap));
    painter.drawLine(from, to);
}

void Canvas::tickBelow(QPointF onAxis, const QString& label) {
    text({onAxis.x() - (2.5 * em()), onAxis.y() + (0.2 * em()), 5 * em(), 1.3 * em()}, Qt::AlignHCenter,
         label, {0.9, theme.faint});
}

void Canvas::titleBelow(const QRectF& plot, const QRectF& area, const QString& title) {
    const TextStyle style{0.9, theme.faint};
    const double width =
        std::clamp(widthOf(title, style), plot.width(), std::max(plot.width(), area.width()));
    const double left = std::min(plot.center().x() - (width / 2), area.right() - width);
    text({std::max(left, area.left()), plot.bottom() + (1.5 * em()), width, 1.4 * em()}, Qt::AlignHCenter,
         title, style);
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
    const double pitch = 1.15 * lineHeight();
    std::vector<std::pair<int, QRectF>> entries;
    QPointF next;
    for (int group = 0; group < groups.size(); ++group) {
        if (groups[group].isEmpty()) {
            continue;
        }
        const double width = std::min(widthOf(groups[group], small) + (2.2 * em()), area.width());
        if (next.x() + width > area.width()) {
            next = {0, next.y() + pitch};
        }
        if (next.y() + pitch > std::min(area.height() / 4, 6 * pitch)) {
            return; // the texts' own names must serve
        }
        entries.emplace_back(group, QRectF(next, QSizeF(width, pitch)));
        next.rx() += width;
    }
    area.setBottom(area.bottom() - (entries.empty() ? 0 : next.y() + pitch));
    for (const auto& [group, place] : entries) {
        const QRectF box = place.translated(area.bottomLeft());
        marker({box.left() + (0.5 * em()), box.center().y()}, group, 0.3 * em());
        text(box.adjusted(1.2 * em(), 0, -em(), 0), Qt::AlignLeft, groups[group], small);
    }
    area.setBottom(area.bottom() - (0.4 * em()));
}

} // namespace stylomap
