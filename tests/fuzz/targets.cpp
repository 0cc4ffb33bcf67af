#include "tests/fuzz/targets.h"

#include "core/corpus/checkup.h"
#include "core/experiment/curves.h"
#include "core/experiment/details.h"
#include "core/experiment/difference.h"
#include "core/store/results_export.h"

#include <QTemporaryDir>

namespace stylomap {
namespace {

QList<FuzzTarget> allTargets() {
    return textTargets() + tableTargets() + workspaceTargets();
}

} // namespace

bool FuzzTarget::accepts(const QByteArray& input) const {
    try {
        read(input);
        return true;
    } catch (const Error& error) {
        promise(!error.message().isEmpty(), "an error has a message");
        return false;
    }
}

FuzzTarget fuzzTarget(const QString& name) {
    return allTargets().value(fuzzTargetNames().indexOf(name));
}

QStringList fuzzTargetNames() {
    QStringList names;
    for (const FuzzTarget& target : allTargets()) {
        names.append(target.name);
    }
    return names;
}

void promise(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(std::string("Broken promise: ") + what);
    }
}

QList<QByteArray> partsOf(const QByteArray& input) {
    QList<QByteArray> parts;
    for (const QString& part : QString::fromLatin1(input).split(partSeparator)) {
        parts.append(part.toLatin1());
    }
    return parts;
}

QString temporaryFile(const QString& name, const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    promise(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "there is room for files");
    return file.fileName();
}

void describeCorpus(const CorpusRecord& record) {
    toCsv(textsTable(record));
    CorpusRecord remedied = record;
    for (const Finding& finding : checkUp(record)) {
        applyEdits(remedied, finding.edits);
    }
    applyEdits(remedied, joiningShortTexts(remedied, 1000));
    const Roster roster = rosterOf(unitsOf(remedied), remedied, field::author);
    whyNoGrid(remedied, roster, {});
    contentKey(remedied, roster, ItemType::Plain);
}

void describeGrid(const CorpusRecord& record, const Grid& grid) {
    toCsv(resultsTable(record, grid));
    differenceTable(grid, grid);
    curvesTable(grid, 0, 0);
    levelsOffAt(grid, 0);
    const Cell& cell = grid.cells.back();
    promise(!(cell.accuracy < 0 || cell.accuracy > 1), "an accuracy is a share");
    if (!cell.tallies.empty()) {
        scoresTable(grid, cell);
        classesTable(grid, cell);
        mistakesTable(grid, cell);
        confusionShares(grid, cell);
    }
}

} // namespace stylomap
