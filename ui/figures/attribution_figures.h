#pragma once

// The pictures of a verdict. attributeFigure() draws the one that a result's settings ask for.

#include "core/attribute/view.h"
#include "core/store/result.h"

namespace stylomap {

/// For a figure of evidence: the view that it shows, and its rows of the evidence table, which are its spots.
ViewKind viewShownIn(const Result& result);
Table cluesShownIn(const Result& result);

/// As in "profile; words, plain, 1-grams; 300 features".
QString attributionMethodLine(const Settings& settings);

} // namespace stylomap
