#pragma once

#include "ui/figures/figure.h"

namespace stylomap {

// The figure under its title and over its caption, on white.

QImage figureImage(const Figure& figure, Colours colours, int dotsPerInch);

/// The extension picks the format: .png, .svg or .pdf. The last two keep text as text, and shapes as vectors.
void saveFigure(const Figure& figure, const QString& path, Colours colours, int dotsPerInch);

} // namespace stylomap
