#include "app/explore_options.h"
#include "core/explore/projection.h"

namespace stylomap {
namespace {

void runPca(const Arguments& arguments) {
    const auto basis = static_cast<PcaBasis>(arguments.choice("on", pcaBases));
    const Exploration texts(arguments, 100);
    const Projection projection =
        principalComponents(texts.values(), basis, arguments.whole("axes", 3, 1, 100));
    print(arguments.has("loadings") ? axesTable("feature", texts.table.features, projection.loadings, "PC")
                                    : axesTable("text", texts.table.texts, projection.points, "PC"),
          exploreDigits);
    for (size_t axis = 0; axis < projection.shares.size(); ++axis) {
        say(QString("PC%1: %2% of the variance").arg(axis + 1).arg(100 * projection.shares[axis], 0, 'f', 1));
    }
}

} // namespace

Command pcaCommand() {
    return {"pca",
            "CORPUS",
            "Print the texts' principal components.",
            {"novels --on covariance --mff 300", "novels --loadings"},
            exploreOptions({choiceOption("on", "The matrix", pcaBases),
                            {"axes", "How many (default 3).", "N"},
                            {"loadings", "Print the features' loadings instead."}},
                           100),
            runPca};
}

} // namespace stylomap
