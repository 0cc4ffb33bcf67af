#pragma once

// What can be wrong with how a window looks. Each gives a line for every fault.

#include <QWidget>

namespace stylomap {

/// Controls that have less room than they need, leave their parent or cover each other, and the same for the
/// words in figures.
QStringList clippingIn(const QWidget& window);
/// Text under that many pixels, or under 4.5 to 1 against what `picture`, the window's, has behind it.
QStringList illegibleIn(const QWidget& window, const QImage& picture, int leastPixels);
/// Controls that Tab reaches, and that a screen reader could not name.
QStringList unnamedIn(const QWidget& window);

} // namespace stylomap
