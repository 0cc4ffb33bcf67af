#include "app/commands.h"
#include "app/corpus_argument.h"
#include "core/store/results_export.h"

namespace stylomap {
namespace {

void runGrid(const Arguments& arguments) {
    checkSpecOptions(arguments);
    CorpusArgument corpus(arguments.positional(1, 1).first(), arguments);
    const GridSpec spec = specFrom(arguments, corpus.record());
    reportSurprises(corpus.record());
    say(QString("%1: %2; %3").arg(corpus.record().name, spec.features.label(), spec.methodLabel()));
    print(resultsTable(corpus.record(), *corpus.grid(spec)));
}

} // namespace

Command gridCommand() {
    return {"grid",
            "CORPUS",
            "Compute one heatmap, and print a row for each cell. An empty cell has a blank accuracy, and its "
            "reason in the note column.",
            {"novels",
             "novels --level chars --ngram 4 --protocol leave-one-out --samples 10000,full --mff 100,500",
             "novels --classifier delta --experiment words --mff 200"},
            gridOptions() + corpusOptions(),
            runGrid};
}

} // namespace stylomap
