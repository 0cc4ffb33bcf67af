#pragma once

// The passages of known texts that stand in for a disputed one in calibration.

#include "core/attribute/shelf.h"

namespace stylomap {

/// The nearest of ten round lengths a decade. Texts share a calibration, so that time grows only linearly.
qint64 calibrationLength(qint64 words);

struct Probe {
    Passage passage;
    qint64 length = 0; ///< that it stands for; a shorter text is used whole
    /// For the ridge method: which of its text's examples lie in it or, if it is about one piece long, start
    /// it.
    int firstExample = 0;
    int examples = 0;
};

/// From all over the known works, for each of the lengths.
std::vector<Probe> probesFor(const Shelf& shelf, const std::vector<qint64>& lengths, uint64_t seed);

} // namespace stylomap
