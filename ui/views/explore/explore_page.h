#pragma once

#include "ui/figures/explore_figures.h"
#include "ui/views/compare/selector_bar.h"
#include "ui/views/widgets/figure_pane.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>

namespace stylomap {

/// Trees, maps and networks of the whole texts, which follow their sliders.
class ExplorePage : public Page {
public:
    explicit ExplorePage(Shell& shell);

    [[nodiscard]] FigurePtr currentFigure() const override { return m_pane->figure(); }

protected:
    void refresh() override;

private:
    /// A slider with its value beside it, in steps of `step`.
    QWidget* slider(const QString& objectName, const QString& label, QSlider* control, int step,
                    const QString& explanation);
    void showControls();
    [[nodiscard]] ExploreSettings settings() const;
    void redraw();
    void display(const Explored& explored);
    void zoom();

    SelectorBar* m_selectors;
    std::optional<PanelSetting> m_setting; ///< until the user chooses, that of the left panel
    CorpusRecord m_loadedRecord;
    FeatureSetting m_loadedFeatures;
    std::shared_ptr<const ExploreData> m_data;
    Explored m_shown;
    bool m_redrawWaiting = false;

    ChoiceBox* m_analysis = new ChoiceBox(analyses());
    QSlider* m_features = new QSlider(Qt::Horizontal);
    QSlider* m_firstFeatures = new QSlider(Qt::Horizontal);
    QSlider* m_threshold = new QSlider(Qt::Horizontal);
    QSlider* m_zoom = new QSlider(Qt::Horizontal);
    ChoiceBox* m_distance = new ChoiceBox(distances());
    ChoiceBox* m_linkage = new ChoiceBox(linkages);
    ChoiceBox* m_basis = new ChoiceBox;
    QCheckBox* m_loadings = new QCheckBox(Tr::tr("Loadings"));
    ChoiceBox* m_colourBy = new ChoiceBox;
    ChoiceBox* m_firstGroup = new ChoiceBox;
    ChoiceBox* m_secondGroup = new ChoiceBox;
    QLineEdit* m_search = new QLineEdit;
    QPushButton* m_saveFile = nullptr;
    std::vector<std::pair<QWidget*, Analysis::Uses>> m_optional;
    FigurePane* m_pane = new FigurePane("exploreFigure");
    Runner m_loader;
    Runner m_drawer;
};

} // namespace stylomap
