#include "core/features/counted_draw.h"

#include "core/base/numbers.h"
#include "core/features/key_ranks.h"

// Lists here grow by writing the next place always and advancing on a condition. A branch on such data is
// mispredicted half the time, and these loops are the engine's hottest.

namespace stylomap {
namespace {

template <class T>
T* withRoomFor(std::vector<T>& list, size_t size) {
    if (list.size() < size) {
        list.resize(size);
    }
    return list.data();
}

} // namespace

CountedDraw::CountedDraw(const CountedTexts& texts)
    : m_texts(texts), m_totals(texts.ngrams.features()), m_placeOf(texts.ngrams.features()) {}

void CountedDraw::sample(int size, const Sampling& sampling, uint64_t seed) {
    if (size == wholeText && m_holdsWholeTexts) {
        return;
    }
    m_holdsWholeTexts = size == wholeText;
    for (const uint32_t feature : std::span(m_seen).first(m_seenCount)) {
        m_totals[feature] = 0;
    }
    m_seenCount = 0;
    m_floor = 0;
    m_bags.starts.assign(1, 0);
    m_table.sizes.clear();
    for (int text = 0; text < countOf(m_texts.seeds); ++text) {
        const NgramStream& stream = m_texts.ngrams.streams()[text];
        Random random{seed, m_texts.seeds[text]};
        count(stream, m_sampler.draw(stream.size(), size, sampling, random));
        m_table.sizes.push_back(size == wholeText ? stream.size() : std::min<uint32_t>(size, stream.size()));
    }
}

void CountedDraw::count(const NgramStream& stream, const std::vector<Run>& runs) {
    uint32_t* counts = withRoomFor(m_textCounts, stream.featureOf.size());
    uint32_t* seenInText = withRoomFor(m_seenInText, stream.featureOf.size() + 1);
    size_t distinct = 0;
    for (const Run run : runs) {
        for (const uint32_t item : std::span(*stream.items).subspan(run.start, run.length)) {
            seenInText[distinct] = item;
            distinct += static_cast<size_t>(counts[item]++ == 0);
        }
    }

    const size_t start = m_bags.starts.back();
    Entry* entries = withRoomFor(m_bags.entries, start + distinct) + start;
    uint32_t* seen = withRoomFor(m_seen, m_seenCount + distinct + 1);
    size_t seenCount = m_seenCount;
    for (size_t index = 0; index < distinct; ++index) {
        const uint32_t item = seenInText[index];
        const Entry entry{stream.featureOf[item], std::exchange(counts[item], 0)};
        const uint32_t total = m_totals[entry.feature];
        entries[index] = entry;
        seen[seenCount] = entry.feature;
        seenCount += static_cast<size_t>(total == 0);
        m_totals[entry.feature] = total + entry.count;
    }
    m_seenCount = seenCount;
    m_bags.starts.push_back(start + distinct);
}

uint32_t CountedDraw::totalAtRank(size_t rank) const {
    // Totals past the histogram count as its last bin: too low a floor is only slower.
    std::array<uint32_t, 1024> histogram{};
    for (const uint32_t feature : std::span(m_seen).first(m_seenCount)) {
        ++histogram[std::min<size_t>(m_totals[feature], histogram.size() - 1)];
    }
    size_t above = 0;
    for (uint32_t total = histogram.size() - 1; total > 1; --total) {
        above += histogram[total];
        if (above >= rank) {
            return total;
        }
    }
    return 1;
}

void CountedDraw::fillPool(uint32_t floor) {
    for (const uint32_t feature : std::span(m_pool).subspan(m_pool.empty() ? 0 : 1)) {
        m_placeOf[feature] = 0;
    }
    m_floor = floor;
    m_pool.assign(1, 0);
    if (m_texts.listed.empty()) {
        m_pool.resize(m_seenCount + 2);
        size_t size = 1;
        for (const uint32_t feature : std::span(m_seen).first(m_seenCount)) {
            m_pool[size] = feature;
            size += static_cast<size_t>(m_totals[feature] >= floor) &
                    static_cast<size_t>(m_texts.stopped.empty() || m_texts.stopped[feature] == 0);
        }
        m_pool.resize(size);
        sortRising(std::span(m_pool).subspan(1));
    } else {
        m_pool.insert(m_pool.end(), m_texts.listed.begin(), m_texts.listed.end());
    }
    for (uint32_t place = 1; place < m_pool.size(); ++place) {
        m_placeOf[m_pool[place]] = place;
    }

    m_pooledBags.starts.assign(1, 0);
    size_t size = 0;
    for (int text = 0; text < countOf(m_texts.seeds); ++text) {
        Entry* pooled =
            withRoomFor(m_pooledBags.entries, size + std::min(m_bags.of(text).size(), m_pool.size()) + 1);
        for (const Entry entry : m_bags.of(text)) {
            const uint32_t place = m_placeOf[entry.feature];
            pooled[size] = {place, entry.count};
            size += static_cast<size_t>(place != 0);
        }
        m_pooledBags.starts.push_back(size);
    }
}

uint32_t CountedDraw::rankPool(const TextMask& basis, int textsNeeded, size_t rank) {
    m_basisTotals.resize(m_pool.size());
    m_holders.assign(textsNeeded > 1 ? m_pool.size() : 0, 0);
    for (size_t place = 1; place < m_pool.size(); ++place) {
        m_basisTotals[place] = m_totals[m_pool[place]];
    }
    for (int text = 0; text < countOf(basis); ++text) {
        if (basis[text] == 0) {
            for (const Entry entry : m_pooledBags.of(text)) {
                m_basisTotals[entry.feature] -= entry.count;
            }
        } else if (textsNeeded > 1) {
            for (const Entry entry : m_pooledBags.of(text)) {
                ++m_holders[entry.feature];
            }
        }
    }

    const bool ranked = m_texts.listed.empty();
    m_ranking.resize(m_pool.size());
    size_t size = 0;
    for (size_t place = 1; place < m_pool.size(); ++place) {
        m_ranking[size] = (ranked ? uint64_t{~m_basisTotals[place]} << 32U : 0) | place;
        size += static_cast<size_t>(textsNeeded > 1 ? std::cmp_greater_equal(m_holders[place], textsNeeded)
                                                    : m_basisTotals[place] > 0);
    }
    m_ranking.resize(size);
    sortRising(m_ranking);
    return size >= rank ? m_basisTotals[static_cast<uint32_t>(m_ranking[rank - 1])] : 0;
}

const Frequencies& CountedDraw::select(const TextMask& basis, const Selection& selection) {
    const size_t lastRank =
        std::max<size_t>(static_cast<size_t>(selection.startRank) - 1 + selection.count, 1);
    const int needed = textsNeeded(basis, selection);
    const uint32_t lowestFloor = m_texts.listed.empty() ? needed : ~0U;
    if (m_floor == 0) {
        // A subset's totals are about its share of the whole; a margin spares most second tries.
        const double share = static_cast<double>(std::ranges::count(basis, 1)) / countOf(basis);
        fillPool(std::max<uint32_t>(
            1, static_cast<uint32_t>(totalAtRank(lastRank) * (share < 1 ? 0.9 * share : 1))));
    }
    for (uint32_t reached = 0;
         (reached = rankPool(basis, needed, lastRank)) < m_floor && m_floor > lowestFloor;) {
        fillPool(std::max(reached, lowestFloor));
    }
    fillTable(std::min<size_t>(selection.startRank - 1, m_ranking.size()),
              std::min(lastRank, m_ranking.size()));
    return m_table;
}

void CountedDraw::fillTable(size_t first, size_t end) {
    m_firstRank = first;
    const auto rows = static_cast<uint32_t>(end - first);
    m_rowOf.assign(m_pool.size(), rows); // one more row takes what is not selected
    for (uint32_t row = 0; row < rows; ++row) {
        m_rowOf[static_cast<uint32_t>(m_ranking[first + row])] = row;
    }

    Matrix& values = m_table.values;
    const int texts = countOf(m_texts.seeds);
    values.reset(static_cast<int>(rows) + 1, texts);
    const ptrdiff_t stride = values.stride();
    for (int text = 0; text < texts; ++text) {
        double* column = values.row(0) + text;
        const double size = m_table.sizes[text];
        // A true division: 2/100 and 4/200 must be the same number, or a constant feature would seem to vary.
        for (const Entry entry : m_pooledBags.of(text)) {
            column[m_rowOf[entry.feature] * stride] = entry.count / size;
        }
    }
    values.reshape(static_cast<int>(rows), texts);
}

QString CountedDraw::nameOf(int row) const {
    return m_texts.ngrams.nameOf(m_pool[static_cast<uint32_t>(m_ranking[m_firstRank + row])]);
}

} // namespace stylomap
