#include "core/text/words.h"

#include "core/text/layer_builder.h"
#include "core/text/spelling.h"
#include "core/text/tokens.h"
#include "core/text/unicode.h"

#include <tsl/robin_map.h>

#include <array>
#include <cstring>

namespace stylomap {
namespace {

/// A token of up to 16 bytes, padded with zeros, so that looking it up needs no string.
struct ShortToken {
    std::array<uint64_t, 2> halves{};

    /// `readable` is how many bytes may be read from the token's start.
    ShortToken(std::string_view token, size_t readable) {
        static constexpr std::array<uint64_t, 4> onesThenZeros{~0ULL, ~0ULL, 0, 0};
        std::array<uint64_t, 2> mask{};
        std::memcpy(mask.data(),
                    reinterpret_cast<const char*>(onesThenZeros.data()) + sizeof(mask) - token.size(),
                    sizeof(mask));
        if (readable >= sizeof(halves)) {
            std::memcpy(halves.data(), token.data(), sizeof(halves));
        } else {
            token.copy(reinterpret_cast<char*>(halves.data()), token.size());
        }
        halves = {halves[0] & mask[0], halves[1] & mask[1]};
    }

    bool operator==(const ShortToken& other) const {
        return ((halves[0] ^ other.halves[0]) | (halves[1] ^ other.halves[1])) == 0;
    }

    struct Hash {
        size_t operator()(const ShortToken& token) const {
            const uint64_t mixed =
                (token.halves[0] * 0x9e3779b97f4a7c15ULL) ^ (token.halves[1] * 0xbf58476d1ce4e5b9ULL);
            return ((mixed ^ (mixed >> 32U)) * 0x94d049bb133111ebULL) >> 32U;
        }
    };
};

/// Cuts text at ASCII spaces and punctuation, and asks Unicode only once about each different token.
class WordReader {
public:
    WordReader(std::string_view text, Splitting splitting, std::vector<uint32_t>* offsets,
               const Spelling& spelling)
        : m_text(text), m_splitting(splitting), m_spelling(essenceOf(spelling)), m_offsets(offsets),
          m_layer(expectedTokens(text)), m_short(expectedTokens(text) * 2) {
        m_layer.items().reserve(text.size() / 5);
    }

    LayerPtr read() {
        m_splitting == Splitting::Letters ? cutAtPunctuation() : cutAtSpaces();
        return m_layer.finish();
    }

private:
    void cutAtSpaces() {
        for (size_t start = 0, end = 0; start < m_text.size(); start = end + 1) {
            end = std::min(m_text.find_first_of(" \t\r\n", start), m_text.size());
            if (end > start) {
                add(start, end - start);
            }
        }
    }

    void cutAtPunctuation() {
        forEachTokenRange(m_text, [this](size_t offset, size_t size) { add(offset, size); });
    }

    /// A token's meaning is a word's number, or this bit and where its words stand in m_lists.
    static constexpr uint32_t listBit = 1U << 31U;

    static size_t expectedTokens(std::string_view text) { return std::min<size_t>(text.size() / 32, 16000); }

    void add(size_t offset, size_t size) {
        const std::string_view token(m_text.data() + offset, size);
        const uint32_t meaning = size <= sizeof(ShortToken)
                                     ? lookUp(m_short, ShortToken(token, m_text.size() - offset), token)
                                     : lookUp(m_long, token, token);
        if (meaning < listBit) {
            m_layer.items().push_back(meaning);
        } else {
            const uint32_t* list = &m_lists[meaning - listBit];
            for (uint32_t word = 1; word <= list[0]; ++word) {
                m_layer.items().push_back(list[word]);
            }
        }
        if (m_offsets != nullptr) {
            m_offsets->resize(m_layer.items().size(), static_cast<uint32_t>(offset));
        }
    }

    template <class Map, class Key>
    uint32_t lookUp(Map& meanings, const Key& key, std::string_view token) {
        const auto known = meanings.find(key);
        return known != meanings.end() ? known->second
                                       : meanings.emplace(key, interpret(token)).first->second;
    }

    uint32_t interpret(std::string_view token) {
        const auto start = static_cast<uint32_t>(m_lists.size());
        m_lists.push_back(0);
        const auto split = m_splitting == Splitting::Letters ? forEachWord : forEachSpacedWord;
        split(normalised(token, m_spelling),
              [this](std::string_view word) { m_lists.push_back(m_layer.idOf(word)); });
        m_lists[start] = static_cast<uint32_t>(m_lists.size()) - start - 1;
        return m_lists[start] == 1 ? m_lists.back() : listBit + start;
    }

    std::string_view m_text;
    Splitting m_splitting;
    Spelling m_spelling;
    std::vector<uint32_t>* m_offsets;
    LayerBuilder m_layer;
    tsl::robin_map<ShortToken, uint32_t, ShortToken::Hash> m_short;
    tsl::robin_map<std::string_view, uint32_t> m_long;
    std::vector<uint32_t> m_lists; ///< each a count, then that many words
};

} // namespace

LayerPtr wordsOf(QByteArrayView utf8, Splitting splitting, std::vector<uint32_t>* offsets,
                 const Spelling& spelling) {
    return WordReader({utf8.data(), static_cast<size_t>(utf8.size())}, splitting, offsets, spelling).read();
}

} // namespace stylomap
