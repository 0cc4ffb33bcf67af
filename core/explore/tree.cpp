#include "core/explore/tree.h"

#include "core/base/disjoint_sets.h"
#include "core/base/numbers.h"

#include <cmath>
#include <map>
#include <span>

namespace stylomap {
namespace {

struct Join {
    int a;
    int b;
    double height;
};

/// Lance and Williams's distance from the joined clusters a and b to a third, c.
double joinedDistance(Linkage linkage, std::array<double, 3> sizes, double ab, double ac, double bc) {
    const auto [a, b, c] = sizes;
    if (linkage == Linkage::Complete) {
        return std::max(ac, bc);
    }
    if (linkage == Linkage::Average) {
        return ((a * ac) + (b * bc)) / (a + b);
    }
    return (((a + c) * ac) + ((b + c) * bc) - (c * ab)) / (a + b + c);
}

/// Follows nearest neighbours until two are each other's, which takes quadratic time in all (Murtagh 1983).
std::vector<Join> joinsOf(Matrix& distances, Linkage linkage) {
    std::vector<int> active = indices(distances.rows());
    std::vector<double> sizes(active.size(), 1);
    std::vector<int> chain;
    std::vector<Join> joins;
    while (active.size() > 1) {
        if (chain.empty()) {
            chain.push_back(active.front());
        }
        const int last = chain.back();
        const int before = chain.size() > 1 ? chain[chain.size() - 2] : -1;
        int nearest = before;
        for (const int other : active) {
            if (other != last && (nearest < 0 || distances(last, other) < distances(last, nearest))) {
                nearest = other;
            }
        }
        if (nearest != before) {
            chain.push_back(nearest);
            continue;
        }
        chain.resize(chain.size() - 2);
        const Join join =
            joins.emplace_back(Join{std::min(last, before), std::max(last, before), distances(last, before)});
        std::erase(active, join.b);
        for (const int other : active) {
            distances(other, join.a) = distances(join.a, other) =
                joinedDistance(linkage, {sizes[join.a], sizes[join.b], sizes[other]}, join.height,
                               distances(join.a, other), distances(join.b, other));
        }
        sizes[join.a] += sizes[join.b];
    }
    return joins;
}

} // namespace

std::vector<int> Tree::leavesUnder(int node) const {
    std::vector<int> found;
    for (std::vector<int> waiting{node}; !waiting.empty();) {
        const int next = waiting.back();
        waiting.pop_back();
        if (next < leaves) {
            found.push_back(next);
        }
        waiting.insert(waiting.end(), nodes[next].children.rbegin(), nodes[next].children.rend());
    }
    return found;
}

Tree clusterTree(Matrix distances, Linkage linkage) {
    const int texts = distances.rows();
    for (int row = 0; row < texts; ++row) {
        for (int column = 0; column <= row; ++column) {
            const double distance = distances(row, column);
            distances(column, row) = distances(row, column) =
                linkage == Linkage::WardD2 ? distance * distance : distance;
        }
    }
    std::vector<Join> joins = joinsOf(distances, linkage);
    std::ranges::stable_sort(joins, {}, &Join::height);

    Tree tree{texts, std::vector<Tree::Node>(texts)};
    DisjointSets sets(texts);
    std::vector<int> nodeOf = indices(texts);
    for (const Join& join : joins) {
        const auto [first, second] = std::minmax({nodeOf[sets.find(join.a)], nodeOf[sets.find(join.b)]});
        tree.nodes.push_back(
            {{first, second}, linkage == Linkage::WardD2 ? std::sqrt(join.height) : join.height});
        sets.join(join.a, join.b);
        nodeOf[sets.find(join.a)] = tree.root();
    }
    return tree;
}

std::vector<int> cutTree(const Tree& tree, int clusters) {
    DisjointSets sets(tree.nodes.size());
    for (int node = tree.leaves; node <= tree.root() - (clusters - 1); ++node) {
        for (const int child : tree.nodes[node].children) {
            sets.join(node, child);
        }
    }
    std::map<int, int> numbers;
    std::vector<int> clusterOf(tree.leaves);
    for (int leaf = 0; leaf < tree.leaves; ++leaf) {
        clusterOf[leaf] = numbers.try_emplace(sets.find(leaf), countOf(numbers)).first->second;
    }
    return clusterOf;
}

Tree consensusTree(const std::vector<Tree>& trees, double threshold) {
    std::map<std::pair<size_t, std::vector<int>>, int> counts; // the smaller branches first
    for (const Tree& tree : trees) {
        for (int node = tree.leaves; node <= tree.root(); ++node) {
            std::vector<int> texts = tree.leavesUnder(node);
            std::ranges::sort(texts);
            ++counts[{texts.size(), texts}];
        }
    }
    Tree consensus{trees.front().leaves, std::vector<Tree::Node>(trees.front().leaves)};
    std::vector<int> topOf = indices(consensus.leaves);
    for (const auto& [branch, count] : counts) {
        Tree::Node node{{}, 0, static_cast<double>(count) / countOf(trees)};
        if (count < countOf(trees) && node.support <= std::max(threshold, 0.5)) {
            continue;
        }
        for (const int text : branch.second) {
            const int child = std::exchange(topOf[text], consensus.root() + 1);
            if (positionOf(node.children, child) < 0) {
                node.children.push_back(child);
            }
            node.height = std::max(node.height, consensus.nodes[child].height + 1);
        }
        consensus.nodes.push_back(node);
    }
    return consensus;
}

QByteArray toNewick(const Tree& tree, const QStringList& names, bool withSupport) {
    QStringList written;
    for (QString name : names) {
        written.append('\'' + name.replace('\'', "''") + '\'');
    }
    for (const Tree::Node& node : std::span(tree.nodes).subspan(tree.leaves)) {
        QStringList children;
        for (const int child : node.children) {
            children.append(
                std::exchange(written[child], {}) +
                (withSupport ? "" : ':' + QString::number(node.height - tree.nodes[child].height, 'g', 12)));
        }
        written.append('(' + children.join(',') + ')' +
                       (withSupport ? QString::number(qRound(100 * node.support)) : ""));
    }
    return written.last().toUtf8() + ";\n";
}

Table mergesTable(const Tree& tree, const QStringList& names) {
    Table table{{"join", "left", "right", "height", "left_text", "right_text"}, {}};
    const auto numberOf = [&](int node) { return node < tree.leaves ? -(node + 1) : node - tree.leaves + 1; };
    for (int node = tree.leaves; node <= tree.root(); ++node) {
        const int left = tree.nodes[node].children.front();
        const int right = tree.nodes[node].children.back();
        table.rows.append({numberOf(node), numberOf(left), numberOf(right), tree.nodes[node].height,
                           names.value(left), names.value(right)});
    }
    return table;
}

} // namespace stylomap
