#pragma once

// The question about some disputed texts, and the known texts that it is put to.

#include "core/base/note.h"
#include "core/experiment/roster.h"

namespace stylomap {

enum class Method : uint8_t { Ridge, Profile };

inline constexpr std::array attributionMethods{
    Choice{"ridge", QT_TRANSLATE_NOOP("stylomap::Tr", "several views"),
           QT_TRANSLATE_NOOP("stylomap::Tr", "Learns each author's habits from runs of letters, from words "
                                             "and from sentence frames. The stronger method.")},
    Choice{"profile", QT_TRANSLATE_NOOP("stylomap::Tr", "profile"),
           QT_TRANSLATE_NOOP(
               "stylomap::Tr",
               "Compares the text with each author's average frequencies of the features that you choose.")},
};

/// Who is asked about, and with which features.
struct Question {
    QStringList disputed;        ///< names of units
    QStringList excludedAuthors; ///< their texts leave the known set, but a disputed one stays disputed
    FeatureSetting features;
    WordFilter filter;
    Selection selection{1000};
    uint64_t seed = 1;
    Method method = Method::Ridge;
    std::optional<ClassifierSetting> classifier{}; ///< picks the first candidate of a profile
    bool closedSet = false;                        ///< the author is one of the known
    QString suspect{};                             ///< the one candidate; the other authors are imposters
    bool styleOnly = false;                        ///< content words are masked
    int explained = 0;                             ///< how many of the first candidates get evidence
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
    [[nodiscard]] Method method() const { return question.method; }
    /// The suspect's class, or -1.
    [[nodiscard]] int suspect() const { return static_cast<int>(known.classes.indexOf(question.suspect)); }
    /// Says what left the known set.
    [[nodiscard]] Note setAsideNote() const;
    /// Than all the known texts: by the metadata, or where that is silent, by its commonest words.
    [[nodiscard]] bool isInAnotherLanguage(const Unit& text) const;

private:
    void checkMethod() const;

    std::vector<uint8_t> m_foreign; ///< by text of the corpus
};

/// The corpus with the texts of others added, without authors. `added` gets their names, which are made
/// unique.
Corpus withDisputedTexts(const Corpus& corpus, const std::vector<Corpus>& others, QStringList& added,
                         const Job& job);

} // namespace stylomap
