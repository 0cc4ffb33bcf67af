#include "ui/theme/shapes.h"

#include "ui/theme/look.h"

namespace stylomap {

void paintBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& edge,
              double edgeWidth) {
    const double inset = edge.isValid() ? edgeWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge, edgeWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintSegment(QPainter& painter, const QRectF& box, const QString& label, const QColor& ink, bool chosen,
                  bool focused) {
    const Theme& theme = screenTheme();
    if (chosen) {
        paintBox(painter, box.adjusted(2, 2, -2, -2), space::controlRadius - 1,
                 theme.isDark() ? theme.rule : theme.paper, focused ? theme.accent : theme.rule,
                 focused ? 2 : 1);
    }
    painter.setFont(theme.fontAt(0.92, chosen));
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, label);
}

int controlHeight() {
    return qRound(screenTheme().textSize * (isPresenting() ? 1.8 : 2.15));
}

} // namespace stylomap
