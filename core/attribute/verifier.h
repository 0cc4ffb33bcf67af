#pragma once

#include "core/experiment/roster.h"
#include "core/measures/scaling.h"

namespace stylomap {

struct Candidate {
    int author = 0;        ///< a class of the roster
    double similarity = 0; ///< the cosine between the text's z-scores and the author's mean ones
    double imposters = 0;  ///< the share of trials that the author won
};

/// Compares texts with the authors of a known set. The first columns of the source are the known texts; the
/// others are those to be asked about.
class Verifier {
public:
    Verifier(const FeatureSource& source, const Roster& known, Selection selection, uint64_t seed);

    /// Chooses and scales features on these known texts, and makes their authors the candidates.
    void learn(const TextMask& training);

    /// Most similar first.
    [[nodiscard]] std::vector<Candidate> candidatesFor(int column) const;

    /// How much each feature adds to a text's similarity with an author, the most first: feature, the two
    /// z-scores, and that share.
    [[nodiscard]] Table evidence(int column, int author) const;

private:
    [[nodiscard]] std::vector<double> profileOf(int column) const;

    const Roster& m_known;
    Selection m_selection;
    uint64_t m_seed;
    int m_columns;
    std::unique_ptr<Draw> m_draw;
    ScaledTable m_scaled;
    std::vector<int> m_authors;
    Matrix m_profiles; ///< a row a feature, a column an author
};

} // namespace stylomap
