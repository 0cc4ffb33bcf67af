#pragma once

// What grids show, in a sentence. It gives their means, and calls a gap real only where its interval does.

#include "core/experiment/overview.h"

namespace stylomap {

/// A headline, and how it is to be read.
struct Statement {
    QString finding;
    QString remark{};
};

/// A finished grid, or null, and its corpus as people know it.
struct NamedGrid {
    const Grid* grid;
    QString corpus;
};

/// Each side is named by what sets it apart from the other.
std::array<QString, 2> namesApart(const NamedGrid& left, const NamedGrid& right);
/// The means of the cells that both have, or of all cells where there is one grid or nothing in common.
Statement compareGrids(const NamedGrid& left, const NamedGrid& right);
/// For a grid that is not finished.
Statement whileComputing(const NamedGrid& rough);
/// In how many cells each side is really ahead.
Statement countDifferences(const NamedGrid& left, const NamedGrid& right, const Difference& difference);
/// From the lowest mean to the highest. There is a name for each entry.
QString rangeOfMeans(const std::vector<OverviewEntry>& entries, const QStringList& names);

/// What always naming the largest class would score; blank without predictions, or where it differs by row.
double guessingOf(const Grid& grid);
/// As in "words", "lemmas" or "character 3-grams".
QString featuresPhrase(const FeatureSetting& features);

} // namespace stylomap
