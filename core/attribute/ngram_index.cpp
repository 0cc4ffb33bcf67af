#include "core/attribute/ngram_index.h"

#include "core/base/numbers.h"

namespace stylomap {

NgramIndex::NgramIndex(const std::vector<Symbols>& texts, const std::vector<int>& groups,
                       const ViewSpec& spec, const Job& job)
    : m_longest(spec.longest) {
    std::vector<std::vector<uint32_t>> starts; // the n-gram so far at each place
    starts.reserve(texts.size());
    for (const Symbols& text : texts) {
        starts.emplace_back(text.size(), root);
    }
    std::vector<uint32_t> renumbered;
    for (size_t added = 0; std::cmp_less(added, m_longest); ++added) {
        for (int text = 0; text < countOf(texts); ++text) {
            job.throwIfCancelled();
            for (size_t place = 0; place + added < texts[text].size(); ++place) {
                uint32_t& start = starts[text][place];
                start = start == root ? root : renumbered[start];
                if (added == 0 || start != root) {
                    meet(start, texts[text][place + added], text, groups[text]);
                }
            }
        }
        renumbered = prune(spec.kept);
    }
    m_children.reserve(2 * m_nodes.size());
    for (uint32_t node = 0; node < m_nodes.size(); ++node) {
        m_children.emplace(keyOf(m_nodes[node].start, m_nodes[node].symbol), node);
    }
}

void NgramIndex::meet(uint32_t& start, uint32_t symbol, int text, int group) {
    auto child = m_children.find(keyOf(start, symbol));
    if (child == m_children.end()) {
        child = m_children.emplace(keyOf(start, symbol), static_cast<uint32_t>(m_nodes.size())).first;
        m_nodes.push_back({.start = start, .symbol = symbol, .firstGroup = group});
    }
    start = child->second;
    Node& node = m_nodes[start];
    node.spread += static_cast<int>(std::exchange(node.lastText, text) != text);
    node.isShared |= node.firstGroup != group;
}

std::vector<uint32_t> NgramIndex::prune(int kept) {
    // The order is stable, so a node comes after its start.
    std::vector<int> order = indices(size());
    std::erase_if(order, [&](int node) { return !m_nodes[node].isShared; });
    std::ranges::stable_sort(order, {}, [&](int node) { return -m_nodes[node].spread; });
    order.resize(std::min(kept, countOf(order)));
    std::vector<uint32_t> renumbered(m_nodes.size(), root);
    std::vector<Node> nodes;
    for (const int old : order) {
        renumbered[old] = static_cast<uint32_t>(nodes.size());
        Node& node = nodes.emplace_back(m_nodes[old]);
        node.start = node.start == root ? root : renumbered[node.start];
    }
    m_nodes = std::move(nodes);
    m_children = {};
    return renumbered;
}

Symbols NgramIndex::symbolsOf(uint32_t feature) const {
    Symbols symbols;
    for (; feature != root; feature = m_nodes[feature].start) {
        symbols.insert(symbols.begin(), m_nodes[feature].symbol);
    }
    return symbols;
}

SparseRow NgramIndex::countsIn(const Symbols& text) const {
    std::vector<uint32_t> counts(m_nodes.size());
    // Length by length, so that no look-up waits for the one before.
    std::vector<std::pair<uint32_t, uint32_t>> open(text.size()); // an n-gram, and the place after it
    for (uint32_t place = 0; place < text.size(); ++place) {
        open[place] = {root, place};
    }
    for (int length = 0; length < m_longest; ++length) {
        size_t kept = 0;
        for (const auto& [node, next] : open) {
            const auto child =
                next < text.size() ? m_children.find(keyOf(node, text[next])) : m_children.end();
            if (child != m_children.end()) {
                ++counts[child->second];
                open[kept++] = {child->second, next + 1};
            }
        }
        open.resize(kept);
    }
    SparseRow row(counts.size() - std::ranges::count(counts, 0U) + 1);
    size_t found = 0;
    for (uint32_t feature = 0; feature < counts.size(); ++feature) {
        row[found] = {feature, static_cast<float>(counts[feature])};
        found += static_cast<size_t>(counts[feature] != 0);
    }
    row.pop_back();
    return row;
}

} // namespace stylomap
