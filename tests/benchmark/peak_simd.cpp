#include "tests/benchmark/probe.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/benchmark/peak_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stylomap::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

/// Returns how many operations it did. `factor` is 1, but the compiler must not know.
double spin(double factor) {
    constexpr int chains = 7;
    constexpr int rounds = 100'000'000;
    const hn::CappedTag<double, 8> tag;
    hn::Vec<decltype(tag)> products[chains];
    hn::Vec<decltype(tag)> sums[chains];
    for (int chain = 0; chain < chains; ++chain) {
        products[chain] = sums[chain] = hn::Set(tag, chain + factor);
    }
    for (int round = 0; round < rounds; ++round) {
        for (int chain = 0; chain < chains; ++chain) {
            products[chain] = hn::Mul(products[chain], hn::Set(tag, factor));
            sums[chain] = hn::Add(sums[chain], products[chain]);
        }
    }
    for (int chain = 1; chain < chains; ++chain) {
        sums[0] = hn::Add(sums[0], sums[chain]);
    }
    return hn::GetLane(sums[0]) > 0 ? 2.0 * chains * rounds * static_cast<double>(hn::Lanes(tag)) : 0;
}

} // namespace
} // namespace stylomap::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stylomap {

HWY_EXPORT(spin);

double peakOperationsPerMillisecond() {
    double operations = 0;
    const double milliseconds = millisecondsFor([&] { operations = HWY_DYNAMIC_DISPATCH(spin)(1); });
    return operations / milliseconds;
}

} // namespace stylomap
#endif
