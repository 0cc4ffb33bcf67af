#pragma once

#include "core/attribute/calibration.h"
#include "core/attribute/inquiry.h"

namespace stylomap {

struct Attribution {
    QString text;
    qint64 length = 0; ///< in words; 0 where it is unknown
    Verdict verdict = Verdict::Uncertain;
    QString reason;
    std::vector<Candidate> candidates; ///< best first
    std::vector<Table> evidence;       ///< for the first few of them
    std::optional<Thresholds> thresholds;
    std::optional<TrackRecord> record; ///< at this text's length

    [[nodiscard]] QString recordSentence() const;
};

std::vector<Attribution> attribute(const Inquiry& inquiry, const Job& job);

Table verdictsTable(const Inquiry& inquiry, const std::vector<Attribution>& attributions);
Table candidatesTable(const Inquiry& inquiry, const Attribution& attribution);

/// The verdict on one stretch of a text.
struct Stretch {
    qint64 firstWord = 0;
    qint64 words = 0;
    Verdict verdict = Verdict::Uncertain;
    std::vector<Candidate> candidates;
};

/// Rolling attribution along a disputed text. With 0 for either length, picks one that suits the text.
std::vector<Stretch> attributeAlong(const Inquiry& inquiry, int disputed, int windowWords, int stepWords,
                                    const Job& job);
Table stretchesTable(const Inquiry& inquiry, const std::vector<Stretch>& stretches);

} // namespace stylomap
