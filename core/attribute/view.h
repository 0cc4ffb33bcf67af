#pragma once

// The ways in which the ridge method looks at a text.

#include "core/base/choice.h"

#include <array>

namespace stylomap {

enum class ViewKind : uint8_t { Characters, Words, Frame, Shape };

struct ViewSpec : Choice {
    int longest;   ///< n-gram
    int kept;      ///< how many n-grams are used
    double weight; ///< of its score in the mean
    bool isMasked; ///< it sees no content words
};

inline constexpr std::array viewSpecs{
    ViewSpec{{"characters", QT_TRANSLATE_NOOP("stylomap::Tr", "letters"), ""}, 5, 30'000, 1, false},
    ViewSpec{{"words", QT_TRANSLATE_NOOP("stylomap::Tr", "words"), ""}, 2, 20'000, 1, false},
    ViewSpec{{"frame", QT_TRANSLATE_NOOP("stylomap::Tr", "frames"),
              QT_TRANSLATE_NOOP("stylomap::Tr", "In a frame, a* stands for any word but the commonest.")},
             3,
             5000,
             0.5,
             true},
    ViewSpec{{"shape", QT_TRANSLATE_NOOP("stylomap::Tr", "punctuation"),
              QT_TRANSLATE_NOOP("stylomap::Tr", "Here “a” stands for small letters, and “A” for a capital.")},
             6,
             2000,
             1,
             true},
};

/// The words that masking leaves.
constexpr int commonWords = 200;

/// What it puts for the others: a small word, one with a capital, and digits.
inline constexpr std::array maskNames{"a*", "A*", "0*"};

} // namespace stylomap
