// Verdicts as the command line prints them. New columns go at the end.

#include "core/attribute/attribution.h"

namespace stylomap {
namespace {

const char* verdictName(const Stretch& stretch) {
    return verdicts[static_cast<int>(stretch.verdict)].name;
}

/// The suspect's where there is one, else the nearest author's.
const Candidate& inQuestion(const Inquiry& inquiry, const Stretch& stretch) {
    return *std::ranges::find(stretch.candidates,
                              inquiry.suspect() >= 0 ? inquiry.suspect() : stretch.nearest(),
                              &Candidate::author);
}

} // namespace

Table verdictsTable(const Inquiry& inquiry, const std::vector<Attribution>& attributions) {
    Table table{{"text",
                 "verdict",
                 "author",
                 "score",
                 "nearest",
                 "similarity",
                 "similarity_needed",
                 "doubt_from",
                 "doubt_to",
                 "words",
                 "known_right",
                 "known_wrong",
                 "known_false_accept",
                 "reason",
                 "method",
                 "probability",
                 "standing",
                 "standing_needed",
                 "known_works",
                 "unlike",
                 "style_nearest",
                 "may_rest_on_topic",
                 "share_elsewhere"},
                {}};
    const QStringList& authors = inquiry.known.classes;
    const auto yesOrNo = [](bool yes) { return yes ? "yes" : "no"; };
    for (const Attribution& result : attributions) {
        const Candidate& best = result.candidates.front();
        const Thresholds thresholds = result.thresholds.value_or(Thresholds());
        const TrackRecord record = result.record.value_or(TrackRecord());
        QStringList reasons;
        for (const Note& note : reasonsFor(inquiry, result)) {
            reasons.append(note.text());
        }
        table.rows.append(
            {result.text,
             verdictName(result),
             result.verdict == Verdict::Attributed ? authors[best.author] : QString(),
             best.imposters,
             authors[best.author],
             best.similarity,
             inquiry.method() == Method::Profile ? thresholds.standing : blank,
             thresholds.impostersLow,
             thresholds.impostersHigh,
             result.words > 0 ? result.words : QVariant(),
             record.right,
             record.wrong,
             record.falseAccept,
             reasons.join(' '),
             attributionMethods[static_cast<int>(inquiry.method())].name,
             best.probability,
             inQuestion(inquiry, result).standing,
             thresholds.standing,
             result.record ? record.works : QVariant(),
             yesOrNo(result.obstacle == Obstacle::Unlike || result.obstacle == Obstacle::Scrambled ||
                     result.obstacle == Obstacle::OtherLanguage),
             result.contentAndStyle ? authors[result.contentAndStyle->second.nearest()] : QString(),
             result.contentAndStyle ? yesOrNo(result.mayRestOnTopic()) : "",
             result.dissent.empty() ? blank : result.dissentingShare()});
    }
    return table;
}

Table candidatesTable(const Inquiry& inquiry, const Attribution& attribution) {
    Table table{{"rank", "author", "similarity", "score", "standing", "probability", "ridge"}, {}};
    for (const Candidate& candidate : attribution.candidates) {
        table.rows.append({countOf(table.rows) + 1, inquiry.known.classes[candidate.author],
                           candidate.similarity, candidate.imposters, candidate.standing,
                           candidate.probability, candidate.strength});
    }
    return table;
}

Table stretchesTable(const Inquiry& inquiry, const std::vector<Stretch>& stretches) {
    Table table{{"first_word", "last_word", "verdict", "nearest", "similarity", "score", "standing",
                 "standing_needed", "probability"},
                {}};
    for (const Stretch& stretch : stretches) {
        const Candidate& best = stretch.candidates.front();
        table.rows.append({stretch.firstWord + 1, stretch.firstWord + stretch.words, verdictName(stretch),
                           inquiry.known.classes[best.author], best.similarity, best.imposters,
                           inQuestion(inquiry, stretch).standing,
                           stretch.thresholds.value_or(Thresholds()).standing, best.probability});
    }
    return table;
}

Table curvesTable(const Inquiry& inquiry, const std::vector<Stretch>& stretches) {
    Table table{{"first_word", "last_word", "author", "standing", "probability"}, {}};
    for (const Stretch& stretch : stretches) {
        for (const Candidate& candidate : stretch.candidates) {
            table.rows.append({stretch.firstWord + 1, stretch.firstWord + stretch.words,
                               inquiry.known.classes[candidate.author], candidate.standing,
                               candidate.probability});
        }
    }
    return table;
}

} // namespace stylomap
