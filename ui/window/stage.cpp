#include "ui/window/stage.h"

#include "ui/views/widgets/card.h"
#include "ui/views/widgets/figure_widget.h"

#include <QApplication>
#include <QKeyEvent>

namespace stylomap {

Stage::Stage(TopBar* bar, const std::function<void()>& leave)
    : m_bar(bar), m_leave(bar->addButton("stopPresenting", Icon::Close, Tr::tr("Stop presenting"), leave)),
      m_settings(bar->addButton("showControls", Icon::Settings, Tr::tr("Settings"),
                                [this] { showControls(showsControls()); })) {
    m_settings->setCheckable(true);
    m_settings->hide();
    m_leave->hide();
    m_idle.setSingleShot(true);
    m_idle.setInterval(2500);
    connect(&m_idle, &QTimer::timeout, this,
            [this] { m_bar->underMouse() ? m_idle.start() : m_bar->hide(); });
}

void Stage::setPresenting(bool presenting) {
    for (QPushButton* button : m_bar->findChildren<QPushButton*>()) {
        button->setVisible((button == m_leave || button == m_settings) == presenting);
    }
    presenting ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    showControls(!presenting);
}

void Stage::showControls(bool shown) {
    auto* layout = dynamic_cast<QBoxLayout*>(m_bar->parentWidget()->layout());
    m_idle.stop();
    m_settings->setChecked(shown);
    layout->removeWidget(m_bar);
    if (shown) {
        layout->insertWidget(0, m_bar);
    }
    layout->setContentsMargins(shown ? QMargins()
                                     : QMargins(space::page, space::card, space::page, space::near));
    m_bar->setVisible(shown);
    m_bar->fitButtons();
    showBackstage(*m_bar->window(), shown);
    // The arrow keys then move in the figure.
    for (FigureWidget* figure : m_bar->window()->findChildren<FigureWidget*>()) {
        if (!shown && figure->isVisible() && figure->focusPolicy() != Qt::NoFocus) {
            figure->setFocus();
            break;
        }
    }
}

// Over the headline and not above it, or the figure would move under the pointer.
void Stage::floatBar() {
    m_bar->setGeometry(0, 0, m_bar->parentWidget()->width(), m_bar->sizeHint().height());
    m_bar->show();
    m_bar->raise();
    m_idle.start();
}

bool Stage::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    const QWidget* window = m_bar->window();
    if (showsControls() || widget == nullptr || widget->window() != window) {
        return false;
    }
    if (event->type() == QEvent::MouseMove) {
        const QPoint place = widget->mapTo(window, dynamic_cast<QMouseEvent*>(event)->pos());
        if (qobject_cast<FigureWidget*>(window->childAt(place)) == nullptr) {
            floatBar();
        }
    } else if (event->type() == QEvent::KeyPress) {
        const int key = dynamic_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
            showControls(true);
        }
    }
    return false;
}

int clickerStep(const QKeyEvent& press) {
    static const QMap<int, int> steps{{Qt::Key_Right, 1},  {Qt::Key_Down, 1},  {Qt::Key_PageDown, 1},
                                      {Qt::Key_Space, 1},  {Qt::Key_Left, -1}, {Qt::Key_Up, -1},
                                      {Qt::Key_PageUp, -1}};
    return (press.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier ? steps.value(press.key()) : 0;
}

} // namespace stylomap
