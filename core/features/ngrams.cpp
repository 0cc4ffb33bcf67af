#include "core/features/ngrams.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/features/sorting.h"
#include "core/text/layer_builder.h"

#include <QtEndian>

#include <tsl/robin_map.h>

#include <bit>
#include <ranges>

namespace stylomap {
namespace {

using Numbers = std::vector<uint32_t>;

/// A layer's words as runs of characters.
struct GramSpelling {
    LayerPtr letters; ///< each word of the vocabulary, with a space after it
    Numbers starts{0};

    GramSpelling() = default;
    explicit GramSpelling(const Vocabulary& words) {
        LayerBuilder builder;
        std::array<uint32_t, 128> asciiIds{};
        asciiIds.fill(~0U);
        for (uint32_t id = 0; id < words.size(); ++id) {
            const std::string word = std::string(words[id]) + ' ';
            for (size_t at = 0; at < word.size();) {
                const auto lead = static_cast<unsigned char>(word[at]);
                const size_t bytes = std::max(std::countl_one(lead), 1);
                const uint32_t letter =
                    bytes == 1 && asciiIds[lead] != ~0U ? asciiIds[lead] : builder.idOf({&word[at], bytes});
                if (bytes == 1) {
                    asciiIds[lead] = letter;
                }
                builder.items().push_back(letter);
                at += bytes;
            }
            starts.push_back(static_cast<uint32_t>(builder.items().size()));
        }
        letters = builder.finish();
    }

    [[nodiscard]] Numbers spell(const Layer& layer, const Numbers& numberOf) const {
        // Copying whole blocks past a word's end is quicker than a loop of its length.
        constexpr size_t block = 16;
        Numbers numbered(letters->items.size() + block);
        std::ranges::transform(letters->items, numbered.begin(),
                               [&](uint32_t letter) { return numberOf[letter]; });
        Numbers text(layer.characters() + 1 + block);
        uint32_t* end = text.data();
        for (const uint32_t word : layer.items) {
            const size_t length = starts[word + 1] - starts[word];
            for (size_t done = 0; done < length; done += block) {
                std::copy_n(&numbered[starts[word] + done], block, end + done);
            }
            end += length;
        }
        text.resize(layer.characters());
        return text;
    }
};

/// Merges the vocabularies in code point order, and gives each entry's number there.
std::vector<Numbers> mergeVocabularies(const std::vector<LayerPtr>& layers, Vocabulary& merged) {
    LayerBuilder builder(layers.empty() ? 0 : 2 * layers.front()->vocabulary.size());
    std::vector<Numbers> numberOf(layers.size());
    for (size_t text = 0; text < layers.size(); ++text) {
        numberOf[text].resize(layers[text]->vocabulary.size());
        for (uint32_t id = 0; id < numberOf[text].size(); ++id) {
            numberOf[text][id] = builder.idOf(layers[text]->vocabulary[id]);
        }
    }
    const LayerPtr all = builder.finish();
    const Vocabulary& entries = all->vocabulary;
    // The first eight bytes order most entries, and numbers sort far faster than strings.
    std::vector<uint64_t> keys(entries.size());
    for (uint32_t id = 0; id < entries.size(); ++id) {
        std::array<char, sizeof(uint64_t)> start{};
        entries[id].copy(start.data(), start.size());
        keys[id] = qFromBigEndian<quint64>(start.data());
    }
    std::vector<uint32_t> order = positionsByKey(keys);
    for (auto run = order.begin(), end = run; run != order.end(); run = end) {
        end = std::find_if(run, order.end(), [&](uint32_t id) { return keys[id] != keys[*run]; });
        std::sort(run, end, [&](uint32_t a, uint32_t b) { return entries[a] < entries[b]; });
    }
    Numbers rankOf(entries.size());
    for (const uint32_t id : order) {
        rankOf[id] = merged.append(entries[id]);
    }
    for (Numbers& numbers : numberOf) {
        std::ranges::transform(numbers, numbers.begin(), [&](uint32_t id) { return rankOf[id]; });
    }
    return numberOf;
}

struct KeyHash {
    size_t operator()(uint64_t key) const { return ((key ^ (key >> 32U)) * 0x9e3779b97f4a7c15ULL) >> 32U; }
};

} // namespace

double memoryForNgrams(double items, const FeatureSetting& setting, int threads) {
    // Nearly every run of several words is new, and costs a key, a rank and a count in each thread.
    const bool sparse = setting.level == Level::Words && setting.countsWords() && setting.n > 1;
    return items * (sparse ? 56 + (4.0 * threads) : 8);
}

Ngrams::Ngrams(const std::vector<LayerPtr>& layers, const FeatureSetting& setting, const Job& job)
    : m_setting(setting), m_streams(layers.size()) {
    const bool chars = setting.level == Level::Chars;
    constexpr double lettersInWord = 7;
    double length = 0;
    for (const LayerPtr& layer : layers) {
        length += static_cast<double>(layer->items.size()) * (chars ? lettersInWord : 1);
    }
    refuseWhatCannotFit(memoryForNgrams(length, setting, job.threads()));
    std::vector<GramSpelling> spellings(layers.size());
    std::vector<LayerPtr> alphabets = layers;
    if (chars) {
        job.part(0, 0.1).forEach(countOf(layers), [&](int text, int) {
            spellings[text] = GramSpelling(layers[text]->vocabulary);
            alphabets[text] = spellings[text].letters;
        });
    }
    std::vector<Numbers> numberOf = mergeVocabularies(alphabets, m_items);
    m_itemBits = std::max<unsigned>(std::bit_width(m_items.size()), 1);
    if (!chars && setting.n == 1) {
        for (size_t text = 0; text < layers.size(); ++text) {
            m_streams[text] = {
                {layers[text], &layers[text]->items}, std::move(numberOf[text]), layers[text]->counts};
        }
        return;
    }
    const auto itemsOf = [&](int text) {
        if (chars) {
            return spellings[text].spell(*layers[text], numberOf[text]);
        }
        Numbers items(layers[text]->items.size());
        std::ranges::transform(layers[text]->items, items.begin(),
                               [&](uint32_t item) { return numberOf[text][item]; });
        return items;
    };
    for (int done = 0; done < setting.n; done += m_stages.back().addedItems) {
        addStage(done, itemsOf, job.part(0.1, 1));
    }
}

template <class ItemsOf>
void Ngrams::addStage(int itemsSoFar, const ItemsOf& itemsOf, const Job& job) {
    const int added = std::min<int>(m_setting.n - itemsSoFar, (itemsSoFar == 0 ? 63 : 32) / m_itemBits);
    const unsigned addedBits = added * m_itemBits;
    std::vector<std::vector<uint64_t>> keysOfText(m_streams.size());
    job.forEach(countOf(m_streams), [&](int text, int) {
        Numbers items = itemsOf(text);
        const NgramStream& shorter = m_streams[text];
        const size_t span = itemsSoFar + added;
        tsl::robin_map<uint64_t, uint32_t, KeyHash> ids(
            m_setting.level == Level::Words && m_setting.countsWords() ? items.size() * 2 : 1U << 16U);
        Numbers counts;
        uint64_t window = 0;
        for (size_t last = 0; last < items.size(); ++last) {
            window = ((window << m_itemBits) | items[last]) & ((1ULL << addedBits) - 1);
            if (last + 1 < span) {
                continue;
            }
            const size_t first = last + 1 - span;
            const uint64_t key =
                itemsSoFar == 0
                    ? window
                    : (uint64_t{shorter.featureOf[(*shorter.items)[first]]} << addedBits) | window;
            auto known = ids.find(key);
            if (known == ids.end()) {
                known = ids.emplace(key, static_cast<uint32_t>(ids.size())).first;
                keysOfText[text].push_back(key);
                counts.push_back(0);
            }
            ++counts[known->second];
            items[first] = known->second;
        }
        items.resize(items.size() + 1 - std::min(span, items.size() + 1));
        m_streams[text].counts = std::move(counts);
        m_streams[text].items = std::make_shared<const Numbers>(std::move(items));
    });

    std::vector<uint64_t> keys;
    for (const std::vector<uint64_t>& some : keysOfText) {
        keys.insert(keys.end(), some.begin(), some.end());
    }
    Stage& stage = m_stages.emplace_back(Stage{added, {}});
    Numbers numbers(keys.size());
    for (const uint32_t position : positionsByKey(keys)) {
        if (stage.keys.empty() || stage.keys.back() != keys[position]) {
            stage.keys.push_back(keys[position]);
        }
        numbers[position] = static_cast<uint32_t>(stage.keys.size() - 1);
    }
    auto next = numbers.begin();
    for (NgramStream& stream : m_streams) {
        stream.featureOf.assign(next, next + std::ssize(stream.counts));
        next += std::ssize(stream.counts);
    }
}

template <class Visit>
void Ngrams::forEachItemBackwards(uint32_t feature, const Visit& visit) const {
    if (m_stages.empty()) {
        visit(feature);
    }
    uint64_t key = feature;
    for (const auto& stage : std::views::reverse(m_stages)) {
        key = stage.keys[key];
        for (int item = 0; item < stage.addedItems; ++item, key >>= m_itemBits) {
            visit(static_cast<uint32_t>(key & ((1ULL << m_itemBits) - 1)));
        }
    }
}

uint32_t Ngrams::features() const {
    return m_stages.empty() ? m_items.size() : static_cast<uint32_t>(m_stages.back().keys.size());
}

std::string Ngrams::bytesOf(uint32_t feature) const {
    std::string name;
    forEachItemBackwards(feature, [&](uint32_t item) {
        if (m_setting.level == Level::Words && !name.empty()) {
            name.insert(0, 1, ' ');
        }
        name.insert(0, m_items[item]);
    });
    return name;
}

QString Ngrams::nameOf(uint32_t feature) const {
    return QString::fromStdString(bytesOf(feature));
}

std::optional<uint32_t> Ngrams::find(const QString& name) const {
    const std::string wanted = name.toStdString();
    uint32_t low = 0;
    for (uint32_t high = features(); low < high;) {
        const uint32_t middle = std::midpoint(low, high);
        bytesOf(middle) < wanted ? low = middle + 1 : high = middle;
    }
    return low < features() && bytesOf(low) == wanted ? std::optional(low) : std::nullopt;
}

std::vector<uint8_t> Ngrams::featuresWithItem(const std::function<bool(const QString&)>& test) const {
    std::vector<uint8_t> items(m_items.size());
    for (uint32_t item = 0; item < m_items.size(); ++item) {
        items[item] = static_cast<uint8_t>(test(m_items.text(item)));
    }
    std::vector<uint8_t> marked(features());
    for (uint32_t feature = 0; feature < marked.size(); ++feature) {
        forEachItemBackwards(feature, [&](uint32_t item) { marked[feature] |= items[item]; });
    }
    return marked;
}

} // namespace stylomap
