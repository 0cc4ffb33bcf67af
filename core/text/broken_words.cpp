#include "core/text/broken_words.h"

#include "core/text/cuts.h"
#include "core/text/token_edges.h"
#include "core/text/unicode.h"
#include "core/text/word_counts.h"

#include <tsl/robin_map.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <set>

namespace stylomap {
namespace {

constexpr std::string_view softHyphen = "\u00ad";
constexpr std::array<std::string_view, 5> hyphenSigns{"-", "¬", "⸗", "\u2010", softHyphen};

using Halves = std::pair<std::string, std::string>;

struct Break {
    Cut gap; ///< the hyphen and the white space after it
    Halves halves;
    bool certain = false;
};

uint32_t categoryAt(std::string_view text, size_t at) {
    UChar32 point = 0;
    if (at < text.size()) {
        U8_SET_CP_START_UNSAFE(text, at);
        U8_NEXT_UNSAFE(text, at, point);
    }
    return U_GET_GC_MASK(point);
}

bool standsBetweenLetters(std::string_view text, size_t start, size_t end) {
    return start > 0 && (categoryAt(text, start - 1) & (U_GC_L_MASK | U_GC_M_MASK)) != 0 &&
           (categoryAt(text, end) & U_GC_L_MASK) != 0;
}

/// The words before and after some bytes.
Halves halvesAround(std::string_view text, size_t start, size_t end) {
    constexpr size_t longest = 200; // keeps the time linear in a text without spaces
    size_t first = start;
    while (first > 0 && start - first < longest && isTokenByte(text[first - 1])) {
        --first;
    }
    size_t last = end;
    while (last < text.size() && last - end < longest && isTokenByte(text[last])) {
        ++last;
    }
    U8_SET_CP_START_UNSAFE(text, first);
    if (last < text.size()) {
        U8_SET_CP_START_UNSAFE(text, last);
    }
    Halves halves;
    forEachWord(normalised(text.substr(first, start - first)),
                [&](std::string_view word) { halves.first = word; });
    forEachWord(normalised(text.substr(end, last - end)), [&](std::string_view word) {
        halves.second = halves.second.empty() ? std::string(word) : halves.second;
    });
    return halves;
}

bool isLayout(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

std::vector<Break> breaksIn(const Document& document, std::string_view text) {
    const char lineEnd = document.hasPrintedLines && text.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::vector<Break> breaks;
    for (size_t at = text.find(lineEnd), end = 0; at != std::string_view::npos;
         at = text.find(lineEnd, end)) {
        size_t start = at;
        while (start > 0 && isLayout(text[start - 1])) {
            --start;
        }
        end = std::find_if_not(text.begin() + at, text.end(), isLayout) - text.begin();
        const auto hyphen = static_cast<size_t>(finalHyphenSize(text.substr(0, start)));
        if (hyphen == 0 || !standsBetweenLetters(text, start - hyphen, end)) {
            continue;
        }
        // After an empty line, a capital starts a new paragraph.
        const std::string_view space = text.substr(start, end - start);
        const bool goesOn = (document.hasPrintedLines || space.find('\f') != std::string_view::npos) &&
                            categoryAt(text, end) != U_GC_LU_MASK;
        if (goesOn || std::ranges::count(space, lineEnd) == 1) {
            breaks.push_back({{static_cast<qsizetype>(start - hyphen), static_cast<qsizetype>(end)},
                              halvesAround(text, start - hyphen, end),
                              text.substr(start - hyphen, hyphen) == softHyphen});
        }
    }
    return breaks;
}

/// Which of the broken pairs also stand with a hyphen inside a line.
std::set<Halves> compoundsAmong(const std::vector<Break>& breaks, std::string_view text) {
    std::set<Halves> broken;
    for (const Break& found : breaks) {
        broken.insert(found.halves);
    }
    std::set<Halves> compounds;
    for (const std::string_view hyphen : hyphenSigns) {
        for (size_t at = hyphen == softHyphen ? std::string_view::npos : text.find(hyphen);
             at != std::string_view::npos; at = text.find(hyphen, at + 1)) {
            if (standsBetweenLetters(text, at, at + hyphen.size())) {
                if (Halves halves = halvesAround(text, at, at + hyphen.size()); broken.contains(halves)) {
                    compounds.insert(std::move(halves));
                }
            }
        }
    }
    return compounds;
}

/// For each half and each joined word, a number above 0 if it stands in the text other than at these breaks.
tsl::robin_map<std::string, int64_t> countsElsewhere(const std::vector<Break>& breaks,
                                                     const QByteArray& text) {
    tsl::robin_map<std::string, int64_t> counts;
    for (const Break& found : breaks) {
        --counts[found.halves.first];
        --counts[found.halves.second];
        counts.try_emplace(found.halves.first + found.halves.second);
    }
    std::vector<std::string> words;
    uint32_t enough = 1;
    for (const auto& [word, count] : counts) {
        words.push_back(word);
        enough = std::max(enough, static_cast<uint32_t>(1 - count));
    }
    const std::vector<uint32_t> inAll = countsOf(words, text, enough);
    for (size_t word = 0; word < words.size(); ++word) {
        counts[words[word]] += inAll[word];
    }
    return counts;
}

} // namespace

qsizetype finalHyphenSize(QByteArrayView text) {
    const std::string_view bytes(text.data(), text.size());
    const auto* const hyphen =
        std::ranges::find_if(hyphenSigns, [&](std::string_view sign) { return bytes.ends_with(sign); });
    return hyphen != hyphenSigns.end() ? std::ssize(*hyphen) : 0;
}

void joinBrokenWords(Document& document) {
    const std::string_view text(document.text.constData(), document.text.size());
    const std::vector<Break> breaks = breaksIn(document, text);
    if (breaks.empty()) {
        return;
    }
    const std::set<Halves> compounds = compoundsAmong(breaks, text);
    const auto counts = countsElsewhere(breaks, document.text);
    std::vector<Cut> cuts;
    for (const auto& [gap, halves, certain] : breaks) {
        const bool twoWords = counts.at(halves.first) > 0 && counts.at(halves.second) > 0 &&
                              counts.at(halves.first + halves.second) <= 0;
        if (certain || (!twoWords && !compounds.contains(halves))) {
            cuts.push_back(gap);
        }
    }
    cut(document, cuts);
}

} // namespace stylomap
