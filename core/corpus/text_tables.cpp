#include "core/corpus/text_tables.h"

#include "core/base/numbers.h"
#include "core/base/sheet.h"
#include "core/corpus/metadata.h"
#include "core/text/divisions.h"
#include "core/text/formats.h"
#include "core/text/readers.h"
#include "core/text/table_files.h"

#include <QRegularExpression>
#include <QSet>

namespace stylomap {
namespace {

const QStringList& textColumnNames() {
    static const QStringList names{"text",   "full text",  "texte",    "texto", "testo",   "szöveg",
                                   "текст",  "content",    "contents", "body",  "inhalt",  "poem",
                                   "lyrics", "letter",     "speech",   "essay", "article", "message",
                                   "tweet",  "transcript", "lines"};
    return names;
}

/// The median number of words in the column's filled cells.
double usualWords(const Sheet& sheet, int column) {
    std::vector<double> counts;
    for (const Sheet::Row& row : sheet.rows) {
        if (!row.cells[column].isEmpty()) {
            counts.push_back(
                static_cast<double>(wordsOf(row.cells[column].left(1000).toUtf8())->items.size()));
        }
    }
    return medianOf(counts);
}

/// Whether most other columns are numbers, as in a frequency table with a row for each text.
bool labelsNumbers(const Sheet& sheet, int column) {
    const QStringList cells = sheet.rows.value(sheet.rows.size() / 2).cells;
    const auto numbers =
        std::ranges::count_if(cells, [](const QString& cell) { return parseNumber(cell).has_value(); });
    return numbers >= 2 && (numbers + 1 == cells.size() || (column == 0 && 4 * numbers >= 3 * cells.size()));
}

bool namesFiles(const Sheet& sheet, const QSet<QString>& textNames) {
    return std::ranges::any_of(sheet.rows, [&](const Sheet::Row& row) {
        return std::ranges::any_of(row.cells, [&](const QString& cell) {
            return textNames.contains(withoutKnownExtension(cell.section('/', -1)).toLower());
        });
    });
}

/// The heading of the column that holds texts, if one does. Beside text files a table is most often about
/// them, with summaries and first lines that must not pass for texts. So it takes more to convince there.
QString textColumnOf(const QByteArray& table, const QSet<QString>& textNames, bool calledMetadata) {
    constexpr int sentence = 8; // words; titles and names have fewer
    constexpr int paragraph = 15;
    std::optional<Sheet> sheet = openingOfSheet(table, textColumnNames());
    if (!sheet) {
        sheet = openingOfSheet(table, {});
    }
    const bool besideTexts = !textNames.isEmpty();
    if (!sheet || (besideTexts && (calledMetadata || !fieldNames(*sheet).contains(field::author) ||
                                   namesFiles(*sheet, textNames)))) {
        return {};
    }
    int best = -1;
    std::pair<bool, double> most; // a column's name counts for more than its length, once it holds sentences
    for (int column = 0; column < countOf(sheet->header); ++column) {
        const bool named = Sheet{{sheet->header[column]}, {}}.column(textColumnNames()) == 0;
        if (!named && (besideTexts || calledMetadata || countOf(sheet->header) > 200)) {
            continue;
        }
        const double words = usualWords(*sheet, column);
        const bool mayBeNames = besideTexts || calledMetadata || labelsNumbers(*sheet, column);
        const int fewest = mayBeNames ? sentence : 1;
        if (const std::pair rank(named && words >= sentence, words);
            words >= (named ? fewest : paragraph) && rank > most) {
            most = rank;
            best = column;
        }
    }
    if (best >= 0 &&
        (sheet->header[best].count(' ') >= sentence || columnKey(sheet->header[best]).isEmpty())) {
        throw Error(Tr::tr("It needs a first row that names its columns, such as “author” and “text”."));
    }
    return sheet->header.value(best);
}

QString textColumnOf(const SourceFile& file, const QSet<QString>& textNames, const QString& encoding) {
    QByteArray bytes = file.read();
    constexpr qsizetype opening = 4 << 20;
    if (const qsizetype end = bytes.indexOf("}\n", opening);
        end >= 0 && file.path.right(6).contains("json", Qt::CaseInsensitive)) {
        bytes.truncate(end + 1);
    }
    // Only the table's shape matters yet, so any encoding will do.
    for (const QByteArray& table : tablesIn(file.path, bytes, encoding.isEmpty() ? "ISO-8859-1" : encoding)) {
        if (QString column = textColumnOf(table, textNames, isCalledMetadata(file.path)); !column.isEmpty()) {
            return column;
        }
    }
    return {};
}

/// The rows' own ids where each has one, since those outlast sorting and new rows. Else their numbers.
QStringList partsOfRows(const Sheet& sheet) {
    const int column = sheet.column({"id", "doc id", "text id", "filename", "file"});
    QStringList ids;
    for (const Sheet::Row& row : sheet.rows) {
        ids.append(row.cells.value(column).simplified().replace('/', '_'));
    }
    if (ids.contains(QString()) || ids.removeDuplicates() > 0) {
        ids.clear();
        for (qsizetype row = 0; row < sheet.rows.size(); ++row) {
            ids.append(partNumber(row + 1, sheet.rows.size()));
        }
    }
    return ids;
}

Document textOfCell(const QString& cell) {
    QByteArray text = cell.toUtf8();
    if (!text.contains('\n')) { // databases and scripts write a line break so
        text.replace("\\r", "").replace("\\n", "\n").replace("\\t", "\t");
    }
    // What was copied from the web often still has its markup, whose names would count as words.
    static const QRegularExpression markup(
        R"(</[a-z]\w*>|<(br|p|hr)\s*/?>|&(amp|nbsp|quot|[lg]t|[lr][sd]quo|[mn]dash|#x?[\da-f]+);)",
        QRegularExpression::CaseInsensitiveOption);
    if ((text.contains('<') || text.contains('&')) && cell.contains(markup)) {
        return textOfHtml("<pre>" + text, true);
    }
    return {text};
}

void addRows(Documents& documents, Sheet sheet, int textColumn, const QString& prefix) {
    // A remark or a sum below the table.
    sheet.rows.removeIf([&](const Sheet::Row& row) {
        return row.cells[textColumn].isEmpty() && row.cells.count(QString()) + 1 >= row.cells.size();
    });
    QStringList names = fieldNames(sheet);
    names[textColumn].clear();
    const QStringList parts = partsOfRows(sheet);
    for (qsizetype row = 0; row < sheet.rows.size(); ++row) {
        QStringList cells = std::move(sheet.rows[row].cells);
        Document& document = documents.emplace_back(textOfCell(cells[textColumn]));
        document.fields = fieldsOfRow(names, cells);
        if (names.contains(field::author)) { // a blank stays one, whatever the file's name suggests
            document.fields.insert(field::author, document.fields.value(field::author));
        }
        document.title = document.fields.take(field::title);
        document.language = document.fields.take(field::language);
        document.part = prefix + parts[row];
        document.isDivision = true;
    }
}

} // namespace

void findTextTables(std::vector<SourceFile>& files, const ImportOptions& options) {
    QSet<QString> textNames;
    for (const SourceFile& file : files) {
        if (!isTableFile(file.path) && formatOf(file.path) != nullptr && file.passedOver.isEmpty()) {
            textNames.insert(file.name.section('/', -1).toLower());
        }
    }
    for (SourceFile& file : files) {
        if (!isTableFile(file.path) || options.skippedFiles.contains(file.path)) {
            continue;
        }
        try {
            file.textColumn = inFile(file.path, [&] {
                return textColumnOf(file, textNames,
                                    options.encodings.value(file.path, options.reading.encoding));
            });
        } catch (const Error&) {
            if (textNames.isEmpty()) { // beside texts, it is listed with the other tables that are of no use
                throw;
            }
        }
        if (!file.textColumn.isEmpty()) {
            file.name = file.name.section('.', 0, -2);
        }
    }
}

Documents textsOfTable(const SourceFile& file, const QString& encoding) {
    QList<QByteArray> tables = tablesIn(file.path, file.read(), encoding);
    if (tables.size() > 1) {
        tables.removeIf([&](const QByteArray& table) { return !openingOfSheet(table, {file.textColumn}); });
    }
    Documents documents;
    for (qsizetype index = 0; index < tables.size(); ++index) {
        if (const std::optional<Sheet> opening = openingOfSheet(tables[index], {file.textColumn})) {
            const qint64 rows = sizeOfTable(tables[index], opening->separator).filledRows;
            refuseTooManyTexts(std::ssize(documents) + rows - opening->titleRows.size() - 1);
        }
        Sheet sheet = parseSheet(std::exchange(tables[index], {}), {file.textColumn});
        const int column = sheet.column({file.textColumn});
        addRows(documents, std::move(sheet), column,
                tables.size() > 1 ? QString("%1.").arg(index + 1) : QString());
    }
    return documents;
}

} // namespace stylomap
