#include "core/corpus/metadata.h"

#include "core/base/sheet.h"
#include "core/base/table.h"
#include "core/text/formats.h"

#include <QHash>

namespace stylomap {
namespace {

const QStringList& fileColumns() {
    static const QStringList names{"filename", "file",    "path", "text",  "datei", "dateiname",
                                   "fichier",  "fájlnév", "файл", "xmlid", "id",    "idno"};
    return names;
}

/// The name under which each column's values are kept.
QStringList fieldNames(const Sheet& sheet) {
    const QMap<QString, QStringList> spellings{
        {field::author,
         {"author", "author-name", "authors", "au-name", "writer", "autor", "autorin", "auteur", "szerző",
          "автор"}},
        {field::title, {"title", "book-title", "titel", "titre", "cím", "назва"}},
        {field::work, {"work"}},
        {field::language, {"language", "lang", "sprache", "langue", "nyelv", "мова"}}};
    QStringList names;
    for (const QString& heading : sheet.header) {
        names.append(heading.simplified().toLower());
    }
    // These two steer the program, and a user's column of that name means something else.
    for (const QString& reserved : {field::sample, field::excluded}) {
        std::ranges::replace(names, reserved, QString(reserved + " (metadata)"));
    }
    for (const auto [name, known] : spellings.asKeyValueRange()) {
        if (const int column = sheet.column(known); column >= 0) {
            names[column] = name;
        }
    }
    names[sheet.column(fileColumns())].clear();
    return names;
}

/// Finds texts by the ways in which people name them.
class TextFinder {
public:
    TextFinder(const CorpusRecord& corpus, const QString& folder) {
        for (int index = 0; index < std::ssize(corpus.texts); ++index) {
            const QString& name = corpus.texts[index].name;
            if (!name.startsWith(folder)) {
                continue;
            }
            const QString base = name.section('/', -1).toLower();
            m_byWay[0][name.mid(folder.size())].append(index);
            m_byWay[1][name.mid(folder.size()).toLower()].append(index);
            m_byWay[2][base].append(index);
            m_byWay[3][base.section('_', 0, 0)].append(index);
            if (base.contains('_')) { // CLiGS puts the id last
                m_byWay[3][base.section('_', -1)].append(index);
            }
        }
    }

    [[nodiscard]] QList<int> byName(const QString& cell) const {
        const QString name = withoutKnownExtension(QString(cell).replace('\\', '/'));
        if (m_byWay[0].contains(name)) {
            return m_byWay[0][name];
        }
        if (m_byWay[1].contains(name.toLower())) {
            return m_byWay[1][name.toLower()];
        }
        const QList<int> sameBase = m_byWay[2].value(name.section('/', -1).toLower());
        return sameBase.size() > 1 && name.contains('/') ? QList<int>() : sameBase;
    }

    /// ELTeC's file names start with the novel's id.
    [[nodiscard]] QList<int> byId(const QString& cell) const {
        const QList<int> texts = m_byWay[3].value(cell.toLower());
        return texts.size() == 1 ? texts : QList<int>();
    }

private:
    std::array<QHash<QString, QList<int>>, 4> m_byWay;
};

Fields fieldsOfRow(const QStringList& names, const QStringList& cells) {
    Fields fields;
    for (int column = 0; column < names.size(); ++column) {
        const QString value = cells[column].simplified();
        if (!names[column].isEmpty() && !value.isEmpty() && value != "NA" &&
            !fields.contains(names[column])) {
            fields[names[column]] = value;
        }
    }
    return fields;
}

} // namespace

bool looksLikeMetadata(const QByteArray& utf8) {
    try {
        return fieldNames(parseSheet(utf8, fileColumns())).contains(field::author);
    } catch (const Error&) {
        return false;
    }
}

QByteArray metadataCsv(const std::vector<TextRecord>& texts) {
    CorpusRecord holder;
    holder.texts = texts;
    const QStringList columns =
        QStringList{field::author, field::title, field::work, field::language} + holder.extraColumns();
    Table table{QStringList{"filename"} + columns, {}};
    for (const TextRecord& text : texts) {
        QVariantList& row = table.rows.emplace_back(QVariantList{text.name});
        for (const QString& column : columns) {
            row.append(text.value(column));
        }
    }
    return toCsv(table);
}

void applyMetadata(CorpusRecord& corpus, const QString& path, const QByteArray& utf8) {
    const Sheet sheet = parseSheet(utf8, fileColumns());
    const QStringList names = fieldNames(sheet);
    const int fileColumn = sheet.column(fileColumns());
    const int idColumn = sheet.column({"xmlid", "id", "idno"});
    const TextFinder finder(corpus, path.left(path.lastIndexOf('/') + 1));
    QHash<int, std::pair<int, Fields>> rowOfText;
    for (const Sheet::Row& row : sheet.rows) {
        const QString& file = row.cells[fileColumn];
        QList<int> texts = finder.byName(file);
        if (texts.isEmpty() && idColumn >= 0) {
            texts = finder.byId(row.cells[idColumn]);
        }
        if (texts.size() > 1) {
            throw Error(Tr::tr("Row %1 names “%2”, which fits several files. Add the folder to the name.")
                            .arg(QString::number(row.number), file));
        }
        if (texts.isEmpty()) {
            corpus.unmatchedRows.append(file.isEmpty() ? QString("%1:%2").arg(path).arg(row.number) : file);
            continue;
        }
        const Fields fields = fieldsOfRow(names, row.cells);
        if (rowOfText.contains(texts[0]) && rowOfText[texts[0]].second != fields) {
            throw Error(Tr::tr("Rows %1 and %2 say different things about “%3”.")
                            .arg(rowOfText[texts[0]].first)
                            .arg(row.number)
                            .arg(file));
        }
        rowOfText[texts[0]] = {row.number, fields};
        TextRecord& text = corpus.texts[texts[0]];
        text.found.insert(fields);
        if (fields.contains(field::author)) {
            text.authorsByRule["metadata"] = fields[field::author];
        }
    }
}

} // namespace stylomap
