#include "core/text/word_counts.h"

#include "core/text/tokens.h"
#include "core/text/unicode.h"
#include "core/text/words.h"

#include <tsl/robin_map.h>

#include <cstring>

namespace stylomap {
namespace {

constexpr size_t filterSize = 1U << 13U;

/// The same for a word of ASCII letters in any case.
size_t filterSlot(std::string_view word) {
    const auto letter = [&](size_t at) { return static_cast<size_t>(word[at]) & 31U; };
    return ((letter(0) << 10U) + (letter(word.size() / 2) << 5U) + letter(word.size() - 1) +
            (word.size() * 1237)) %
           filterSize;
}

/// The first token byte from `at` on that is no ASCII letter, or the text's size.
size_t nextOddByte(std::string_view text, size_t at) {
    // Eight bytes at a time, by the test for a zero byte in Warren, Hacker's Delight, 6-1.
    constexpr uint64_t ones = 0x0101010101010101ULL;
    for (uint64_t bytes = 0; at + sizeof(bytes) <= text.size(); at += sizeof(bytes)) {
        std::memcpy(&bytes, &text[at], sizeof(bytes));
        if (((bytes | ((bytes ^ (ones * '\'')) - ones) | ((bytes ^ (ones * '`')) - ones)) & (ones * 0x80)) !=
            0) {
            break;
        }
    }
    while (at < text.size() && static_cast<unsigned char>(text[at]) < 0x80 && text[at] != '\'' &&
           text[at] != '`') {
        ++at;
    }
    return at;
}

} // namespace

std::vector<uint32_t> countsOf(const std::vector<std::string>& words, QByteArrayView utf8, uint32_t enough) {
    // Nearly all tokens in ASCII can be ruled out without a look-up, and so can a common word that has
    // enough.
    std::vector<uint32_t> soughtIn(filterSize);
    tsl::robin_map<std::string_view, uint32_t> counts;
    for (const std::string& word : words) {
        if (counts.emplace(word, 0).second && !word.empty()) {
            ++soughtIn[filterSlot(word)];
        }
    }
    const std::string_view text(utf8.data(), utf8.size());
    std::string oddTokens;
    size_t odd = nextOddByte(text, 0);
    forEachTokenRange(text, [&](size_t offset, size_t size) {
        const std::string_view token(text.data() + offset, size);
        if (odd < offset + size) {
            oddTokens.append(token).push_back(' ');
            odd = nextOddByte(text, offset + size);
        } else if (soughtIn[filterSlot(token)] != 0) {
            if (const auto sought = counts.find(normalised(token));
                sought != counts.end() && ++sought.value() == enough) {
                --soughtIn[filterSlot(token)];
            }
        }
    });
    const LayerPtr layer = wordsOf(oddTokens);
    for (uint32_t id = 0; id < layer->vocabulary.size(); ++id) {
        if (const auto sought = counts.find(layer->vocabulary[id]); sought != counts.end()) {
            sought.value() += layer->counts[id];
        }
    }
    std::vector<uint32_t> found;
    std::ranges::transform(words, std::back_inserter(found),
                           [&](const std::string& word) { return std::min(counts[word], enough); });
    return found;
}

} // namespace stylomap
