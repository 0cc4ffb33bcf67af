#pragma once

#include "core/attribute/verifier.h"

namespace stylomap {

enum class Verdict : uint8_t { Attributed, Uncertain, NoneOfThese };

inline constexpr std::array verdicts{
    Choice{"attributed", QT_TRANSLATE_NOOP("stylomap::Tr", "attributed"), ""},
    Choice{"uncertain", QT_TRANSLATE_NOOP("stylomap::Tr", "uncertain"), ""},
    Choice{"none-of-these", QT_TRANSLATE_NOOP("stylomap::Tr", "none of these"), ""},
};

/// A known text, or a passage of one, treated as if it were disputed.
struct Trial {
    int author = 0;
    bool authorPresent = false; ///< with the author's other works among the known
    Candidate best;
    Candidate truth; ///< where the author is present
};

struct Thresholds {
    double similarity = 1;    ///< a stranger's text seldom reaches this
    double lowSimilarity = 0; ///< the true author seldom falls below this
    double impostersHigh = 1; ///< the zone of doubt lies between these two
    double impostersLow = 0;

    static Thresholds fit(const std::vector<Trial>& trials);
    [[nodiscard]] Verdict verdictOn(const Candidate& best) const;
};

/// How the procedure does on the known texts. Each author's texts are judged by thresholds fitted on the
/// others'.
struct TrackRecord {
    int works = 0;
    double right = 0;       ///< attributed to the true author
    double wrong = 0;       ///< attributed to another
    double falseAccept = 0; ///< attributed to anyone, with the true author removed

    static TrackRecord of(const std::vector<Trial>& trials, int works);
};

/// Five authors with two works each are the least to calibrate on.
constexpr int authorsToCalibrate = 5;
int authorsWithTwoWorks(const Roster& known);

/// A column of a source that stands for a known text.
struct Probe {
    int known;
    int column;
};

/// Two trials for each probe: with its work held out, and with its whole author.
std::vector<Trial> runTrials(const FeatureSource& source, const Roster& known,
                             const std::vector<Probe>& probes, Selection selection, uint64_t seed,
                             const Job& job);

} // namespace stylomap
