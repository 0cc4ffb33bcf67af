#pragma once

// The result behind a heatmap.

#include "core/experiment/roster.h"
#include "core/measures/intervals.h"
#include "core/measures/scores.h"

#include <cmath>

namespace stylomap {

/// Raised whenever the same texts and settings would give other numbers, which outdates stored grids.
constexpr int methodRevision = 2;

/// How often one text was given to one class.
struct Tally {
    int text;
    int given;
    int count;

    bool operator==(const Tally&) const = default;
};

/// Why a cell is empty. It is kept as data, to be put into words in any language.
struct Gap {
    enum class Kind : uint8_t {
        None,
        Pending,
        TooFewFeatures,
        ShortText,
        NoTexts,
        NotInTable,
        TooFewAuthors,
        TooFewWorks,
        NoneTested
    };

    Kind kind = Kind::None;
    int member = 0;    ///< the short text
    qint64 number = 0; ///< its length, or the features, authors or works that there are

    bool operator==(const Gap&) const = default;
};

struct Cell {
    double accuracy = blank;
    double kappa = blank;
    double variance = blank; ///< of accuracy between iterations
    int iterations = 0;
    int usedWhole = 0;          ///< texts that were shorter than the sample
    std::vector<Tally> tallies; ///< by text, then by class; none in a grid from a table
    Gap gap;
    /// The largest class's share, where tallies cannot tell it: among drawn candidates, and in a rough cell.
    double drawnBaseline = blank;
    double control = blank; ///< beside a split, the accuracy with as many works drawn at random

    [[nodiscard]] bool hasValue() const { return !std::isnan(accuracy); }
};

enum class Score : uint8_t { Accuracy, Kappa };

inline constexpr std::array scoreChoices{
    Choice{"accuracy", QT_TRANSLATE_NOOP("stylomap::Tr", "accuracy"),
           QT_TRANSLATE_NOOP(
               "stylomap::Tr",
               "Accuracy is the share of texts that were given to their true author: 1 is all of them.")},
    Choice{"kappa", QT_TRANSLATE_NOOP("stylomap::Tr", "kappa"),
           QT_TRANSLATE_NOOP("stylomap::Tr", "Cohen's kappa is accuracy with luck taken out: 0 is no better "
                                             "than guessing, 1 is always right.")},
};

inline double scoreOf(const Cell& cell, Score score) {
    return score == Score::Accuracy ? cell.accuracy : cell.kappa;
}

struct Grid {
    GridSpec spec;
    QString content; ///< the contentKey() that it was computed from
    int revision = methodRevision;
    std::vector<int> rows;    ///< along spec.rowAxis, rising, with the whole text last
    std::vector<int> columns; ///< numbers of features
    QStringList classes;
    std::vector<Member> members;
    std::vector<Cell> cells; ///< row by row

    [[nodiscard]] const Cell& at(int row, int column) const { return cells[(row * columns.size()) + column]; }
    [[nodiscard]] Cell& at(int row, int column) { return cells[(row * columns.size()) + column]; }
    [[nodiscard]] bool isFinished() const;
    /// The cell at these axis values, or null.
    [[nodiscard]] const Cell* find(int rowValue, int features) const;

    /// The same grid with fewer rows and columns, if it has all of those that `narrower` asks for and is
    /// otherwise the same.
    [[nodiscard]] std::optional<Grid> narrowedTo(const GridSpec& narrower) const;

    /// Each member's weight in scores: one over the scored texts of its work, or 0 if it is never scored.
    [[nodiscard]] std::vector<double> weightsIn(const Cell& cell) const;
    /// How many iterations scored each member: all or none, unless they draw their texts.
    [[nodiscard]] std::vector<int> trialsIn(const Cell& cell) const;
    [[nodiscard]] Confusion confusionOf(const Cell& cell) const;
    /// Why the cell is empty, or what to know about it; often nothing.
    [[nodiscard]] QString noteOn(const Cell& cell) const;

    /// What to know about who takes part in a row whose composition was set; else nothing.
    [[nodiscard]] QString noteOnComposition(int row) const;

    /// As on an axis: "8,000" or "full novel".
    [[nodiscard]] QString rowLabel(int row) const;
    /// As in a sentence: "8,000 words".
    [[nodiscard]] QString rowPhrase(int row) const;
    [[nodiscard]] QString rowAxisTitle() const;
    /// Whether rows of equal value mean the same in both. Words and characters are never matched.
    [[nodiscard]] bool rowsMatch(const Grid& other, int rowValue) const;
};

/// What must be said wherever an unfinished grid is shown.
QString roughNotice();

using GridPtr = std::shared_ptr<const Grid>;

} // namespace stylomap
