#pragma once

// The figure of any result.

#include "core/store/result.h"
#include "ui/figures/figure.h"

#include <set>

namespace stylomap {

/// With its title, its key and its caption. A kind that has no picture is drawn as its table.
std::shared_ptr<Figure> figureOf(const ResultPtr& result);

/// Puts two figures of margins, or two of effects, on the same axes.
void shareAxes(Figure& left, Figure& right);

/// The texts that have these letters in their name, author or title, by their position in unitsOf().
std::set<int> textsWith(const Result& result, const QString& sought);

/// The settings of a result of one corpus, in a line.
QString settingsLine(const Result& result);

// The pictures, in the files of this folder. figureOf() adds the title, caption and table that one leaves
// out.
using ResultFigure = std::shared_ptr<Figure>;
ResultFigure treeFigure(const Result& result);
ResultFigure networkFigure(const Result& result);
ResultFigure projectionFigure(const Result& result);
ResultFigure distancesFigure(const Result& result);
ResultFigure agreementFigure(const Result& result);
ResultFigure lookupFigure(const Result& result);
ResultFigure difficultyFigure(const Result& result);
ResultFigure effectsFigure(const Result& result);
ResultFigure breakdownFigure(const Result& result);
ResultFigure zetaFigure(const Result& result);
ResultFigure attributeFigure(const Result& result);

} // namespace stylomap
