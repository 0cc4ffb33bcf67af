#include "ui/theme/style.h"

#include "ui/theme/icons.h"
#include "ui/theme/look.h"
#include "ui/theme/shapes.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QPushButton>
#include <QStyleOption>

namespace stylomap {
namespace {

bool isIn(const QStyleOption* option, QStyle::State state) {
    return (option->state & state) == state;
}

bool hasKeyFocus(const QStyleOption* option) {
    return isIn(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isMarked(const QWidget* widget, const char* property) {
    return widget != nullptr && widget->property(property).toBool();
}

bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return isIn(option, QStyle::State_Enabled) &&
           (isMarked(widget, primaryProperty) ||
            (button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton)));
}

int ems(double count) {
    return qRound(count * screenTheme().textSize);
}

/// The surface of a button or a field. A flat one shows only under the pointer or the focus.
void paintSurface(const QStyleOption* option, QPainter& painter, bool flat, bool focused) {
    const Theme& theme = screenTheme();
    const bool down = isIn(option, QStyle::State_Sunken) || isIn(option, QStyle::State_On);
    const bool hovered = isIn(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    const QColor rest = flat ? QColor() : theme.paper;
    const QColor edge = flat ? QColor() : theme.rule;
    paintBox(painter, option->rect, space::controlRadius, down || hovered ? theme.well : rest,
             focused ? theme.accent : edge, focused ? 2 : 1);
}

void paintField(const QStyleOption* option, QPainter& painter) {
    const bool focused = isIn(option, QStyle::State_HasFocus);
    paintBox(painter, option->rect, space::controlRadius, screenTheme().paper,
             focused ? screenTheme().accent : screenTheme().rule, focused ? 2 : 1);
}

void paintButton(const QStyleOption* option, QPainter& painter, const QWidget* widget) {
    const Theme& theme = screenTheme();
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (isPrimary(option, widget)) {
        paintBox(painter, option->rect, space::controlRadius,
                 mixed(theme.accent, theme.ink, isIn(option, QStyle::State_MouseOver) ? 0.25 : 0));
        paintBox(painter, option->rect.adjusted(2, 2, -2, -2), space::controlRadius - 2, {},
                 hasKeyFocus(option) ? theme.paper : QColor(), 1.5);
        return;
    }
    paintSurface(option, painter, button != nullptr && button->features.testFlag(QStyleOptionButton::Flat),
                 hasKeyFocus(option));
}

void paintTick(const QStyleOption* option, QPainter& painter) {
    const Theme& theme = screenTheme();
    const bool ticked = isIn(option, QStyle::State_On);
    const QColor colour = isIn(option, QStyle::State_Enabled) ? theme.accent : theme.rule;
    paintBox(painter, option->rect, 3, ticked ? colour : theme.paper, ticked ? colour : theme.faint);
    if (ticked) {
        paintIcon(painter, option->rect, Icon::Check, inkOn(colour));
    }
}

void paintTab(const QStyleOptionTab& tab, QPainter& painter, const QWidget* bar) {
    const Theme& theme = screenTheme();
    const bool chosen = isIn(&tab, QStyle::State_Selected);
    const QRectF box = tab.rect;
    if (isMarked(bar, underlinedProperty)) {
        paintBox(painter, box.adjusted(2, 7, -2, -7), space::controlRadius, {},
                 hasKeyFocus(&tab) ? theme.accent : QColor(), 2);
        painter.setFont(theme.fontAt(1, chosen));
        painter.setPen(chosen || isIn(&tab, QStyle::State_MouseOver) ? theme.ink : theme.faint);
        painter.drawText(box, Qt::AlignCenter, tab.text);
        if (chosen) {
            painter.fillRect(box.adjusted(ems(0.7), box.height() - 2, -ems(0.7), 0), theme.accent);
        }
        return;
    }
    // Each tab paints its piece of one track.
    const bool only = tab.position == QStyleOptionTab::OnlyOneTab;
    painter.setClipRect(box);
    paintBox(painter,
             box.adjusted(only || tab.position == QStyleOptionTab::Beginning ? 0 : -20, 0,
                          only || tab.position == QStyleOptionTab::End ? 0 : 20, 0),
             space::controlRadius + 1, theme.well);
    paintSegment(painter, box, tab.text, tab.palette.color(QPalette::WindowText), chosen, hasKeyFocus(&tab));
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        if (element == PE_PanelButtonCommand) {
            paintButton(option, *painter, widget);
        } else if (element == PE_PanelLineEdit) {
            if (frame != nullptr && frame->lineWidth > 0) {
                paintField(option, *painter);
            } else if (widget == nullptr || widget->parentWidget() == nullptr ||
                       !widget->parentWidget()->inherits("QAbstractSpinBox")) {
                painter->fillRect(option->rect, screenTheme().paper);
            }
        } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
            paintTick(option, *painter);
        } else if (element == PE_IndicatorArrowDown) {
            paintIcon(*painter, option->rect, Icon::Down, screenTheme().faint);
        } else if (element == PE_Frame) {
            paintBox(*painter, option->rect, 0, {},
                     hasKeyFocus(option) ? screenTheme().accent : screenTheme().rule);
        } else if (element == PE_FrameFocusRect) {
            if (hasKeyFocus(option) && (widget == nullptr || !widget->inherits("QPushButton"))) {
                paintBox(*painter, option->rect, 3, {}, screenTheme().accent, 1.5);
            }
        } else if (element != PE_FrameTabWidget && element != PE_PanelScrollAreaCorner &&
                   element != PE_FrameTabBarBase) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const Theme& theme = screenTheme();
        const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        painter->save();
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); element == CE_TabBarTab) {
            paintTab(*tab, *painter, widget);
        } else if (element == CE_PushButtonLabel && isPrimary(option, widget)) {
            QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
            label.palette.setColor(QPalette::ButtonText, inkOn(theme.accent));
            QProxyStyle::drawControl(element, &label, painter, widget);
        } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
            painter->fillRect(option->rect, theme.paper);
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme.rule);
        } else if (element == CE_HeaderLabel) {
            QStyleOptionHeader label = *qstyleoption_cast<const QStyleOptionHeader*>(option);
            label.palette.setColor(QPalette::ButtonText, theme.faint);
            QProxyStyle::drawControl(element, &label, painter, widget);
        } else if (element == CE_ProgressBar) {
            QRectF done = option->rect;
            done.setWidth(done.width() * bar->progress / std::max(bar->maximum, 1));
            paintBox(*painter, option->rect, 4, theme.well);
            paintBox(*painter, done, 4, theme.accent);
        } else if (element != CE_Splitter) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
        painter->restore();
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const Theme& theme = screenTheme();
        const auto part = [&](SubControl which) {
            return QRectF(subControlRect(control, option, which, widget));
        };
        if (control == CC_ComboBox) {
            paintSurface(option, *painter, !qstyleoption_cast<const QStyleOptionComboBox*>(option)->frame,
                         hasKeyFocus(option));
            paintIcon(*painter, part(SC_ComboBoxArrow), Icon::Down, theme.faint);
        } else if (control == CC_SpinBox) {
            paintField(option, *painter);
            paintIcon(*painter, part(SC_SpinBoxUp).translated(-1, 2), Icon::Up, theme.faint);
            paintIcon(*painter, part(SC_SpinBoxDown).translated(-1, -2), Icon::Down, theme.faint);
        } else if (control == CC_ScrollBar) {
            paintBox(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), 3,
                     mixed(theme.rule, theme.faint, isIn(option, State_MouseOver) ? 0.8 : 0.3));
        } else if (control == CC_Slider) {
            const QRectF knob = part(SC_SliderHandle);
            QRectF track(option->rect.left() + 2, knob.center().y() - 2, option->rect.width() - 4, 4);
            paintBox(*painter, track, 2, theme.rule);
            track.setRight(knob.center().x());
            paintBox(*painter, track, 2, theme.accent);
            paintBox(*painter, knob, knob.height() / 2, hasKeyFocus(option) ? theme.accent : theme.paper,
                     theme.accent, 2);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const QRect& box = option->rect;
        if (control == CC_ComboBox && part == SC_ComboBoxArrow) {
            return {box.right() - ems(1.5), box.top(), ems(1.2), box.height()};
        }
        if (control == CC_ComboBox && part == SC_ComboBoxEditField) {
            const bool framed = qstyleoption_cast<const QStyleOptionComboBox*>(option)->frame;
            return box.adjusted(framed ? ems(0.55) : 3, 1, -ems(1.5), -1);
        }
        return QProxyStyle::subControlRect(control, option, part, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const int height = std::max(controlHeight(), contents.height() + 2);
        if (type == CT_PushButton) {
            const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            const int arrow = button->features.testFlag(QStyleOptionButton::HasMenu) ? ems(1.15) : 0;
            return {button->text.isEmpty() ? height + 4 + arrow : contents.width() + ems(1.6), height};
        }
        if (type == CT_ComboBox) {
            return {contents.width() + ems(2.1), height};
        }
        if (type == CT_TabBarTab) {
            const QString label = qstyleoption_cast<const QStyleOptionTab*>(option)->text;
            const bool own = isMarked(widget, underlinedProperty);
            return {QFontMetrics(screenTheme().fontAt(own ? 1 : 0.92, true)).horizontalAdvance(label) +
                        ems(1.5),
                    own ? ems(3.3) : controlHeight()};
        }
        QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        if (type == CT_HeaderSection) {
            const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
            size = {option->fontMetrics.horizontalAdvance(header->text) + ems(2.2), controlHeight()};
        } else if (type == CT_LineEdit || type == CT_SpinBox) {
            size = {size.width() + ems(0.6), std::max(size.height(), controlHeight())};
        } else if (type == CT_MenuItem && size.height() > ems(1)) { // not a separator
            size = {size.width() + ems(1), ems(1.95)};
        } else if (type == CT_ItemViewItem) {
            size.setHeight(std::max(size.height(), ems(1.9)));
        }
        return size;
    }

    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override {
        const QRect box = QProxyStyle::subElementRect(element, option, widget);
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        if (element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0) {
            return box.adjusted(ems(0.3), 0, -ems(0.3), 0);
        }
        const bool underTabs = element == SE_TabWidgetTabContents && box.top() > option->rect.top();
        if (element == SE_HeaderLabel) {
            return {box.left(), option->rect.top(), box.width(), option->rect.height()};
        }
        return underTabs ? box.adjusted(0, space::near, 0, 0) : box;
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_ButtonIconSize:
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
        case PM_MenuButtonIndicator:
        case PM_SliderLength:
        case PM_SliderThickness:
            return ems(1.15);
        case PM_FocusFrameHMargin: // also the padding of a table's cells
            return qobject_cast<const QAbstractItemView*>(widget) != nullptr ? space::near - 1 : 2;
        case PM_HeaderMargin:
            return space::near;
        case PM_ScrollBarExtent:
            return 12;
        case PM_LayoutHorizontalSpacing:
        case PM_LayoutVerticalSpacing:
            return space::near;
        case PM_TabBarTabOverlap:
        case PM_TabBarBaseOverlap:
            return 0;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
            hint == SH_EtchDisabledText || hint == SH_UnderlineShortcut) {
            return 0;
        }
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
};

} // namespace

void installStyle() {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
}

} // namespace stylomap
