#include "core/base/encoding.h"
#include "core/text/readers.h"
#include "core/text/xml.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>

#include <memory>
#include <mutex>

namespace stylomap {
namespace {

std::string_view viewOf(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

QString attributeOf(const xmlNode* element, std::string_view name) {
    for (const xmlAttr* attribute = element->properties; attribute != nullptr; attribute = attribute->next) {
        if (viewOf(attribute->name) == name && attribute->children != nullptr) {
            return QString::fromStdString(std::string(viewOf(attribute->children->content)));
        }
    }
    return {};
}

/// Notes, page numbers, navigation and publishers' pages, as EPUB, ARIA, Project Gutenberg and pandoc mark
/// them.
bool isApparatus(const xmlNode* element) {
    static const QRegularExpression apparatus(
        R"((^|\s)(doc-)?((foot|end|rear|side|trans|t)?notes?|noteref|fnanchor|footnote-(ref|back)|page-?(num|no|break)|toc)"
        R"(|titlepage|halftitlepage|colophon|imprint|copyright-page|pg-boilerplate)(\s|$))",
        QRegularExpression::CaseInsensitiveOption);
    if (element->properties == nullptr) {
        return false;
    }
    // The class "note" alone may as well be a letter in the story.
    QStringList marks = attributeOf(element, "class").split(' ');
    marks.removeAll("note");
    marks << attributeOf(element, "epub:type") << attributeOf(element, "role");
    return marks.join(' ').contains(apparatus);
}

void addHtmlText(const xmlNode* parent, Document& document, int depth) {
    static const ElementNames skipped{"script", "style",    "nav",      "del", "rt",
                                      "rp",     "template", "noscript", "svg", "math"};
    static const ElementNames inlined{"a",    "abbr", "b",     "bdi",  "bdo",    "big",    "cite", "code",
                                      "dfn",  "em",   "font",  "i",    "ins",    "mark",   "q",    "rb",
                                      "ruby", "s",    "small", "span", "strike", "strong", "sub",  "sup",
                                      "time", "tt",   "u",     "var",  "wbr"};
    refuseDeepNesting(depth);
    for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
        const std::string_view name = viewOf(node->name);
        if (node->type == XML_TEXT_NODE) {
            document.text.append(viewOf(node->content));
        } else if (node->type == XML_ELEMENT_NODE && name == "title") {
            if (node->children != nullptr) {
                document.title = QString::fromStdString(std::string(viewOf(node->children->content)));
            }
        } else if (node->type == XML_ELEMENT_NODE) {
            const char* separator = inlined.contains(name) || name == "del" || name == "rt" || name == "rp"
                                        ? ""
                                    : name == "br" ? "\n"
                                                   : "\n\n";
            document.text += separator;
            if (!skipped.contains(name) && !isApparatus(node)) {
                addHtmlText(node, document, depth + 1);
            }
            if (node->children != nullptr) {
                document.text += separator;
            }
        }
    }
}

} // namespace

Document textOfHtml(const QByteArray& utf8) {
    static std::once_flag initialised;
    std::call_once(initialised, xmlInitParser);
    constexpr int flags = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                          HTML_PARSE_IGNORE_ENC;
    // Without XML_PARSE_HUGE, libxml2 stops silently at 256 levels or 10 MB of text.
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> tree(
        htmlReadMemory(utf8.constData(), static_cast<int>(utf8.size()), nullptr, "UTF-8",
                       flags | XML_PARSE_HUGE),
        xmlFreeDoc);
    Document document;
    if (tree) {
        addHtmlText(reinterpret_cast<const xmlNode*>(tree.get()), document, 0);
        if (const xmlNode* root = xmlDocGetRootElement(tree.get())) {
            document.language = attributeOf(root, "lang");
        }
    }
    document.text = toUtf8(document.text);
    return document;
}

Documents readHtml(const QByteArray& bytes, const ReadOptions& options) {
    static const QRegularExpression charset(R"(<meta[^>]*charset\s*=\s*["']?([\w-]+))",
                                            QRegularExpression::CaseInsensitiveOption);
    // Editors leave a stale <meta> behind, so it counts only for a file that is not UTF-8.
    const QString stated = charset.match(QString::fromLatin1(bytes.left(2048))).captured(1);
    return {textOfHtml(
        toUtf8(bytes, options.encoding.isEmpty() ? stated : options.encoding, declaredEncoding(bytes)))};
}

} // namespace stylomap
