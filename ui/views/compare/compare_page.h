#pragma once

#include "ui/views/compare/panel.h"
#include "ui/views/details/details_dialog.h"
#include "ui/views/widgets/figure_pane.h"

#include <QCheckBox>
#include <QPointer>

namespace stylomap {

/// Two heatmaps side by side, or their difference.
class ComparePage : public Page {
public:
    explicit ComparePage(Shell& shell);

    /// Both panels together, where both have data.
    [[nodiscard]] FigurePtr currentFigure() const override;
    void setPresenting(bool presenting) override;

    /// Computes what the panels lack, as far as it can be.
    void computeBoth();
    /// Sets the panel that was last pointed at to one of Eder's experiments, and computes it.
    void runExperiment(int experiment);
    /// For each panel that has data. Throws if neither has.
    [[nodiscard]] QString methodsParagraphs() const;

protected:
    void refresh() override;

private:
    QWidget* makeTools();
    void change(const std::function<void(View&)>& edit);
    void showComparison();
    void showDetails(int side);

    std::array<Panel*, 2> m_panels;
    QWidget* m_tools = nullptr;
    ChoiceBox* m_score = new ChoiceBox(scoreChoices);
    QCheckBox* m_showDifference = new QCheckBox(Tr::tr("Difference"));
    QPushButton* m_link = new QPushButton;
    FigurePane* m_difference = new FigurePane("differenceHeatmap");
    std::shared_ptr<GridHeatmap> m_differenceHeatmap;
    QLabel* m_caption = quietLabel();
    QPointer<DetailsDialog> m_details;
};

} // namespace stylomap
