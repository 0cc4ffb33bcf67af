#pragma once

#include "core/store/view.h"

namespace stylomap {

/// The built-in lesson, on the bundled study. tests/tour_test.cpp holds each claim to the bundled numbers.
std::vector<View> tour();

} // namespace stylomap
