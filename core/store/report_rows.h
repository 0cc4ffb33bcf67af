#pragma once

// A report and the mysteries as rows of a workspace.

#include "core/store/mystery.h"
#include "core/store/report.h"
#include "core/store/workspace_rows.h"

namespace stylomap {

/// The kind of row that holds an entry's frozen result. It belongs to no corpus, and so outlasts one.
inline const QString frozenKind = QStringLiteral("frozen");

StoredRow rowOfReport(const Report& report);
/// Writes the results that the file lacks, and removes those that no entry has any more.
void writeFrozenResults(Database& database, const Report& report);
Report readReport(Database& database, const QJsonObject& head);

StoredRow rowOfMysteries(const Mysteries& mysteries);
Mysteries readMysteries(const QJsonObject& head);

} // namespace stylomap
