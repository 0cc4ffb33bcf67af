#include "core/classify/smo_kernel.h"

#include <algorithm>
#include <bit>
#include <cstdint>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/classify/smo_kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// libsvm's method and stopping rule. A step raises the β with the largest error among those below their upper
// bound, and lowers one with a smaller error among those above their lower bound. The two errors meet at a
// step of their gap over the points' squared distance, and at the optimum all meet at 0.
//
// Lowering the smallest error costs nothing to find, and suits texts that lie about equally far apart. A
// choosy step lowers the one with the largest gap² / distance.

HWY_BEFORE_NAMESPACE();
namespace stylomap::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, Floats::lanes> floats;
constexpr hn::RebindToSigned<decltype(floats)> integers;
using Vector = hn::Vec<decltype(floats)>;
using Integers = hn::Vec<decltype(integers)>;
constexpr ptrdiff_t width = hn::MaxLanes(floats);

constexpr float unbounded = 1e30F;
constexpr float leastDistance = 1e-12F;

void copyBlock(const Block& block, float* to, ptrdiff_t stride) {
    auto [from, fromStride, rows, columns] = block;
    for (; rows > 0; --rows, from += fromStride, to += stride) {
        if (columns < width) {
            std::copy_n(from, columns, to);
            continue;
        }
        for (ptrdiff_t at = 0; at < columns - width; at += width) {
            hn::StoreU(hn::LoadU(floats, from + at), floats, to + at);
        }
        hn::StoreU(hn::LoadU(floats, from + columns - width), floats, to + columns - width);
    }
}

/// A point's number replaces the last bits of its value, so that one maximum finds both, whatever the lanes.
struct Keys {
    int32_t numberBits;

    explicit Keys(ptrdiff_t stride)
        : numberBits(static_cast<int32_t>(std::bit_ceil(static_cast<uint32_t>(stride)) - 1)) {}

    [[nodiscard]] HWY_INLINE Vector of(Vector values, Integers numbers) const {
        return hn::BitCast(
            floats, hn::Or(hn::And(hn::BitCast(integers, values), hn::Set(integers, ~numberBits)), numbers));
    }
    [[nodiscard]] HWY_INLINE int numberIn(Vector keys) const {
        return hn::GetLane(hn::BitCast(integers, keys)) & numberBits;
    }
};

HWY_INLINE auto hasRoom(const float* rooms) {
    return hn::Gt(hn::Load(floats, rooms), hn::Zero(floats));
}

/// Takes the last step into the errors, and finds the largest and the smallest that can move.
HWY_INLINE void findExtremes(Descent& descent) {
    const ptrdiff_t stride = descent.stride;
    const float* toRising = descent.products + (descent.rising * stride);
    const float* toFalling = descent.products + (descent.falling * stride);
    const float* roomUp = descent.roomUp;
    const float* roomDown = descent.roomDown;
    float* errors = descent.errors;
    const Keys keys(stride);
    const Vector middle = hn::Set(floats, descent.middle);
    const Vector length = hn::Set(floats, descent.length);
    Vector largest = hn::Set(floats, -unbounded);
    Vector smallest = hn::Set(floats, unbounded);
    Integers numbers = hn::Iota(integers, 0);
    for (ptrdiff_t at = 0; at < stride; at += width) {
        const Vector nearer = hn::Sub(hn::Load(floats, toFalling + at), hn::Load(floats, toRising + at));
        const Vector error = hn::Add(hn::Sub(hn::Load(floats, errors + at), middle), hn::Mul(nearer, length));
        hn::Store(error, floats, errors + at);
        const Vector key = keys.of(error, numbers);
        largest = hn::IfThenElse(hasRoom(roomUp + at), hn::Max(largest, key), largest);
        smallest = hn::IfThenElse(hasRoom(roomDown + at), hn::Min(smallest, key), smallest);
        numbers = hn::Add(numbers, hn::Set(integers, width));
    }
    descent.rising = keys.numberIn(hn::MaxOfLanes(floats, largest));
    descent.falling = keys.numberIn(hn::MinOfLanes(floats, smallest));
    descent.length = descent.middle = 0;
}

HWY_INLINE int mostGainingPartner(const Descent& descent) {
    const Keys keys(descent.stride);
    const float* products = descent.products + (descent.rising * descent.stride);
    const Vector error = hn::Set(floats, descent.errors[descent.rising]);
    const Vector square = hn::Set(floats, descent.squares[descent.rising]);
    Vector most = hn::Zero(floats);
    Integers numbers = hn::Iota(integers, 0);
    for (ptrdiff_t at = 0; at < descent.stride; at += width) {
        const Vector other =
            hn::IfThenElse(hasRoom(descent.roomDown + at), hn::Load(floats, descent.errors + at), error);
        const Vector gap = hn::Max(hn::Sub(error, other), hn::Zero(floats));
        const Vector product = hn::Load(floats, products + at);
        const Vector distance =
            hn::Sub(hn::Add(square, hn::Load(floats, descent.squares + at)), hn::Add(product, product));
        most = hn::Max(
            most,
            keys.of(hn::Div(hn::Mul(gap, gap), hn::Max(distance, hn::Set(floats, leastDistance))), numbers));
        numbers = hn::Add(numbers, hn::Set(integers, width));
    }
    return keys.numberIn(hn::MaxOfLanes(floats, most));
}

HWY_INLINE void step(Descent& descent) {
    const int rising = descent.rising;
    descent.middle = (descent.errors[rising] + descent.errors[descent.falling]) / 2;
    descent.bias += descent.middle;
    const int falling = descent.falling = descent.isChoosy ? mostGainingPartner(descent) : descent.falling;
    const float distance = descent.squares[rising] + descent.squares[falling] -
                           (2 * descent.products[(rising * descent.stride) + falling]);
    const float wanted = descent.overshoot * descent.gap() / std::max(distance, leastDistance);
    const float room = std::min(descent.roomUp[rising], descent.roomDown[falling]);
    const float length = std::min(wanted, room);
    descent.roomUp[rising] -= length;
    descent.roomDown[rising] += length;
    descent.roomUp[falling] += length;
    descent.roomDown[falling] -= length;
    descent.length = length;
    --descent.stepsLeft;
}

Descent* descendUntilOneStops(std::span<Descent* const> descents) {
    for (;;) {
        for (Descent* descent : descents) {
            findExtremes(*descent);
        }
        Descent* stopped = nullptr;
        for (Descent* descent : descents) {
            if (descent->isOptimal() || descent->stepsLeft == 0) {
                stopped = descent;
            } else {
                step(*descent);
            }
        }
        if (stopped != nullptr) {
            return stopped;
        }
    }
}

} // namespace
} // namespace stylomap::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stylomap {

HWY_EXPORT(copyBlock);
HWY_EXPORT(descendUntilOneStops);

void copyBlock(const Block& block, float* to, ptrdiff_t stride) {
    HWY_DYNAMIC_DISPATCH(copyBlock)(block, to, stride);
}

Descent* descendUntilOneStops(std::span<Descent* const> descents) {
    return HWY_DYNAMIC_DISPATCH(descendUntilOneStops)(descents);
}

} // namespace stylomap
#endif
