#include "core/attribute/attribution.h"
#include "core/base/numbers.h"

#include <QLocale>

namespace stylomap {

QString Attribution::recordSentence() const {
    if (!record) {
        return {};
    }
    const auto perCent = [](double share) { return QString::number(qRound(100 * share)); };
    return Tr::
        tr("On the %1 known works, at this text's length, the procedure names the right author %2% of the "
           "time and a wrong one %3%. With the true author removed, it names someone %4% of the time.")
            .arg(QLocale().toString(record->works), perCent(record->right), perCent(record->wrong),
                 perCent(record->falseAccept));
}

Table verdictsTable(const Inquiry& inquiry, const std::vector<Attribution>& attributions) {
    Table table{{"text", "verdict", "author", "score", "nearest", "similarity", "similarity_needed",
                 "doubt_from", "doubt_to", "words", "known_right", "known_wrong", "known_false_accept",
                 "reason"},
                {}};
    for (const Attribution& result : attributions) {
        const Candidate& best = result.candidates.front();
        const QString nearest = inquiry.known.classes[best.author];
        const Thresholds thresholds = result.thresholds.value_or(Thresholds{blank, blank, blank, blank});
        const TrackRecord record = result.record.value_or(TrackRecord{0, blank, blank, blank});
        table.rows.append({result.text, verdicts[static_cast<int>(result.verdict)].name,
                           result.verdict == Verdict::Attributed ? nearest : QString(), best.imposters,
                           nearest, best.similarity, thresholds.similarity, thresholds.impostersLow,
                           thresholds.impostersHigh, result.length > 0 ? result.length : QVariant(),
                           record.right, record.wrong, record.falseAccept, result.reason});
    }
    return table;
}

Table candidatesTable(const Inquiry& inquiry, const Attribution& attribution) {
    Table table{{"rank", "author", "similarity", "score"}, {}};
    for (const Candidate& candidate : attribution.candidates) {
        table.rows.append({countOf(table.rows) + 1, inquiry.known.classes[candidate.author],
                           candidate.similarity, candidate.imposters});
    }
    return table;
}

Table stretchesTable(const Inquiry& inquiry, const std::vector<Stretch>& stretches) {
    Table table{{"first_word", "last_word", "verdict", "nearest", "similarity", "score"}, {}};
    for (const Stretch& stretch : stretches) {
        const Candidate& best = stretch.candidates.front();
        table.rows.append({stretch.firstWord + 1, stretch.firstWord + stretch.words,
                           verdicts[static_cast<int>(stretch.verdict)].name,
                           inquiry.known.classes[best.author], best.similarity, best.imposters});
    }
    return table;
}

} // namespace stylomap
