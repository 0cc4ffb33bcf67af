#include "ui/views/lesson/lesson_editor.h"

#include "core/store/lesson_export.h"
#include "ui/views/widgets/form_dialog.h"
#include "ui/views/widgets/publishing.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace stylomap {

LessonEditor::LessonEditor(Shell& shell, LessonPlayer& player) : m_shell(shell), m_player(player) {
    nameControl(m_steps, "steps", Tr::tr("Lesson"));
    m_steps->setWordWrap(true);
    const auto editChosen = [this] {
        const int chosen = m_steps->currentRow();
        if (chosen < 0) {
            return;
        }
        describe(m_shell.session.lesson()[chosen], [this](const View& view) {
            change([&](std::vector<View>& steps, int index) {
                steps[index] = view;
                return index;
            });
        });
    };
    const auto removeChosen = [this] {
        change([](std::vector<View>& steps, int chosen) {
            steps.erase(steps.begin() + chosen);
            return std::min(chosen, countOf(steps) - 1);
        });
    };
    stackIn(this,
            {m_steps, flowOf({button("addView", Tr::tr("Add this view") + "…", [this] { addView(); }),
                              button("editView", Tr::tr("Edit") + "…", editChosen),
                              button("moveUp", Tr::tr("Up"), [this] { moveBy(-1); }),
                              button("moveDown", Tr::tr("Down"), [this] { moveBy(1); }),
                              button("removeView", Tr::tr("Remove"), removeChosen)})},
            0)
        ->setContentsMargins(6, 0, 6, 6);
    for (const auto signal : {&QListWidget::itemActivated, &QListWidget::itemClicked}) {
        connect(m_steps, signal, this,
                [this] { m_player.play(m_shell.session.lesson(), m_steps->currentRow()); });
    }
    connect(&shell.session, &Session::lessonChanged, this, &LessonEditor::list);
    list();
}

void LessonEditor::list() {
    m_steps->clear();
    for (const View& view : m_shell.session.lesson()) {
        m_steps->addItem(QString::number(m_steps->count() + 1) + ". " + view.title);
    }
}

void LessonEditor::describe(const View& view, const std::function<void(const View&)>& described) {
    auto* dialog = new FormDialog(window(), "viewDialog", Tr::tr("Lesson"));
    auto* title = dialog->add("title", Tr::tr("Title"), new QLineEdit(view.title));
    auto* note = dialog->add("note", Tr::tr("Note"), new QPlainTextEdit(view.note));
    note->setTabChangesFocus(true);
    dialog->ask(Tr::tr("Save"), [=] {
        View next = view;
        next.title = title->text().trimmed();
        next.note = note->toPlainText().trimmed();
        described(next);
    });
}

void LessonEditor::addView() {
    m_shell.showCompare(); // a lesson holds only its panels
    View view = m_shell.comparison.view();
    view.title.clear();
    view.note.clear();
    describe(view, [this](const View& described) {
        std::vector<View> steps = m_shell.session.lesson();
        steps.push_back(described);
        m_shell.session.setLesson(steps);
        m_steps->setCurrentRow(countOf(steps) - 1);
        parentWidget()->show();
    });
}

void LessonEditor::change(const std::function<int(std::vector<View>&, int)>& edit) {
    std::vector<View> steps = m_shell.session.lesson();
    if (m_steps->currentRow() < 0) {
        return;
    }
    const int next = edit(steps, m_steps->currentRow());
    m_player.stop();
    m_shell.session.setLesson(steps);
    m_steps->setCurrentRow(next);
}

void LessonEditor::moveBy(int places) {
    change([places](std::vector<View>& steps, int chosen) {
        const int target = std::clamp(chosen + places, 0, countOf(steps) - 1);
        std::swap(steps[chosen], steps[target]);
        return target;
    });
}

void LessonEditor::exportLesson() {
    if (m_shell.session.lesson().empty()) {
        throw Error(Tr::tr("The lesson has no views yet. Add what the panels show with “Add this view”."));
    }
    saveAs(window(), Tr::tr("Export lesson"), "lesson.stylomap", [this](const QString& path) {
        if (QFileInfo(path) == QFileInfo(m_shell.session.path())) {
            throw Error(Tr::tr("That is the workspace itself. Choose another name."));
        }
        const LessonExport lesson(m_shell.session.library(), m_shell.session.lesson());
        lesson.write(path);
        if (!lesson.viewsWithoutResult().isEmpty()) {
            m_shell.banner.say(
                Tr::tr("These views have a panel without a result: %1. Compute it and export again, "
                       "or students will see no data there.")
                    .arg(someOf(lesson.viewsWithoutResult())));
        }
    });
}

} // namespace stylomap
