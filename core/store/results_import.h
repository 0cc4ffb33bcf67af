#pragma once

#include "core/experiment/grid.h"

namespace stylomap {

/// Which column of a table holds what, by our name for it. In a wide table, the columns that are headed by a
/// number hold the accuracies, and whichever of sample_size and mff has no column runs along the header.
using ColumnMatch = QMap<QString, int>;

/// The names that a user may have to match. The others of resultsHeader() count only under their own name.
QStringList matchableColumns();

ColumnMatch guessColumns(const Sheet& sheet);
/// The names without which the table cannot be read.
QStringList missingColumns(const Sheet& sheet, const ColumnMatch& columns);

struct ImportedResults {
    CorpusRecord corpus;
    std::vector<GridPtr> grids;
};

/// `name` names the corpus where no column does.
std::vector<ImportedResults> importResults(const Sheet& sheet, const ColumnMatch& columns,
                                           const QString& name);

} // namespace stylomap
