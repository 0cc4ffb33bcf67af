#pragma once

// What to say before a grid that would take long.

#include "core/store/library.h"

namespace stylomap {

struct LongWait {
    /// The same question, asked more cheaply.
    struct Shortcut {
        QString label;   ///< with its own time
        QString setting; ///< the one that changes
        QString value;
        GridSpec spec{};
    };

    QString notice;
    std::vector<Shortcut> shortcuts;
};

/// Nothing unless the grids that the requests have yet to compute take over ten minutes on so many threads.
/// Shortcuts are offered for a single grid.
std::optional<LongWait> longWaitFor(const Library& library, const std::vector<Request>& requests,
                                    int threads);

} // namespace stylomap
