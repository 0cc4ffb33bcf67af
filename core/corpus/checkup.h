#pragma once

#include "core/corpus/edits.h"

namespace stylomap {

/// Something about a corpus that could spoil its results.
struct Finding {
    enum class Kind : uint8_t {
        NoAuthors,
        Disputed,
        Duplicate,
        Volumes,
        Slices,
        Spelling,
        OneWork,
        Short,
        Foreign,
        MixedScript,
        Unread,
        UnmatchedRows
    };

    Kind kind;
    QString message;
    QStringList texts{};
    QString remedy{}; ///< what `edits` would do, as a button says it
    Edits edits{};
};

/// From the record alone, so the findings follow the user's edits.
std::vector<Finding> checkUp(const CorpusRecord& record);

} // namespace stylomap
