#include "core/features/sorting.h"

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

std::vector<uint32_t> positionsByKey(std::span<const uint64_t> keys) {
    std::vector<hwy::uint128_t> sorted(keys.size());
    for (size_t position = 0; position < keys.size(); ++position) {
        sorted[position] = {.lo = position, .hi = keys[position]};
    }
    vectorSort(std::span(sorted));
    std::vector<uint32_t> positions(keys.size());
    std::ranges::transform(sorted, positions.begin(),
                           [](const hwy::uint128_t& entry) { return static_cast<uint32_t>(entry.lo); });
    return positions;
}

} // namespace stylomap
