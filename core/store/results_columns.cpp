#include "core/store/results_columns.h"

#include "core/corpus/frequency_table.h"
#include "core/corpus/text_tables.h"
#include "core/store/results_export.h"
#include "core/text/table_files.h"

#include <QRegularExpression>

#include <cmath>

namespace stylomap {

bool meansWholeText(const QString& text) {
    static const QRegularExpression whole("^(full|whole|all$|entire|complete)",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.contains(whole);
}

std::optional<int> wholeNumberIn(const QString& text) {
    static const QRegularExpression number(
        R"(^(?:[\p{L}_]+[\s_.=]*)?(?:(\d{1,3}(?:[.,'’\s\x{a0}\x{202f}]\d{3}){1,2})|(\d{1,9})(?:[.,]0{1,2})?)(?:[\s_-]*(?![kKM]$)\p{L}+)?$)");
    static const QRegularExpression grouping(R"(\D)");
    // Spreadsheets write 100 as 1.00E+02, R heads a column X1e.05, and people write 2.5k.
    static const QRegularExpression scaled(R"(^X?(\d+(?:[.,]\d+)?)\s*(?:e[+.]?(\d\d?)|k)(?:\s+\p{L}+)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (const auto match = scaled.match(text); match.hasMatch()) {
        const QString exponent = match.hasCaptured(2) ? match.captured(2) : "3";
        const double value = parseNumber(match.captured(1) + 'e' + exponent).value_or(blank);
        return value < 1e9 && value == std::floor(value) ? std::optional(static_cast<int>(value))
                                                         : std::nullopt;
    }
    const auto match = number.match(text);
    return match.hasMatch()
               ? std::optional(QString(match.captured(1) + match.captured(2)).remove(grouping).toInt())
               : std::nullopt;
}

std::vector<int> numberedColumns(const Sheet& sheet, const ColumnMatch& columns) {
    std::vector<int> found = indices(countOf(sheet.header));
    std::erase_if(found, [&](int column) {
        // A heading whose number cannot be read counts too: it is then refused, and not passed over.
        static const QRegularExpression numbered(R"(^\W*\d|\d\d)");
        const QString& heading = sheet.header[column];
        return columns.values().contains(column) ||
               !(wholeNumberIn(heading) || meansWholeText(heading) || heading.contains(numbered));
    });
    return found;
}

QStringList matchableColumns() {
    return {"accuracy", "kappa", "sample_size", "mff",        "corpus",
            "level",    "type",  "ngram",       "classifier", "protocol"};
}

ColumnMatch guessColumns(const Sheet& sheet) {
    static const QMap<QString, QStringList> otherNames{
        {"accuracy", {"acc", "mean accuracy", "accuracy mean"}},
        {"kappa", {"cohen's kappa", "cohen kappa"}},
        {"sample_size", {"sample", "size", "sample length", "samples"}},
        {"mff", {"mfw", "mfws", "features", "number of features"}},
        {"level", {"feature level"}},
        {"type", {"feature type"}},
        {"ngram", {"n", "ngram size", "ngrams"}}};
    ColumnMatch columns;
    for (const QString& name : resultsHeader()) {
        if (const int column = sheet.column(QStringList{name} + otherNames.value(name)); column >= 0) {
            columns[name] = column;
        }
    }
    // A bare matrix: its first column is the axis that has "full" in it.
    const std::vector<int> numbered = numberedColumns(sheet, columns);
    if (!columns.contains("accuracy") && !columns.contains("mff") && !columns.contains("sample_size") &&
        !numbered.empty() && numbered.front() == 1) {
        if (std::ranges::any_of(sheet.header, meansWholeText)) {
            columns["mff"] = 0;
        }
        if (std::ranges::any_of(sheet.rows,
                                [](const Sheet::Row& row) { return meansWholeText(row.cells[0]); })) {
            columns["sample_size"] = 0;
        }
    }
    return columns;
}

bool holdsResults(const QString& path) {
    std::vector<SourceFile> files = listSourceFiles({path});
    if (files.size() != 1 || !isTableFile(path)) {
        return false;
    }
    try {
        findTextTables(files, {});
        if (!files[0].textColumn.isEmpty()) {
            return false;
        }
        const QByteArray table = readTableFile(path, "ISO-8859-1");
        const Sheet sheet = openingOfSheet(table, {}).value_or(Sheet());
        const QString label = sheet.rows.value(sheet.rows.size() - 1).cells.value(0);
        return !looksLikeFrequencyTable(table) || guessColumns(sheet).contains("accuracy") ||
               meansWholeText(label) ||
               (wholeNumberIn(label) && (label.front().isDigit() || !numberedColumns(sheet, {}).empty()));
    } catch (const Error&) {
        return false; // opening it as a corpus says what is wrong, and asks for an encoding
    }
}

QStringList missingColumns(const Sheet& sheet, const ColumnMatch& columns) {
    const bool wide = !columns.contains("accuracy") && !numberedColumns(sheet, columns).empty();
    if (wide && columns.contains("mff") != columns.contains("sample_size")) {
        return {};
    }
    QStringList missing = wide && !columns.contains("mff") ? QStringList{"sample_size"}
                                                           : QStringList{"accuracy", "sample_size", "mff"};
    missing.removeIf([&](const QString& name) { return columns.contains(name); });
    return missing;
}

} // namespace stylomap
