#include "ui/views/widgets/context_pane.h"

#include "core/features/concordance.h"

namespace stylomap {

ContextPane::ContextPane() : m_lines(new TablePane("context", Tr::tr("In context"))) {
    stackIn(this, {m_status, m_lines}, 1);
    connect(&m_runner, &Runner::failed, m_status, &QLabel::setText);
}

void ContextPane::reset(bool textsAtHand) {
    m_runner.cancel();
    m_textsAtHand = textsAtHand;
    m_lines->setTable({});
    m_status->setText(textsAtHand ? Tr::tr("Choose a feature to see it in context.")
                                  : Tr::tr("With the texts on this computer, a feature opens in context."));
}

void ContextPane::find(const Session::Loader& loader, const FeatureSetting& setting, const QString& feature,
                       const std::function<bool(const Unit&)>& wanted) {
    if (!m_textsAtHand) {
        return;
    }
    constexpr int mostLines = 200;
    m_lines->setTable({});
    m_status->setText(Tr::tr("Reading…"));
    m_runner.start(
        {},
        [=](const Job& job) {
            const Corpus corpus = loader(job);
            Units units = unitsOf(corpus.record);
            std::erase_if(units, std::not_fn(wanted));
            return concordance(corpus, units, setting, feature, mostLines, job);
        },
        [this, feature](Table lines) {
            m_status->setText(Tr::tr("“%1”: places from all over the texts, %2 at most.")
                                  .arg(feature, QString::number(mostLines)));
            // The lines themselves first, where there is room for them.
            std::ranges::rotate(lines.header, lines.header.begin() + 2);
            for (QVariantList& row : lines.rows) {
                std::ranges::rotate(row, row.begin() + 2);
            }
            m_lines->setTable(lines);
            const int beside = (m_lines->viewport()->width() - m_lines->columnWidth(1)) / 2;
            for (const int column : {0, 2}) {
                m_lines->setColumnWidth(column, std::min(m_lines->columnWidth(column), beside));
            }
        });
}

} // namespace stylomap
