#include "core/base/error.h"
#include "core/text/annotation_builder.h"
#include "core/text/cuts.h"
#include "core/text/readers.h"
#include "core/text/tei_header.h"
#include "core/text/tei_roles.h"

namespace stylomap {
namespace {

bool isTeiElement(pugi::xml_node element) {
    return localName(element) == "TEI" || localName(element) == "TEI.2";
}

/// Each <TEI> that has a text. One may hold others, as a <teiCorpus> does.
void collectTexts(pugi::xml_node node, std::vector<pugi::xml_node>& found, int depth = 0) {
    refuseDeepNesting(depth);
    if (isTeiElement(node) && !childOf(node, "text").empty()) {
        found.push_back(node);
    }
    for (const pugi::xml_node child : node.children()) {
        if (!isTeiElement(node) || isTeiElement(child)) {
            collectTexts(child, found, depth + 1);
        }
    }
}

/// The bodies, of which a composite text has several, and the front and back matter between them.
void collectParts(pugi::xml_node node, std::vector<pugi::xml_node>& found, int depth = 0) {
    refuseDeepNesting(depth);
    for (const pugi::xml_node child : node.children()) {
        const std::string_view name = localName(child);
        if (name == "body" || name == "front" || name == "back") {
            found.push_back(child);
        } else if (name != "teiHeader" && !isTeiElement(child)) {
            collectParts(child, found, depth + 1);
        }
    }
}

bool isAnnotatedWord(pugi::xml_node element) {
    return localName(element) == "w" &&
           (!element.attribute("lemma").empty() || !element.attribute("pos").empty());
}

/// A character reference can stand for what is no character.
const char* validAttribute(pugi::xml_node element, const char* name) {
    const char* value = element.attribute(name).value();
    if (!QByteArrayView(value).isValidUtf8()) {
        throw Error(Tr::tr("One of its character references is not valid."));
    }
    return value;
}

Annotation annotationOfBodies(const std::vector<pugi::xml_node>& bodies, const TeiRoles& roles,
                              const Spelling& spelling) {
    AnnotationBuilder builder(spelling);
    const RoleOf plainRoles = std::cref(roles);
    const auto noteWords = [&](pugi::xml_node element) {
        const Role role = roles(element);
        // A contraction is a <w> around the words that it stands for.
        if (role != Role::Skipped && localName(element) == "w" &&
            element.find_child(isAnnotatedWord).empty()) {
            QByteArray form = documentOfMarkup(element, {plainRoles}).text.trimmed();
            if (form.isEmpty()) {
                form = validAttribute(element, element.attribute("norm").empty() ? "lemma" : "norm");
            }
            const std::string_view msd = validAttribute(element, "msd");
            builder.add({{form.constData(), static_cast<size_t>(form.size())},
                         validAttribute(element, "lemma"),
                         validAttribute(element, "pos"),
                         msd.find('=') != std::string_view::npos ? msd : ""});
        }
        return role;
    };
    for (const pugi::xml_node body : bodies) {
        documentOfMarkup(body, {noteWords});
    }
    return builder.finish();
}

/// Nothing for a header alone, or with the empty body that the schema demands of it.
std::optional<Document> readTeiText(const std::shared_ptr<const XmlFile>& xml, pugi::xml_node tei,
                                    const TeiRoles& roles, const ReadOptions& options) {
    std::vector<pugi::xml_node> parts;
    collectParts(tei, parts);
    const auto isBody = [](pugi::xml_node part) { return localName(part) == "body"; };
    const auto body = std::ranges::find_if(parts, isBody);
    if (body == parts.end()) {
        return std::nullopt;
    }

    Document document;
    bool annotated = false;
    const bool composite = std::ranges::count_if(parts, isBody) > 1;
    const auto roleOf = [&](pugi::xml_node element) {
        const Role role = roles(element);
        annotated = annotated || (role == Role::Word && isAnnotatedWord(element));
        return composite && isBody(element) ? Role::Division : role;
    };
    for (const pugi::xml_node part : parts) {
        append(document, documentOfMarkup(part, {roleOf, options.keepDropped}));
    }
    // The nodes point into the file, so it has to stay alive.
    if (annotated) {
        document.annotation = [xml, parts, roles, spelling = options.spelling] {
            return annotationOfBodies(parts, roles, spelling);
        };
    }
    readTeiHeader(tei, *body, document);
    document.includes = xml->includes();
    if (document.author.isEmpty() && QByteArrayView(document.text).trimmed().isEmpty()) {
        return std::nullopt;
    }
    return document;
}

} // namespace

Documents readTei(const QByteArray& bytes, const ReadOptions& options) {
    const auto xml = std::make_shared<const XmlFile>(bytes, options);
    if (localName(xml->root()) == "html") {
        return readHtml(bytes, options);
    }
    if (localName(xml->root()) == "container" && !descendant(xml->root(), "rootfile").empty() &&
        options.neighbours) {
        return readUnpackedEpub(options);
    }
    const TeiRoles roles(options.skippedElements);
    std::vector<pugi::xml_node> texts;
    collectTexts(xml->root(), texts);
    if (texts.empty()) {
        texts.push_back(xml->root()); // other vocabularies have a <body> too
    }
    Documents documents;
    for (const pugi::xml_node tei : texts) {
        if (std::optional<Document> document = readTeiText(xml, tei, roles, options)) {
            if (texts.size() > 1) {
                document->part =
                    tei.attribute("xml:id").as_string(qPrintable(QString::number(documents.size() + 1)));
            }
            documents.push_back(std::move(*document));
        }
    }
    return documents;
}

} // namespace stylomap
