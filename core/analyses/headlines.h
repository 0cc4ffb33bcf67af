#pragma once

// What each of Explore's results shows, in one plain sentence.

#include "core/features/word_lookup.h"
#include "core/store/result.h"

namespace stylomap {

/// Empty for another kind, and where the result supports no such sentence.
QString headlineOf(const Result& result);

WordUse wordUseIn(const Result& result);

} // namespace stylomap
