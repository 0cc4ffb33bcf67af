#pragma once

// The texts that keep a row of a grid empty.

#include "core/experiment/grid.h"

namespace stylomap {

/// A text with at least half the sample size is used whole.
inline bool isTooShort(qint64 length, int sampleSize) {
    return 2 * length < std::max(sampleSize, 1);
}

/// Those that are too short for the row, as far as they are single texts of the corpus.
QStringList textsTooShortFor(const CorpusRecord& corpus, const Grid& grid, int row);

} // namespace stylomap
