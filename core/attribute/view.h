#pragma once

// The ways in which the ridge method looks at a text.

#include "core/base/choice.h"
#include "core/text/layer.h"

#include <array>
#include <span>
#include <unordered_map>

namespace stylomap {

enum class ViewKind : uint8_t { Characters, Words, Frame, Shape };

struct ViewSpec : Choice {
    int longest;   ///< n-gram
    int kept;      ///< how many n-grams are used
    bool isMasked; ///< it sees no content words
};

inline constexpr std::array viewSpecs{
    ViewSpec{{"characters", QT_TRANSLATE_NOOP("stylomap::Tr", "letters"), ""}, 5, 30'000, false},
    ViewSpec{{"words", QT_TRANSLATE_NOOP("stylomap::Tr", "words"), ""}, 2, 20'000, false},
    ViewSpec{{"frame", QT_TRANSLATE_NOOP("stylomap::Tr", "frames"),
              QT_TRANSLATE_NOOP("stylomap::Tr", "In a frame, a* stands for any word but the commonest.")},
             3,
             5000,
             true},
    ViewSpec{{"shape", QT_TRANSLATE_NOOP("stylomap::Tr", "punctuation"),
              QT_TRANSLATE_NOOP("stylomap::Tr", "Here “a” stands for small letters, and “A” for a capital.")},
             6,
             2000,
             true},
};

/// The words that masking leaves.
constexpr int commonWords = 200;

/// What it puts for the others: a small word, one with a capital, and digits.
inline constexpr std::array maskNames{"a*", "A*", "0*"};

using Symbols = std::vector<uint32_t>;

/// Turns a text into numbers. The frame is its tokens with all but the commonest words masked (Stamatatos
/// 2017), and the shape its characters with each run of small letters as “a”.
class TextView {
public:
    /// Tokens that the `known` texts lack all get one number, which no known text has.
    TextView(ViewKind kind, bool punctuation, const std::vector<std::string>& known);

    [[nodiscard]] ViewKind kind() const { return m_kind; }
    [[nodiscard]] const ViewSpec& spec() const { return viewSpecs[static_cast<int>(m_kind)]; }
    [[nodiscard]] Symbols symbolsOf(std::string_view text) const;
    [[nodiscard]] QString nameOf(std::span<const uint32_t> symbols) const;
    /// The words that the frame keeps, the commonest first.
    [[nodiscard]] const QStringList& unmasked() const { return m_unmasked; }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    void split(std::string_view text, const std::function<void(std::string_view)>& visit) const;
    void mask(const std::vector<int>& spread);

    ViewKind m_kind;
    bool m_punctuation;
    QStringList m_unmasked;
    Vocabulary m_tokens; ///< the masks come first
    std::unordered_map<std::string, uint32_t, Hash, std::equal_to<>> m_numbers;
};

} // namespace stylomap
