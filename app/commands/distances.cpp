#include "app/explore_options.h"

namespace stylomap {
namespace {

void runDistances(const Arguments& arguments) {
    const Exploration texts(arguments, 100);
    print(squareTable(texts.table.texts, distanceMatrix(texts.distance, texts.values())), exploreDigits);
}

} // namespace

Command distancesCommand() {
    return {"distances",
            "CORPUS",
            "Print the square table of distances between the whole texts.",
            {"novels --distance cosine-delta --mff 500", "table_with_frequencies.txt --distance eder-delta"},
            exploreOptions({distanceOption()}, 100),
            runDistances};
}

} // namespace stylomap
