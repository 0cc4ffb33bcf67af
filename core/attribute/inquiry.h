#pragma once

#include "core/experiment/roster.h"

namespace stylomap {

/// Who is asked about, and with which features.
struct Question {
    QStringList disputed;        ///< names of units
    QStringList excludedAuthors; ///< their texts leave the known set, but a disputed one stays disputed
    FeatureSetting features;
    WordFilter filter;
    Selection selection{1000};
    uint64_t seed = 1;
};

/// The corpus, divided into the disputed and the known.
struct Inquiry {
    Inquiry(Corpus whole, Question asked);

    Corpus corpus;
    Question question;
    Units disputed;
    Roster known;
    QStringList setAside; ///< the rest of the disputed texts' works, and their duplicates

    /// The known units, then the disputed.
    [[nodiscard]] Units allUnits() const;
    [[nodiscard]] bool hasTexts() const { return corpus.contents && corpus.contents->table() == nullptr; }
    /// Says what left the known set.
    [[nodiscard]] QString setAsideNote() const;
    /// Than all the known texts: by the metadata, or where that is silent, by its commonest words.
    [[nodiscard]] bool isInAnotherLanguage(const Unit& text) const;

private:
    std::vector<uint8_t> m_foreign; ///< by text of the corpus
};

/// The corpus with the texts of another added, without authors. `added` gets their names, which are made
/// unique.
Corpus withDisputedTexts(const Corpus& corpus, const Corpus& others, QStringList& added, const Job& job);

} // namespace stylomap
