#pragma once

namespace stylomap {

/// Gives the application the desktop's style, with check boxes that can be seen on a dark ground.
void installStyle();

} // namespace stylomap
