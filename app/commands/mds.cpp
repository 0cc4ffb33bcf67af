#include "app/explore_options.h"
#include "core/explore/projection.h"

namespace stylomap {
namespace {

void runMds(const Arguments& arguments) {
    const Exploration texts(arguments, 100);
    const Projection projection = multidimensionalScaling(distanceMatrix(texts.distance, texts.values()),
                                                          arguments.whole("axes", 2, 1, 100));
    print(axesTable("text", texts.table.texts, projection.points, "V"), exploreDigits);
}

} // namespace

Command mdsCommand() {
    return {"mds",
            "CORPUS",
            "Print the texts' places by classical multidimensional scaling.",
            {"novels --distance cosine-delta --mff 500"},
            exploreOptions({distanceOption(), {"axes", "How many (default 2).", "N"}}, 100),
            runMds};
}

} // namespace stylomap
