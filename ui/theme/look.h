#pragma once

// The look that the whole window has: its spacing, its type sizes, and light or dark.

#include "ui/theme/theme.h"

class QWidget;

namespace stylomap {

namespace space {
constexpr int tight = 4;
constexpr int near = 8;
constexpr int card = 16; ///< between cards, and inside their edge
constexpr int page = 24; ///< at the window's sides
constexpr double cardRadius = 10;
constexpr double controlRadius = 6;
} // namespace space

enum class TypeRole : uint8_t { Body, Small, Strong, Title, Headline, Number };

/// `appearance` is "light", "dark", or empty for the desktop's. With the size of a `stage`, it is for
/// presenting.
void applyLook(const QString& appearance, QSize stage = {});
/// As applyLook() last set it.
const Theme& screenTheme();
bool isPresenting();

QFont fontOf(TypeRole role);
/// The widget's type then follows the look.
void setTypeRole(QWidget* widget, TypeRole role);

} // namespace stylomap
