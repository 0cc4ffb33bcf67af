#pragma once

// What trials on the known texts say a reading is worth.

#include "core/attribute/inquiry.h"
#include "core/attribute/odds.h"
#include "core/attribute/reading.h"

namespace stylomap {

enum class Verdict : uint8_t { Attributed, Uncertain, NoneOfThese };

inline constexpr std::array verdicts{
    Choice{"attributed", QT_TRANSLATE_NOOP("stylomap::Tr", "attributed"), ""},
    Choice{"uncertain", QT_TRANSLATE_NOOP("stylomap::Tr", "uncertain"), ""},
    Choice{"none-of-these", QT_TRANSLATE_NOOP("stylomap::Tr", "none of these"), ""},
};

/// The probability that names an author of a closed set.
constexpr double sureEnough = 0.9;

/// For a verdict that may name no one.
struct Thresholds {
    double standing = blank;      ///< a stranger's text seldom reaches this
    double lowStanding = blank;   ///< the true author seldom falls below this
    double impostersHigh = blank; ///< the profile method's zone of doubt lies between these two
    double impostersLow = blank;

    [[nodiscard]] Verdict verdictOn(const Candidate& candidate) const;
};

/// How the procedure does on the known texts. Each author's texts are judged by thresholds fitted on the
/// others'.
struct TrackRecord {
    int works = 0;
    double right = blank;       ///< attributed to the true author
    double wrong = blank;       ///< attributed to another
    double falseAccept = blank; ///< attributed to anyone, with the true author removed
};

/// Five authors are the least to show what strangers reach.
constexpr int authorsToCalibrate = 5;
int authorsWithTwoWorks(const Roster& known);

/// For texts of one length, and one way of asking.
class Calibration {
public:
    Calibration(const Inquiry& inquiry, std::vector<Trial> trials, bool styleOnly);

    /// With their standing and probability, the first candidate first.
    [[nodiscard]] std::vector<Candidate> ranked(const Reading& reading) const;
    /// Whether it lies farther from the known texts than they do from each other.
    [[nodiscard]] bool isUnlike(const Reading& reading) const;
    /// By the thresholds, or where there are none, as if the author were one of the candidates.
    [[nodiscard]] Verdict verdictOn(const std::vector<Candidate>& candidates) const;

    /// None in a closed set, or where the corpus is too small.
    [[nodiscard]] const std::optional<Thresholds>& thresholds() const { return m_thresholds; }
    [[nodiscard]] const std::optional<TrackRecord>& record() const { return m_record; }

private:
    [[nodiscard]] double scoreOf(const Candidate& candidate) const;
    [[nodiscard]] double standingOf(const Candidate& candidate, double rival, const Reading& reading) const;
    [[nodiscard]] const Candidate& accused(const std::vector<Candidate>& candidates) const;
    [[nodiscard]] Verdict verdictUnder(const std::optional<Thresholds>& thresholds,
                                       const std::vector<Candidate>& candidates) const;
    [[nodiscard]] Thresholds fitThresholds(const std::vector<Trial>& trials, int without) const;
    void fitStrangeness(const std::vector<Trial>& trials);
    void fitProbabilities(const std::vector<Trial>& trials);
    void fitRecord(const std::vector<Trial>& trials);

    Method m_method;
    bool m_styleOnly;
    int m_suspect;
    double m_usualStrangeness = 0; ///< as a logarithm, like the next
    double m_mostStrangeness = 0;
    std::optional<Odds> m_odds;
    std::optional<Thresholds> m_thresholds;
    std::optional<TrackRecord> m_record;
};

} // namespace stylomap
