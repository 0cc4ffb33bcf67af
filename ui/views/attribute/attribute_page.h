#pragma once

// Who wrote it?

#include "ui/views/analysis_page.h"
#include "ui/views/attribute/verdict_pane.h"
#include "ui/views/compare/selector_bar.h"

#include <QListWidget>

namespace stylomap {

class AttributePage : public AnalysisPage {
public:
    explicit AttributePage(Shell& shell);

    /// Takes over a cell of Compare.
    void useSetting(const PanelSetting& setting, int features);
    [[nodiscard]] FigurePtr currentFigure() const override { return m_verdicts->currentFigure(); }
    [[nodiscard]] ResultPtr currentResult() const override { return m_verdicts->currentResult(); }

protected:
    void start() override;
    void present() override;

private:
    void list(const QStringList& ticked, const QStringList& excludedAuthors);
    Request request();
    void run();

    Settings m_settings{"attribute"};
    std::optional<Settings> m_handedOver;
    SelectorBar* m_selectors;
    CorpusRecord m_listed;
    Request m_running;
    QStringList m_files;
    QSpinBox* m_features = numberBox(10, 100'000, m_settings.whole("mff"));
    QListWidget* m_texts = new QListWidget;
    QListWidget* m_authors = new QListWidget;
    VerdictPane* m_verdicts;
    Runner m_runner;
};

} // namespace stylomap
