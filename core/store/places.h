#pragma once

// Where a corpus's texts are. A workspace may be passed on, so it holds a path only to what is below its own
// folder. Of any other place it has the last name alone, and this user's data folder has the rest.

#include "core/store/workspace_rows.h"

#include <QStringList>

namespace stylomap {

/// Sets a corpus's row to say that its texts are at these absolute paths.
void placeSources(StoredRow& row, const QStringList& sources, const QString& workspaceFolder);

/// The absolute paths; none where they were not recorded on this computer.
QStringList sourcesOf(const StoredRow& row, const QJsonObject& head, const QString& workspaceFolder);

} // namespace stylomap
