#include "app/explore_options.h"
#include "core/attribute/originals.h"

namespace stylomap {
namespace {

void runOriginal(const Arguments& arguments) {
    CorpusArgument corpus(arguments.positional(1, 1).first(), arguments);
    GridSpec spec = specFrom(arguments, corpus.record());
    if (!arguments.has("type")) {
        spec.features.type = ItemType::Pseudolemma;
    }
    print(findOriginals(corpus.withFeatures(spec.features), spec, selectionFrom(arguments, 1000),
                        consoleJob(arguments, "Comparing")));
}

} // namespace

Command originalCommand() {
    return {
        "original",
        "CORPUS",
        "Find each translation's original in a corpus of two languages, and its likeliest author with that "
        "original held out. It uses pseudolemmas unless told otherwise.",
        {"french --add translations --glossary fra-eng", "french --add translations --type pos --ngram 3"},
        exploreOptions({{"test-language", "The language of the translations (default: the rarest).", "LANG"}},
                       1000),
        runOriginal};
}

} // namespace stylomap
