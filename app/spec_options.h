#pragma once

#include "app/arguments.h"
#include "core/experiment/spec.h"

namespace stylomap {

/// What is counted, and which features are used.
Options featureOptions();
/// Those, and everything else that a grid depends on.
Options gridOptions();

/// `corpus` supplies what depends on it: a frequency table's setting, and the language of pronouns.
GridSpec specFrom(const Arguments& arguments, const CorpusRecord& corpus);

/// Every combination of the values in comma lists. Feature settings that are not given are the paper's, as
/// far as the corpus has their layers.
std::vector<GridSpec> specsFrom(const Arguments& arguments, const CorpusRecord& corpus);

/// Throws for bad usage now, before any corpus has been read.
void checkSpecOptions(const Arguments& arguments);

/// The features that --mff, --start-rank and --culling select.
Selection selectionFrom(const Arguments& arguments, int usualCount);

} // namespace stylomap
