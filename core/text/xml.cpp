#include "core/text/xml.h"

#include "core/base/encoding.h"
#include "core/base/files.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace stylomap {
namespace {

[[noreturn]] void refuseXml(qint64 line, const QString& cause) {
    throw Error(Tr::tr("The XML is broken at line %1: %2").arg(QString::number(line), cause));
}

bool usesOwnEntities(const QByteArray& xml) {
    for (qsizetype at = xml.indexOf('&'); at >= 0; at = xml.indexOf('&', at + 1)) {
        const QByteArrayView rest = QByteArrayView(xml).sliced(at + 1);
        const auto builtIn = {"#", "amp;", "lt;", "gt;", "quot;", "apos;"};
        if (std::ranges::none_of(builtIn, [&](const char* entity) { return rest.startsWith(entity); })) {
            return true;
        }
    }
    return false;
}

/// pugixml would leave "&eacute;" in the text, where it would count as a word. Qt's parser knows entities.
QByteArray withEntitiesExpanded(const QByteArray& xml) {
    QXmlStreamReader reader(QString::fromUtf8(xml));
    reader.setNamespaceProcessing(false);
    QByteArray expanded;
    QXmlStreamWriter writer(&expanded);
    while (reader.readNext() != QXmlStreamReader::EndDocument) {
        QString missing = reader.isEntityReference() ? reader.name().toString() : QString();
        // Qt never opens the file that an entity points to, and would drop its text in silence.
        for (const QXmlStreamEntityDeclaration& entity : reader.entityDeclarations()) {
            if (!entity.systemId().isEmpty() && xml.contains('&' + entity.name().toUtf8() + ';')) {
                missing = entity.name().toString();
            }
        }
        if (!missing.isEmpty()) {
            reader.raiseError(Tr::tr("The entity “&%1;” is not defined in this file.").arg(missing));
        } else if (expanded.size() > (10 * xml.size()) + (1 << 20)) {
            reader.raiseError(Tr::tr("Its entities expand to more than ten times its size."));
        }
        if (reader.hasError()) {
            refuseXml(reader.lineNumber(), reader.errorString());
        }
        if (reader.isStartElement()) {
            writer.writeStartElement(reader.qualifiedName().toString());
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
            }
        } else if (reader.isEndElement() || reader.isCharacters()) {
            writer.writeCurrentToken(reader);
        }
    }
    return expanded;
}

} // namespace

void refuseDeepNesting(int depth) {
    constexpr int maxDepth = 1000;
    if (depth > maxDepth) {
        throw Error(Tr::tr("Its elements nest more than %1 deep, which is the limit.").arg(maxDepth));
    }
}

QString declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+))");
    return declaration.match(QString::fromLatin1(bytes.left(200))).captured(1);
}

XmlFile::XmlFile(const QByteArray& bytes, const QString& namedEncoding) {
    QByteArray utf8 = toUtf8(bytes, namedEncoding, declaredEncoding(bytes));
    if (usesOwnEntities(utf8)) {
        utf8 = withEntitiesExpanded(utf8);
    }
    const pugi::xml_parse_result result = m_document.load_buffer(
        utf8.constData(), utf8.size(), pugi::parse_cdata | pugi::parse_escapes | pugi::parse_ws_pcdata,
        pugi::encoding_utf8);
    if (!result) {
        refuseXml(lineAt(utf8, result.offset), QString(result.description()) + '.');
    }
    for (pugi::xml_node node = root().next_sibling(); !node.empty(); node = node.next_sibling()) {
        if (node.type() == pugi::node_element) {
            refuseXml(lineAt(utf8, node.offset_debug()), Tr::tr("A second document starts there."));
        }
    }
}

std::string_view localName(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

pugi::xml_node descendant(pugi::xml_node parent, std::string_view name) {
    return parent.find_node([name](pugi::xml_node node) { return localName(node) == name; });
}

} // namespace stylomap
