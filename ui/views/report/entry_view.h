#pragma once

// One entry of a report, as a class sees it.

#include "core/store/report.h"
#include "ui/views/widgets/banner.h"
#include "ui/views/widgets/figure_pane.h"
#include "ui/views/widgets/sentence.h"

namespace stylomap {

class EntryView : public QWidget {
public:
    EntryView();

    /// `result` is what may be shown of it, or null. `status` stands above the figure, with the remedies.
    void showEntry(const ReportEntry& entry, const QString& place, const ResultPtr& result,
                   const QString& status, const std::vector<Remedy>& remedies);
    [[nodiscard]] const FigurePtr& figure() const { return m_figure; }

private:
    void markInBoth(int side, int spot);

    FigurePtr m_figure;
    Headline* m_headline = new Headline;
    Sentence* m_status = new Sentence(TypeRole::Strong);
    RemedyButtons* m_remedies = new RemedyButtons;
    std::array<Sentence*, 2> m_titles{new Sentence(TypeRole::Title), new Sentence(TypeRole::Title)};
    std::array<FigurePane*, 2> m_panes{new FigurePane("entryFigure"), new FigurePane("entrySecondFigure")};
    QWidget* m_second = nullptr;
};

} // namespace stylomap
