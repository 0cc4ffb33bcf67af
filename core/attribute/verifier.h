#pragma once

// The profile method: a text against each author's mean z-scores, and against imposters.

#include "core/attribute/inquiry.h"
#include "core/attribute/reading.h"
#include "core/measures/scaling.h"

namespace stylomap {

/// The first columns of the source are the known texts. It keeps scratch memory: use one a thread.
class Verifier {
public:
    Verifier(const FeatureSource& source, const Roster& known, const Question& question);

    /// Chooses and scales features on these known texts, and makes their authors the candidates. Until the
    /// next call, the `asked` columns can be asked about, by their position there. Those past the known must
    /// rise.
    void learn(const TextMask& training, const std::vector<int>& asked, const Job& job);

    [[nodiscard]] int features() const { return m_scaled.values().rows(); }
    /// With the candidates in the roster's order.
    [[nodiscard]] Reading readingOf(int asked) const;

    /// How much each feature adds to a text's similarity with an author, the most first: feature, the two
    /// z-scores, and that share.
    [[nodiscard]] Table evidence(int asked, int author) const;

private:
    [[nodiscard]] std::vector<double> profileOf(int column) const;
    [[nodiscard]] double strangenessOf(int column) const;
    [[nodiscard]] double styleSimilarity(const std::vector<double>& scores, int author) const;
    void findUsual(const TextMask& training);

    const Roster& m_known;
    Selection m_selection;
    uint64_t m_seed;
    std::unique_ptr<PartDraw> m_draw;
    std::unique_ptr<Classifier> m_classifier;
    std::vector<int> m_places; ///< of the asked columns in the table
    const Frequencies* m_table = nullptr;
    ScaledTable m_scaled;
    std::vector<double> m_usual;  ///< the mean frequencies of the commonest features
    std::vector<int> m_styleRows; ///< of the scaled table: those of them that half the texts have
    Predictions m_picks;
    std::vector<int> m_authors;
    Matrix m_profiles; ///< a row a feature, a column an author
};

} // namespace stylomap
