#pragma once

// The inner loop of sequential minimal optimisation, in vectors.

#include "core/base/floats.h"

#include <span>

namespace stylomap {

/// One duel on its way to the optimum. With β = y α, each point's error is y - Σ β K - bias.
struct Descent {
    float* products = nullptr; ///< between every two points; the padding must be finite
    ptrdiff_t stride = 0;
    float overshoot = 1; ///< over-relaxation, which saves up to half the steps

    // A value for each point, and 0 in the padding.
    float* squares = nullptr;
    float* errors = nullptr;
    float* roomUp = nullptr; ///< from β to its bounds
    float* roomDown = nullptr;

    int stepsLeft = 0;
    bool isChoosy = false; ///< takes the partner that gains most, as libsvm does, for a second pass a step

    // The last step, which the errors have yet to take in. At a stop, the two that are furthest from the
    // optimum.
    int rising = 0;
    int falling = 0;
    float length = 0;
    float middle = 0; ///< moves from the errors to the bias, which keeps them small and so precise
    double bias = 0;

    [[nodiscard]] float gap() const { return errors[rising] - errors[falling]; }
    /// By the default tolerance of libsvm, and so of scikit-learn and stylo.
    [[nodiscard]] bool isOptimal() const { return gap() < 1e-3F; }
};

/// Steps all of them in turn, since each step of one waits for its last. Returns one that is optimal or
/// has no steps left. Neither the company nor the instruction set changes a bit.
Descent* descendUntilOneStops(std::span<Descent* const> descents);

/// Rows of floats that lie a fixed distance apart.
struct Block {
    const float* start;
    ptrdiff_t stride;
    int rows;
    int columns;
};

void copyBlock(const Block& block, float* to, ptrdiff_t stride);

} // namespace stylomap
