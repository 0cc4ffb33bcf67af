#pragma once

#include "ui/views/compare/selector_bar.h"
#include "ui/views/widgets/figure_widget.h"

#include <QStackedWidget>

namespace stylomap {

/// One side of the comparison. Its parts are laid out by the page, so that both sides line up.
class Panel : public QObject {
    Q_OBJECT

public:
    Panel(Shell& shell, int side, QWidget* page);

    [[nodiscard]] SelectorBar* selectors() const { return m_selectors; }
    [[nodiscard]] QWidget* body() const { return m_body; }
    [[nodiscard]] QWidget* footer() const { return m_footer; }

    /// What it shows, which may be unfinished.
    [[nodiscard]] const std::optional<GridSource>& source() const { return m_source; }
    [[nodiscard]] FigurePtr figure() const { return m_heatmap; }
    [[nodiscard]] bool isComputing() const { return m_runner.isRunning(); }

    void refresh();
    void showMark();
    /// With just the settings that show, unless there is a result already or none can be had.
    void compute();

signals:
    void sourceChanged();
    void cellActivated();

private:
    void choose(const PanelSetting& setting);
    void show(const std::optional<GridSource>& source);
    void showAbsence();
    void showNotes();

    Shell& m_shell;
    int m_side;
    QWidget* m_page;
    SelectorBar* m_selectors;
    QStackedWidget* m_body = new QStackedWidget;
    FigureWidget* m_figure = new FigureWidget;
    QLabel* m_reason = plainLabel({}, true);
    RemedyButtons* m_remedies = new RemedyButtons(Qt::AlignHCenter);
    QLabel* m_reading = plainLabel({}, true);
    QLabel* m_notes = quietLabel();
    RemedyButtons* m_noteRemedies = new RemedyButtons;
    QWidget* m_footer = nullptr;

    std::optional<GridSource> m_source;
    std::shared_ptr<GridHeatmap> m_heatmap;
    Score m_score = Score::Accuracy;
    PanelSetting m_computing;
    GridPtr m_partial;
    Runner m_runner;
};

} // namespace stylomap
