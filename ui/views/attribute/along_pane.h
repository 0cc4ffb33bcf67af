#pragma once

// A curve for each candidate along one text, and the passage behind any point of it.

#include "ui/views/page.h"
#include "ui/views/widgets/figure_pane.h"

#include <QPlainTextEdit>
#include <QSpinBox>

namespace stylomap {

class AlongPane : public QWidget {
public:
    explicit AlongPane(Session& session);

    /// That of a verdict, with its setting “text”.
    void setRequest(const Request& request);
    /// Null until it is computed.
    [[nodiscard]] const ResultPtr& result() const { return m_result; }

private:
    void compute();
    void showPassage(int spot);

    Session& m_session;
    Request m_request;
    ResultPtr m_result;

    QSpinBox* m_window = numberBox(0, 1'000'000, 0);
    QSpinBox* m_step = numberBox(0, 1'000'000, 0);
    FigurePane* m_strip = new FigurePane("strip");
    QPlainTextEdit* m_passage = new QPlainTextEdit;
    Runner m_runner;
    Runner m_reader;
};

} // namespace stylomap
