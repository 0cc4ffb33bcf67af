#include "core/text/token_edges.h"

#include <array>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/text/token_edges_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stylomap::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

/// isTokenByte() for 64 bytes, as one bit each.
HWY_INLINE uint64_t tokenBits(const char* block) {
    const hn::CappedTag<int8_t, 64> tag;
    uint64_t bits = 0;
    for (size_t at = 0; at < 64; at += hn::Lanes(tag)) {
        const auto bytes = hn::LoadU(tag, reinterpret_cast<const int8_t*>(block + at));
        const auto upper =
            hn::And(hn::Gt(bytes, hn::Set(tag, 'A' - 1)), hn::Lt(bytes, hn::Set(tag, 'Z' + 1)));
        const auto lower =
            hn::And(hn::Gt(bytes, hn::Set(tag, '`' - 1)), hn::Lt(bytes, hn::Set(tag, 'z' + 1)));
        const auto other = hn::Or(hn::Lt(bytes, hn::Zero(tag)), hn::Eq(bytes, hn::Set(tag, '\'')));
        std::array<uint8_t, 8> mask{};
        hn::StoreMaskBits(tag, hn::Or(hn::Or(upper, lower), other), mask.data());
        bits |= std::bit_cast<uint64_t>(mask) << at;
    }
    return bits;
}

size_t findTokenEdges(std::string_view text, uint32_t* edges) {
    size_t count = 0;
    uint64_t insideToken = 0;
    for (size_t offset = 0; offset <= text.size(); offset += 64) {
        uint64_t bits = 0;
        if (offset + 64 <= text.size()) {
            bits = tokenBits(text.data() + offset);
        } else {
            std::array<char, 64> tail{};
            text.copy(tail.data(), tail.size(), offset);
            bits = tokenBits(tail.data());
        }
        uint64_t changes = bits ^ ((bits << 1U) | insideToken);
        insideToken = bits >> 63U;
        const int found = std::popcount(changes);
        // A fixed number of steps, enough for most prose, spares a mispredicted branch a block.
        for (int done = 0; done < found; done += 32) {
            for (int step = 0; step < 32; ++step) {
                edges[count + done + step] = static_cast<uint32_t>(offset) + std::countr_zero(changes);
                changes &= changes - 1;
            }
        }
        count += found;
    }
    return count;
}

} // namespace
} // namespace stylomap::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stylomap {

HWY_EXPORT(findTokenEdges);

size_t findTokenEdges(std::string_view text, uint32_t* edges) {
    return HWY_DYNAMIC_DISPATCH(findTokenEdges)(text, edges);
}

} // namespace stylomap
#endif
