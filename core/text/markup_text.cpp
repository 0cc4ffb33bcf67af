#include "core/text/markup_text.h"

#include "core/base/encoding.h"

namespace stylomap {
namespace {

bool isSpace(char byte) {
    return static_cast<unsigned char>(byte) <= ' ';
}

class MarkupWalker {
public:
    explicit MarkupWalker(const RoleOf& roleOf) : m_roleOf(roleOf) {}

    void add(pugi::xml_node element, int depth) {
        refuseDeepNesting(depth);
        const Role role = m_roleOf(element);
        if (role == Role::Skipped) {
            return;
        }
        if (role == Role::Joining) {
            joinAcrossBreak();
        }
        if (role == Role::Hyphen) {
            m_text += '-';
        }
        // ELTeC's level 2 says which tokens touch; the white space between them is only layout.
        const std::string_view join = role == Role::Word ? element.attribute("join").value() : "";
        (join == "left" || join == "both") ? trimEnd() : separate(role);
        for (const pugi::xml_node child : element.children()) {
            if (child.type() == pugi::node_element) {
                add(child, depth + 1);
            } else if (role != Role::Container && role != Role::BlockContainer) {
                addCharacters(child.value());
            }
        }
        if (join == "right" || join == "both") {
            m_joining = true;
        } else if (!element.first_child().empty()) {
            separate(role);
        }
    }

    QByteArray take() { return std::move(m_text); }

private:
    void separate(Role role) {
        if (role == Role::Block || role == Role::BlockContainer) {
            m_text += "\n\n";
        } else if (role == Role::Word && !m_joining) {
            m_text += ' ';
        }
    }

    void addCharacters(QByteArrayView characters) {
        while (m_joining && !characters.isEmpty() && isSpace(characters.front())) {
            characters = characters.sliced(1);
        }
        m_joining = m_joining && characters.isEmpty();
        m_text += characters;
    }

    void trimEnd() {
        while (!m_text.isEmpty() && isSpace(m_text.back())) {
            m_text.chop(1);
        }
    }

    /// The line's end and its hyphen are the printer's, not the author's.
    void joinAcrossBreak() {
        trimEnd();
        if (m_text.endsWith('-')) {
            m_text.chop(1);
        }
        m_joining = true;
    }

    const RoleOf& m_roleOf;
    QByteArray m_text;
    bool m_joining = false;
};

} // namespace

QByteArray textOfMarkup(pugi::xml_node element, const RoleOf& roleOf) {
    MarkupWalker walker(roleOf);
    if (!element.empty()) {
        walker.add(element, 0);
    }
    return toUtf8(walker.take()); // a character reference can stand for something that is no character
}

} // namespace stylomap
