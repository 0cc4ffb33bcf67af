#pragma once

// Where a selector leads, so that an entry that looks as if it had data does have some.

#include "core/experiment/spec.h"

namespace stylomap {

enum class FeaturePart : uint8_t { Level, Type, Ngram };

/// Among the stored specs, the features that agree with `wanted` in the method, in this part and in the parts
/// before it, and are nearest in those after it. Nothing if there are none.
std::optional<FeatureSetting> storedFeaturesFor(const std::vector<GridSpec>& stored, const GridSpec& wanted,
                                                FeaturePart part);

/// Back from rows of one's own, or from one of Eder's experiments with its sampling.
GridSpec withUsualRows(GridSpec spec);

} // namespace stylomap
