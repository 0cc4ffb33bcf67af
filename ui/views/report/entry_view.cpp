#include "ui/views/report/entry_view.h"

#include "core/report/entries.h"
#include "ui/figures/gallery.h"
#include "ui/figures/grid_figures.h"
#include "ui/figures/result_figures.h"
#include "ui/views/widgets/card.h"

namespace stylomap {

EntryView::EntryView() {
    m_status->setObjectName("entryStatus");
    m_second = new Card({m_titles[1], m_panes[1]}, 1);
    stackIn(this,
            {m_headline, m_status, m_remedies,
             cardsAcross({new Card({m_titles[0], m_panes[0]}, 1), m_second}, {1, 1})},
            3);
    for (const int side : {0, 1}) {
        m_panes[side]->wrapReading();
        connect(m_panes[side]->widget(), &FigureWidget::pointedAt, this,
                [this, side](int spot) { markInBoth(side, spot); });
    }
}

void EntryView::showEntry(const ReportEntry& entry, const QString& place, const ResultPtr& result,
                          const QString& status, const std::vector<Remedy>& remedies) {
    QString notice = whyNotShown(entry);
    m_figure.reset();
    try {
        m_figure = result ? figureOf(result) : nullptr;
    } catch (const Error& error) {
        notice = error.message();
    }
    m_headline->say(place + titleOf(entry), m_figure ? entry.note : QString());
    m_status->say(status);
    m_status->setVisible(!status.isEmpty());
    m_remedies->setRemedies(remedies);

    // Two heatmaps get a pane each, so that each has its own reading.
    const auto* gallery = dynamic_cast<const Gallery*>(m_figure.get());
    const bool isPair = gallery != nullptr && gallery->perRow == 2 && gallery->figures.size() == 2;
    m_second->setVisible(isPair);
    for (const int side : {0, 1}) {
        const FigurePtr part = isPair ? gallery->figures[side] : side == 0 ? m_figure : nullptr;
        const QString title = !part                               ? QString()
                              : isPair || part->finding.isEmpty() ? part->title
                                                                  : part->finding;
        m_titles[side]->say(title);
        m_titles[side]->setVisible(!title.isEmpty() && title != titleOf(entry));
        part ? m_panes[side]->setFigure(part) : m_panes[side]->setNotice(notice);
        if (const auto* heatmap = dynamic_cast<const GridHeatmap*>(part.get());
            heatmap != nullptr && heatmap->spotOf(entry.marked) != Layout::noSpot) {
            m_panes[side]->mark(heatmap->spotOf(entry.marked));
        }
    }
}

void EntryView::markInBoth(int side, int spot) {
    const auto* own = dynamic_cast<const GridHeatmap*>(m_panes[side]->figure().get());
    const auto* other = dynamic_cast<const GridHeatmap*>(m_panes[1 - side]->figure().get());
    if (own != nullptr && other != nullptr && own->rows.title == other->rows.title &&
        other->spotOf(own->addressOf(spot)) != Layout::noSpot) {
        m_panes[1 - side]->mark(other->spotOf(own->addressOf(spot)));
    }
}

} // namespace stylomap
