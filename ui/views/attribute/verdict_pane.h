#pragma once

// The verdicts on one request, and what is behind them.

#include "ui/views/page.h"
#include "ui/views/widgets/context_pane.h"
#include "ui/views/widgets/figure_pane.h"

#include <QPlainTextEdit>
#include <QTabWidget>

namespace stylomap {

class VerdictPane : public QWidget {
public:
    explicit VerdictPane(Shell& shell);

    /// Null shows how to begin.
    void setResult(const ResultPtr& result);
    /// Of the tab that shows.
    [[nodiscard]] ResultPtr currentResult() const { return m_shown; }
    [[nodiscard]] FigurePtr currentFigure() const;

private:
    /// Gives the corpus with the disputed files.
    [[nodiscard]] Session::Loader loader() const;
    void showText();
    void fillTab();
    void showInTab(const ResultPtr& result);
    void showPassage(int spot);

    Shell& m_shell;
    ResultPtr m_result;
    ResultPtr m_shown;

    ChoiceBox* m_text = new ChoiceBox;
    QLabel* m_verdict = plainLabel({}, true);
    QLabel* m_reason = plainLabel({}, true);
    QLabel* m_record = quietLabel();
    QTabWidget* m_tabs = new QTabWidget;
    TablePane* m_candidates = new TablePane("candidates", Tr::tr("Candidates"));
    ChoiceBox* m_candidate = new ChoiceBox;
    TablePane* m_evidence = new TablePane("evidence", Tr::tr("Evidence"));
    ContextPane* m_context = new ContextPane;
    FigurePane* m_map = new FigurePane("winners");
    FigurePane* m_strip = new FigurePane("strip");
    QPlainTextEdit* m_passage = new QPlainTextEdit;
    Runner m_runner;
    Runner m_passageReader;
};

} // namespace stylomap
