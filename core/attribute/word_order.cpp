#include "core/attribute/word_order.h"

#include <map>
#include <span>

namespace stylomap {

WordOrder::WordOrder(const Shelf& shelf) : m_shelf(shelf) {
    const int known = shelf.layers().empty() ? 0 : countOf(shelf.known().units);
    std::map<std::string_view, qint64> totals;
    for (const LayerPtr& layer : std::span(shelf.layers()).first(known)) {
        for (uint32_t word = 0; word < layer->counts.size(); ++word) {
            if (layer->counts[word] > 1 + (layer->items.size() / 1000)) {
                totals[layer->vocabulary[word]] += layer->counts[word];
            }
        }
    }
    std::vector<std::pair<std::string_view, qint64>> ranked(totals.begin(), totals.end());
    std::ranges::stable_sort(ranked, {}, [](const auto& word) { return -word.second; });
    for (int rank = 0; rank < std::min(common, countOf(ranked)); ++rank) {
        m_words.push_back(ranked[rank].first);
    }
    std::ranges::sort(m_words);
    for (int text = 0; text < known; ++text) {
        count(shelf.whole(text), m_known);
    }
}

void WordOrder::count(const Passage& passage, Pairs& pairs) const {
    const Layer& layer = *m_shelf.layers()[passage.text];
    std::vector<int> places(layer.vocabulary.size(), -1);
    int previous = common;
    for (const uint32_t word : std::span(layer.items).subspan(passage.first, passage.words)) {
        if (places[word] < 0) {
            const auto found = std::ranges::equal_range(m_words, layer.vocabulary[word]);
            places[word] = found.empty() ? common : static_cast<int>(found.begin() - m_words.begin());
        }
        ++pairs.counts[previous][places[word]];
        ++pairs.singles[places[word]];
        previous = places[word];
    }
    pairs.total += static_cast<double>(passage.words);
}

bool WordOrder::isScrambled(const Passage& passage) const {
    if (m_words.empty()) {
        return false;
    }
    Pairs own;
    count(passage, own);
    double found = 0;
    double byChance = 0;
    for (int first = 0; first < common; ++first) {
        for (int second = 0; second < common; ++second) {
            if (m_known.counts[first][second] + 1 < m_known.byChance(first, second) / 8) {
                found += own.counts[first][second];
                byChance += own.byChance(first, second);
            }
        }
    }
    constexpr double enoughToTell = 8;
    return byChance >= enoughToTell && found > byChance / 2;
}

} // namespace stylomap
