#include "core/explore/network.h"
#include "app/explore_options.h"

namespace stylomap {
namespace {

void runNetwork(const Arguments& arguments) {
    constexpr std::array formats{Choice{"communities", "", ""}, Choice{"edges", "", ""},
                                 Choice{"gexf", "", ""}};
    const int format = arguments.choice("format", formats);
    const Exploration texts(arguments, 1000);
    const Network network =
        consensusNetwork(texts.distance, texts.values(), texts.counts, arguments.whole("seed", 1, 0), Job());
    Table communities{{"text", "author", "community"}, {}};
    for (size_t text = 0; text < texts.units.size(); ++text) {
        communities.rows.append(
            {texts.units[text].name, texts.units[text].author(), network.communityOf[text] + 1});
    }
    print(format == 2 ? toGexf(network, texts.units)
                      : toCsv(format == 1 ? edgesTable(network, texts.table.texts) : communities));
}

} // namespace

Command networkCommand() {
    return {"network",
            "CORPUS",
            "Print the Louvain communities of the consensus network, or the network for Gephi.",
            {"novels", "novels --format gexf > novels.gexf"},
            exploreOptions({distanceOption(),
                            rangeOption(),
                            {"format", "communities (default), edges or gexf.", "NAME"},
                            {"seed", "Of the communities and the layout (default 1).", "N"}},
                           1000),
            runNetwork};
}

} // namespace stylomap
