#include "core/text/markup_text.h"
#include "core/text/package.h"
#include "core/text/readers.h"

namespace stylomap {
namespace {

Role docxRole(pugi::xml_node element) {
    // Fallback repeats a text box for older programs; rt is a reading aid above the text.
    static const ElementNames skipped{"del", "moveFrom", "Fallback", "pPr", "rPr", "rt"};
    static const ElementNames spacing{"tab", "br", "cr", "ptab"};
    const std::string_view name = localName(element);
    const auto isContents = [&] {
        const pugi::xml_node gallery = descendant(element.first_child(), "docPartGallery");
        return std::string_view(gallery.first_attribute().value()) == "Table of Contents";
    };
    if (skipped.contains(name) || (name == "sdt" && isContents())) {
        return Role::Skipped;
    }
    if (name == "t") {
        return Role::Inline;
    }
    if (name == "p") {
        return Role::BlockContainer;
    }
    if (name == "noBreakHyphen") {
        return Role::Hyphen;
    }
    return spacing.contains(name) ? Role::Word : Role::Container;
}

} // namespace

Documents readDocx(const QByteArray& bytes, const ReadOptions& /*options*/) {
    const Package package(bytes);
    QString mainPart = "word/document.xml";
    if (!package.has(mainPart)) { // Word on the web calls it document2.xml
        const XmlFile relations(package.part("_rels/.rels"));
        for (const pugi::xml_node relation : relations.root().children()) {
            if (std::string_view(relation.attribute("Type").value()).ends_with("/officeDocument")) {
                mainPart = QString(relation.attribute("Target").value())
                               .section('/', 0, -1, QString::SectionSkipEmpty);
            }
        }
    }
    return {{textOfMarkup(XmlFile(package.part(mainPart)).root(), docxRole)}};
}

} // namespace stylomap
