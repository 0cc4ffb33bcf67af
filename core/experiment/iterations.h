#pragma once

// How many iterations a grid needs, where the user does not say.

#include "core/experiment/roster.h"

namespace stylomap {

/// The paper's number, which no default exceeds.
constexpr int usualIterations = 100;

/// The fewest that keep an accuracy's sampling error under half a point.
int enoughIterations(const std::vector<Member>& members);

/// The spec's own number, or else its default for texts that have `enough` with so many.
int iterationsFor(const GridSpec& spec, int enough);

/// Without its number of iterations if that is the default, so that it suits other texts and settings too.
GridSpec withOpenIterations(const GridSpec& spec, int enough);

} // namespace stylomap
