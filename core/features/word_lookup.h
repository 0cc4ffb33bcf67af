#pragma once

// How often one typed word or phrase is used, by text and by author.

#include "core/corpus/units.h"

namespace stylomap {

struct WordUse {
    FeatureSetting setting; ///< with the n of what was typed
    QString feature;        ///< as features are spelled
    /// text, author, count, per_10000; most frequent first. A frequency table from elsewhere has no counts.
    Table byText;
    /// author, count, per_10000, of all their texts together; most frequent first.
    Table byAuthor;
};

/// What is typed is read as the texts were: "Don't" is the 2-gram "don t". Throws where the corpus is a
/// frequency table without it, since that does not mean that no one uses it.
WordUse lookUp(const Corpus& corpus, FeatureSetting setting, const QString& typed, const Job& job);

/// Who uses it most, in a sentence.
QString findingOf(const WordUse& use, const CorpusRecord& corpus);

} // namespace stylomap
