#include "ui/figures/lengths.h"

#include "core/base/numbers.h"
#include "core/store/provenance.h"

#include <cmath>

namespace stylomap {

Lengths::Lengths(const CorpusRecord& record, Units units) {
    const DisplayNames names(record);
    const std::vector<int> authorOf = Grouping(valuesOfUnits(units, field::author), names).groupOf;
    for (const int unit : orderBy(countOf(units), [&](int index) {
             return std::tuple(authorOf[index] < 0, authorOf[index], -units[index].words);
         })) {
        m_units.push_back(std::move(units[unit]));
    }
    m_authors = Grouping(valuesOfUnits(m_units, field::author), names);
    title = corpusTitle(record) + ": " + Tr::tr("Words in each text");
    caption = record.credit;
    table = [record] { return textsTable(record); };
    describe = [this, names](int spot) {
        return names.source(m_units[spot].name) + '\n' +
               Tr::tr("%1 words").arg(tickLabel(static_cast<double>(m_units[spot].words)));
    };
}

void Lengths::paintAuthor(Canvas& canvas, const QRectF& box, int group, bool named) const {
    const double em = canvas.em();
    if (box.width() >= 0.7 * em) {
        canvas.marker({box.center().x(), box.top() + (0.6 * em)}, group, 0.26 * em);
    }
    if (!named) {
        return;
    }
    const QString name = m_authors.names.value(group, "?");
    const QRectF line(box.left() + (0.15 * em), box.top() + (1.1 * em), box.width() - (0.3 * em), em);
    const bool breaks = canvas.widthOf(name, {0.86}) > line.width() && name.contains(' ');
    canvas.text(line, Qt::AlignHCenter, breaks ? name.section(' ', 0, 0) : name, {0.86});
    canvas.text(line.translated(0, em), Qt::AlignHCenter, breaks ? name.section(' ', 1) : QString(), {0.86});
}

void Lengths::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    const TextStyle faint{0.86, canvas.theme.faint};
    if (m_units.empty()) {
        return;
    }
    const double longest =
        std::max(static_cast<double>(std::ranges::max(m_units, {}, &Unit::words).words), 1.0);
    const std::vector<double> ticks =
        roundTicks(0, longest, std::clamp(static_cast<int>(area.height() / (3 * em)), 2, 6));
    std::vector<int> starts; // of each author's texts
    for (int text = 0; text < countOf(m_units); ++text) {
        if (text == 0 || m_authors.groupOf[text] != m_authors.groupOf[text - 1]) {
            starts.push_back(text);
        }
    }
    const double left = canvas.widthOf(tickLabel(ticks.back()), faint) + (0.5 * em);
    const double pitch = (area.width() - left) / (countOf(m_units) + countOf(starts));
    const bool named = (area.width() - left) / countOf(starts) >= 3 * em;
    const QRectF plot = area.adjusted(left, 0.5 * em, 0,
                                      (!named                                  ? -1.2
                                       : m_authors.names.filter(" ").isEmpty() ? -2.1
                                                                               : -3.1) *
                                          em);
    const auto yOf = [&](double words) { return plot.bottom() - (plot.height() * words / longest); };
    for (const double tick : ticks) {
        canvas.line({plot.left(), yOf(tick)}, {plot.right(), yOf(tick)}, canvas.theme.rule, 0.5);
        canvas.text({area.left(), yOf(tick) - em, left - (0.5 * em), 2 * em}, Qt::AlignRight, tickLabel(tick),
                    faint);
    }

    starts.push_back(countOf(m_units));
    const double gap = pitch > 4 ? std::max(1.0, pitch / 8) : 0;
    for (int author = 0; author + 1 < countOf(starts); ++author) {
        const int group = m_authors.groupOf[starts[author]];
        for (int text = starts[author]; text < starts[author + 1]; ++text) {
            const QRectF column(plot.left() + ((text + author + 0.5) * pitch), plot.top(), pitch,
                                plot.height());
            const double top = std::min(yOf(static_cast<double>(m_units[text].words)), plot.bottom() - 1);
            canvas.painter.fillRect(
                QRectF(column.left() + (gap / 2), top, std::max(pitch - gap, 1.0), plot.bottom() - top),
                canvas.theme.category(group));
            canvas.layout.spots.push_back({column, text});
        }
        const double width = (starts[author + 1] - starts[author] + 1) * pitch;
        paintAuthor(canvas,
                    {plot.left() + ((starts[author] + author) * pitch), plot.bottom(), width, 2.3 * em},
                    group, named && (width >= 2.5 * em || group < 0));
    }
}

} // namespace stylomap
