#include "app/commands.h"
#include "app/corpus_argument.h"
#include "core/corpus/dictionary.h"

namespace stylomap {
namespace {

void runGlossary(const Arguments& arguments) {
    const int entries = arguments.whole("entries", 0);
    Project project;
    const QString id = CorpusArgument(arguments.positional(1, 1).first())
                           .takeInto(project, corpusChoiceFrom(arguments), arguments);
    if (project.library().corpus(id)->glossary.entries.isEmpty()) {
        throw UsageError("--glossary is needed.");
    }
    const Job job = consoleJob(arguments, "Reading lemmas");
    const Corpus corpus = project.loader(id)(job);
    print(entries > 0 ? frequentEntries(corpus, entries, job) : coverageTable(corpus, job));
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
