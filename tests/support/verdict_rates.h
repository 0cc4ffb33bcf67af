#pragma once

// How often verdicts are right, with each work of a corpus disputed in turn. Nothing is fitted on a disputed
// work.

#include "core/attribute/inquiry.h"

#include <map>

namespace stylomap {

class VerdictRates {
public:
    /// With `inGroups`, a few works by different authors are disputed at once, which is quicker and a little
    /// harder.
    void measure(const Corpus& corpus, Method method, bool inGroups);

    /// By the length of the passages, with 0 for whole works, and by what is counted.
    [[nodiscard]] std::map<std::pair<int, QString>, double> shares() const;

private:
    void dispute(const Corpus& corpus, const Question& question);

    std::map<std::pair<int, QString>, std::vector<double>> m_outcomes;
};

} // namespace stylomap
