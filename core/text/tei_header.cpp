#include "core/text/tei_header.h"

#include "core/text/tei_roles.h"

#include <QRegularExpression>

namespace stylomap {
namespace {

using Node = pugi::xml_node;

QString headerText(Node element) {
    static const TeiRoles roles(
        {"note", "idno", "birth", "death", "floruit", "date", "affiliation", "email"});
    return lineOfMarkup(element, std::cref(roles)).replace(" ,", ",");
}

QString headerAttribute(Node element, std::string_view name) {
    return QString::fromUtf8(attributeText(element, name)).simplified();
}

/// Of the several names that a header may give one person, the full one in the person's own language.
QString nameOfAuthor(Node author) {
    static const QRegularExpression letter(R"(\p{L})");
    Node best;
    int bestRank = -1;
    for (const Node child : author.children()) {
        if (child.type() != pugi::node_element && QString(child.value()).contains(letter)) {
            return headerText(author);
        }
        const QString type = headerAttribute(child, "type");
        const int rank = (type == "full" ? 4 : 0) + (type.isEmpty() ? 2 : 0) +
                         (attributeOf(child, "lang").empty() ? 1 : 0);
        if ((localName(child) == "persName" || localName(child) == "name") && rank > bestRank &&
            !headerText(child).isEmpty()) {
            best = child;
            bestRank = rank;
        }
    }
    const Node person = best.empty() ? author : best;
    QString name = headerText(person);
    const QString surname = headerText(childOf(person, "surname"));
    if (!surname.isEmpty() && name.startsWith(surname + ' ') && !name.contains(',') &&
        !childOf(person, "forename").empty()) {
        name.insert(surname.size(), ',');
    }
    return name;
}

QString authorsIn(Node statement) {
    static const QRegularExpression otherRole("^#?(tr|ed|ill|comp)",
                                              QRegularExpression::CaseInsensitiveOption);
    const std::string_view language = attributeOf(childOf(statement, "author"), "lang");
    QStringList names;
    for (const Node author : statement.children()) {
        // One in another language repeats the first.
        if (localName(author) == "author" && !headerAttribute(author, "role").contains(otherRole) &&
            attributeOf(author, "lang") == language) {
            names.append(nameOfAuthor(author));
        }
    }
    names.removeAll(QString());
    return names.join("; ");
}

QString titleIn(Node statement) {
    static const QRegularExpression edition(R"(\s*:[^:]*ELTeC[^:]*$)");
    const auto ofType = [&](std::string_view type) {
        return statement.find_child(
            [&](Node node) { return localName(node) == "title" && attributeOf(node, "type") == type; });
    };
    const QString title =
        headerText(ofType("main").empty() ? descendant(statement, "title") : ofType("main")).remove(edition);
    const QString volume = headerAttribute(ofType("volume"), "n");
    return volume.isEmpty() ? title : title + ' ' + volume;
}

/// The innermost statement counts: that on <TEI> may be the header's language.
QString languageOf(Node header, Node body) {
    const Node edition = childOf(body, "div");
    const std::string_view type = attributeOf(edition, "type");
    for (Node node = type == "edition" || type == "translation" ? edition : body; !node.empty();
         node = node.parent()) {
        if (!attributeOf(node, "lang").empty()) {
            return headerAttribute(node, "lang");
        }
    }
    const std::vector<Node> languages = descendants(descendant(header, "langUsage"), "language");
    const auto most =
        std::ranges::max_element(languages, {}, [](Node node) { return node.attribute("usage").as_int(); });
    return most == languages.end()
               ? QString()
               : headerAttribute(*most, attributeOf(*most, "ident").empty() ? "id" : "ident");
}

QString yearOf(Node dated) {
    static const QRegularExpression machine(R"(^-?\d{1,4})");
    for (const char* attribute : {"when", "value", "notAfter", "to", "notBefore", "from"}) {
        if (const auto year = machine.match(headerAttribute(dated, attribute)); year.hasMatch()) {
            return QString::number(year.captured().toInt());
        }
    }
    static const QRegularExpression written(R"((?<!\d)\d{4}(?!\d))");
    return written.match(localName(dated) == "date" ? dated.child_value() : "").captured();
}

/// When the text was written or first published; failing that, the year of the printed source.
QString dateOf(Node tei, Node header) {
    QMap<int, QString> byRank;
    const auto offer = [&](int rank, Node dated) {
        if (const QString year = yearOf(dated);
            !year.isEmpty() && (!byRank.contains(rank) || year.toInt() < byRank[rank].toInt())) {
            byRank[rank] = year;
        }
    };
    offer(0, descendant(descendant(header, "creation"), "date"));
    for (const Node event : descendants(childOf(tei, "standOff"), "event")) {
        if (const std::string_view type = attributeOf(event, "type");
            type == "print" || type == "premiere" || type == "written") {
            offer(1, event);
        }
    }
    const Node source = descendant(header, "sourceDesc");
    for (const Node date : descendants(source, "date")) {
        Node described = date.parent();
        while (described != source && !localName(described).starts_with("bibl")) {
            described = described.parent();
        }
        const QString type = (headerAttribute(described, "type") + headerAttribute(date, "type")).toLower();
        if (!type.contains("digital") && localName(date.parent()) != "author") {
            offer(type.contains("first") ? 2 : 3, date);
        }
    }
    return byRank.isEmpty() ? QString() : byRank.first();
}

void readClassification(Node classes, QMap<QString, QString>& fields) {
    static const QRegularExpression genre(R"(^(text\.)?genre(Title)?$|#(genre|dwds1sub)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    QStringList genres;
    QStringList keywords;
    for (const char* name : {"term", "item", "classCode"}) {
        for (const Node term : descendants(classes, name)) {
            const QString kind = headerAttribute(term, localName(term) == "classCode" ? "scheme" : "type");
            if (kind.contains(genre) || headerAttribute(term.parent(), "scheme").contains(genre)) {
                genres.append(headerText(term));
            } else if (localName(term) != "classCode" && descendant(term, "term").empty()) {
                keywords.append(kind.isEmpty() ? headerText(term) : kind + ": " + headerText(term));
            }
        }
    }
    for (QStringList* values : {&genres, &keywords}) {
        values->removeAll(QString());
        values->removeDuplicates();
    }
    fields["genre"] = genres.join("; ");
    fields["keywords"] = keywords.join("; ");
}

} // namespace

void readTeiHeader(pugi::xml_node tei, pugi::xml_node body, Document& document) {
    const Node header = descendant(tei, "teiHeader");
    const Node statement = descendant(header, "titleStmt");
    document.author = authorsIn(statement);
    if (document.author.isEmpty()) {
        document.author = authorsIn(descendant(descendant(header, "biblFull"), "titleStmt"));
    }
    document.title = titleIn(statement);
    document.language = languageOf(header, body);
    document.fields["date"] = dateOf(tei, header);
    readClassification(descendant(header, "textClass"), document.fields);
    document.fields.removeIf([](const auto& field) { return field.value().isEmpty(); });

    // Who first made the digital text chose its spelling.
    const Node digital = descendant(header, "sourceDesc").find_child([](Node node) {
        return headerAttribute(node, "type").startsWith("digital");
    });
    document.source = headerText(childOf(digital, "name"));
    if (document.source.isEmpty()) {
        document.source =
            headerText(descendant(childOf(childOf(header, "fileDesc"), "publicationStmt"), "publisher"))
                .left(60);
    }
}

} // namespace stylomap
