#pragma once

#include "core/attribute/attribution.h"
#include "core/attribute/winners.h"
#include "ui/views/widgets/banner.h"
#include "ui/views/widgets/context_pane.h"
#include "ui/views/widgets/figure_pane.h"

#include <QPlainTextEdit>
#include <QTabWidget>

namespace stylomap {

/// The verdicts on one inquiry, and what is behind them.
class VerdictPane : public QWidget {
public:
    explicit VerdictPane(Banner& banner);

    /// Null shows how to begin.
    void setResults(std::shared_ptr<const Inquiry> inquiry, std::vector<Attribution> results,
                    const ClassifierSetting& mapClassifier = {});
    [[nodiscard]] FigurePtr currentFigure() const;

private:
    [[nodiscard]] const Attribution& current() const { return m_results[m_text->currentIndex()]; }
    void showText();
    void showEvidence();
    void fillTab();
    void showPassage(int spot);

    std::shared_ptr<const Inquiry> m_inquiry;
    std::vector<Attribution> m_results;
    ClassifierSetting m_mapClassifier;
    std::optional<Winners> m_winners;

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
