#pragma once

// The ridge method: one ridge for each view of the text, with their scores averaged.

#include "core/attribute/probes.h"
#include "core/attribute/reading.h"
#include "core/attribute/view.h"

namespace stylomap {

class Ridge;

class Ensemble {
public:
    Ensemble(const Shelf& shelf, const Question& question, const std::vector<Probe>& probes, const Job& job);
    Q_DISABLE_COPY_MOVE(Ensemble)
    ~Ensemble();

    /// These fill in the candidates' strength and style.
    void score(const Passage& passage, std::vector<Candidate>& candidates) const;
    void scoreHeldOut(int probe, bool authorPresent, std::vector<Candidate>& candidates) const;

    /// For each of the authors, the n-grams of each view that weigh most for and against: feature, its
    /// z-score in the text, the author's coefficient, its share of the score, and the view.
    [[nodiscard]] std::vector<Table> evidence(const Passage& passage, const std::vector<int>& authors) const;
    /// The words that the frame keeps.
    [[nodiscard]] QStringList unmasked() const;

private:
    /// Where a probe's pieces stand among the ridges' held-out scores.
    struct Place {
        int omission;
        int first;
        int count;
    };

    [[nodiscard]] std::vector<std::string> piecesOf(const Passage& passage) const;
    [[nodiscard]] double shareOf(const ViewSpec& view, bool styleOnly) const;
    void fill(const std::vector<std::vector<double>>& byView, std::vector<Candidate>& candidates) const;

    const Shelf& m_shelf;
    bool m_styleOnly;
    std::vector<std::unique_ptr<Ridge>> m_ridges;
    std::vector<Place> m_places; ///< two a probe: without its author, and without its work
};

} // namespace stylomap
