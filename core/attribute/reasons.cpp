// A verdict in words.

#include "core/attribute/attribution.h"
#include "core/base/wording.h"

namespace stylomap {
namespace {

QString twoDigits(double value) {
    return QString::number(value, 'f', 2);
}

QString hundredths(double share) {
    return QString::number(wholePerCent(share));
}

Note obstacleNote(Obstacle obstacle) {
    constexpr std::array sentences{
        "",
        QT_TRANSLATE_NOOP("stylomap::Tr",
                          "No known text is in this text's language, so the ranking cannot be calibrated."),
        QT_TRANSLATE_NOOP("stylomap::Tr", "The text is too short to tell: it has under 100 words."),
        QT_TRANSLATE_NOOP(
            "stylomap::Tr",
            "The text is far shorter than the known ones, and a table has no passages to calibrate on."),
        QT_TRANSLATE_NOOP(
            "stylomap::Tr",
            "The text is unlike all the known ones in its commonest words, as another genre, a list or "
            "boilerplate would be. Tests on the known texts say nothing about it, so it gets no name."),
        QT_TRANSLATE_NOOP("stylomap::Tr", "The text is unlike all the known ones: its words stand in no "
                                          "natural order, as in a list or in noise. It gets no name.")};
    return {sentences[static_cast<int>(obstacle)]};
}

std::vector<Note> closedReasons(const Inquiry& inquiry, const Attribution& result) {
    const Candidate& best = result.candidates.front();
    const QString author = inquiry.known.classes[best.author];
    std::vector<Note> notes;
    if (!result.record) {
        notes.push_back(
            {QT_TRANSLATE_NOOP("stylomap::Tr", "%1 is nearest, but there is no telling what that is worth: a "
                                               "probability needs two authors with two known works each."),
             {author}});
    } else {
        const QString works = QString::number(result.record->works);
        notes.push_back(
            {result.names()
                 ? QT_TRANSLATE_NOOP("stylomap::Tr",
                                     "If the author is one of these %1, it is %2, with a probability of %3%.")
                 : QT_TRANSLATE_NOOP("stylomap::Tr",
                                     "If the author is one of these %1, %2 is the likeliest, with a "
                                     "probability of %3%. That is too little to name anyone."),
             {QString::number(inquiry.known.classes.size()), author, hundredths(best.probability)}});
        constexpr int fewWorks = 15;
        notes.push_back(
            {result.record->works < fewWorks
                 ? QT_TRANSLATE_NOOP("stylomap::Tr",
                                     "This rests on only %1 held-out works, which is thin evidence.")
                 : QT_TRANSLATE_NOOP("stylomap::Tr", "This rests on %1 held-out works."),
             {works}});
    }
    if (!inquiry.question.closedSet) {
        notes.push_back(
            {QT_TRANSLATE_NOOP("stylomap::Tr",
                               "The corpus is too small to test whether it is someone else. That needs %1 "
                               "authors with two known works each, and it has %2."),
             {QString::number(authorsToCalibrate), QString::number(authorsWithTwoWorks(inquiry.known))}});
    }
    return notes;
}

Note suspectReason(const Inquiry& inquiry, const Attribution& result) {
    const QString& suspect = inquiry.question.suspect;
    if (!result.thresholds) {
        return {
            QT_TRANSLATE_NOOP("stylomap::Tr",
                              "A suspect needs at least %1 other authors as imposters, and there are %2."),
            {QString::number(authorsToCalibrate - 1), QString::number(inquiry.known.classes.size() - 1)}};
    }
    const QString standing =
        twoDigits(std::ranges::find(result.candidates, inquiry.suspect(), &Candidate::author)->standing);
    if (result.verdict == Verdict::Attributed) {
        return {QT_TRANSLATE_NOOP("stylomap::Tr", "The text is nearer to %1 (%2) than to any imposter, and "
                                                  "nearer than other authors' texts get (%3)."),
                {suspect, standing, twoDigits(result.thresholds->standing)}};
    }
    if (result.verdict == Verdict::NoneOfThese) {
        return {QT_TRANSLATE_NOOP(
                    "stylomap::Tr",
                    "%1 does worse against the imposters (%2) than a true author nearly always does here."),
                {suspect, standing}};
    }
    return {QT_TRANSLATE_NOOP("stylomap::Tr",
                              "The text is neither clearly nearer to %1 (%2) than the imposters and other "
                              "authors' texts are (%3), nor far enough to rule that out."),
            {suspect, standing, twoDigits(result.thresholds->standing)}};
}

Note openReason(const Inquiry& inquiry, const Attribution& result, const Thresholds& thresholds) {
    const Candidate& best = result.candidates.front();
    const QString author = inquiry.known.classes[best.author];
    const Verdict verdict = thresholds.verdictOn(best);
    if (verdict == Verdict::Attributed) {
        return {QT_TRANSLATE_NOOP("stylomap::Tr", "The text is more like %1 (%2) than texts here get to an "
                                                  "author who did not write them (%3)."),
                {author, twoDigits(best.standing), twoDigits(thresholds.standing)}};
    }
    if (verdict == Verdict::NoneOfThese && best.standing < thresholds.lowStanding) {
        return {QT_TRANSLATE_NOOP("stylomap::Tr", "Even the nearest author, %1, is less like the text (%2) "
                                                  "than a true author nearly always is here (%3)."),
                {author, twoDigits(best.standing), twoDigits(thresholds.lowStanding)}};
    }
    if (verdict == Verdict::NoneOfThese) {
        return {QT_TRANSLATE_NOOP("stylomap::Tr",
                                  "Even the nearest author, %1, won only %2 of 100 trials "
                                  "against imposters. A true author nearly always wins %3 here."),
                {author, hundredths(best.imposters), hundredths(thresholds.impostersLow)}};
    }
    if (best.standing >= thresholds.standing) {
        return {
            QT_TRANSLATE_NOOP(
                "stylomap::Tr",
                "%1 is nearest, but won only %2 of 100 trials against imposters: another author is close."),
            {author, hundredths(best.imposters)}};
    }
    return {QT_TRANSLATE_NOOP("stylomap::Tr", "%1 is nearest (%2), but texts here get that near to authors "
                                              "who did not write them. A safe verdict needs %3."),
            {author, twoDigits(best.standing), twoDigits(thresholds.standing)}};
}

Note topicNote(const Inquiry& inquiry, const Stretch& content, const Stretch& style) {
    const QStringList& authors = inquiry.known.classes;
    if (content.nearest() == style.nearest()) {
        return {QT_TRANSLATE_NOOP("stylomap::Tr", "With content words masked, %1 is still nearest but not "
                                                  "safely so: the verdict may rest partly on topic."),
                {authors[style.nearest()]}};
    }
    return {QT_TRANSLATE_NOOP(
                "stylomap::Tr",
                "With content words %1 is nearest, and with them masked %2: the verdict may rest on topic."),
            {authors[content.nearest()], authors[style.nearest()]}};
}

Note dissentNote(const Inquiry& inquiry, const Attribution& result) {
    QStringList authors;
    for (const Stretch& stretch : result.dissent) {
        authors.append(inquiry.known.classes[stretch.nearest()]);
    }
    authors.removeDuplicates();
    return {
        QT_TRANSLATE_NOOP(
            "stylomap::Tr",
            "Long stretches, %1% of the text from word %2 on, point to %3. It may be by more than one hand."),
        {hundredths(result.dissentingShare()), QString::number(result.dissent.front().firstWord + 1),
         authors.join("; ")}};
}

} // namespace

std::vector<Note> reasonsFor(const Inquiry& inquiry, const Attribution& attribution) {
    if (attribution.obstacle != Obstacle::None) {
        return {obstacleNote(attribution.obstacle)};
    }
    std::vector<Note> notes;
    if (inquiry.suspect() >= 0) {
        notes = {suspectReason(inquiry, attribution)};
    } else {
        notes = attribution.thresholds
                    ? std::vector{openReason(inquiry, attribution, *attribution.thresholds)}
                    : closedReasons(inquiry, attribution);
    }
    if (!attribution.dissent.empty()) {
        notes.insert(attribution.names() ? notes.end() : notes.begin(), dissentNote(inquiry, attribution));
    }
    if (attribution.contentAndStyle && attribution.mayRestOnTopic()) {
        notes.push_back(
            topicNote(inquiry, attribution.contentAndStyle->first, attribution.contentAndStyle->second));
    }
    return notes;
}

} // namespace stylomap
