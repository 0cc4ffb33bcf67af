#pragma once

// What there is to say about a report's entries.

#include "core/analyses/workbench.h"
#include "core/store/report.h"

namespace stylomap {

/// Why the entry is no longer what its request would give; empty if it still is.
QString whyOutdated(const Library& library, const ReportEntry& entry);

/// Computes the entry's request again, the grids that it compares included.
ReportEntry redone(Workbench& bench, ReportEntry entry, const Job& job);

/// The entry's result as it may be shown. Null where it has none, or where it would give a hidden text away.
ResultPtr shownResult(const Library& library, const ReportEntry& entry);
/// What to say in its place then.
QString whyNotShown(const ReportEntry& entry);

/// The user's title, or else one that names the corpus and the analysis.
QString titleOf(const ReportEntry& entry);

/// Each hidden text's alias, and what it is, in a sentence.
QStringList revelations(const Library& library);

} // namespace stylomap
