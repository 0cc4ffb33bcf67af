#pragma once

// Computes a replication package's entries again. A package is data: no command in it is run, no path in it
// is followed, and nothing is written but a private temporary folder.

#include "core/base/job.h"
#include "core/base/table.h"

namespace stylomap {

struct Verification {
    /// item, title, status and detail: a row for each entry, and for each text or file that is not as listed.
    Table table{{"item", "title", "status", "detail"}, {}};
    int entries = 0;
    int agreeing = 0;
    bool intact = true; ///< every file is as the package lists it

    [[nodiscard]] bool passed() const { return intact && entries > 0 && agreeing == entries; }
    [[nodiscard]] QString summary() const;
};

/// `package` is the zip file, or the folder that it unpacks to. `textsFolder` may be empty.
Verification verifyPackage(const QString& package, const QString& textsFolder, const Job& job);

} // namespace stylomap
