#pragma once

#include "app/arguments.h"
#include "core/store/library.h"

namespace stylomap {

/// The results in a workspace, a results table or, for an empty path, the bundled study. Corpora whose files
/// have changed are read again, so that their results do not pass for current.
Library libraryAt(const QString& path, const Arguments& arguments);

} // namespace stylomap
