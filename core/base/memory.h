#pragma once

#include "core/base/job.h"

// Refuses work that cannot fit, before it starts.

namespace stylomap {

/// In bytes: all that the computer has, or less where a limit is set.
double usableMemory();

/// Throws with the estimate if this computer has less memory than that.
void refuseWhatCannotFit(double bytes);

/// The job with no more threads than fit in half the memory, which is better than a computer that swaps.
Job withThreadsThatFit(const Job& job, double sharedBytes, double bytesOfEach);

} // namespace stylomap
