#pragma once

#include "ui/views/page.h"

namespace stylomap {

/// A panel's selectors: corpus and features, then a quieter line for the method.
class SelectorBar : public QWidget {
public:
    enum class Extent : uint8_t { Features, FeaturesAndMethod };

    /// `chosen` gets the whole setting whenever the user changes a part of it.
    SelectorBar(Shell& shell, Extent extent, std::function<void(const PanelSetting&)> chosen);

    void setSetting(const PanelSetting& setting);
    [[nodiscard]] const PanelSetting& setting() const { return m_setting; }
    /// Marks the selectors that move with the other panel's.
    void setLinks(const QStringList& links);
    void setPresenting(bool presenting);

private:
    QWidget* selector(int link, ChoiceBox* box, const std::function<void(PanelSetting&)>& apply);
    void chooseCorpus(PanelSetting& setting) const;

    Shell& m_shell;
    std::function<void(const PanelSetting&)> m_chosen;
    PanelSetting m_setting;
    std::array<ChoiceBox*, linkChoices.size() - 1> m_boxes{};
    QWidget* m_methodLine = nullptr;
    QPushButton* m_more = nullptr;
    QLabel* m_unusual = quietLabel();
};

/// Rows, columns, filters and the rest, in a dialog.
void askMoreSettings(QWidget* parent, const CorpusRecord& corpus, const GridSpec& spec,
                     const std::function<void(const GridSpec&)>& chosen);

} // namespace stylomap
