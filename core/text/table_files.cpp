#include "core/text/table_files.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/sheet.h"

#include <algorithm>
#include <map>

namespace stylomap {

QStringList tableExtensions() {
    return {".csv", ".tsv", ".xlsx", ".jsonl", ".ndjson"};
}

QList<QByteArray> tablesIn(const QString& fileName, const QByteArray& bytes, const QString& encoding) {
    const QString extension = fileName.section('.', -1).toLower();
    if (extension == "xlsx") {
        return tablesOfXlsx(bytes);
    }
    const QByteArray utf8 = toUtf8(bytes, encoding);
    return {extension == "jsonl" || extension == "ndjson" ? tableOfJsonLines(utf8) : utf8};
}

QByteArray readTableFile(const QString& path, const QString& encoding) {
    return inFile(path, [&] { return tablesIn(path, readFile(path), encoding).value(0); });
}

void SparseTable::set(qsizetype row, qsizetype column, const QString& text) {
    if (!text.isEmpty()) {
        m_cells.push_back({{row, column}, text});
        refuseOversizeFile(m_characters += text.size()); // many cells can share one long string
    }
}

QByteArray SparseTable::delimited() {
    std::ranges::stable_sort(m_cells, {}, &Cell::place);
    std::map<qsizetype, qsizetype> places;
    for (const Cell& cell : m_cells) {
        places[cell.place.second] = 0;
    }
    qsizetype columns = 0;
    for (auto& [column, place] : places) {
        place = columns++;
    }
    refuseOversizeTable(m_cells.empty() ? 0 : (m_cells.back().place.first + 1) * columns);
    QByteArray text;
    std::pair<qsizetype, qsizetype> last{0, -1};
    for (const Cell& cell : m_cells) {
        const std::pair place{cell.place.first, places[cell.place.second]};
        if (place == last) {
            continue;
        }
        text.append(place.first - last.first, '\n');
        text.append(place.second - (place.first > last.first ? 0 : std::max<qsizetype>(last.second, 0)),
                    '\t');
        text += '"' + QString(cell.text).remove(QChar::Null).toUtf8().replace('"', "\"\"") + '"';
        last = place;
    }
    return text + '\n';
}

} // namespace stylomap
