#pragma once

// What the results on composition say, in the interface's language.

#include "core/experiment/findings.h"
#include "core/store/result.h"

namespace stylomap {

/// One term of a result of effects, on the scale of its sentence.
struct EffectLine {
    bool between;
    QString column;
    Estimate estimate;
    QString sentence;
};

std::vector<EffectLine> effectLinesOf(const Result& effects);

/// For difficulty, effects, a cell by a column, and a grid that varies composition; else empty.
Statement statementOn(const Result& result);
QStringList findingsOnComposition(const Result& result);
/// Whether a split differs from its control by more than chance.
QString verdictOnControl(const Grid& split, const Grid& control);

/// As whole sentences, for where there is no headline.
QStringList sentencesOf(const Statement& statement);
/// That these measures are not the paper's.
QString ownMeasuresNotice();

} // namespace stylomap
