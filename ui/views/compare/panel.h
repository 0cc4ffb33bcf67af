#pragma once

// One side of the comparison. Its parts are laid out by the page, so that both sides line up.

#include "core/analyses/long_wait.h"
#include "ui/views/compare/selector_bar.h"
#include "ui/views/widgets/empty_state.h"
#include "ui/views/widgets/figure_widget.h"

#include <QStackedWidget>

namespace stylomap {

class Panel : public QObject {
    Q_OBJECT

public:
    Panel(Shell& shell, int side, QWidget* page);

    [[nodiscard]] SelectorBar* selectors() const { return m_selectors; }
    /// The three slices of its card.
    [[nodiscard]] Card* header() const { return m_header; }
    [[nodiscard]] Card* body() const { return m_bodyCard; }
    [[nodiscard]] Card* footer() const { return m_footer; }
    [[nodiscard]] FigureWidget* figureWidget() const { return m_figure; }

    /// What it shows, which may be unfinished.
    [[nodiscard]] const std::optional<GridSource>& source() const { return m_source; }
    [[nodiscard]] const std::shared_ptr<GridHeatmap>& figure() const { return m_heatmap; }
    [[nodiscard]] QString notes() const { return m_notes->text(); }
    [[nodiscard]] bool isComputing() const { return m_runner.isRunning(); }

    void refresh();
    /// The marked cell, if this panel has it.
    [[nodiscard]] CellAddress markedCell() const;
    void showMark();
    /// Where the details need the room, the footer has just the progress, or else just the notes.
    void setCramped(bool cramped);
    /// With just the settings that show, unless there is a result already or none can be had.
    void compute();
    /// For settings that have only just been chosen, so that a long wait has not been read of yet.
    void computeUnlessLong();

signals:
    void sourceChanged();
    void cellActivated();

private:
    void choose(const PanelSetting& setting);
    void show(const std::optional<GridSource>& source);
    [[nodiscard]] std::optional<LongWait> longWait() const;
    /// Adds what there is to say and to offer before a long wait.
    void offerShortcuts(QString& text, std::vector<Remedy>& remedies);
    void showAbsence();
    void showNotes();

    Shell& m_shell;
    int m_side;
    QWidget* m_page;
    SelectorBar* m_selectors;
    QStackedWidget* m_body = new QStackedWidget;
    FigureWidget* m_figure = new FigureWidget;
    EmptyState* m_absence = new EmptyState;
    Sentence* m_title = new Sentence(TypeRole::Title);
    Sentence* m_settings = new Sentence(TypeRole::Small, true);
    Sentence* m_notes = new Sentence(TypeRole::Small, true);
    RemedyButtons* m_noteRemedies = new RemedyButtons;
    bool m_cramped = false;
    Card* m_header = nullptr;
    Card* m_bodyCard = nullptr;
    Card* m_footer = nullptr;

    std::optional<GridSource> m_source;
    std::shared_ptr<GridHeatmap> m_heatmap;
    Score m_score = Score::Accuracy;
    PanelSetting m_computing;
    GridPtr m_partial;
    Runner m_runner;
};

} // namespace stylomap
