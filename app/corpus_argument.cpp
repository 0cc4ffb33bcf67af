#include "app/corpus_argument.h"

#include "core/corpus/checkup.h"
#include "core/corpus/source_files.h"
#include "core/text/table_files.h"

#include <QFileInfo>

namespace stylomap {
namespace {

void openTableOfResults(Project& project, const QString& path, const Arguments& arguments) {
    const QByteArray utf8 = readTableFile(path, arguments.text("encoding"));
    const Sheet sheet = inFile(path, [&] { return parseSheet(utf8, {}); });
    ColumnMatch columns = guessColumns(sheet);
    for (const QString& value : arguments.each("column")) {
        const auto [ours, theirs] = aboutOption("column", [&] { return assignmentIn(value); });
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
    for (const ImportedResults& results :
         inFile(path, [&] { return importResults(sheet, columns, QFileInfo(path).completeBaseName()); })) {
        project.addResults(results.corpus, results.grids);
    }
}

} // namespace

void openResults(Project& project, const QString& path, const Arguments& arguments) {
    if (path.isEmpty()) {
        project.needBundled();
    } else if (isTableFile(path) || path.endsWith(".txt", Qt::CaseInsensitive)) {
        openTableOfResults(project, path, arguments);
    } else {
        project.open(path, Project::Access::Read);
        project.rereadChanged(consoleJob(arguments, "Reading"));
    }
}

void reportSurprises(const CorpusRecord& record) {
    constexpr int mostOfAKind = 3;
    std::map<Finding::Kind, int> seen;
    int unsaid = 0;
    for (const Finding& finding : checkUp(record)) {
        if (finding.isSerious()) {
            ++seen[finding.kind] > mostOfAKind ? static_cast<void>(++unsaid) : say(finding.message);
        }
    }
    if (unsaid > 0) {
        say(QString("… and %1 more like these. “stylomap corpus” lists all.").arg(unsaid));
    }
}

CorpusArgument::CorpusArgument(const QString& argument) {
    const QString bundled = "bundled:";
    const QString extension = ".stylomap";
    const qsizetype end = (argument + ':').indexOf(extension + ':', 0, Qt::CaseInsensitive);
    if (argument.startsWith(bundled)) {
        name = argument.mid(bundled.size());
    } else if (end >= 0 && !QFileInfo(argument).isDir()) {
        workspace = argument.left(end + extension.size());
        name = argument.mid(workspace.size() + 1);
    } else if (argument.isEmpty()) {
        throw UsageError("An argument is missing.");
    } else {
        sources = argument;
    }
}

QString CorpusArgument::findIn(Project& project, const Arguments& arguments) const {
    openResults(project, workspace, arguments);
    const std::vector<const CorpusRecord*> own = project.ownCorpora();
    return name.isEmpty() && own.size() == 1 ? own.front()->id : project.library().corpusNamed(name).id;
}

QString CorpusArgument::takeInto(Project& project, const CorpusChoice& choice, const Arguments& arguments,
                                 Inspection inspection) const {
    if (isStored()) {
        return choice.selectIn(project, findIn(project, arguments), consoleJob(arguments, "Reading " + name));
    }
    const CorpusRecord record = recordFor(QStringList{sources} + choice.selection.list("add"));
    const Corpus corpus = choice.read(record, consoleJob(arguments, "Reading " + record.name), inspection);
    project.add(corpus);
    return corpus.record.id;
}

} // namespace stylomap
