#pragma once

// A workspace's report: kept views of any kind, in order.

#include "core/store/result.h"
#include "core/store/view.h"

namespace stylomap {

struct ReportEntry {
    QString title{};
    QString note{};
    Request request{};
    /// Frozen: no later edit changes it. Null only for a lesson's step that never had data.
    ResultPtr result{};
    CellAddress marked{};
    QString key{}; ///< of the row that holds the result

    bool operator==(const ReportEntry&) const = default;
};

using Report = std::vector<ReportEntry>;

/// An entry that keeps this result.
ReportEntry entryFor(const ResultPtr& result, const QString& title = {}, const QString& note = {});

/// Throws if an entry has more values than a workspace stores.
void refuseOversize(const Report& report);

/// Visits the result and, depth first, its inputs.
void forEachPart(const Result& result, const std::function<void(const Result&)>& visit);

/// The same result, of corpora that `rename` has given other ids or names.
ResultPtr withCorpora(const Result& result, const std::function<void(CorpusRecord&)>& rename);

} // namespace stylomap
