#include "app/explore_options.h"

namespace stylomap {
namespace {

void runConsensus(const Arguments& arguments) {
    const double threshold = arguments.whole("threshold", 50, 50, 100) / 100.0;
    const Exploration texts(arguments, 1000);
    print(
        toNewick(consensusOver(texts.distance, texts.values(), texts.linkage, texts.counts, threshold, Job()),
                 texts.table.texts, true));
}

} // namespace

Command consensusCommand() {
    return {"consensus",
            "CORPUS",
            "Print the bootstrap consensus tree over a range of feature counts, in Newick format.",
            {"novels --from 100 --mff 1000 > consensus.nwk"},
            exploreOptions(
                {distanceOption(),
                 linkageOption(),
                 rangeOption(),
                 {"threshold", "A branch needs more than this per cent of the trees (default 50).", "N"}},
                1000),
            runConsensus};
}

} // namespace stylomap
