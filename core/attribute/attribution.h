#pragma once

// Verdicts on disputed texts, whole or window by window.

#include "core/attribute/calibration.h"
#include "core/base/note.h"

namespace stylomap {

/// Why trials on the known texts say nothing about a text.
enum class Obstacle : uint8_t { None, OtherLanguage, TooShort, ShorterThanTable, Unlike, Scrambled };

/// The verdict on one stretch of a text, which may be all of it.
struct Stretch {
    qint64 firstWord = 0;
    qint64 words = 0; ///< 0 where that is unknown
    Obstacle obstacle = Obstacle::None;
    Verdict verdict = Verdict::Uncertain;
    std::vector<Candidate> candidates{}; ///< best first
    /// What the verdict would be if the author were one of the candidates, where the corpus is too small to
    /// tell.
    bool namedOnAssumption = false;
    std::optional<Thresholds> thresholds{};
    std::optional<TrackRecord> record{}; ///< at this length

    [[nodiscard]] int nearest() const { return candidates.front().author; }
    [[nodiscard]] bool names() const { return verdict == Verdict::Attributed || namedOnAssumption; }
};

struct Attribution : Stretch {
    QString text{};
    std::vector<Table> evidence{}; ///< for the first few candidates
    QStringList unmasked{};        ///< the words that its frames keep
    /// With content words, and with them masked. The profile method has them only if style alone was asked
    /// for.
    std::optional<std::pair<Stretch, Stretch>> contentAndStyle{};
    /// Long stretches that are given to another than the nearest author, where they are a tenth of the text.
    std::vector<Stretch> dissent{};

    [[nodiscard]] bool mayRestOnTopic() const;
    [[nodiscard]] double dissentingShare() const;
};

std::vector<Attribution> attribute(const Inquiry& inquiry, const Job& job);

/// Rolling attribution along each disputed text. With 0 for either length, picks one that suits the text.
std::vector<std::vector<Stretch>> attributeAlong(const Inquiry& inquiry, int windowWords, int stepWords,
                                                 const Job& job);

/// The reason for the verdict, then whatever qualifies it.
std::vector<Note> reasonsFor(const Inquiry& inquiry, const Attribution& attribution);

Table verdictsTable(const Inquiry& inquiry, const std::vector<Attribution>& attributions);
Table candidatesTable(const Inquiry& inquiry, const Attribution& attribution);
Table stretchesTable(const Inquiry& inquiry, const std::vector<Stretch>& stretches);
/// Every candidate in every stretch.
Table curvesTable(const Inquiry& inquiry, const std::vector<Stretch>& stretches);

} // namespace stylomap
