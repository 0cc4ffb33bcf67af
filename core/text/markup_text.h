#pragma once

#include "core/text/xml.h"

#include <functional>

namespace stylomap {

/// What an XML element means for the text in and around it.
enum class Role : uint8_t {
    Skipped,        ///< not the author's text
    Inline,         ///< neither separates words nor joins them
    Container,      ///< inline, but characters directly in it are not text
    Word,           ///< separates words
    Block,          ///< separates paragraphs
    BlockContainer, ///< separates paragraphs, and characters directly in it are not text
    Joining,        ///< a break inside a word

    Hyphen,
};

using RoleOf = std::function<Role(pugi::xml_node)>;

/// The text of an element. Calls `roleOf` for it, and for each element in it that is not in a skipped one.
QByteArray textOfMarkup(pugi::xml_node element, const RoleOf& roleOf);

} // namespace stylomap
