#include "ui/window/tour_bar.h"

#include "ui/window/stage.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTabWidget>

namespace stylomap {

TourBar::TourBar(Shell& shell, QTabWidget* pages)
    : m_shell(shell), m_pages(pages), m_back(button("previousStop", Tr::tr("Back"), [this] { step(-1); })),
      m_next(primary(button("nextStop", Tr::tr("Next"), [this] { step(1); }))) {
    setObjectName("tourBar");
    m_title->setObjectName("stopTitle");
    QPushButton* close = iconButton("stopTour", Icon::Close, Tr::tr("Close"), [this] {
        stop();
        m_shell.comparison.setView(m_before);
    });
    close->setFlat(true);
    QWidget* words = stackOf({rowOf({m_title, m_count, nullptr}), m_note});
    words->layout()->setSpacing(0);
    m_title->setWordWrap(false);
    auto* card = new Card({rowOf({words, backstage(rowOf({m_back, m_next, close}))}, 0)});
    card->setTone(Tone::Accent);
    stackIn(this, {card})->setContentsMargins(space::page, space::near, space::page, 0);
    hide();
}

void TourBar::start() {
    if (isHidden()) {
        m_before = m_shell.comparison.view();
    }
    m_stops = tourStops();
    m_current = 0;
    qApp->installEventFilter(this);
    show();
    step(0);
    m_next->setFocus();
}

void TourBar::stop() {
    qApp->removeEventFilter(this);
    hide();
}

void TourBar::step(int by) {
    m_current = std::clamp(m_current + by, 0, countOf(m_stops) - 1);
    const TourStop& here = m_stops[m_current];
    m_count->set(QString("%1/%2").arg(m_current + 1).arg(m_stops.size()), Tone::Accent);
    m_title->say(here.view.title);
    m_note->say(here.view.note);
    m_back->setEnabled(m_current > 0);
    m_next->setEnabled(m_current + 1 < countOf(m_stops));
    m_shell.comparison.setView(here.view);
    for (int index = 0; index < m_pages->count(); ++index) {
        if (m_pages->tabText(index) == here.page) {
            m_pages->setCurrentIndex(index);
        }
    }
}

bool TourBar::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) ||
        widget == nullptr || widget->window() != window()) {
        return false;
    }
    const auto* press = dynamic_cast<QKeyEvent*>(event);
    const int by = clickerStep(*press);
    if (by == 0 || !(isPresenting() || press->key() == Qt::Key_PageDown || press->key() == Qt::Key_PageUp)) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        step(by);
    }
    return true;
}

} // namespace stylomap
