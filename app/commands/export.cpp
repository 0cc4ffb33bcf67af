#include "app/commands.h"
#include "app/corpus_argument.h"
#include "core/experiment/split.h"
#include "core/store/bundled.h"
#include "core/store/results_export.h"

namespace stylomap {
namespace {

void runExport(const Arguments& arguments) {
    Project project;
    openResults(project, arguments.positional(0, 1).value(0), arguments);
    arguments.refuseUnread();
    const Library& library = project.library();
    print(Table{resultsHeader(), {}});
    for (const CorpusRecord* corpus : project.ownCorpora()) {
        if (const int outdated = library.outdatedCount(corpus->id); outdated > 0) {
            say(corpus->name +
                QString(": %1 grids no longer fit the corpus, and are left out.").arg(outdated));
        }
        int earliest = methodRevision;
        for (const GridSpec& spec : library.currentSpecs(corpus->id, !project.path().isEmpty())) {
            // The bundled study keeps one row for each setting and cell of the paper's design.
            if (project.path().isEmpty() && library.isBundled(corpus->id) &&
                (variesComposition(spec) || !isOfThePaper(*corpus))) {
                continue;
            }
            const GridPtr grid = library.grid(corpus->id, spec);
            earliest = std::min(earliest, grid->revision);
            QByteArray lines;
            for (const QVariantList& row : resultsTable(*corpus, *grid).rows) {
                lines += csvLine(row);
            }
            print(lines);
        }
        if (earliest < methodRevision) {
            say(corpus->name + ": " + earlierRevisionNotice(earliest) +
                " The revision column marks those rows, and study computes them again.");
        }
    }
}

} // namespace

Command exportCommand() {
    return {"export",
            "[FILE.stylomap|TABLE.csv]",
            "Print the results in a workspace, as grid does. With no file, print the bundled study. With a "
            "table of accuracies from elsewhere, print it as it was understood.",
            {"study.stylomap > results.csv", "theirs.csv --column accuracy=score"},
            {{"column", "Match a table's column to one of ours. May be repeated.", "OURS=THEIRS"},
             corpusOptions().first()},
            runExport};
}

} // namespace stylomap
