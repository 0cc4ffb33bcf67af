#pragma once

// Which two grids a difference is taken between, where the corpora differ in composition.

#include "core/analyses/availability.h"
#include "core/experiment/fairness.h"

namespace stylomap {

struct FairPair {
    Footing footing;
    std::array<Request, 2> grids; ///< those to subtract
    std::vector<Request> missing; ///< those of them that are still to be computed
};

/// The grids are those of these corpora.
FairPair fairPairOf(const Library& library, const std::array<QString, 2>& corpusIds, const Grid& left,
                    const Grid& right, bool asIs);

/// How a result keeps its footing.
void putFooting(Result& difference, const Footing& footing);
Footing footingOf(const Result& difference);

} // namespace stylomap
