#pragma once

#include "core/features/feature_source.h"
#include "core/features/ngrams.h"

#include <span>

namespace stylomap {

/// What all draws from the same texts share.
struct CountedTexts {
    Ngrams ngrams;
    std::vector<uint64_t> seeds;
    std::vector<uint8_t> stopped; ///< by feature; empty where none is
    std::vector<uint32_t> listed; ///< the user's own features, which replace the ranking
};

/// Counts samples, and ranks their features for any subset of the texts.
///
/// Most features are too rare to rank in any subset. So a draw keeps a pool of those whose total over all
/// texts reaches a floor, and ranks in the pool. That is exact if the last feature chosen reaches the floor
/// within the subset too; if it does not, the floor is lowered.
class CountedDraw : public Draw {
public:
    explicit CountedDraw(const CountedTexts& texts);

    void sample(int size, const Sampling& sampling, uint64_t seed) override;
    const Frequencies& select(const TextMask& basis, const Selection& selection) override;
    [[nodiscard]] QString nameOf(int row) const override;

private:
    struct Entry {
        uint32_t feature;
        uint32_t count;
    };

    /// Each text's features with their counts.
    struct Bags {
        std::vector<Entry> entries;
        std::vector<size_t> starts;

        [[nodiscard]] std::span<const Entry> of(int text) const {
            return {entries.data() + starts[text], entries.data() + starts[text + 1]};
        }
    };

    void count(const NgramStream& stream, const std::vector<Run>& runs);
    [[nodiscard]] uint32_t totalAtRank(size_t rank) const;
    void fillPool(uint32_t floor);
    /// Orders the pool by count in the basis, and returns the count at `rank`, or 0 if there are fewer
    /// features.
    uint32_t rankPool(const TextMask& basis, int textsNeeded, size_t rank);
    void fillTable(size_t first, size_t end);

    const CountedTexts& m_texts;
    Sampler m_sampler;
    bool m_holdsWholeTexts = false;

    std::vector<uint32_t> m_textCounts; ///< by the text's own numbers; zero between texts
    std::vector<uint32_t> m_seenInText;
    Bags m_bags;
    std::vector<uint32_t> m_totals; ///< by feature
    std::vector<uint32_t> m_seen;   ///< the features whose total is not zero, in its first m_seenCount places
    size_t m_seenCount = 0;

    uint32_t m_floor = 0;         ///< 0 while there is no pool
    std::vector<uint32_t> m_pool; ///< features in the order that breaks ties; place 0 stands for all others
    std::vector<uint32_t> m_placeOf; ///< by feature
    Bags m_pooledBags;               ///< with places for features

    std::vector<uint32_t> m_basisTotals;
    std::vector<uint32_t> m_holders;
    std::vector<uint64_t> m_ranking; ///< the inverted count, then the place
    std::vector<uint32_t> m_rowOf;
    size_t m_firstRank = 0;
    Frequencies m_table;
};

} // namespace stylomap
