#include "app/commands.h"
#include "app/corpus_argument.h"
#include "core/corpus/checkup.h"

namespace stylomap {
namespace {

void runCorpus(const Arguments& arguments) {
    const CorpusArgument corpus(arguments.positional(1, 1).first(), arguments, Inspection::Full);
    print(textsTable(corpus.record()));
    for (const Finding& finding : checkUp(corpus.record())) {
        say(finding.message);
    }
}

} // namespace

Command corpusCommand() {
    return {"corpus",
            "CORPUS",
            "Print a row for each text, as it was read. The check-up's findings go to standard error.",
            {"novels", "novels.zip --encoding windows-1252 --authors folder"},
            corpusOptions(),
            runCorpus};
}

} // namespace stylomap
