#pragma once

// Tells running text from words in no order, which frequencies alone cannot.

#include "core/attribute/shelf.h"

namespace stylomap {

/// Knows which of the commonest words the known texts never put side by side, as in “the of”.
class WordOrder {
public:
    explicit WordOrder(const Shelf& shelf);

    /// Whether it has such pairs at least half as often as it would if it were shuffled.
    [[nodiscard]] bool isScrambled(const Passage& passage) const;

private:
    static constexpr int common = 40; ///< all other words count as one more

    struct Pairs {
        std::array<std::array<double, common + 1>, common + 1> counts{};
        std::array<double, common + 1> singles{};
        double total = 0;

        [[nodiscard]] double byChance(int first, int second) const {
            return singles[first] * singles[second] / total;
        }
    };

    void count(const Passage& passage, Pairs& pairs) const;

    const Shelf& m_shelf;
    std::vector<std::string_view> m_words; ///< sorted
    Pairs m_known;
};

} // namespace stylomap
