#include "core/features/counting_kernels.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/features/counting_kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stylomap::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

/// Keeps the values from `low` to before `low + reach`, or their positions.
template <bool Positions>
size_t keepWithin(std::span<const uint32_t> values, uint32_t low, uint32_t reach, uint32_t* kept) {
    const hn::CappedTag<uint32_t, kernelSlack> tag;
    auto positions = hn::Iota(tag, 0);
    size_t count = 0;
    size_t at = 0;
    // A value below `low` wraps round to a large number.
    for (; at + hn::Lanes(tag) <= values.size(); at += hn::Lanes(tag)) {
        const auto some = hn::LoadU(tag, &values[at]);
        const auto within = hn::Lt(hn::Sub(some, hn::Set(tag, low)), hn::Set(tag, reach));
        hn::StoreU(hn::Compress(Positions ? positions : some, within), tag, kept + count);
        count += hn::CountTrue(tag, within);
        positions = hn::Add(positions, hn::Set(tag, hn::Lanes(tag)));
    }
    for (; at < values.size(); ++at) {
        kept[count] = Positions ? static_cast<uint32_t>(at) : values[at];
        count += static_cast<size_t>(values[at] - low < reach);
    }
    return count;
}

size_t keepBetween(std::span<const uint32_t> items, uint32_t low, uint32_t high, uint32_t* kept) {
    return keepWithin<false>(items, low, high - low, kept);
}

size_t findReaching(std::span<const uint32_t> totals, uint32_t floor, uint32_t* positions) {
    return keepWithin<true>(totals, floor, 0U - floor, positions);
}

void divideRows(Matrix& table, const Matrix& divisors) {
    const hn::CappedTag<double, Matrix::lanes> tag;
    for (int row = 0; row < table.rows(); ++row) {
        for (size_t at = 0; std::cmp_less(at, table.stride()); at += hn::Lanes(tag)) {
            hn::Store(hn::Div(hn::Load(tag, table.row(row) + at), hn::Load(tag, divisors.row(0) + at)), tag,
                      table.row(row) + at);
        }
    }
}

} // namespace
} // namespace stylomap::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stylomap {

HWY_EXPORT(keepBetween);
HWY_EXPORT(findReaching);
HWY_EXPORT(divideRows);

size_t findReaching(std::span<const uint32_t> totals, uint32_t floor, uint32_t* positions) {
    return HWY_DYNAMIC_DISPATCH(findReaching)(totals, floor, positions);
}

size_t keepBetween(std::span<const uint32_t> items, uint32_t low, uint32_t high, uint32_t* kept) {
    return HWY_DYNAMIC_DISPATCH(keepBetween)(items, low, high, kept);
}

void divideRows(Matrix& table, const Matrix& divisors) {
    HWY_DYNAMIC_DISPATCH(divideRows)(table, divisors);
}

} // namespace stylomap
#endif
