#pragma once

// Requests that put stored grids beside each other.

#include "core/analyses/availability.h"
#include "core/experiment/overview.h"
#include "core/store/view.h"

namespace stylomap {

/// What the two panels show: their difference, both heatmaps, or the one that has data.
Request comparisonRequest(const Library& library, const View& view);

/// `overview` has that analysis's own settings. Where they show all corpora, each of `corpora` gets an input;
/// else each feature setting of `corpusId` does. `grid` gives the settings of each.
Request overviewRequest(const Library& library, const Settings& overview,
                        const std::vector<const CorpusRecord*>& corpora, const QString& corpusId,
                        const Settings& grid);

/// One for each input that has a corpus, summarised; a ranking has only those with data, best first. They
/// point into the result.
std::vector<OverviewEntry> overviewEntries(const Result& overview);
bool showsOneCorpus(const Settings& overview);
Region regionIn(const Settings& overview);

} // namespace stylomap
