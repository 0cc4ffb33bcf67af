#pragma once

#include "ui/views/attribute/verdict_pane.h"
#include "ui/views/compare/selector_bar.h"

#include <QListWidget>

namespace stylomap {

/// Who wrote it?
class AttributePage : public Page {
public:
    explicit AttributePage(Shell& shell);

    /// Takes over a cell of Compare.
    void useSetting(const PanelSetting& setting, int features);
    [[nodiscard]] FigurePtr currentFigure() const override { return m_verdicts->currentFigure(); }

protected:
    void refresh() override;

private:
    void forget();
    void run();

    SelectorBar* m_selectors;
    std::optional<PanelSetting> m_setting; ///< until the user chooses, the left panel's corpus
    CorpusRecord m_listed;
    QStringList m_files;
    QStringList m_newFiles; ///< not listed yet
    QSpinBox* m_features = numberBox(10, 100'000, Question().selection.count);
    QListWidget* m_texts = new QListWidget;
    QListWidget* m_authors = new QListWidget;
    VerdictPane* m_verdicts;
    Runner m_runner;
};

} // namespace stylomap
