#include "ui/views/widgets/segmented.h"

#include "ui/theme/shapes.h"

#include <QHelpEvent>
#include <QToolTip>

namespace stylomap {

Segmented::Segmented(Qt::Orientation orientation) : m_orientation(orientation) {
    setSizePolicy(orientation == Qt::Horizontal ? QSizePolicy::Maximum : QSizePolicy::Preferred,
                  QSizePolicy::Fixed);
}

Segmented::Segmented(const QList<Entry>& entries, Qt::Orientation orientation) : Segmented(orientation) {
    setEntries(entries);
}

std::vector<Segmented::Segment> Segmented::segments() const {
    const double em = screenTheme().textSize;
    const QFontMetrics bold(screenTheme().fontAt(0.92, true));
    std::vector<Segment> all;
    QPoint next;
    for (int entry = 0; entry < count(); ++entry) {
        if (m_orientation == Qt::Vertical) {
            const int line = qRound(1.9 * em);
            all.push_back({entry, {0, entry * line, width(), line}});
        } else if (entry < m_shownCount || entry == currentIndex()) {
            const QSize size(bold.horizontalAdvance(itemText(entry)) + qRound(1.3 * em), controlHeight());
            all.push_back({entry, {next, size}});
            next.rx() += size.width();
        }
    }
    if (count() > m_shownCount) {
        all.push_back({-1, {next, QSize(qRound(1.5 * em), controlHeight())}});
    }
    return all;
}

QSize Segmented::sizeHint() const {
    QRect bounds;
    for (const Segment& segment : segments()) {
        bounds |= segment.area;
    }
    return {m_orientation == Qt::Vertical ? controlHeight() : bounds.width(), bounds.height()};
}

QSize Segmented::minimumSizeHint() const {
    return sizeHint().boundedTo({ChoiceBox::sizeHint().width(), INT_MAX});
}

bool Segmented::isFolded() const {
    return m_orientation == Qt::Horizontal && width() < sizeHint().width();
}

QRect Segmented::areaOf(int entry) const {
    const std::vector<Segment> all = segments();
    const auto found = std::ranges::find(all, entry, &Segment::entry);
    return found != all.end() && !isFolded() ? found->area : QRect();
}

int Segmented::entryAt(QPoint place) const {
    for (const Segment& segment : segments()) {
        if (segment.area.contains(place) && !isFolded()) {
            return segment.entry;
        }
    }
    return -1;
}

void Segmented::paintEvent(QPaintEvent* event) {
    if (isFolded()) {
        ChoiceBox::paintEvent(event);
        return;
    }
    const Theme& theme = screenTheme();
    const bool focused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const QColor dim = isPresenting() ? theme.faint : palette().color(QPalette::Disabled, QPalette::Text);
    QPainter painter(this);
    if (m_orientation == Qt::Horizontal) {
        paintBox(painter, QRect({}, sizeHint()), space::controlRadius + 1, theme.well);
    }
    for (const auto& [entry, area] : segments()) {
        const bool chosen = entry == currentIndex();
        if (entry < 0) {
            paintIcon(painter, area.adjusted(0, 0, -area.width() / 4, 0), Icon::Down, theme.faint);
            continue;
        }
        const QColor ink = !isEnabled() || (entries()[entry].dimmed && !chosen) ? dim : theme.ink;
        if (m_orientation == Qt::Horizontal) {
            paintSegment(painter, area, itemText(entry), ink, chosen, focused);
            continue;
        }
        if (chosen) {
            paintBox(painter, area, space::controlRadius, theme.tintOf(Tone::Accent),
                     focused ? theme.accent : QColor(), 2);
        }
        const QRect line = area.adjusted(space::near, 0, -space::tight, 0);
        painter.setFont(theme.fontAt(1, chosen));
        painter.setPen(chosen ? theme.accent : ink);
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(itemText(entry), Qt::ElideRight, line.width()));
    }
}

void Segmented::mousePressEvent(QMouseEvent* event) {
    const int entry = entryAt(event->pos());
    if (entry < 0) {
        ChoiceBox::mousePressEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        setCurrentIndex(entry);
        emit activated(entry);
    }
}

void Segmented::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        ChoiceBox::keyPressEvent(event);
        return;
    }
    QKeyEvent along(event->type(), event->key() == Qt::Key_Left ? Qt::Key_Up : Qt::Key_Down, Qt::NoModifier);
    ChoiceBox::keyPressEvent(&along);
}

void Segmented::wheelEvent(QWheelEvent* event) {
    event->ignore(); // it is meant for the sidebar around it
}

bool Segmented::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr || entryAt(help->pos()) < 0 ||
        entries()[entryAt(help->pos())].explanation.isEmpty()) {
        return ChoiceBox::event(event);
    }
    QToolTip::showText(help->globalPos(), plainTip(entries()[entryAt(help->pos())].explanation), this);
    return true;
}

} // namespace stylomap
