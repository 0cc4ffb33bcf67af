#include "core/text/markup_text.h"

#include "core/text/broken_words.h"

namespace stylomap {
namespace {

/// EpiDoc calls every division a "textpart", and says what it is in the subtype.
const char* divisionTypeOf(pugi::xml_node division) {
    const bool isPart = std::string_view(division.attribute("type").value()) == "textpart";
    return division.attribute(isPart ? "subtype" : "type").value();
}

class MarkupWalker {
public:
    explicit MarkupWalker(const Markup& markup) : m_markup(markup) {}

    void add(pugi::xml_node element, int depth) {
        refuseDeepNesting(depth);
        switch (const Role role = m_markup.roleOf(element)) {
        case Role::Skipped:
            drop(element, depth);
            break;
        case Role::Embedded:
            m_builder.addDocument(m_markup.embedded(element));
            break;
        case Role::Hyphen:
            m_builder.addCharacters("-");
            break;
        case Role::Word:
            addWord(element, depth);
            break;
        case Role::Block:
        case Role::BlockContainer:
        case Role::Division:
            addBlock(element, role, depth);
            break;
        default:
            addInline(element, role, depth);
        }
    }

    Document finish() { return m_builder.finish(); }

private:
    void addContent(pugi::xml_node element, Role role, int depth) {
        for (const pugi::xml_node child : element.children()) {
            if (child.type() == pugi::node_element) {
                add(child, depth + 1);
            } else if (role != Role::Container && role != Role::BlockContainer) {
                m_builder.addCharacters(child.value());
            }
        }
    }

    void addInline(pugi::xml_node element, Role role, int depth) {
        if (role == Role::LineEnd) {
            m_builder.endLine();
        } else if (role == Role::PageEnd) {
            m_builder.endPage();
        } else if (role == Role::Joining) {
            m_builder.joinAcrossBreak();
        }
        addContent(element, role, depth);
        if (role == Role::Joining && finalHyphenSize(element.child_value()) > 0) {
            m_builder.joinAcrossBreak();
        }
    }

    void addWord(pugi::xml_node element, int depth) {
        // ELTeC's level 2 says which tokens touch; the white space between them is only layout.
        const std::string_view join = element.attribute("join").value();
        (join == "left" || join == "both") ? m_builder.touchPrevious() : m_builder.endWord();
        addContent(element, Role::Word, depth);
        if (join == "right" || join == "both") {
            m_builder.touchNext();
        } else if (!element.first_child().empty()) {
            m_builder.endWord();
        }
    }

    void addBlock(pugi::xml_node element, Role role, int depth) {
        m_builder.endParagraph();
        const qsizetype start = m_builder.size();
        std::optional<size_t> named;
        if (role == Role::Division) {
            const int level = static_cast<int>(m_divisions.size()) + 1;
            m_divisions.emplace_back(element, m_builder.addDivision(level, divisionTypeOf(element)));
        } else if (const int level = m_markup.headingLevel ? m_markup.headingLevel(element) : 0; level > 0) {
            named = m_builder.addDivision(level);
        } else if (!m_divisions.empty() && localName(element) == "head" &&
                   m_divisions.back().first == element.parent()) {
            named = m_divisions.back().second;
        }
        addContent(element, role, depth);
        if (named) {
            m_builder.setHeading(*named, start);
        }
        if (role == Role::Division) {
            m_divisions.pop_back();
        }
        if (!element.first_child().empty()) {
            m_builder.endParagraph();
        }
    }

    void drop(pugi::xml_node element, int depth) {
        if (m_markup.keepDropped) {
            QByteArray text;
            gather(element, text, depth);
            m_builder.addDropped(text);
        }
    }

    static void gather(pugi::xml_node node, QByteArray& text, int depth) {
        static const ElementNames unreadable{"binaryObject", "binary-data", "instrText", "Fallback"};
        refuseDeepNesting(depth);
        text += node.value();
        for (const pugi::xml_node child : node.children()) {
            if (!unreadable.contains(localName(node))) {
                gather(child, text, depth + 1);
            }
        }
        text += localName(node) == "p" || localName(node) == "lb" ? " " : "";
    }

    const Markup& m_markup;
    DocumentBuilder m_builder;
    std::vector<std::pair<pugi::xml_node, size_t>> m_divisions; ///< the open ones, with their numbers
};

} // namespace

Document documentOfMarkup(pugi::xml_node element, const Markup& markup) {
    MarkupWalker walker(markup);
    if (!element.empty()) {
        walker.add(element, 0);
    }
    return walker.finish();
}

QString lineOfMarkup(pugi::xml_node element, const RoleOf& roleOf) {
    return QString::fromUtf8(documentOfMarkup(element, {roleOf}).text).simplified();
}

} // namespace stylomap
