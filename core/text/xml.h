#pragma once

#include <QByteArray>
#include <QString>

#include <pugixml.hpp>

#include <string_view>
#include <unordered_set>

namespace stylomap {

using ElementNames = std::unordered_set<std::string_view>;

/// Throws past 1,000 levels of elements.
void refuseDeepNesting(int depth);
/// The encoding in the XML declaration, if any.
QString declaredEncoding(const QByteArray& bytes);

/// A parsed XML file. Nothing outside the file is ever read: neither a DTD nor an external entity.
class XmlFile {
public:
    explicit XmlFile(const QByteArray& bytes, const QString& namedEncoding = {});
    [[nodiscard]] pugi::xml_node root() const { return m_document.document_element(); }

private:
    pugi::xml_document m_document;
};

/// An element's name without its namespace prefix.
std::string_view localName(pugi::xml_node element);
/// The first element with this local name below `parent`, or a null node.
pugi::xml_node descendant(pugi::xml_node parent, std::string_view name);

} // namespace stylomap
