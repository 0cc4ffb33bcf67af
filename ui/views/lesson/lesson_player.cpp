#include "ui/views/lesson/lesson_player.h"

namespace stylomap {

LessonPlayer::LessonPlayer(Shell& shell)
    : m_shell(shell), m_back(button("previousStep", Tr::tr("Back"), [this] { step(-1); })),
      m_next(button("nextStep", Tr::tr("Next"), [this] { step(1); })) {
    setObjectName("lessonPlayer");
    setTypeRole(m_title, TypeRole::Strong);
    m_title->setObjectName("stepTitle");
    m_note->setObjectName("stepNote");
    auto* buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    for (QPushButton* one : {m_back, m_next, button("stopLesson", Tr::tr("Close"), [this] { stop(); })}) {
        buttons->addWidget(one);
    }
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(space::page, space::near, space::page, 0);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_title, 0, 0);
    layout->addWidget(m_buttons, 0, 1);
    layout->addWidget(m_note, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    hide();
}

void LessonPlayer::play(std::vector<View> steps, int first) {
    m_steps = std::move(steps);
    m_current = first;
    step(0);
}

void LessonPlayer::step(int by) {
    setVisible(isPlaying());
    if (!isPlaying()) {
        return;
    }
    m_current = std::clamp(m_current + by, 0, countOf(m_steps) - 1);
    const View& view = m_steps[m_current];
    m_title->setText(QString("%1/%2   %3").arg(m_current + 1).arg(m_steps.size()).arg(view.title));
    m_note->setText(view.note);
    m_note->setVisible(!view.note.isEmpty());
    m_back->setEnabled(m_current > 0);
    m_next->setEnabled(m_current + 1 < countOf(m_steps));
    m_shell.comparison.setView(view);
    m_shell.showCompare();
}

void LessonPlayer::stop() {
    play({});
}

} // namespace stylomap
