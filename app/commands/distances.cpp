#include "core/measures/distances.h"
#include "app/commands.h"
#include "app/corpus_argument.h"

namespace stylomap {
namespace {

void runDistances(const Arguments& arguments) {
    const Distance& distance = distances()[arguments.choice("distance", distances())];
    const FrequencyTable table =
        CorpusArgument(arguments.positional(1, 1).first(), arguments).wholeTexts(100);
    constexpr int digits = 13; // twelve that can be trusted, and one to round by
    print(squareTable(table.texts, distanceMatrix(distance, table.frequencies.values)), digits);
}

} // namespace

Command distancesCommand() {
    return {"distances",
            "CORPUS",
            "Print the square table of distances between the whole texts.",
            {"novels --distance cosine-delta --mff 500", "table_with_frequencies.txt --distance eder-delta"},
            Options{choiceOption("distance", "Which", distances()),
                    {"mff", "How many features (default 100).", "N"}} +
                featureOptions() + corpusOptions(),
            runDistances};
}

} // namespace stylomap
