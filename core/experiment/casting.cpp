#include "core/experiment/casting.h"

#include "core/experiment/split.h"

namespace stylomap {
namespace {

/// Keys that keep these random numbers apart from the samples' and from each other.
constexpr uint64_t forCandidates = 1;
constexpr uint64_t forRoles = 2;
constexpr uint64_t forWorks = 3;

bool hasGroupOnBothSides(const std::vector<Member>& members) {
    QSet<QString> trained;
    for (const Member& member : members) {
        if (member.trains) {
            trained.insert(member.group);
        }
    }
    return std::ranges::any_of(
        members, [&](const Member& member) { return member.tested && trained.contains(member.group); });
}

/// Takes from the folds what the texts' roles forbid, and tests no text whose class is then not trained on.
void keepToRoles(std::vector<Fold>& folds, const Roster& roster) {
    for (Fold& fold : folds) {
        std::vector<uint8_t> trained(roster.classes.size());
        for (size_t text = 0; text < fold.training.size(); ++text) {
            fold.training[text] &= static_cast<uint8_t>(roster.members[text].trains);
            trained[roster.classOf[text]] |= fold.training[text];
        }
        std::erase_if(fold.scored, [&](int text) {
            return !roster.members[text].tested || trained[roster.classOf[text]] == 0;
        });
    }
    std::erase_if(folds, [](const Fold& fold) { return fold.scored.empty(); });
}

} // namespace

Casting::Casting(const GridSpec& spec, const Roster& roster, std::vector<Member> members, QStringList digests,
                 TextMask ofTestLanguage)
    : m_spec(spec), m_members(std::move(members)), m_digests(std::move(digests)),
      m_ofTestLanguage(std::move(ofTestLanguage)), m_planner(roster, m_digests),
      m_holdsOut(hasGroupOnBothSides(m_members)) {
    const std::vector<int> works = trainingWorksOf(m_members, countOf(roster.classes));
    for (int index = 0; index < countOf(works); ++index) {
        if (works[index] > 0) {
            m_candidates.push_back(index);
        }
    }
    m_mostTrainingWorks = std::ranges::max(works);

    Cast everyone{indices(countOf(m_members)), indices(countOf(roster.classes)), roster.classOf, {}};
    Random any{0};
    everyone.folds = foldsOf(m_planner, everyone.texts, any);
    if (everyone.folds.empty()) {
        throw Error(Tr::tr("No text can be tested: none has another of its class left to learn from."));
    }
    m_everyone = std::make_shared<Cast>(std::move(everyone));
}

bool Casting::mayUse(int text) const {
    const Member& member = m_members[text];
    return (m_spec.control || member.trains || member.tested) &&
           std::ranges::binary_search(m_candidates, member.classIndex);
}

bool Casting::isRandom(const RowSetting& row) const {
    return (m_spec.protocol == Protocol::Stratified && m_holdsOut) || m_spec.control ||
           drawsCandidates(row) || row.works > 0;
}

std::shared_ptr<const Cast> Casting::cast(const RowSetting& row, int iteration, Random& random) const {
    if (m_spec.isSplit() || drawsCandidates(row) || row.works > 0) {
        return std::make_shared<Cast>(part(row, iteration, random));
    }
    if (m_spec.protocol != Protocol::Stratified) {
        return m_everyone;
    }
    return std::make_shared<Cast>(
        Cast{m_everyone->texts, m_everyone->classes, m_everyone->classOf, m_planner.stratified(random)});
}

/// Dealt like cards from one shuffle after another. Each hand is as random as a draw of its own, and all
/// candidates take part about equally often.
std::vector<int> Casting::classesFor(const RowSetting& row, int iteration) const {
    if (!drawsCandidates(row)) {
        return m_candidates;
    }
    const auto [round, hand] = std::div(iteration, (candidates() + row.authors - 1) / row.authors);
    std::vector<int> pack = m_candidates;
    Random{m_spec.seed, static_cast<uint64_t>(row.sampleSize), static_cast<uint64_t>(round),
           static_cast<uint64_t>(row.authors), forCandidates}
        .shuffle(pack);
    std::ranges::rotate(pack, pack.begin() + (static_cast<ptrdiff_t>(hand) * row.authors));
    pack.resize(row.authors);
    std::ranges::sort(pack);
    return pack;
}

/// Each class keeps its numbers of groups to train on and to test, and draws which of all its groups they
/// are.
std::vector<Member> Casting::rolesAtRandom(Random& random) const {
    std::vector<Member> members = m_members;
    for (const std::vector<int>& groups : m_planner.groupsOfClasses()) {
        std::vector<int> donors = groups;
        random.shuffle(donors);
        for (size_t place = 0; place < groups.size(); ++place) {
            const auto any = [&](bool Member::* role) {
                return std::ranges::any_of(m_planner.textsOf(donors[place]),
                                           [&](int text) { return m_members[text].*role; });
            };
            const std::pair roles(any(&Member::trains), any(&Member::tested));
            for (const int text : m_planner.textsOf(groups[place])) {
                std::tie(members[text].trains, members[text].tested) = roles;
            }
        }
    }
    return members;
}

std::vector<Fold> Casting::foldsOf(const FoldPlanner& planner, const std::vector<int>& texts,
                                   Random& random) const {
    if (m_spec.protocol != Protocol::CrossLanguage) {
        return m_spec.protocol == Protocol::Stratified ? planner.stratified(random) : planner.leaveOneOut();
    }
    TextMask tested(texts.size());
    std::ranges::transform(texts, tested.begin(), [&](int text) { return m_ofTestLanguage[text]; });
    return planner.crossLanguage(tested);
}

Cast Casting::part(const RowSetting& row, int iteration, Random& random) const {
    const auto ownRandom = [&](uint64_t purpose) {
        return Random{m_spec.seed, static_cast<uint64_t>(row.sampleSize), static_cast<uint64_t>(iteration),
                      purpose};
    };
    Random ofRoles = ownRandom(forRoles);
    const std::vector<Member> roles = m_spec.control ? rolesAtRandom(ofRoles) : m_members;

    Cast cast{{}, classesFor(row, iteration), {}, {}};
    Roster roster{{}, QStringList(countOf(cast.classes)), {}, {}};
    QStringList digests;
    for (int text = 0; text < countOf(roles); ++text) {
        const Member& member = roles[text];
        const auto found = std::ranges::lower_bound(cast.classes, member.classIndex);
        if (found != cast.classes.end() && *found == member.classIndex && (member.trains || member.tested)) {
            cast.texts.push_back(text);
            roster.members.push_back(member);
            roster.classOf.push_back(static_cast<int>(found - cast.classes.begin()));
            digests.append(m_digests[text]);
        }
    }
    if (cast.texts.empty()) {
        return cast;
    }
    const FoldPlanner planner(roster, digests);
    cast.folds = m_holdsOut || m_spec.protocol == Protocol::CrossLanguage
                     ? foldsOf(planner, cast.texts, random)
                     : std::vector{Fold{TextMask(cast.texts.size(), 1), indices(countOf(cast.texts))}};
    keepToRoles(cast.folds, roster);
    if (row.works > 0) {
        Random ofWorks = ownRandom(forWorks);
        for (Fold& fold : cast.folds) {
            planner.thinOut(fold, row.works, ofWorks);
        }
    }
    cast.classOf = std::move(roster.classOf);
    return cast;
}

} // namespace stylomap
