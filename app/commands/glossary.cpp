#include "app/explore_options.h"
#include "core/corpus/dictionary.h"

namespace stylomap {
namespace {

void runGlossary(const Arguments& arguments) {
    CorpusArgument corpus(arguments.positional(1, 1).first(), arguments);
    if (corpus.record().glossary.entries.isEmpty()) {
        throw UsageError("--glossary is needed.");
    }
    const Job job = consoleJob(arguments, "Reading lemmas");
    print(arguments.has("entries") ? frequentEntries(corpus.loaded(), arguments.whole("entries", 0), job)
                                   : coverageTable(corpus.loaded(), job));
}

} // namespace

Command glossaryCommand() {
    return {"glossary",
            "CORPUS",
            "Print how much of each text a glossary covers, or its most frequent entries.",
            {"french --add translations --glossary fra-eng",
             "french --add translations --glossary fra-eng --entries 200 > corrections.csv"},
            Options{{"entries", "Print this many entries, to be corrected and given back as --corrections.",
                     "N"}} +
                corpusOptions(),
            runGlossary};
}

} // namespace stylomap
