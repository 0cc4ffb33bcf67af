#include "tests/support/window_checks.h"

#include "ui/theme/look.h"
#include "ui/views/widgets/figure_widget.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTextEdit>

namespace stylomap {
namespace {

QList<const QWidget*> shownIn(const QWidget& window) {
    QList<const QWidget*> shown;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == &window && !widget->size().isEmpty()) {
            shown.append(widget);
        }
    }
    return shown;
}

bool isOneOf(const QWidget* widget, std::initializer_list<const char*> classes) {
    return std::ranges::any_of(classes, [&](const char* name) { return widget->inherits(name); });
}

bool isWorded(const QWidget* widget) {
    return isOneOf(widget, {"QLabel", "QPushButton", "QCheckBox", "QComboBox"});
}

QString nameOfWidget(const QWidget* widget) {
    return QString("%1 %2 “%3”")
        .arg(widget->metaObject()->className(), widget->objectName(),
             widget->property("text").toString().left(30));
}

QStringList clippingInFigure(const FigureWidget& widget) {
    QStringList faults;
    const std::vector<Layout::Lettering>& texts = widget.figureLayout().texts;
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        if (!QRectF(widget.rect()).adjusted(-1, -1, 1, 1).contains(text->area)) {
            faults.append("“" + text->words + "” leaves " + widget.objectName());
        }
        if (std::any_of(texts.begin(), text, [&](const Layout::Lettering& other) {
                return other.area.adjusted(1, 1, -1, -1).intersects(text->area);
            })) {
            faults.append("“" + text->words + "” overlaps in " + widget.objectName());
        }
    }
    return faults;
}

/// The colours in a part of a widget, with how many pixels have each. None for what is scrolled away.
QHash<QRgb, int> coloursIn(const QWidget* widget, const QRect& part, const QImage& picture) {
    QHash<QRgb, int> counts;
    if (!widget->visibleRegion().boundingRect().contains(part)) {
        return counts;
    }
    const QPoint corner = widget->mapTo(widget->window(), part.topLeft()) * picture.devicePixelRatio();
    const QRect area = QRect(corner, part.size() * picture.devicePixelRatio()) & picture.rect();
    for (int y = area.top(); y <= area.bottom(); y += 2) {
        for (int x = area.left(); x <= area.right(); ++x) {
            ++counts[picture.pixel(x, y)];
        }
    }
    return counts;
}

QRgb commonestOf(const QHash<QRgb, int>& counts) {
    return counts.key(std::ranges::max(counts.values()));
}

} // namespace

QStringList clippingIn(const QWidget& window) {
    QStringList faults;
    QRegion covered;
    for (const QWidget* widget : shownIn(window)) {
        if (const auto* figure = qobject_cast<const FigureWidget*>(widget)) {
            faults += clippingInFigure(*figure);
        }
        const bool scrolls = widget->parentWidget()->objectName().startsWith("qt_");
        if (!scrolls && !widget->parentWidget()->rect().contains(widget->geometry())) {
            faults.append("cut off: " + nameOfWidget(widget));
        }
        if (!isWorded(widget)) {
            continue;
        }
        if (widget->property("wordWrap").toBool()
                ? widget->height() < widget->heightForWidth(widget->width())
                : widget->width() < widget->minimumSizeHint().width() ||
                      widget->height() < widget->minimumSizeHint().height()) {
            faults.append("clipped: " + nameOfWidget(widget));
        }
        const QRegion own = widget->visibleRegion().translated(widget->mapTo(&window, QPoint()));
        if (covered.intersects(own)) {
            faults.append("overlap: " + nameOfWidget(widget));
        }
        covered += own;
    }
    return faults;
}

QStringList illegibleIn(const QWidget& window, const QImage& picture, int leastPixels) {
    constexpr double leastContrast = 4.5;
    QStringList faults;
    for (const QWidget* widget : shownIn(window)) {
        if (const auto* figure = qobject_cast<const FigureWidget*>(widget)) {
            for (const Layout::Lettering& text : figure->figureLayout().texts) {
                QHash<QRgb, int> behind = coloursIn(widget, text.area.toRect(), picture);
                behind.remove(text.colour.rgb());
                if (text.pixels < leastPixels ||
                    (!behind.isEmpty() && contrastOf(text.colour, commonestOf(behind)) < leastContrast)) {
                    faults.append("“" + text.words + "” is small or pale in " + widget->objectName());
                }
            }
        } else if (isWorded(widget) ||
                   isOneOf(widget, {"QAbstractItemView", "QLineEdit", "QTabBar", "QTextEdit"})) {
            const QHash<QRgb, int> colours = coloursIn(widget, widget->rect(), picture);
            const bool hasWords =
                !widget->property("text").toString().trimmed().isEmpty() && colours.size() > 1;
            const QRgb ground = hasWords ? commonestOf(colours) : 0;
            const bool pale = hasWords && widget->isEnabled() &&
                              std::none_of(colours.keyBegin(), colours.keyEnd(), [&](QRgb colour) {
                                  return contrastOf(colour, ground) >= leastContrast;
                              });
            if (pale || QFontInfo(widget->font()).pixelSize() < leastPixels) {
                faults.append("small or pale: " + nameOfWidget(widget));
            }
        }
    }
    return faults;
}

QStringList unnamedIn(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : shownIn(window)) {
        const auto* figure = qobject_cast<const FigureWidget*>(widget);
        const bool partOfAControl =
            isOneOf(widget->parentWidget(), {"QAbstractSpinBox", "QTabBar", "QTabWidget"});
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            !partOfAControl && (figure == nullptr || figure->figure()) &&
            widget->accessibleName().isEmpty() &&
            (!widget->inherits("QAbstractButton") || widget->property("text").toString().isEmpty())) {
            faults.append("no name: " + nameOfWidget(widget));
        }
    }
    return faults;
}

} // namespace stylomap
