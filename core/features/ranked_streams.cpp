#include "core/features/ranked_streams.h"

#include "core/base/numbers.h"
#include "core/features/sorting.h"

namespace stylomap {

RankedStreams::RankedStreams(std::vector<NgramStream> streams, uint32_t features,
                             const std::vector<uint8_t>& stopped, const Job& job)
    : texts(streams.size()), totals(features), featureAt(features), rankOf(features) {
    for (const NgramStream& stream : streams) {
        items += stream.size();
        for (size_t own = 0; own < stream.counts.size(); ++own) {
            totals[stream.featureOf[own]] += stream.counts[own];
        }
    }
    std::vector<uint64_t> keys(features);
    for (uint32_t feature = 0; feature < features; ++feature) {
        keys[feature] = rankKey(stopped.empty() || stopped[feature] == 0 ? totals[feature] : 0, feature);
    }
    sortRising(keys);
    for (uint32_t rank = 0; rank < features; ++rank) {
        totals[rank] = totalIn(keys[rank]);
        featureAt[rank] = static_cast<uint32_t>(keys[rank]);
        rankOf[featureAt[rank]] = rank;
    }
    job.forEach(countOf(streams), [&](int text, int) {
        NgramStream stream = std::move(streams[text]);
        for (uint32_t& feature : stream.featureOf) {
            feature = rankOf[feature];
        }
        texts[text].resize(stream.size());
        std::ranges::transform(*stream.items, texts[text].begin(),
                               [&](uint32_t own) { return stream.featureOf[own]; });
    });
}

uint32_t RankedStreams::reaching(uint32_t total) const {
    return static_cast<uint32_t>(std::ranges::upper_bound(totals, total, std::greater()) - totals.begin());
}

} // namespace stylomap
