#pragma once

#include "ui/views/lesson/lesson_player.h"

#include <QListWidget>

namespace stylomap {

/// The workspace's saved views, in the order of a lesson.
class LessonEditor : public QWidget {
public:
    LessonEditor(Shell& shell, LessonPlayer& player);

    /// Asks for a title and a note, and adds what the panels show.
    void addView();
    void exportLesson();

private:
    void list();
    void describe(const View& view, const std::function<void(const View&)>& described);
    /// Changes the steps if one is chosen. `edit` returns the one to choose next.
    void change(const std::function<int(std::vector<View>& steps, int chosen)>& edit);
    void moveBy(int places);

    Shell& m_shell;
    LessonPlayer& m_player;
    QListWidget* m_steps = new QListWidget;
};

} // namespace stylomap
