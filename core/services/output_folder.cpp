#include "core/services/output_folder.h"

#include "core/base/digest.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/sheet.h"
#include "core/base/table.h"
#include "core/corpus/metadata.h"
#include "core/store/json.h"
#include "core/text/formats.h"

#include <QDir>
#include <QJsonObject>

namespace stylomap {
namespace {

QByteArray readNamed(const QString& path) {
    return inFile(QDir::toNativeSeparators(path), [&] { return readFile(path); });
}

/// A three-way merge of the user's table with ours. `written` has the cells last written, by text and column.
class MetadataMerge {
public:
    MetadataMerge(Sheet theirs, const QJsonObject& written) : m_sheet(std::move(theirs)), m_written(written) {
        for (qsizetype row = 0; row < m_sheet.rows.size(); ++row) {
            m_rowOf[withoutKnownExtension(m_sheet.rows[row].cells[m_fileColumn])] = row;
        }
    }

    void add(const QStringList& header, const QStringList& cells) {
        const QString& name = cells.first();
        const bool isNew = !m_rowOf.contains(name);
        if (isNew) {
            m_rowOf[name] = m_sheet.rows.size();
            m_sheet.rows.append({0, QStringList(m_sheet.header.size())});
            set(name, m_fileColumn, name);
        }
        const QJsonObject before = m_written[name].toObject();
        for (qsizetype at = 1; at < header.size(); ++at) {
            int column = m_sheet.column({header[at]});
            if (column < 0 && !before.contains(header[at])) { // else the user has removed it
                column = addColumn(header[at]);
            }
            if (column >= 0 &&
                (isNew || m_sheet.rows[m_rowOf[name]].cells[column] == before[header[at]].toString())) {
                set(name, column, cells[at]);
            }
        }
    }

    [[nodiscard]] bool changed() const { return m_changed; }

    [[nodiscard]] QByteArray csv() const {
        QList<QStringList> rows = m_sheet.titleRows;
        rows.append(m_sheet.header);
        for (const Sheet::Row& row : m_sheet.rows) {
            rows.append(row.cells);
        }
        QByteArray lines;
        for (const QStringList& row : rows) {
            lines += csvLine(QVariant(row).toList(), 6, m_sheet.separator);
        }
        return lines;
    }

private:
    int addColumn(const QString& heading) {
        m_sheet.header.append(heading);
        for (Sheet::Row& row : m_sheet.rows) {
            row.cells.emplace_back();
        }
        return static_cast<int>(m_sheet.header.size() - 1);
    }

    void set(const QString& name, int column, const QString& value) {
        m_changed |= std::exchange(m_sheet.rows[m_rowOf[name]].cells[column], value) != value;
    }

    Sheet m_sheet;
    const QJsonObject& m_written;
    int m_fileColumn = m_sheet.column({"filename"});
    QHash<QString, qsizetype> m_rowOf;
    bool m_changed = false;
};

std::optional<Sheet> metadataSheetIn(const QByteArray& bytes) {
    try {
        return parseSheet(toUtf8(bytes), {"filename"});
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

void writeNamed(const QString& path, const QByteArray& bytes) {
    makeFolder(QFileInfo(path).path());
    inFile(QDir::toNativeSeparators(path), [&] { writeFile(path, bytes); });
}

bool writeUnlessChanged(const QString& path, const QByteArray& bytes, const QStringList& replaceable) {
    if (QFileInfo::exists(path)) {
        const QByteArray present = readNamed(path);
        if (present == bytes || !replaceable.contains(digestOf({present}))) {
            return present == bytes;
        }
    }
    writeNamed(path, bytes);
    return true;
}

bool updateMetadataIn(const QString& folder, const std::vector<TextRecord>& texts) {
    const QString path = folder + "/metadata.csv";
    const QString notePath = folder + "/.metadata-as-written.json";
    const QByteArray csv = metadataCsv(texts);
    const Sheet ours = parseSheet(csv, {"filename"});
    QJsonObject written;
    if (QFileInfo::exists(notePath)) {
        written = inFile(notePath, [&] { return parseJsonObject(readFile(notePath)); });
    }
    if (!writeUnlessChanged(path, csv)) {
        const QByteArray bytes = readNamed(path);
        const std::optional<Sheet> theirs = metadataSheetIn(bytes);
        if (!theirs) {
            return false;
        }
        MetadataMerge merge(*theirs, written);
        for (const Sheet::Row& row : ours.rows) {
            merge.add(ours.header, row.cells);
        }
        if (merge.changed()) { // a spreadsheet that saved a byte order mark needs it again
            writeNamed(path, (toUtf8(bytes) == bytes ? "" : "\xef\xbb\xbf") + merge.csv());
        }
    }
    for (const Sheet::Row& row : ours.rows) {
        QJsonObject cells;
        for (qsizetype column = 1; column < ours.header.size(); ++column) {
            cells[ours.header[column]] = row.cells[column];
        }
        written[row.cells.first()] = cells;
    }
    writeNamed(notePath, compactJson(written));
    return true;
}

QString keptFilesNote(const QString& folder, QStringList names) {
    names.sort();
    return names.isEmpty() ? QString()
                           : Tr::tr("These files in %1 may hold your own changes, so they were not replaced: "
                                    "%2. For new ones, move them away and run this again.")
                                 .arg(QDir::toNativeSeparators(folder), someOf(names));
}

} // namespace stylomap
