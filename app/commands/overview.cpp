#include "core/experiment/overview.h"
#include "app/commands.h"
#include "app/panel_argument.h"

namespace stylomap {
namespace {

void runOverview(const Arguments& arguments) {
    const Region region{aboutOption("rows", [&] { return parseAxisValues(arguments.text("rows"), true); }),
                        arguments.whole("from", Region().firstColumn),
                        arguments.whole("to", Region().lastColumn),
                        static_cast<Level>(arguments.choice("level", levels))};
    const Library library = libraryAt(arguments.positional(0, 1).value(0), arguments);
    std::vector<OverviewEntry> entries;
    if (arguments.has("rank")) {
        const CorpusRecord& corpus = library.corpusNamed(arguments.text("rank"));
        GridSpec spec = fittedToStored(library, corpus.id, specFrom(arguments, corpus), arguments);
        for (const FeatureSetting& setting : library.settingsToShow(corpus.id, spec)) {
            spec.features = setting;
            entries.push_back({&corpus, library.grid(corpus.id, spec)});
        }
    } else {
        for (const CorpusRecord& corpus : library.corpora()) {
            entries.push_back(
                {&corpus,
                 library.gridOrPart(
                     corpus.id, fittedToStored(library, corpus.id, specFrom(arguments, corpus), arguments))});
        }
    }
    summarise(entries, region);
    if (std::ranges::none_of(entries, &OverviewEntry::cells)) {
        throw Error("No data: no stored grid has these settings, rows and columns.");
    }
    if (arguments.has("rank")) {
        rank(entries);
        say(rankingCaveat());
    }
    print(overviewTable(entries));
}

} // namespace

Command overviewCommand() {
    return {"overview",
            "[FILE.stylomap]",
            "Print each corpus's mean accuracy over some rows and columns, or rank one corpus's feature "
            "settings. A translation also gets its loss "
            "against the original. With no file, it reads the bundled study.",
            {"--protocol leave-one-out --rows 7000,8000,9000", "--rank eltec-hun --rows full"},
            Options{{"rows", "The rows to average (default: all).", "LIST"},
                    {"from", "The first number of features to average (default 100).", "N"},
                    {"to", "The last (default 1000).", "N"},
                    {"rank", "Rank the feature settings of this corpus.", "NAME"}} +
                gridOptions(),
            runOverview};
}

} // namespace stylomap
