#include "app/explore_options.h"

namespace stylomap {
namespace {

void runTree(const Arguments& arguments) {
    const Exploration texts(arguments, 100);
    const Tree tree = clusterTree(distanceMatrix(texts.distance, texts.values()), texts.linkage);
    print(arguments.has("newick") ? toNewick(tree, texts.table.texts, false)
                                  : toCsv(mergesTable(tree, texts.table.texts), exploreDigits));
}

} // namespace

Command treeCommand() {
    return {
        "tree",
        "CORPUS",
        "Print the joins of a dendrogram, as R's hclust lists them.",
        {"novels --linkage ward.D --mff 300", "novels --newick"},
        exploreOptions(
            {distanceOption(), linkageOption(), {"newick", "Print the tree in Newick format instead."}}, 100),
        runTree};
}

} // namespace stylomap
