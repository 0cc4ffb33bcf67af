#include "core/base/error.h"
#include "core/text/annotation_builder.h"
#include "core/text/markup_text.h"
#include "core/text/readers.h"

#include <QRegularExpression>

#include <set>

namespace stylomap {
namespace {

/// Of a <choice> the editor's reading counts, and of an <app> the lemma; failing that, the first.
bool isPassedOverReading(pugi::xml_node element) {
    static const ElementNames preferred{"corr", "reg", "expan", "lem"};
    const pugi::xml_node parent = element.parent();
    if (localName(parent) != "choice" && localName(parent) != "app") {
        return false;
    }
    const pugi::xml_node best =
        parent.find_child([](pugi::xml_node child) { return preferred.contains(localName(child)); });
    return element !=
           (best.empty()
                ? parent.find_child([](pugi::xml_node child) { return child.type() == pugi::node_element; })
                : best);
}

class TeiRoles {
public:
    explicit TeiRoles(const QStringList& skipped) {
        for (const QString& name : skipped) {
            m_skipped.insert(name.toStdString());
        }
    }

    Role operator()(pugi::xml_node element) const {
        static const ElementNames inlined{
            "abbr",    "add",   "anchor",  "corr",     "damage",    "date", "del",       "distinct", "emph",
            "ex",      "expan", "foreign", "g",        "hi",        "lem",  "mentioned", "name",     "num",
            "orgName", "orig",  "pb",      "persName", "placeName", "ptr",  "rdg",       "ref",      "reg",
            "rs",      "seg",   "sic",     "soCalled", "supplied",  "term", "title",     "unclear",  "c"};
        static const ElementNames wordLevel{"w",   "pc",    "lb",       "cb",      "s",     "q",    "said",
                                            "gap", "space", "forename", "surname", "birth", "death"};
        const std::string_view name = localName(element);
        if (m_skipped.contains(name) || isPassedOverReading(element)) {
            return Role::Skipped;
        }
        if (std::string_view(element.attribute("break").value()) == "no") {
            return Role::Joining;
        }
        if (name == "choice" || name == "app" || name == "subst") {
            return Role::Container;
        }
        if (inlined.contains(name) || (name == "w" && localName(element.parent()) == "w")) {
            return Role::Inline;
        }
        return wordLevel.contains(name) ? Role::Word : Role::Block;
    }

private:
    std::set<std::string, std::less<>> m_skipped;
};

/// The outermost elements with one of the names below a node.
void collect(pugi::xml_node node, const ElementNames& names, std::vector<pugi::xml_node>& found,
             int depth = 0) {
    refuseDeepNesting(depth);
    const std::string_view name = localName(node);
    if (names.contains(name)) {
        found.push_back(node);
    } else if (name != "front" && name != "back" && name != "teiHeader") {
        for (const pugi::xml_node child : node.children()) {
            collect(child, names, found, depth + 1);
        }
    }
}

bool isAnnotatedWord(pugi::xml_node element) {
    return localName(element) == "w" &&
           (!element.attribute("lemma").empty() || !element.attribute("pos").empty());
}

Annotation annotationOfBodies(const std::vector<pugi::xml_node>& bodies, const TeiRoles& roles) {
    AnnotationBuilder builder;
    const RoleOf plainRoles = std::cref(roles);
    const auto noteWords = [&](pugi::xml_node element) {
        const Role role = roles(element);
        // A contraction is a <w> around the words that it stands for.
        if (role != Role::Skipped && localName(element) == "w" &&
            element.find_child(isAnnotatedWord).empty()) {
            QByteArray form = textOfMarkup(element, plainRoles).trimmed();
            if (form.isEmpty()) {
                form = element.attribute("norm").as_string(element.attribute("lemma").value());
            }
            const std::string_view lemma = element.attribute("lemma").value();
            const std::string_view msd = element.attribute("msd").value();
            builder.add({{form.constData(), static_cast<size_t>(form.size())},
                         QByteArrayView(lemma).isValidUtf8() ? lemma : "",
                         element.attribute("pos").value(),
                         msd.find('=') != std::string_view::npos ? msd : ""});
        }
        return role;
    };
    for (const pugi::xml_node body : bodies) {
        textOfMarkup(body, noteWords);
    }
    return builder.finish();
}

Document readTeiText(const std::shared_ptr<const XmlFile>& xml, pugi::xml_node tei, const TeiRoles& roles) {
    std::vector<pugi::xml_node> bodies; // a composite text has several
    collect(tei, {"body"}, bodies);
    if (bodies.empty()) {
        throw Error(Tr::tr("It is XML, but not TEI with a <text> and a <body>."));
    }

    Document document;
    bool annotated = false;
    for (const pugi::xml_node body : bodies) {
        document.text += textOfMarkup(body, [&](pugi::xml_node element) {
            annotated = annotated || isAnnotatedWord(element);
            return roles(element);
        });
    }
    // The nodes point into the file, so it has to stay alive.
    if (annotated) {
        document.annotation = [xml, bodies, roles] { return annotationOfBodies(bodies, roles); };
    }

    static const QRegularExpression edition(R"(\s*:[^:]*ELTeC[^:]*$)");
    static const TeiRoles headerRoles({"note", "idno", "birth", "death", "date"});
    const pugi::xml_node header = descendant(tei, "teiHeader");
    const auto field = [&](std::string_view name) {
        return QString::fromUtf8(
                   textOfMarkup(descendant(descendant(header, "titleStmt"), name), std::cref(headerRoles)))
            .simplified();
    };
    document.author = field("author").replace(" ,", ",");
    document.title = field("title").remove(edition);
    document.language =
        tei.attribute("xml:lang").as_string(descendant(header, "language").attribute("ident").value());
    return document;
}

} // namespace

Documents readTei(const QByteArray& bytes, const ReadOptions& options) {
    const auto xml = std::make_shared<const XmlFile>(bytes, options.encoding);
    const TeiRoles roles(options.skippedElements);
    std::vector<pugi::xml_node> texts;
    collect(xml->root(), {"TEI", "TEI.2"}, texts);
    if (texts.size() <= 1) {
        return {readTeiText(xml, xml->root(), roles)};
    }
    Documents documents;
    for (const pugi::xml_node tei : texts) {
        documents.push_back(readTeiText(xml, tei, roles));
        documents.back().part =
            tei.attribute("xml:id").as_string(qPrintable(QString::number(documents.size())));
    }
    return documents;
}

} // namespace stylomap
