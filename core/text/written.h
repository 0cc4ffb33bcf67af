#pragma once

// Text as it was written: with its punctuation, digits and capitals, which words.h drops.

#include "core/text/layer.h"

#include <QByteArrayView>

#include <functional>

namespace stylomap {

/// In NFC, without soft hyphens, and with each run of white space as one space, or as one line feed where it
/// holds an empty line. Other line ends are only a file's layout.
std::string withoutLayout(QByteArrayView utf8);

/// Calls `visit` with each word, run of digits, mark and line feed of such a text.
void forEachToken(std::string_view text, const std::function<void(std::string_view)>& visit);

/// Those tokens, with “¶” for a line feed.
LayerPtr tokensOf(QByteArrayView utf8);
/// What stands between the spaces, so that its characters are the text's own.
LayerPtr spacedRunsOf(QByteArrayView utf8);

} // namespace stylomap
