#include "core/corpus/inspection.h"

#include "core/base/numbers.h"
#include "core/corpus/habits.h"
#include "core/text/unicode.h"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <bit>
#include <bitset>
#include <map>
#include <set>

namespace stylomap {
namespace {

constexpr size_t runWords = 8;

uint64_t wordHash(std::string_view word) {
    uint64_t hash = 0xcbf29ce484222325ULL; // FNV-1a
    for (const unsigned char byte : word) {
        hash = (hash ^ byte) * 0x100000001b3ULL;
    }
    return (hash ^ (hash >> 32U)) * 0x9e3779b97f4a7c15ULL;
}

/// A word's bits leave the hash after eight more words, so it always stands for the last eight.
uint64_t extendRun(uint64_t run, uint64_t word) {
    return (run << (64 / runWords)) + word;
}

/// The hashes of runs of eight words, at places spread evenly over a text. Whatever holds most of them holds
/// the text.
std::vector<uint64_t> probesOf(const Layer& words) {
    constexpr size_t mostProbes = 48;
    constexpr size_t fewestProbes = 3; // fewer could be a stock phrase
    const size_t count = std::min(mostProbes, words.items.size() / runWords);
    std::set<uint64_t> probes;
    for (size_t probe = 0; probe < count; ++probe) {
        const size_t start = probe * words.items.size() / count;
        uint64_t run = 0;
        for (size_t at = start; at < start + runWords; ++at) {
            run = extendRun(run, wordHash(words.vocabulary[words.items[at]]));
        }
        probes.insert(run);
    }
    return probes.size() >= fewestProbes ? std::vector(probes.begin(), probes.end())
                                         : std::vector<uint64_t>();
}

/// Finds which texts' probes occur in a text.
class ProbeIndex {
public:
    explicit ProbeIndex(const std::vector<std::vector<uint64_t>>& probes) {
        constexpr size_t mostOwners =
            32; // a run in more texts than this is a formula, and would cost quadratic time
        m_filter.resize(std::bit_ceil(probes.size() * 64));
        for (int text = 0; text < std::ssize(probes); ++text) {
            for (const uint64_t probe : probes[text]) {
                std::vector<int>& owners = m_owners[probe];
                if (owners.size() < mostOwners) {
                    owners.push_back(text);
                }
                m_filter[bitOf(probe) / 64] |= 1ULL << (bitOf(probe) % 64);
            }
        }
    }

    /// For each text, how many of its probes are in these words.
    [[nodiscard]] std::map<int, size_t> matches(const Layer& words) const {
        std::vector<uint64_t> hashes(words.vocabulary.size());
        for (uint32_t id = 0; id < hashes.size(); ++id) {
            hashes[id] = wordHash(words.vocabulary[id]);
        }
        std::set<uint64_t> found;
        uint64_t run = 0;
        for (const uint32_t item : words.items) {
            run = extendRun(run, hashes[item]);
            if (((m_filter[bitOf(run) / 64] >> (bitOf(run) % 64)) & 1U) != 0 && m_owners.contains(run)) {
                found.insert(run);
            }
        }
        std::map<int, size_t> counts;
        for (const uint64_t probe : found) {
            for (const int owner : m_owners.at(probe)) {
                ++counts[owner];
            }
        }
        return counts;
    }

private:
    [[nodiscard]] size_t bitOf(uint64_t run) const { return (run >> 32U) & ((m_filter.size() * 64) - 1); }

    struct HighBits {
        size_t operator()(uint64_t run) const { return run >> 32U; }
    };

    std::vector<uint64_t> m_filter;
    tsl::robin_map<uint64_t, std::vector<int>, HighBits> m_owners;
};

/// The words that are among the commonest in the most texts: the function words of the corpus's language.
tsl::robin_set<std::string_view> sharedWords(const Corpus& corpus) {
    constexpr int commonest = 30;
    tsl::robin_map<std::string_view, int> votes;
    for (int text = 0; text < countOf(corpus.record.texts); ++text) {
        const Layer& words = *corpus.contents->text(text).words;
        std::vector<int> ids = indices(countOf(words.counts));
        const auto end = ids.begin() + std::min(commonest, countOf(ids));
        std::ranges::partial_sort(ids, end, {}, [&](int id) { return std::pair(~words.counts[id], id); });
        for (auto id = ids.begin(); id != end; ++id) {
            ++votes[words.vocabulary[*id]];
        }
    }
    std::vector<std::pair<std::string_view, int>> ranked(votes.begin(), votes.end());
    std::ranges::sort(ranked, {}, [](const auto& vote) { return std::pair(-vote.second, vote.first); });
    tsl::robin_set<std::string_view> shared;
    for (int rank = 0; rank < std::min(commonest, countOf(ranked)); ++rank) {
        shared.insert(ranked[rank].first);
    }
    return shared;
}

} // namespace

void findContainedTexts(Corpus& corpus, const Job& job) {
    std::vector<TextRecord>& texts = corpus.record.texts;
    // Longer texts come first, and a text points only to one before it: so no two point to each other.
    const std::vector<int> order = orderBy(
        countOf(texts), [&](int text) { return std::pair(-texts[text].words, texts[text].wordsDigest); });
    const bool hasWords = corpus.record.kind == CorpusKind::Texts;
    std::vector<std::vector<uint64_t>> probes(texts.size());
    for (int place = 0; place < countOf(order); ++place) {
        TextRecord& text = texts[order[place]];
        if (place > 0 && text.wordsDigest == texts[order[place - 1]].wordsDigest) {
            if (text.words > 0 || !hasWords) {
                text.containedIn = texts[order[place - 1]].name;
            }
        } else if (hasWords) {
            probes[place] = probesOf(*corpus.contents->text(order[place]).words);
        }
    }
    if (!hasWords) {
        return;
    }

    const ProbeIndex index(probes);
    std::vector<std::map<int, size_t>> matches(texts.size());
    job.forEach(countOf(order), [&](int place, int) {
        matches[place] = index.matches(*corpus.contents->text(order[place]).words);
    });
    for (int holder = 0; holder < countOf(order); ++holder) {
        for (const auto& [held, count] : matches[holder]) {
            QString& containedIn = texts[order[held]].containedIn;
            if (held > holder && count * 2 >= probes[held].size() && containedIn.isEmpty()) {
                containedIn = texts[order[holder]].name;
            }
        }
    }
}

std::vector<uint8_t> foreignTexts(const Corpus& corpus, const Job& job) {
    const std::vector<TextRecord>& texts = corpus.record.texts;
    const tsl::robin_set<std::string_view> shared = sharedWords(corpus);
    // Most words can be ruled out by their length and last byte.
    std::bitset<4096> filter;
    const auto slotOf = [&](std::string_view word) {
        return ((word.size() << 8U) + static_cast<uint8_t>(word.back())) % filter.size();
    };
    for (const std::string_view word : shared) {
        filter.set(slotOf(word));
    }
    std::vector<double> sharedShare(texts.size());
    job.forEach(countOf(texts), [&](int index, int) {
        const Layer& words = *corpus.contents->text(index).words;
        for (uint32_t id = 0; id < words.vocabulary.size(); ++id) {
            if (filter[slotOf(words.vocabulary[id])] && shared.contains(words.vocabulary[id])) {
                sharedShare[index] += words.counts[id] / static_cast<double>(texts[index].words);
            }
        }
    });
    constexpr int enoughWords = 100;
    const double usual = medianOf(sharedShare);
    std::vector<uint8_t> foreign(texts.size());
    for (size_t index = 0; index < texts.size(); ++index) {
        foreign[index] =
            static_cast<uint8_t>(texts[index].words >= enoughWords && sharedShare[index] < 0.4 * usual);
    }
    return foreign;
}

void inspectTexts(Corpus& corpus, const Job& job) {
    const std::vector<uint8_t> foreign = foreignTexts(corpus, job.part(0, 0.5));
    job.part(0.5, 0.7).forEach(countOf(foreign), [&](int index, int) {
        TextRecord& text = corpus.record.texts[index];
        const TextContent& content = corpus.contents->text(index);
        text.seemsForeign = foreign[index] != 0;
        for (uint32_t id = 0; id < content.words->vocabulary.size(); ++id) {
            if (mixesLatinAndCyrillic(content.words->vocabulary[id])) {
                text.mixedScriptWords += content.words->counts[id];
            }
        }
    });
    findHabits(corpus, job.part(0.7, 1));
}

void digestAnnotations(Corpus& corpus, const Job& job) {
    job.forEach(countOf(corpus.record.texts), [&](int index, int) {
        if (TextRecord& text = corpus.record.texts[index]; !text.annotator.isEmpty()) {
            text.annotationDigest = corpus.contents->text(index).digestAnnotation();
        }
    });
}

} // namespace stylomap
