#pragma once

#include "core/experiment/features_of_cell.h"
#include "ui/views/page.h"
#include "ui/views/widgets/context_pane.h"
#include "ui/views/widgets/figure_pane.h"

#include <QDialog>
#include <QTabWidget>

namespace stylomap {

/// What is behind one cell. A tab is filled when it is first looked at.
class DetailsDialog : public QDialog {
public:
    DetailsDialog(Shell& shell, QWidget* parent);

    void showCell(const GridSource& source, const std::optional<GridSource>& other, CellAddress address);
    /// Whether its grids are still the panels'.
    [[nodiscard]] bool describes(const std::optional<GridSource>& left,
                                 const std::optional<GridSource>& right) const;

private:
    void fillTab();
    void fillScores();
    void loadFeatures();
    void listFeatures();
    [[nodiscard]] const Cell& cell() const { return *m_source.grid->find(m_address.row, m_address.features); }

    Shell& m_shell;
    GridSource m_source;
    std::optional<GridSource> m_other;
    CellAddress m_address;
    QSet<int> m_filled;
    std::optional<CellFeatures> m_features;

    QLabel* m_heading = plainLabel({}, true);
    QTabWidget* m_tabs = new QTabWidget;
    QLabel* m_scores = plainLabel({}, true);
    TablePane* m_classes = new TablePane("classes", Tr::tr("Scores"));
    FigurePane* m_confusion = new FigurePane("confusion");
    TablePane* m_mistakes = new TablePane("mistakes", Tr::tr("Mistakes"));
    ChoiceBox* m_order = new ChoiceBox;
    QLabel* m_featureNote = quietLabel();
    TablePane* m_featureList = new TablePane("features", Tr::tr("Features"));
    ContextPane* m_context = new ContextPane;
    std::array<FigurePane*, 2> m_curves{new FigurePane("rowCurves"), new FigurePane("columnCurves")};
    Runner m_runner;
};

} // namespace stylomap
