#include "app/commands.h"
#include "app/corpus_argument.h"
#include "core/experiment/curves.h"
#include "core/experiment/details.h"
#include "core/experiment/features_of_cell.h"
#include "core/features/concordance.h"
#include "core/measures/distances.h"
#include "core/measures/distinctive.h"

namespace stylomap {
namespace {

constexpr std::array cellViews{Choice{"scores", "", ""},    Choice{"classes", "", ""},
                               Choice{"confusion", "", ""}, Choice{"mistakes", "", ""},
                               Choice{"curves", "", ""},    Choice{"features", "", ""},
                               Choice{"context", "", ""}};

/// The cell's address, from the options that give a grid's axes.
CellAddress addressIn(const GridSpec& spec) {
    if (spec.rows.size() != 1 || spec.columns.size() != 1) {
        throw UsageError("A cell needs one value for --samples and one for --mff.");
    }
    return {spec.rows.front(), spec.columns.front()};
}

void printCurves(CorpusArgument& corpus, const GridSpec& spec, const Arguments& arguments) {
    const int row = arguments.text("row") == "full" ? wholeText : arguments.whole("row", -1, 0);
    const int features = arguments.whole("column", 0);
    if (row < 0 || features == 0) {
        throw UsageError(
            "Curves need --row and --column, which pick a cell of the grid that the other options give.");
    }
    const GridPtr grid = corpus.grid(spec);
    if (grid->find(row, features) == nullptr) {
        throw UsageError("The grid has no such row or column.");
    }
    print(curvesTable(*grid, positionOf(grid->rows, row), positionOf(grid->columns, features)));
}

void printFeatures(CorpusArgument& corpus, const GridSpec& spec, const Arguments& arguments) {
    const CellFeatures features =
        featuresOfCell(corpus.withFeatures(spec.features), spec, wholeText, arguments.whole("mff", 100),
                       consoleJob(arguments, "Counting"));
    print(arguments.has("author") ? features.settingApart(arguments.text("author"))
                                  : rankedFeatures(features.table));
}

void runCell(const Arguments& arguments) {
    checkSpecOptions(arguments);
    const QString view = cellViews[arguments.choice("show", cellViews)].name;
    CorpusArgument corpus(arguments.positional(1, 1).first(), arguments);
    const GridSpec spec = specFrom(arguments, corpus.record());
    if (view == "curves") {
        printCurves(corpus, spec, arguments);
    } else if (view == "features") {
        printFeatures(corpus, spec, arguments);
    } else if (view == "context") {
        const QString feature = featureNameFor(arguments.required("feature"), spec.features);
        print(concordance(corpus.loaded(), unitsOf(corpus.record()), spec.features, feature,
                          arguments.whole("lines", 200), consoleJob(arguments, "Searching")));
    } else {
        const CellAddress address = addressIn(spec);
        const GridPtr grid = corpus.grid(spec);
        const Cell& cell = *grid->find(address.row, address.features);
        if (cell.tallies.empty()) {
            throw Error("No data: " +
                        (cell.hasValue() ? QString("This result has no predictions.") : grid->noteOn(cell)));
        }
        print(view == "scores"      ? scoresTable(*grid, cell)
              : view == "classes"   ? classesTable(*grid, cell)
              : view == "confusion" ? squareTable(grid->classes, confusionShares(*grid, cell))
                                    : mistakesTable(*grid, cell));
    }
}

} // namespace

Command cellCommand() {
    return {"cell",
            "CORPUS",
            "Print one of the tables behind a cell. Scores come with a 95% interval.",
            {"novels --samples 8000 --mff 300", "bundled:eltec-eng --samples full --mff 500 --show mistakes",
             "novels --show features --mff 200 --author \"Eliot, George\"",
             "novels --show context --feature upon",
             "novels --show curves --experiment words --row 5000 --column 200"},
            Options{choiceOption("show", "Which table", cellViews),
                    {"author", "With features: those that best set this author, or class, apart.", "NAME"},
                    {"feature", "With context: the feature to find.", "TEXT"},
                    {"lines", "With context: how many places at most (default 200).", "N"},
                    {"row", "With curves: the cell's row.", "VALUE"},
                    {"column", "With curves: the cell's number of features.", "N"}} +
                gridOptions() + corpusOptions(),
            runCell};
}

} // namespace stylomap
