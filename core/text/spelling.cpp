#include "core/text/spelling.h"

#include "core/text/lines.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <bitset>

namespace stylomap {
namespace {

enum class Place : uint8_t { Anywhere, AfterVowel, AfterGreekConsonant, AtWordEnd, InHebrewWord };

struct Fold {
    char16_t first;
    char16_t last;
    const char* to; ///< null for Unicode's compatibility decomposition
    Place place = Place::Anywhere;
    std::string_view language{};
};

// The first row that fits applies. docs/method.md lists them in words.
constexpr std::array folds{
    Fold{u'ſ', u'ſ', "s"},
    Fold{u'ꝛ', u'ꝛ', "r"},
    Fold{u'ĳ', u'ĳ', nullptr},
    Fold{u'ŀ', u'ŀ', nullptr},
    Fold{0xfb00, 0xfdef, nullptr}, // ligatures, and the presentation forms that PDF files leave behind
    Fold{0xfe70, 0xfefc, nullptr},
    Fold{0x364, 0x364, "\u0308", Place::AfterVowel}, // a small e above
    Fold{u'ϲ', u'ϲ', "ς", Place::AtWordEnd},
    Fold{u'ϲ', u'ϲ', "σ"},
    Fold{0x313, 0x313, "'", Place::AfterGreekConsonant}, // elision, as a combining comma,
    Fold{0x1fe4, 0x1fe4, "ρ'", Place::AtWordEnd},        // which NFC joins to a rho,
    Fold{0x1fbd, 0x1fbd, "'"},                           // as a koronis
    Fold{0x1fbf, 0x1fbf, "'"},                           // or as a breathing
    Fold{0x591, 0x5bd, ""},                              // Hebrew accents and points
    Fold{0x5bf, 0x5bf, ""},
    Fold{0x5c1, 0x5c2, ""},
    Fold{0x5c4, 0x5c5, ""},
    Fold{0x5c7, 0x5c7, ""},
    Fold{u'"', u'"', "\u05f4", Place::InHebrewWord}, // gershayim, as keyboards have it
    Fold{0x640, 0x640, ""},                          // tatweel
    Fold{0x64b, 0x652, ""},                          // Arabic vowel marks
    Fold{0x670, 0x670, ""},
    Fold{u'ş', u'ş', "ș", Place::Anywhere, "ro"},
    Fold{u'ţ', u'ţ', "ț", Place::Anywhere, "ro"},
    Fold{u'v', u'v', "u", Place::Anywhere, "la"},
    Fold{u'j', u'j', "i", Place::Anywhere, "la"},
    Fold{u'æ', u'æ', "ae", Place::Anywhere, "la"},
    Fold{u'œ', u'œ', "oe", Place::Anywhere, "la"},
};

struct LanguageRules {
    const char* language;
    bool ownCase; ///< ICU lower-cases it in its own way
    const char* commonWords;
};

constexpr std::array languagesWithRules{
    LanguageRules{"la", false, "et est non ut cum ad quod sed qui quae quam nec atque esse ab ex aut enim"},
    LanguageRules{"ro", false, "și şi să că în cu nu pe din mai ce lui era dar"},
    LanguageRules{"tr", true, "ve bir bu için ile gibi çok daha kadar sonra ama ben diye dedi"},
    LanguageRules{"az", true, "və bir bu ilə üçün ki də kimi mən onun sonra idi"},
    LanguageRules{"lt", true, ""},
};

const std::bitset<0x10000>& foldable() {
    static const auto points = [] {
        std::bitset<0x10000> found;
        for (const Fold& fold : folds) {
            for (size_t point = fold.first; point <= fold.last; ++point) {
                found.set(point);
            }
        }
        return found;
    }();
    return points;
}

bool isInPlace(Place place, UChar32 before, UChar32 after) {
    const auto follows = [&](std::u32string_view letters) {
        return letters.find(static_cast<char32_t>(before)) != std::u32string_view::npos;
    };
    const auto isHebrew = [](UChar32 point) { return point >= 0x591 && point <= 0x5ea; };
    switch (place) {
    case Place::AfterVowel:
        return follows(U"aeiouy");
    case Place::AfterGreekConsonant:
        return follows(U"βγδζθκλμνξπσςϲτφχψ");
    case Place::AtWordEnd: // an elided word goes on
        return (U_GET_GC_MASK(after) & (U_GC_L_MASK | U_GC_M_MASK)) == 0 && after != '\'' && after != 0x1fbd;
    case Place::InHebrewWord:
        return isHebrew(before) && isHebrew(after);
    default:
        return true;
    }
}

const Fold* foldFor(UChar32 before, UChar32 point, std::string_view rest, std::string_view language) {
    if (point > 0xffff || !foldable()[point]) {
        return nullptr;
    }
    UChar32 after = 0;
    if (size_t offset = 0; !rest.empty()) {
        U8_NEXT_UNSAFE(rest, offset, after);
    }
    const auto* const fold = std::ranges::find_if(folds, [&](const Fold& row) {
        return point >= row.first && point <= row.last &&
               (row.language.empty() || row.language == language) && isInPlace(row.place, before, after);
    });
    return fold != folds.end() ? &*fold : nullptr;
}

std::string replacementFor(UChar32 point, const Fold& fold) {
    if (fold.to != nullptr) {
        return fold.to;
    }
    const QString whole(QChar{point});
    const QString parts = whole.normalized(QString::NormalizationForm_KC);
    std::string replacement = parts.toStdString();
    if (parts != whole) {
        foldSpelling(replacement, {}); // a presentation form can hold a vowel mark
    }
    return replacement;
}

} // namespace

bool foldSpelling(std::string& text, std::string_view language) {
    std::string folded;
    size_t copied = 0;
    UChar32 before = 0;
    for (size_t offset = 0; offset < text.size();) {
        const size_t start = offset;
        UChar32 point = 0;
        U8_NEXT_UNSAFE(text, offset, point);
        if (const Fold* fold = foldFor(before, point, std::string_view(text).substr(offset), language)) {
            folded.append(text, copied, start - copied).append(replacementFor(point, *fold));
            copied = offset;
        }
        before = point;
    }
    if (copied > 0) {
        text = folded.append(text, copied);
    }
    return copied > 0;
}

Spelling essenceOf(const Spelling& spelling) {
    const bool matters = std::ranges::any_of(languagesWithRules, [&](const LanguageRules& rules) {
        return spelling.language == QLatin1String(rules.language) && (rules.ownCase || !spelling.keep);
    });
    return {matters ? spelling.language : QString(), spelling.keep};
}

QString languageWithRules(const std::vector<std::string_view>& commonestWords) {
    QString best;
    int most = 5; // neighbouring languages share up to so many
    for (const LanguageRules& rules : languagesWithRules) {
        int found = 0;
        for (std::string_view words = rules.commonWords; !words.empty();) {
            found += static_cast<int>(std::ranges::count(commonestWords, takeUntil(words, ' ')));
        }
        if (found > most) {
            most = found;
            best = rules.language;
        }
    }
    return best;
}

} // namespace stylomap
