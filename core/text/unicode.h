#pragma once

#include <QString>

#include <functional>
#include <string>
#include <string_view>

namespace stylomap {

// All strings here are valid UTF-8.

/// Without soft hyphens, with one apostrophe, in NFC and lower case.
std::string normalised(std::string_view text);
QString normalised(const QString& text);

bool holdsLetter(std::string_view text);

/// Calls `visit` with each word of a normalised text.
void forEachWord(std::string_view text, const std::function<void(std::string_view)>& visit);

/// The same for text that is cut at white space alone. Punctuation around a word is not part of it.
void forEachSpacedWord(std::string_view text, const std::function<void(std::string_view)>& visit);

bool mixesLatinAndCyrillic(std::string_view word);

/// The code points of a text.
std::u32string codePointsOf(std::string_view text);

} // namespace stylomap
