#include "core/attribute/calibration.h"

#include "core/base/numbers.h"

#include <cmath>
#include <set>

namespace stylomap {
namespace {

/// The share of strangers' texts that the thresholds aim to let through: half of the 10% that is promised.
constexpr double tail = 0.05;

double quantileOf(std::vector<double> values, double share, double ifEmpty) {
    if (values.empty()) {
        return ifEmpty;
    }
    std::ranges::sort(values);
    const double place = share * (countOf(values) - 1);
    return std::lerp(values[static_cast<size_t>(place)], values[static_cast<size_t>(std::ceil(place))],
                     place - std::floor(place));
}

/// The one-sided normal bound for a new author. The fewer the authors, the less their spread can be trusted.
double boundForNewAuthor(const std::vector<double>& values, int authors) {
    constexpr double z = 1.645; // leaves `tail` above it
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const double student =
        z + (((z * z * z) + z) / (4 * std::max(authors - 1, 1))); // Student's t, to first order
    return mean + (student * std::sqrt(squares / std::max(countOf(values) - 1, 1) * (1 + (1.0 / authors))));
}

} // namespace

Thresholds Thresholds::fit(const std::vector<Trial>& trials) {
    std::vector<double> strangers;
    std::vector<double> trueSimilarities;
    std::vector<double> trueImposters;
    std::vector<double> mistaken; // the imposters score of a wrong winner, or 0
    std::set<int> authors;
    for (const Trial& trial : trials) {
        authors.insert(trial.author);
        if (!trial.authorPresent) {
            strangers.push_back(trial.best.similarity);
            continue;
        }
        trueSimilarities.push_back(trial.truth.similarity);
        trueImposters.push_back(trial.truth.imposters);
        mistaken.push_back(trial.best.author != trial.author ? trial.best.imposters : 0);
    }
    Thresholds thresholds;
    if (strangers.empty()) {
        return thresholds;
    }
    thresholds.similarity = boundForNewAuthor(strangers, countOf(authors));
    thresholds.lowSimilarity = std::min(quantileOf(trueSimilarities, tail, 0), thresholds.similarity);
    thresholds.impostersHigh = std::clamp(quantileOf(mistaken, 1 - tail, 1), 0.8, 0.99);
    thresholds.impostersLow = std::min(quantileOf(trueImposters, tail, 0), thresholds.impostersHigh);
    return thresholds;
}

Verdict Thresholds::verdictOn(const Candidate& best) const {
    if (best.similarity >= similarity) {
        return best.imposters >= impostersHigh ? Verdict::Attributed : Verdict::Uncertain;
    }
    return best.similarity < lowSimilarity || best.imposters < impostersLow ? Verdict::NoneOfThese
                                                                            : Verdict::Uncertain;
}

TrackRecord TrackRecord::of(const std::vector<Trial>& trials, int works) {
    std::map<int, Thresholds> withoutAuthor;
    std::vector<double> right;
    std::vector<double> wrong;
    std::vector<double> accepted;
    for (const Trial& trial : trials) {
        if (!withoutAuthor.contains(trial.author)) {
            std::vector<Trial> others = trials;
            std::erase_if(others, [&](const Trial& other) { return other.author == trial.author; });
            withoutAuthor[trial.author] = Thresholds::fit(others);
        }
        const bool attributed = withoutAuthor[trial.author].verdictOn(trial.best) == Verdict::Attributed;
        if (trial.authorPresent) {
            right.push_back(static_cast<double>(attributed && trial.best.author == trial.author));
            wrong.push_back(static_cast<double>(attributed && trial.best.author != trial.author));
        } else {
            accepted.push_back(static_cast<double>(attributed));
        }
    }
    return {works, meanOf(right), meanOf(wrong), meanOf(accepted)};
}

int authorsWithTwoWorks(const Roster& known) {
    QHash<int, QSet<QString>> works;
    for (const Member& member : known.members) {
        works[member.classIndex].insert(member.work);
    }
    return static_cast<int>(
        std::ranges::count_if(works, [](const QSet<QString>& own) { return own.size() > 1; }));
}

std::vector<Trial> runTrials(const FeatureSource& source, const Roster& known,
                             const std::vector<Probe>& probes, Selection selection, uint64_t seed,
                             const Job& job) {
    // Probes that hold out the same work, or the same author too, share one round of learning.
    constexpr int noAuthor = -1;
    std::map<std::pair<QString, int>, std::vector<Probe>> byHeldOut;
    for (const Probe& probe : probes) {
        const Member& own = known.members[probe.known];
        byHeldOut[{own.work, own.classIndex}].push_back(probe);
        const auto isOtherWork = [&](const Member& other) {
            return other.classIndex == own.classIndex && other.work != own.work;
        };
        if (std::ranges::any_of(known.members, isOtherWork)) {
            byHeldOut[{own.work, noAuthor}].push_back(probe);
        }
    }
    const std::vector<std::pair<std::pair<QString, int>, std::vector<Probe>>> rounds(byHeldOut.begin(),
                                                                                     byHeldOut.end());
    std::vector<std::vector<Trial>> byRound(rounds.size());
    std::vector<std::optional<Verifier>> verifiers(job.threads());
    job.forEach(countOf(rounds), [&](int round, int thread) {
        std::optional<Verifier>& slot = verifiers[thread];
        Verifier& verifier = slot ? *slot : slot.emplace(source, known, selection, seed);
        const auto& [work, author] = rounds[round].first;
        TextMask training;
        for (const Member& member : known.members) {
            training.push_back(static_cast<uint8_t>(member.work != work && member.classIndex != author));
        }
        verifier.learn(training);
        for (const Probe& probe : rounds[round].second) {
            const std::vector<Candidate> candidates = verifier.candidatesFor(probe.column);
            if (candidates.empty()) {
                continue;
            }
            const auto truth = std::ranges::find(candidates, known.classOf[probe.known], &Candidate::author);
            byRound[round].push_back({known.classOf[probe.known], truth != candidates.end(),
                                      candidates.front(), truth != candidates.end() ? *truth : Candidate()});
        }
    });
    std::vector<Trial> trials;
    for (const std::vector<Trial>& some : byRound) {
        trials.insert(trials.end(), some.begin(), some.end());
    }
    return trials;
}

} // namespace stylomap
