#include "core/base/sheet.h"
#include "core/store/results_import.h"
#include "core/text/table_files.h"
#include "ui/views/corpora/corpus_actions.h"
#include "ui/views/widgets/form_dialog.h"

#include <QFileInfo>

namespace stylomap {
namespace {

void adoptResults(Shell& shell, const std::vector<ImportedResults>& imported) {
    View view = shell.comparison.view();
    for (int index = 0; index < countOf(imported); ++index) {
        const ImportedResults& results = imported[index];
        shell.session.addResults(results.corpus, results.grids);
        if (index < 2) {
            view.panels[index] = {results.corpus.id, results.grids.front()->spec};
        }
    }
    view.marked = {};
    shell.comparison.setView(view);
    shell.showCompare();
}

void askToMatchColumns(Shell& shell, QWidget* parent, const Sheet& sheet, const QString& name,
                       const QString& problem) {
    auto* dialog = new FormDialog(parent, "matchDialog", Tr::tr("Match the columns"),
                                  problem + ' ' +
                                      Tr::tr("Say which column holds what. Where numbers head the columns, "
                                             "match only the sample size or the MFF."));
    QList<ChoiceBox::Entry> entries{{"-1", "–"}};
    for (int column = 0; column < sheet.header.size(); ++column) {
        entries.append(
            {QString::number(column),
             QString("%1 (%2, …)")
                 .arg(sheet.header[column],
                      sheet.rows.isEmpty() ? QString() : sheet.rows.first().cells[column].left(16))});
    }
    const ColumnMatch guessed = guessColumns(sheet);
    QMap<QString, ChoiceBox*> boxes;
    for (const QString& ours : matchableColumns()) {
        boxes[ours] = dialog->add(ours, ours, new ChoiceBox);
        boxes[ours]->setEntries(entries);
        boxes[ours]->setCurrentIndex(guessed.value(ours, -1) + 1);
    }
    dialog->ask(Tr::tr("Read"), [=, &shell] {
        ColumnMatch columns = guessed;
        for (const auto [ours, box] : boxes.asKeyValueRange()) {
            columns[ours] = box->currentIndex() - 1;
        }
        columns.removeIf([](const ColumnMatch::iterator& entry) { return entry.value() < 0; });
        adoptResults(shell, importResults(sheet, columns, name));
    });
}

} // namespace

void readResults(Shell& shell, QWidget* parent, const QString& path) {
    if (!shell.isFree()) {
        return;
    }
    struct Outcome {
        Sheet sheet;
        std::vector<ImportedResults> imported;
        QString problem;
    };
    const QString name = QFileInfo(path).completeBaseName();
    shell.longWork.start(
        Tr::tr("Reading…"),
        [path, name](const Job&) {
            const QByteArray utf8 = readTableFile(path);
            Outcome outcome{inFile(path, [&] { return parseSheet(utf8, {}); }), {}, {}};
            try {
                outcome.imported = importResults(outcome.sheet, guessColumns(outcome.sheet), name);
            } catch (const Error& error) {
                outcome.problem = error.message();
            }
            return outcome;
        },
        [&shell, parent, name](const Outcome& outcome) {
            outcome.problem.isEmpty()
                ? adoptResults(shell, outcome.imported)
                : askToMatchColumns(shell, parent, outcome.sheet, name, outcome.problem);
        });
}

} // namespace stylomap
