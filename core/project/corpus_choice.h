#pragma once

// A corpus as a command line asks for it: from files or from a workspace, read and selected in some way.

#include "core/project/project.h"

namespace stylomap {

struct CorpusChoice {
    Settings reading{"reading"};
    Settings selection{"selection"};

    [[nodiscard]] bool changesNothing() const { return *this == CorpusChoice(); }
    bool operator==(const CorpusChoice&) const = default;

    /// Reads a record's sources, without what an earlier command line did to it.
    [[nodiscard]] Corpus read(CorpusRecord record, const Job& job,
                              Inspection inspection = Inspection::Full) const;
    /// Gives the project a selection from one of its corpora, which is not stored. Returns its id.
    QString selectIn(Project& project, const QString& id, const Job& job) const;
};

} // namespace stylomap
