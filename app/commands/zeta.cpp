#include "core/explore/zeta.h"
#include "app/explore_options.h"

namespace stylomap {
namespace {

void runZeta(const Arguments& arguments) {
    const QString first = arguments.required("first");
    CorpusArgument corpus(arguments.positional(1, 1).first(), arguments);
    const FeatureSetting setting = specFrom(arguments, corpus.record()).features;
    const Units units = unitsOf(corpus.record());
    const std::vector<int> sides =
        sidesBy(units, arguments.text("by", field::author).toLower(), first, arguments.text("second"));
    const Contrast contrast =
        contrastGroups(corpus.withFeatures(setting), units, sides, setting, arguments.whole("segment", 2000),
                       consoleJob(arguments, "Counting"));
    if (contrast.segments.empty()) {
        say("The texts are not at hand, so the shares are estimated from their frequencies.");
    }
    print(contrastTable(contrast, arguments.whole("each", 50, 1, 500)));
}

} // namespace

Command zetaCommand() {
    return {"zeta",
            "CORPUS",
            "Contrast two groups of texts by Burrows's and Craig's Zeta.",
            {"novels --first Austen --second Eliot", "bundled:eltec-eng --by author-gender --first F"},
            Options{{"by", "The metadata column that gives the groups (default author).", "COLUMN"},
                    {"first", "The first group's value.", "VALUE"},
                    {"second", "The second group's (default: any other).", "VALUE"},
                    {"segment", "The length of a segment (default 2000).", "N"},
                    {"each", "How many features from each end (default 50).", "N"}} +
                featureOptions().first(3) + corpusOptions(),
            runZeta};
}

} // namespace stylomap
