#pragma once

// The most widespread n-grams of some texts, of all lengths together, and their counts in any text.

#include "core/attribute/text_view.h"
#include "core/base/job.h"

#include <tsl/robin_map.h>

namespace stylomap {

struct SparseEntry {
    uint32_t feature;
    float value;
};

using SparseRow = std::vector<SparseEntry>;

/// An n-gram is in no more texts than its start is. So they are found length by length, extending only those
/// that are still in the running, and stored as a tree.
class NgramIndex {
public:
    /// An n-gram must be in two `groups`, whose texts stand together. Features are numbered widest first.
    NgramIndex(const std::vector<Symbols>& texts, const std::vector<int>& groups, const ViewSpec& spec,
               const Job& job);

    [[nodiscard]] int size() const { return static_cast<int>(m_nodes.size()); }
    /// In how many of the texts it occurs.
    [[nodiscard]] int spreadOf(int feature) const { return m_nodes[feature].spread; }
    [[nodiscard]] Symbols symbolsOf(uint32_t feature) const;
    /// By rising feature.
    [[nodiscard]] SparseRow countsIn(const Symbols& text) const;

private:
    static constexpr uint32_t root = ~0U;

    struct Node {
        uint32_t start; ///< the n-gram without its last symbol
        uint32_t symbol;
        int spread = 0;
        int lastText = -1;
        int firstGroup = 0;
        bool isShared = false;
    };

    struct Hash {
        size_t operator()(uint64_t key) const {
            return ((key ^ (key >> 29U)) * 0x9e3779b97f4a7c15ULL) >> 32U;
        }
    };

    static uint64_t keyOf(uint32_t start, uint32_t symbol) { return (uint64_t{start} << 32U) | symbol; }
    void meet(uint32_t& start, uint32_t symbol, int text, int group);
    /// Keeps the widest, and returns each node's new number, or `root`.
    std::vector<uint32_t> prune(int kept);

    int m_longest;
    std::vector<Node> m_nodes;
    tsl::robin_map<uint64_t, uint32_t, Hash> m_children;
};

} // namespace stylomap
