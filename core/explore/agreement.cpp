#include "core/explore/agreement.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"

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
    const double expected = pairsIn(byLabel) * pairsIn(byCluster) / (labelled * (labelled - 1.0) / 2);
    const double most = (pairsIn(byLabel) + pairsIn(byCluster)) / 2;
    agreement.adjustedRand = most > expected ? (pairsIn(byBoth) - expected) / (most - expected) : blank;
    return agreement;
}

void forEachFeatureCount(const Distance& distance, const Matrix& table, const std::vector<int>& counts,
                         const Job& job, const std::function<void(const Matrix&)>& visit) {
    GrowingDistances growing(distance);
    growing.start(table, TextMask(table.columns(), 1), indices(table.columns()));
    for (const int count : counts) {
        job.throwIfCancelled();
        growing.growTo(count);
        visit(growing.square());
    }
}

Matrix agreementMap(const Matrix& table, const QStringList& labels, Linkage linkage,
                    const std::vector<int>& counts, const Job& job) {
    refuseWhatCannotFit(std::min(job.threads(), countOf(distances())) *
                        memoryForPairs(table.columns(), table.columns()));
    Matrix map(countOf(distances()), countOf(counts));
    job.forEach(map.rows(), [&](int row, int) {
        int column = 0;
        forEachFeatureCount(distances()[row], table, counts, job, [&](const Matrix& square) {
            map(row, column++) = agreementOf(clusterTree(square, linkage), labels).adjustedRand;
        });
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

Tree consensusOver(const Distance& distance, const Matrix& table, Linkage linkage,
                   const std::vector<int>& counts, double threshold, const Job& job) {
    std::vector<Tree> trees;
    forEachFeatureCount(distance, table, counts, job,
                        [&](const Matrix& square) { trees.push_back(clusterTree(square, linkage)); });
    return consensusTree(trees, threshold);
}

std::vector<int> featureCounts(int first, int last, int available) {
    last = std::min(last, available);
    int step = 1;
    for (const int round : {2, 5, 10, 20, 50, 100, 200, 500, 1000}) {
        if (round * 9 <= last - first) {
            step = round;
        }
    }
    std::vector<int> counts;
    for (int count = std::min(first, last); count <= last; count += step) {
        counts.push_back(count);
    }
    return counts;
}

} // namespace stylomap
