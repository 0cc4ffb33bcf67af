#pragma once

// The workspace's report, and the lessons that ship with the program. Both play in Present.

#include "ui/views/page.h"
#include "ui/views/report/entry_view.h"
#include "ui/views/widgets/empty_state.h"

#include <QListWidget>
#include <QStackedWidget>

namespace stylomap {

class ReportPage : public Page {
public:
    explicit ReportPage(Shell& shell);

    /// Asks for a title and a note, and keeps the result.
    void add(const ResultPtr& result, CellAddress marked);
    /// The first entry of the workspace's report or, by its name, of a bundled lesson.
    void showDeck(const QString& lesson = {});

    [[nodiscard]] FigurePtr currentFigure() const override {
        return entry() != nullptr ? m_entry->figure() : nullptr;
    }
    [[nodiscard]] ResultPtr currentResult() const override;
    /// Stays put at either end.
    void step(int by);

protected:
    void refresh() override;

private:
    QWidget* makeSidebar();
    [[nodiscard]] const Report& deck() const {
        return m_deck->key().isEmpty() ? session().report() : m_lesson;
    }
    [[nodiscard]] const ReportEntry* entry() const;
    void showEntry();
    void describe(const ReportEntry& entry, const std::function<void(const ReportEntry&)>& described);
    /// Changes the report if an entry is chosen. `edit` returns the one to choose next.
    void change(const QString& label, const std::function<int(Report& report, int chosen)>& edit);
    void moveBy(int places);
    void redo();

    Report m_lesson;
    ChoiceBox* m_deck = new ChoiceBox;
    QListWidget* m_list = new QListWidget;
    QWidget* m_tools = nullptr;
    QStackedWidget* m_body = new QStackedWidget;
    EntryView* m_entry = new EntryView;
    EmptyState* m_empty = new EmptyState(Icon::Page);
    Runner m_runner;
};

} // namespace stylomap
