#include "app/commands.h"
#include "app/corpus_argument.h"

namespace stylomap {
namespace {

constexpr std::array tableFormats{Choice{"csv", "", ""}, Choice{"stylo", "", ""}};

void runFrequencies(const Arguments& arguments) {
    const bool forStylo = arguments.choice("format", tableFormats) == 1;
    const FrequencyTable table =
        CorpusArgument(arguments.positional(1, 1).first(), arguments).wholeTexts(5000);
    print(forStylo ? toStyloTable(table) : toCsv(toTable(table), 15));
}

} // namespace

Command frequenciesCommand() {
    return {"frequencies",
            "CORPUS",
            "Print the whole texts' frequencies in per cent, with a row for each feature and a column for "
            "each text.",
            {"novels --mff 300 --format stylo > table_with_frequencies.txt"},
            Options{{"mff", "How many features (default 5000).", "N"},
                    choiceOption("format", "Of the table", tableFormats)} +
                featureOptions() + corpusOptions(),
            runFrequencies};
}

} // namespace stylomap
