#pragma once

#include <QByteArray>

namespace stylomap {

/// Cuts off Project Gutenberg's header, credits and licence, where the text has them.
void stripGutenbergFrame(QByteArray& text);

} // namespace stylomap
