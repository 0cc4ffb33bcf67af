#include "tests/support/verdict_rates.h"

#include "core/attribute/hearing.h"
#include "core/base/digest.h"

namespace stylomap {

void VerdictRates::dispute(const Corpus& corpus, const Question& question) {
    constexpr int passagesEach = 10;
    const Inquiry inquiry(corpus, question);
    const Shelf shelf(inquiry, Job());
    std::vector<Passage> asked;
    for (int text = 0; text < countOf(inquiry.disputed); ++text) {
        const Passage whole = asked.emplace_back(shelf.disputed(text));
        Random random{seedFrom(shelf.layers()[whole.text]->digest)};
        for (const int length : {500, 2000, 5000}) {
            for (int passage = 0; passage < passagesEach && length < whole.words; ++passage) {
                asked.push_back({whole.text, random.below(whole.words - length), length});
            }
        }
    }
    const Hearing hearing(inquiry, shelf, asked, false, Job());
    for (int index = 0; index < countOf(asked); ++index) {
        const Stretch stretch = hearing.judge(index, false);
        const QString author = shelf.units()[asked[index].text].author();
        const int length =
            stretch.words == shelf.whole(asked[index].text).words ? 0 : static_cast<int>(stretch.words);
        const auto note = [&](const char* what, bool yes) {
            m_outcomes[{length, what}].push_back(static_cast<double>(yes));
        };
        if (!inquiry.known.classes.contains(author)) {
            note("attributed with the author removed", stretch.names());
            continue;
        }
        const bool right = inquiry.known.classes[stretch.nearest()] == author;
        const bool sure = stretch.candidates.front().probability >= sureEnough;
        note("first candidate right", right);
        note("attributed rightly", stretch.names() && right);
        note("attributed wrongly", stretch.names() && !right);
        note("called unlike", stretch.obstacle != Obstacle::None);
        note("given 90% or more", sure);
        if (sure) {
            note("right of those", right);
        }
    }
}

void VerdictRates::measure(const Corpus& corpus, Method method, bool inGroups) {
    const Roster all = rosterOf(unitsOf(corpus.record), corpus.record, field::author);
    const int authors = countOf(all.classes);
    // The first rounds each lack a whole author.
    std::vector<QStringList> rounds(authors);
    std::vector<int> works(authors);
    for (const Member& member : all.members) {
        rounds[member.classIndex].append(member.name);
        (inGroups ? rounds[(member.classIndex + ++works[member.classIndex]) % authors]
                  : rounds.emplace_back())
            .append(member.name);
    }
    for (const QStringList& disputed : rounds) {
        Question question;
        question.disputed = disputed;
        question.method = method;
        dispute(corpus, question);
    }
}

std::map<std::pair<int, QString>, double> VerdictRates::shares() const {
    std::map<std::pair<int, QString>, double> all;
    for (const auto& [what, outcomes] : m_outcomes) {
        all[what] = meanOf(outcomes);
    }
    return all;
}

} // namespace stylomap
