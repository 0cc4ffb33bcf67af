#include "core/store/text_cache.h"

#include "core/base/digest.h"
#include "core/corpus/import.h"
#include "core/store/bundled.h"

namespace stylomap {

// By what was read, so that a sub-corpus shares the texts of its whole.
QString TextCache::keyOf(const CorpusRecord& record) {
    QStringList parts = record.sources;
    for (const TextRecord& text : record.texts) {
        parts << text.name << text.wordsDigest << text.annotationDigest;
    }
    return digestOf({parts.join('\n').toUtf8()});
}

Corpus TextCache::load(const CorpusRecord& record, bool bundled, const Job& job) {
    if (bundled || !sourcesChanged(record)) {
        const QString key = keyOf(record);
        const std::scoped_lock lock(m_mutex);
        if (const auto kept = std::ranges::find(m_recent, key, [](const auto& entry) { return entry.first; });
            kept != m_recent.end()) {
            m_recent.splice(m_recent.begin(), m_recent, kept);
            return {record, kept->second};
        }
    }
    Corpus corpus = bundled ? loadBundledNovels(record, job) : importCorpus(record, job);
    keep(corpus);
    if (corpus.record != record) {
        const std::scoped_lock lock(m_mutex);
        m_rereadings.push_back(corpus.record);
        if (m_listener) {
            m_listener();
        }
    }
    return corpus;
}

std::vector<CorpusRecord> TextCache::takeRereadings() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_rereadings, {});
}

void TextCache::whenReread(std::function<void()> listener) {
    const std::scoped_lock lock(m_mutex);
    m_listener = std::move(listener);
}

std::shared_ptr<const FrequencyTable> TextCache::table(const QString& key, int features,
                                                       const std::function<FrequencyTable(int)>& count) {
    constexpr int forSliders = 5000;
    std::unique_lock lock(m_mutex);
    if (key == m_tableKey && features <= m_tableFeatures) {
        return m_table;
    }
    const int wanted = key == m_tableKey ? std::max(features, std::min(8 * features, forSliders)) : features;
    lock.unlock();
    auto counted = std::make_shared<const FrequencyTable>(count(wanted));
    lock.lock();
    m_tableKey = key;
    m_tableFeatures = wanted;
    return m_table = counted;
}

void TextCache::keep(const Corpus& corpus) {

    const QString key = keyOf(corpus.record);
    const std::scoped_lock lock(m_mutex);
    m_recent.remove_if([&](const auto& entry) { return entry.first == key; });
    m_recent.emplace_front(key, corpus.contents);
    m_recent.resize(std::min(m_recent.size(), m_mostKept));
}

} // namespace stylomap
