#pragma once

// Brings a workspace of an earlier format up to today's.

#include "core/store/database.h"

namespace stylomap {

/// In one transaction, so a kill leaves the file as it was. It does nothing to one that is up to date.
void migrate(Database& database);

} // namespace stylomap
