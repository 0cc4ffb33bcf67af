#include "core/text/markup_text.h"
#include "core/text/package.h"
#include "core/text/readers.h"

namespace stylomap {
namespace {

Role odtRole(pugi::xml_node element) {
    static const ElementNames skipped{
        "note",  "annotation", "tracked-changes", "table-of-content", "alphabetical-index", "ruby-text",
        "title", "desc",       "binary-data"};
    static const ElementNames spacing{"s", "tab", "line-break"};
    const std::string_view name = localName(element);
    if (skipped.contains(name)) {
        return Role::Skipped;
    }
    if (name == "p" || name == "h") {
        return Role::Block;
    }
    return spacing.contains(name) ? Role::Word : Role::Inline;
}

} // namespace

Documents readOdt(const QByteArray& bytes, const ReadOptions& /*options*/) {
    const XmlFile content(Package(bytes).part("content.xml"));
    return {{textOfMarkup(descendant(content.root(), "body"), odtRole)}};
}

} // namespace stylomap
