#pragma once

// Ridge regression from one view of a text to each author, with what it would say of works that it lacked.

#include "core/attribute/dual_ridge.h"

namespace stylomap {

/// One number for each author.
using AuthorScores = std::vector<double>;

/// Known passages to score as if the ridge had never seen the examples from `first` to before `end`.
struct Omission {
    int first;
    int end;
    std::vector<int> rows; ///< examples, and from their number on the further texts
};

/// What one n-gram adds to an author's score.
struct Clue {
    QString feature;
    double inText;   ///< z-score
    double inAuthor; ///< coefficient
    double weight;
};

class Ridge {
public:
    Ridge(ViewKind kind, bool punctuation, const Examples& examples, const std::vector<std::string>& further,
          const std::vector<Omission>& omissions, const Job& job);

    [[nodiscard]] const ViewSpec& spec() const { return m_space->view().spec(); }
    [[nodiscard]] const QStringList& unmasked() const { return m_space->view().unmasked(); }
    /// For each of an omission's rows.
    [[nodiscard]] const std::vector<AuthorScores>& heldOut(int omission) const { return m_heldOut[omission]; }
    [[nodiscard]] std::vector<ViewPoint> pointsOf(const std::vector<std::string>& pieces) const;
    /// The mean over a text's pieces.
    [[nodiscard]] AuthorScores scoresOf(const std::vector<ViewPoint>& pieces) const;
    /// The `most` n-grams that add most to that, and as many that take most away, in falling order.
    [[nodiscard]] std::vector<Clue> cluesIn(const std::vector<ViewPoint>& pieces, int author, int most) const;

private:
    [[nodiscard]] std::vector<double> meanOf(const std::vector<ViewPoint>& pieces) const;

    std::unique_ptr<ViewSpace> m_space;
    Matrix m_coefficients; ///< a row a feature, a column an author
    RidgeFit m_fit;
    std::vector<std::vector<AuthorScores>> m_heldOut;
};

} // namespace stylomap
