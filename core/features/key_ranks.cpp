#include "core/features/key_ranks.h"

#include "core/base/vectors.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>

namespace stylomap {
namespace {

template <class Key>
void vectorSort(std::span<Key> keys) {
    if (!hasVectorInstructions()) {          // Highway's sort aborts without them
        std::sort(keys.begin(), keys.end()); // NOLINT(modernize-use-ranges): its 128-bit keys have only <
        return;
    }
    thread_local const hwy::Sorter sorter;
    sorter(keys.data(), keys.size(), hwy::SortAscending());
}

} // namespace

void sortRising(std::span<uint64_t> keys) {
    vectorSort(keys);
}

void sortRising(std::span<uint32_t> keys) {
    vectorSort(keys);
}

KeyRanks rankKeys(std::span<const uint64_t> keys, const std::function<bool(uint32_t, uint32_t)>& before) {
    std::vector<hwy::uint128_t> sorted(keys.size());
    for (size_t position = 0; position < keys.size(); ++position) {
        sorted[position] = {.lo = position, .hi = keys[position]};
    }
    vectorSort(std::span(sorted));

    KeyRanks ranks{std::vector<uint32_t>(keys.size()), {}};
    const auto tieBefore = [&](const hwy::uint128_t& a, const hwy::uint128_t& b) {
        return before(a.lo, b.lo);
    };
    for (auto run = sorted.begin(); run != sorted.end();) {
        const auto end =
            std::find_if(run, sorted.end(), [&](const hwy::uint128_t& entry) { return entry.hi != run->hi; });
        // A last byte of zero is padding: the key is the whole.
        const bool mayDiffer = before && (run->hi & 0xffU) != 0;
        if (mayDiffer) {
            std::sort(run, end, tieBefore);
        }
        for (auto entry = run; entry != end; ++entry) {
            if (entry == run || (mayDiffer && tieBefore(entry[-1], *entry))) {
                ranks.holders.push_back(static_cast<uint32_t>(entry->lo));
            }
            ranks.rankOf[entry->lo] = static_cast<uint32_t>(ranks.holders.size() - 1);
        }
        run = end;
    }
    return ranks;
}

} // namespace stylomap
