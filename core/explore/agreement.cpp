#include "core/explore/agreement.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/base/side_by_side.h"
#include "core/explore/consensus.h"

#include <map>

namespace stylomap {
namespace {

template <class Counts>
double pairsIn(const Counts& counts) {
    double pairs = 0;
    for (const auto& [key, count] : counts) {
        pairs += count * (count - 1.0) / 2;
    }
    return pairs;
}

} // namespace

Agreement agreementOf(const Tree& tree, const QStringList& labels, int clusters) {
    std::map<QString, int> byLabel;
    for (const QString& label : labels) {
        ++byLabel[label];
    }
    byLabel.erase(QString());
    Agreement agreement{
        cutTree(tree, std::clamp(clusters > 0 ? clusters : countOf(byLabel), 1, tree.leaves))};

    std::map<int, int> byCluster;
    std::map<std::pair<int, QString>, int> byBoth;
    std::map<int, int> commonest;
    int labelled = 0;
    for (int text = 0; text < tree.leaves; ++text) {
        if (labels[text].isEmpty()) {
            continue;
        }
        const int cluster = agreement.clusterOf[text];
        ++byCluster[cluster];
        commonest[cluster] = std::max(commonest[cluster], ++byBoth[{cluster, labels[text]}]);
        ++labelled;
    }
    for (const auto& [cluster, size] : byCluster) {
        agreement.errors += size - commonest[cluster];
    }
    // (index − expected) / (most − expected) over pairs of texts, as scikit-learn's adjusted_rand_score has
    // it.
    const double expected = pairsIn(byLabel) * pairsIn(byCluster) / (labelled * (labelled - 1.0) / 2);
    const double most = (pairsIn(byLabel) + pairsIn(byCluster)) / 2;
    agreement.adjustedRand = most > expected ? (pairsIn(byBoth) - expected) / (most - expected) : blank;
    return agreement;
}

Matrix agreementMap(const Matrix& table, const QStringList& labels, Linkage linkage,
                    const std::vector<int>& counts, const Job& job) {
    Matrix map(countOf(distances()), countOf(counts));
    const double memory = memoryForTrees(distanceNamed("minmax"), table.columns());
    refuseWhatCannotFit(memory);
    sideBySide(withThreadsThatFit(job, 0, memory), map.rows(), [&](int row, const Job& own) {
        std::ranges::transform(treesOver(distances()[row], table, linkage, counts, own), map.row(row),
                               [&](const Tree& tree) { return agreementOf(tree, labels).adjustedRand; });
    });
    return map;
}

Table agreementTable(const Matrix& map, const std::vector<int>& counts) {
    Table table{{"distance", "mff", "adjusted_rand"}, {}};
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; column < map.columns(); ++column) {
            table.rows.append({distances()[row].name, counts[column], map(row, column)});
        }
    }
    return table;
}

} // namespace stylomap
