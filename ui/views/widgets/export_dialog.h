#pragma once

// Sizes a figure for a journal.

#include "ui/figures/figure.h"

#include <QWidget>

namespace stylomap {

void askToExportFigure(QWidget* parent, const FigurePtr& figure);

} // namespace stylomap
