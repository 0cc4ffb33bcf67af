#pragma once

// The texts of the last few corpora, so that each analysis need not read or count them again.

#include "core/corpus/corpus.h"

#include <list>

namespace stylomap {

/// Any thread may use it.
class TextCache {
public:
    explicit TextCache(int corpora = 4) : m_mostKept(std::max(corpora, 1)) {}

    /// The corpus with its texts. If they have changed on disk they are read again, and the record with them.
    Corpus load(const CorpusRecord& record, bool bundled, const Job& job);
    void keep(const Corpus& corpus);

    /// The records that load() found to differ from what it was given.
    std::vector<CorpusRecord> takeRereadings();
    /// Called when there is one, on the thread that read it.
    void whenReread(std::function<void()> listener);

    /// At least `features` rows of the table that `key` identifies, where it has so many. A slider asks for a
    /// few more each time, so a table that was too short is counted well beyond.
    std::shared_ptr<const FrequencyTable> table(const QString& key, int features,
                                                const std::function<FrequencyTable(int features)>& count);

private:
    static QString keyOf(const CorpusRecord& record);

    size_t m_mostKept;
    std::mutex m_mutex;
    std::list<std::pair<QString, std::shared_ptr<const Contents>>> m_recent;
    std::vector<CorpusRecord> m_rereadings;
    std::function<void()> m_listener;
    QString m_tableKey;
    int m_tableFeatures = 0;
    std::shared_ptr<const FrequencyTable> m_table;
};

} // namespace stylomap
