#include "ui/figures/table_figure.h"

#include "core/base/numbers.h"

namespace stylomap {

TableFigure::TableFigure(const Table& whole) {
    constexpr qsizetype mostRows = 30;
    constexpr qsizetype mostColumns = 9;
    for (qsizetype column = 0; column < std::min(whole.header.size(), mostColumns); ++column) {
        QStringList cells{whole.header[column]};
        for (const QVariantList& row : whole.rows.first(std::min(whole.rows.size(), mostRows))) {
            const QVariant value = row.value(column);
            cells.append(value.typeId() != QMetaType::Double ? value.toString()
                         : std::isnan(value.toDouble())      ? QString()
                                                             : decimal(value.toDouble(), 3));
        }
        m_columns.append(cells);
        m_isText.append(whole.rows.value(0).value(column).typeId() == QMetaType::QString);
    }
    if (whole.rows.size() > mostRows || whole.header.size() > mostColumns) {
        key = Tr::tr("This is the start of a table of %1 rows and %2 columns.")
                  .arg(whole.rows.size())
                  .arg(whole.header.size());
    }
}

void TableFigure::paint(Canvas& canvas, QRectF area) const {
    const TextStyle heading{1, {}, true};
    std::vector<double> widths;
    for (const QStringList& cells : m_columns) {
        widths.push_back(std::min(canvas.widestOf(cells, heading), 18 * canvas.em()) + canvas.em());
    }
    const double stretch = area.width() / std::accumulate(widths.begin(), widths.end(), 1.0);
    const double pitch =
        std::min(1.6 * canvas.em(), area.height() / std::max(countOf(m_columns.value(0)), 1));
    double left = area.left();
    for (int column = 0; column < m_columns.size(); ++column) {
        for (int row = 0; row < m_columns[column].size(); ++row) {
            canvas.text({left + (canvas.em() / 3), area.top() + (row * pitch),
                         (widths[column] * stretch) - (canvas.em() * 2 / 3), pitch},
                        m_isText[column] ? Qt::AlignLeft : Qt::AlignRight, m_columns[column][row],
                        row == 0 ? heading : TextStyle());
        }
        left += widths[column] * stretch;
    }
    canvas.line({area.left(), area.top() + pitch}, {area.right(), area.top() + pitch}, canvas.theme.rule);
}

} // namespace stylomap
