#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace stylomap {

struct KeyRanks {
    std::vector<uint32_t> rankOf;  ///< of each key; equal keys share one
    std::vector<uint32_t> holders; ///< for each rank, the position of a key that has it
};

/// Numbers the different keys in rising order. Where a key is the first eight bytes of a string,
/// `before` orders the positions of equal keys.
KeyRanks rankKeys(std::span<const uint64_t> keys, const std::function<bool(uint32_t, uint32_t)>& before = {});

void sortRising(std::span<uint64_t> keys);
void sortRising(std::span<uint32_t> keys);

} // namespace stylomap
