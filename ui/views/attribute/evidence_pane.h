#pragma once

// The candidates for one text, what points to each, and where that stands in the texts.

#include "ui/views/page.h"
#include "ui/views/widgets/context_pane.h"
#include "ui/views/widgets/figure_pane.h"
#include "ui/views/widgets/segmented.h"

#include <QStackedWidget>

namespace stylomap {

class EvidencePane : public QWidget {
public:
    explicit EvidencePane(Session& session);

    /// A result of verdicts, with its setting “text”.
    void setResult(const ResultPtr& result);
    [[nodiscard]] const ResultPtr& result() const { return m_result; }

private:
    void askForEvidence();
    void showEvidence(const ResultPtr& evidence);
    void openInContext(int spot);

    Session& m_session;
    ResultPtr m_result;
    ResultPtr m_evidence;
    int m_rank = 1;

    QStackedWidget* m_left = new QStackedWidget;
    FigurePane* m_candidates = new FigurePane("candidates");
    ContextPane* m_context = new ContextPane;
    QLabel* m_title = heading({});
    Segmented* m_view = new Segmented;
    FigurePane* m_clues = new FigurePane("evidence");
    Runner m_runner;
};

/// Gives a verdict's corpus with its disputed files.
Session::Loader loaderOfVerdict(Session& session, const Request& request);

} // namespace stylomap
