#pragma once

#include "core/experiment/grid.h"

namespace stylomap {

QStringList resultsHeader();

/// A row a cell.
Table resultsTable(const CorpusRecord& corpus, const Grid& grid);

} // namespace stylomap
