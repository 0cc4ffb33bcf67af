#pragma once

#include "core/experiment/roster.h"

namespace stylomap {

/// An upper estimate, in bytes.
double memoryForGrid(const Roster& roster, const GridSpec& spec, int threads);

} // namespace stylomap
