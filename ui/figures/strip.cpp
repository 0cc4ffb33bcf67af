#include "ui/figures/strip.h"

#include "core/base/numbers.h"
#include "core/store/result.h"

#include <cmath>

namespace stylomap {

Strip::Strip(const Table& stretches) {
    for (const QVariantList& row : stretches.rows) {
        if (!m_authors.contains(row[3].toString())) {
            m_authors.append(row[3].toString());
        }
        m_stretches.push_back({row[0].toLongLong() - 1,
                               row[1].toLongLong() - row[0].toLongLong() + 1,
                               static_cast<Verdict>(indexOfChoice(verdicts, row[2].toString())),
                               {{positionOf(m_authors, row[3].toString())}}});
    }
    requireValid(!m_stretches.empty());
    std::vector<int> wins(m_authors.size());
    for (const Stretch& stretch : m_stretches) {
        ++wins[stretch.candidates.front().author];
    }
    m_lanes = orderBy(countOf(wins), [&](int author) { return -wins[author]; });
    std::erase_if(m_lanes, [&](int author) { return wins[author] == 0; });

    key = Tr::tr("The nearest author for each window of %1 words. Tall marks are attributed; thin "
                 "ones are only nearest.")
              .arg(tickLabel(static_cast<double>(m_stretches.front().words)));

    describe = [this](int spot) {
        const Stretch& at = m_stretches[spot];
        return Tr::tr("Words %1 to %2: nearest is %3 (%4)")
            .arg(tickLabel(static_cast<double>(at.firstWord + 1)),
                 tickLabel(static_cast<double>(at.firstWord + at.words)),
                 m_authors[at.candidates.front().author], verdicts[static_cast<int>(at.verdict)].labelText());
    };
}

void Strip::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    const double line = canvas.lineHeight();
    QStringList names;
    for (const int author : m_lanes) {
        names.append(m_authors[author]);
    }
    const double labelWidth = std::min(canvas.widestOf(names), area.width() * 0.3);
    QRectF plot = area.adjusted(labelWidth + em, 0, -2 * em, -2 * line);
    const double pitch = std::min(plot.height() / countOf(m_lanes), 4 * em);
    plot.setHeight(pitch * countOf(m_lanes));
    const auto length =
        static_cast<double>(std::max<qint64>(m_stretches.back().firstWord + m_stretches.back().words, 1));
    const auto xOf = [&](double word) { return plot.left() + (plot.width() * word / length); };
    const auto middleOf = [&](int index) {
        return static_cast<double>(m_stretches[index].firstWord) +
               (static_cast<double>(m_stretches[index].words) / 2);
    };

    for (int lane = 0; lane < countOf(m_lanes); ++lane) {
        const double y = plot.top() + ((lane + 0.5) * pitch);
        canvas.line({plot.left(), y}, {plot.right(), y}, canvas.theme.rule, 0.5);
        if (pitch >= em) {
            canvas.text({area.left(), y - (pitch / 2), labelWidth, pitch}, Qt::AlignRight, names[lane]);
        }
    }
    for (int index = 0; index < countOf(m_stretches); ++index) {
        const double from = index == 0 ? 0 : (middleOf(index - 1) + middleOf(index)) / 2;
        const double to =
            index + 1 == countOf(m_stretches) ? length : (middleOf(index) + middleOf(index + 1)) / 2;
        const QRectF column(QPointF(std::round(xOf(from)), plot.top()),
                            QPointF(std::round(xOf(to)), plot.bottom()));
        const int lane = positionOf(m_lanes, m_stretches[index].candidates.front().author);
        const double height = pitch * (m_stretches[index].verdict == Verdict::Attributed ? 0.8 : 0.2);
        canvas.painter.fillRect(
            QRectF(column.left(), plot.top() + ((lane + 0.5) * pitch) - (height / 2), column.width(), height),
            canvas.theme.category(lane));
        canvas.layout.spots.push_back({column, index});
    }
    for (const double tick : roundTicks(0, length, std::min(static_cast<int>(plot.width() / (6 * em)), 8))) {
        canvas.text({xOf(tick) - (3 * em), plot.bottom(), 6 * em, line}, Qt::AlignHCenter, tickLabel(tick),
                    {0.92});
    }
    canvas.text({plot.left(), plot.bottom() + line, plot.width(), line}, Qt::AlignHCenter,
                Tr::tr("words from the start"), {0.92, canvas.theme.faint});
}

} // namespace stylomap
