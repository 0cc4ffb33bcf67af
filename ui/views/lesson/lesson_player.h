#pragma once

#include "ui/views/page.h"

namespace stylomap {

/// Steps through a lesson or the tour, and shows the current step's title and note above the panels.
class LessonPlayer : public QFrame {
public:
    explicit LessonPlayer(Shell& shell);

    void play(std::vector<View> steps, int first = 0);
    /// Stays put at either end.
    void step(int by);
    void stop();
    [[nodiscard]] bool isPlaying() const { return !m_steps.empty(); }
    void setPresenting(bool presenting) { m_buttons->setVisible(!presenting); }

private:
    Shell& m_shell;
    std::vector<View> m_steps;
    int m_current = 0;
    QLabel* m_title = plainLabel({}, true);
    QLabel* m_note = plainLabel({}, true);
    QPushButton* m_back;
    QPushButton* m_next;
    QWidget* m_buttons = new QWidget;
};

} // namespace stylomap
