#pragma once

// The verdicts on one request, and what is behind them.

#include "ui/views/attribute/along_pane.h"
#include "ui/views/attribute/evidence_pane.h"
#include "ui/views/attribute/verdict_card.h"
#include "ui/views/widgets/card.h"
#include "ui/views/widgets/table_pane.h"

#include <QTabWidget>

namespace stylomap {

class VerdictPane : public QWidget {
public:
    explicit VerdictPane(Session& session);

    void setResult(const ResultPtr& result);
    /// Of the tab that shows.
    [[nodiscard]] ResultPtr currentResult() const;

private:
    void showText();
    void fillTab();

    Session& m_session;
    ResultPtr m_result;
    std::vector<StoredVerdict> m_verdicts;
    ResultPtr m_mapped;

    ChoiceBox* m_text = new ChoiceBox;
    VerdictCard* m_card = new VerdictCard(backstage(rowOf({m_text})));
    QTabWidget* m_tabs = new QTabWidget;
    EvidencePane* m_evidence;
    FigurePane* m_map = new FigurePane("winners");
    AlongPane* m_along;
    FigurePane* m_all = new FigurePane("allTexts");
    TablePane* m_table = new TablePane("verdicts", Tr::tr("All disputed texts"));
    Runner m_runner;
};

} // namespace stylomap
