#pragma once

#include "core/corpus/corpus.h"

#include <list>

namespace stylomap {

/// The texts of the last few corpora, so that Compute does not read them again. Any thread may use it.
class TextCache {
public:
    /// The corpus with its texts. If they have changed on disk they are read again, and the record with them.
    Corpus load(const CorpusRecord& record, bool bundled, const Job& job);
    void keep(const Corpus& corpus);

private:
    static QString keyOf(const CorpusRecord& record);

    std::mutex m_mutex;
    std::list<std::pair<QString, std::shared_ptr<const Contents>>> m_recent;
};

} // namespace stylomap
