// OpenDocument text, after ODF 1.3, part 3.
#include "core/text/markup_text.h"
#include "core/text/package.h"
#include "core/text/readers.h"

namespace stylomap {
namespace {

Role odtRole(pugi::xml_node element, const ElementNames& hiddenStyles) {
    static const ElementNames skipped{"note",
                                      "annotation",
                                      "tracked-changes",
                                      "table-of-content",
                                      "alphabetical-index",
                                      "illustration-index",
                                      "table-index",
                                      "object-index",
                                      "user-index",
                                      "bibliography",
                                      "ruby-text",
                                      "title",
                                      "desc",
                                      "binary-data",
                                      "hidden-text",
                                      "script"};
    const std::string_view name = localName(element);
    if (skipped.contains(name) || hiddenStyles.contains(attributeOf(element, "style-name")) ||
        (name == "section" && attributeOf(element, "display") == "none")) {
        return Role::Skipped;
    }
    if (name == "p" || name == "h") {
        return attributeOf(childOf(element, "hidden-paragraph"), "is-hidden") == "true" ? Role::Skipped
                                                                                        : Role::Block;
    }
    if (name == "line-break") {
        return Role::LineEnd;
    }
    return name == "s" || name == "tab" ? Role::Word : Role::Inline;
}

int odtHeadingLevel(pugi::xml_node block) {
    return localName(block) == "h" ? std::max(QByteArray(attributeText(block, "outline-level")).toInt(), 1)
                                   : 0;
}

} // namespace

Documents readOdt(const QByteArray& bytes, const ReadOptions& options) {
    const Package package(bytes);
    if (package.has("meta.xml") && package.part("meta.xml").contains("generator>Stylomap")) {
        return {}; // a report that was saved beside the texts
    }
    const XmlFile content(package.part("content.xml"));
    const XmlFile styles(package.has("styles.xml") ? package.part("styles.xml") : "<styles/>");
    ElementNames hiddenStyles;
    for (const pugi::xml_node list :
         {childOf(content.root(), "automatic-styles"), childOf(styles.root(), "styles")}) {
        for (const pugi::xml_node style : list.children()) {
            if (attributeOf(childOf(style, "text-properties"), "display") == "none") {
                hiddenStyles.insert(attributeOf(style, "name"));
            }
        }
    }
    hiddenStyles.erase("");
    const auto roleOf = [&](pugi::xml_node element) { return odtRole(element, hiddenStyles); };
    return {
        documentOfMarkup(descendant(content.root(), "body"), {roleOf, options.keepDropped, odtHeadingLevel})};
}

} // namespace stylomap
