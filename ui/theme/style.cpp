#include "ui/theme/style.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace stylomap {
namespace {

class OutlinedBoxes : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox && option->palette.color(QPalette::Base).lightness() < 128) {
            painter->save();
            painter->setPen(Qt::gray);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

} // namespace

void installStyle() {
    if (dynamic_cast<OutlinedBoxes*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new OutlinedBoxes);
    }
}

} // namespace stylomap
