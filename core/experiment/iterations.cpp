#include "core/experiment/iterations.h"

#include "core/experiment/split.h"

#include <cmath>

namespace stylomap {

// A share of n independent trials has a standard error of at most 1 / (2 √n), so 10,000 trials are enough.
// Slices of one work share its weight w, and count as (Σ w)² / Σ w² texts: Kish's effective number.
int enoughIterations(const std::vector<Member>& members) {
    if (std::ssize(members) <= usualIterations) {
        return usualIterations;
    }
    std::vector<QStringView> firstGroups(std::ranges::max(members, {}, &Member::classIndex).classIndex + 1);
    std::vector<uint8_t> isScored(firstGroups.size());
    for (const Member& member : members) {
        QStringView& first = firstGroups[member.classIndex];
        first = first.isNull() ? member.group : first;
        isScored[member.classIndex] |= static_cast<uint8_t>(first != member.group);
    }
    QHash<QStringView, int> textsOfWork;
    textsOfWork.reserve(std::ssize(members));
    for (const Member& member : members) {
        if (isScored[member.classIndex] != 0) {
            ++textsOfWork[member.work];
        }
    }
    double squares = 0;
    for (const int texts : std::as_const(textsOfWork)) {
        squares += 1.0 / texts;
    }
    const auto works = static_cast<double>(textsOfWork.size());
    constexpr double trials = 10'000;
    // The slack keeps the order of that sum, which is the hash's, from tipping a whole number.
    return works == 0 ? usualIterations
                      : std::clamp(static_cast<int>(std::ceil((trials * squares / works / works) - 1e-6)), 1,
                                   usualIterations);
}

int iterationsFor(const GridSpec& spec, int enough) {
    // These score only some of the texts in an iteration, or vary by more than their samples.
    const bool needsAll = variesComposition(spec) || spec.protocol == Protocol::CrossLanguage;
    return spec.iterations > 0 ? spec.iterations : needsAll ? usualIterations : enough;
}

GridSpec withOpenIterations(const GridSpec& spec, int enough) {
    GridSpec open = spec;
    open.iterations = 0;
    return iterationsFor(open, enough) == spec.iterations ? open : spec;
}

} // namespace stylomap
