#include "app/library_argument.h"

#include "app/console.h"
#include "core/base/encoding.h"
#include "core/corpus/import.h"
#include "core/corpus/source_files.h"
#include "core/store/bundled.h"
#include "core/store/results_import.h"

#include <QFileInfo>

namespace stylomap {
namespace {

Library libraryOfTable(const QString& path, const Arguments& arguments) {
    const QByteArray utf8 = readTextFile(path, arguments.text("encoding"));
    const Sheet sheet = inFile(path, [&] { return parseSheet(utf8, {}); });
    ColumnMatch columns = guessColumns(sheet);
    for (const QString& value : arguments.each("column")) {
        const auto [ours, theirs] = assignmentIn("column", value);
        if (!matchableColumns().contains(ours)) {
            throw UsageError("--column: The name before the equals sign is one of: " +
                             matchableColumns().join(", "));
        }
        if (!sheet.header.contains(theirs) && sheet.column({theirs}) < 0) {
            throw Error(QString("%1: There is no column “%2”.").arg(path, theirs));
        }
        columns[ours] = sheet.header.contains(theirs) ? static_cast<int>(sheet.header.indexOf(theirs))
                                                      : sheet.column({theirs});
    }
    if (!missingColumns(sheet, columns).isEmpty()) {
        say("Columns can be matched as in --column accuracy=HEADING.");
    }
    Library library;
    for (const ImportedResults& results :
         inFile(path, [&] { return importResults(sheet, columns, QFileInfo(path).completeBaseName()); })) {
        library.put(results.corpus);
        for (const GridPtr& grid : results.grids) {
            library.put(results.corpus.id, grid);
        }
    }
    return library;
}

} // namespace

Library libraryAt(const QString& path, const Arguments& arguments) {
    if (isTableFile(path) || path.endsWith(".txt", Qt::CaseInsensitive)) {
        return libraryOfTable(path, arguments);
    }
    Library library;
    for (const CorpusRecord& record :
         library.attach(path.isEmpty() ? bundledStudy() : Workspace::open(path)).corpora) {
        if (sourcesChanged(record)) {
            library.put(importCorpus(record, consoleJob(arguments, "Reading " + record.name)).record);
        }
    }
    return library;
}

} // namespace stylomap
