#pragma once

#include "core/experiment/roster.h"

namespace stylomap {

/// An upper estimate, in bytes.
double memoryForGrid(const Roster& roster, const GridSpec& spec, int threads);

/// Throws with the estimate if this computer has less memory than that.
void refuseWhatCannotFit(double bytes);

} // namespace stylomap
