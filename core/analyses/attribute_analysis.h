#pragma once

// Verdicts as results.

#include "core/analyses/workbench.h"
#include "core/attribute/inquiry.h"

namespace stylomap {

/// The corpus with the request's disputed files, divided as its settings say.
Inquiry inquiryFor(Workbench& bench, Result& result, const Job& job);

/// The rows about one disputed text, of a table that has each text's name in front; without that column.
Table rowsAbout(const Table& table, const QString& text);

} // namespace stylomap
