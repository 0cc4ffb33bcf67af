#pragma once

// Verdicts as results.

#include "core/analyses/workbench.h"
#include "core/attribute/inquiry.h"

namespace stylomap {

/// Whether any setting that only the profile method has is set, even to its default.
bool choosesFeatures(const Settings& settings);

/// The corpus with the request's disputed files, divided as its settings say.
Inquiry inquiryFor(Workbench& bench, Result& result, const Job& job);

/// The stored table of the evidence for the candidates of a rank, from 1. A result of verdicts on a few texts
/// has the first ranks', and one of evidence that which it was asked for.
QString evidenceName(int rank);

} // namespace stylomap
