#include "app/explore_options.h"

namespace stylomap {
namespace {

void runCluster(const Arguments& arguments) {
    const Exploration texts(arguments, 100);
    const QStringList authors = texts.authors();
    const Agreement agreement =
        agreementOf(clusterTree(distanceMatrix(texts.distance, texts.values()), texts.linkage), authors,
                    arguments.whole("clusters", 0));
    Table table{{"text", "author", "cluster"}, {}};
    for (int text = 0; text < authors.size(); ++text) {
        table.rows.append({texts.table.texts[text], authors[text], agreement.clusterOf[text] + 1});
    }
    print(table);
    say(QString("Against the authors: adjusted Rand index %1, clustering errors %2.")
            .arg(agreement.adjustedRand, 0, 'f', 4)
            .arg(agreement.errors));
}

} // namespace

Command clusterCommand() {
    return {"cluster",
            "CORPUS",
            "Cluster the whole texts, and print each one's cluster. The adjusted Rand index goes to standard "
            "error.",
            {"novels --distance cosine-delta --mff 500"},
            exploreOptions({distanceOption(),
                            linkageOption(),
                            {"clusters", "How many (default: the number of authors).", "N"}},
                           100),
            runCluster};
}

} // namespace stylomap
