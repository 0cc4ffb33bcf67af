#pragma once

// Paints Qt's own controls in the theme, so that views need no styling of their own.

namespace stylomap {

void installStyle();

/// Set on the button for a view's main action.
constexpr auto primaryProperty = "primary";
/// Set on the window's own tab bar. All others look like a segmented selector.
constexpr auto underlinedProperty = "underlined";

} // namespace stylomap
