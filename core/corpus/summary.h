#pragma once

// A corpus at a glance, from its record alone.

#include "core/corpus/units.h"

namespace stylomap {

/// As in "30 texts by 10 authors". `units` are the record's.
QString sizeOfCorpus(const Units& units);
/// Its works, its lengths and its texts without an author, in a line.
QString makeupOfCorpus(const Units& units);

} // namespace stylomap
