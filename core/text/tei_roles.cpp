#include "core/text/tei_roles.h"

#include "core/text/broken_words.h"
#include "core/text/lines.h"

#include <array>

namespace stylomap {
namespace {

/// Any other element is a block.
constexpr std::array<std::pair<Role, std::string_view>, 7> usualTeiRoles{{
    {Role::Inline,
     "abbr add addSpan am anchor c caesura code corr damage damageSpan date del delSpan distinct emph ex "
     "expan "
     "foreign g geogName gloss handShift hi ident lacunaEnd lacunaStart lem m measure mentioned mod name num "
     "oRef orgName orig persName placeName ptr rb rdg redo ref reg restore retrace rhyme rs ruby secl seg "
     "sic "
     "soCalled supplied surplus term time title unclear undo unit witEnd witStart"},
    {Role::Container, "app choice rdgGrp subst"},
    {Role::Word,
     "addName birth cl death figure forename gap genName graphic milestone nameLink pc phr q roleName "
     "s said space surname w"},
    {Role::LineEnd, "cb lb"},
    {Role::PageEnd, "gb pb"},
    {Role::Division, "div div0 div1 div2 div3 div4 div5 div6 div7"},
    {Role::Skipped, "altGrp back binaryObject certainty divGen facsimile formula front fs index interp "
                    "interpGrp joinGrp linkGrp "
                    "listApp listBibl listEvent listOrg listPerson listPlace listTranspose listWit metamark "
                    "noteGrp precision "
                    "respons rt sourceDoc spanGrp standOff teiHeader timeline wit witDetail"},
}};

bool isOneOf(std::string_view value, std::initializer_list<std::string_view> values) {
    return std::ranges::find(values, value) != values.end();
}

bool holdsPreferredReading(pugi::xml_node element) {
    const std::string_view name = localName(element);
    return isOneOf(name, {"corr", "reg", "expan", "ex", "lem"}) ||
           (name == "rdgGrp" && !descendant(element, "lem").empty());
}

/// Of a <choice> the editor's reading counts, and of an <app> the lemma; failing that, the first.
bool isPassedOverReading(pugi::xml_node element) {
    const auto isElement = [](pugi::xml_node node) { return node.type() == pugi::node_element; };
    const bool preferred = holdsPreferredReading(element);
    // Looking back no further than needed keeps the time linear.
    for (pugi::xml_node other = element.previous_sibling(); !other.empty();
         other = other.previous_sibling()) {
        if (preferred ? holdsPreferredReading(other) : isElement(other)) {
            return true;
        }
    }
    return !preferred && !element.parent().find_child(holdsPreferredReading).empty();
}

bool standsForCharacters(pugi::xml_node gap) {
    const QByteArray measure = QByteArray(gap.attribute("unit").value()) + gap.attribute("extent").value();
    return measure.contains("char") || measure.contains("letter");
}

/// A table of contents, or what EpiDoc puts beside an edition.
bool isEditorsDivision(pugi::xml_node division) {
    const std::string_view type = division.attribute("type").value();
    const pugi::xml_node parent = division.parent();
    return isOneOf(type, {"contents", "toc", "table_of_contents", "index", "imprint", "errata"}) ||
           (isOneOf(type, {"apparatus", "bibliography", "commentary", "translation"}) &&
            std::string_view(firstElementOf(parent).attribute("type").value()) == "edition");
}

Role roleInContext(pugi::xml_node element, std::string_view name, std::string_view parent, Role usual) {
    if (usual == Role::Division) {
        return isEditorsDivision(element) ? Role::Skipped : usual;
    }
    if (name == "w") {
        return parent == "w" ? Role::Inline : usual;
    }
    if (name == "gap") {
        return standsForCharacters(element) ? Role::Container : usual;
    }
    if (name == "pc" && std::string_view(element.attribute("force").value()) == "weak") {
        return finalHyphenSize(element.child_value()) > 0 ? Role::Joining : Role::Inline;
    }
    if (name == "milestone") {
        const std::string_view unit = element.attribute("unit").value();
        return isOneOf(unit, {"line", "column", "page", "folio"}) ? Role::LineEnd : usual;
    }
    if (name == "lg") {
        return childOf(element, "head").empty() ? usual : Role::Division;
    }
    // The mark of an abbreviation that is written out; the source of a quotation, or an editor's reference.
    const bool added =
        (name == "am" && (parent == "expan" || localName(element.parent().parent()) == "expan")) ||
        (name == "bibl" &&
         (isOneOf(parent, {"cit", "epigraph", "quote"}) || !element.attribute("n").empty()));
    return added ? Role::Skipped : usual;
}

} // namespace

TeiRoles::TeiRoles(const QStringList& skipped)
    : m_skipped(std::make_shared<QList<QByteArray>>(skipped.join(' ').toUtf8().split(' '))), m_roles(512) {
    for (auto [role, names] : usualTeiRoles) {
        while (!names.empty()) {
            m_roles[takeUntil(names, ' ')] = role;
        }
    }
    for (const QByteArray& name : *m_skipped) {
        m_roles[name.constData()] = Role::Skipped;
    }
}

Role TeiRoles::operator()(pugi::xml_node element) const {
    const std::string_view name = localName(element);
    const std::string_view parent = localName(element.parent());
    const auto known = m_roles.find(name);
    const Role usual = known != m_roles.end() ? known->second : Role::Block;
    if (usual == Role::Skipped ||
        (isOneOf(parent, {"choice", "app", "rdgGrp"}) && isPassedOverReading(element))) {
        return Role::Skipped;
    }
    if (!element.first_attribute().empty()) {
        const std::string_view breaks = element.attribute("break").value();
        if (breaks == "no" ||
            (name == "lb" && isOneOf(element.attribute("type").value(), {"inWord", "worddiv"}))) {
            return Role::Joining;
        }
        if (breaks == "yes") {
            return Role::Word;
        }
    }
    return roleInContext(element, name, parent, usual);
}

} // namespace stylomap
