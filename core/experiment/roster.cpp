#include "core/experiment/roster.h"

#include "core/base/digest.h"
#include "core/base/disjoint_sets.h"
#include "core/base/numbers.h"
#include "core/corpus/glossary.h"
#include "core/corpus/traits.h"
#include "core/experiment/split.h"

namespace stylomap {
namespace {

/// Where the class is not the author, an author's texts stay together; so do a work's, even if two people
/// share it.
QStringList authorGroups(const Units& units) {
    DisjointSets sets(units.size());
    QHash<QString, int> firstOfAuthor;
    QHash<QString, int> firstOfWork;
    for (int index = 0; index < countOf(units); ++index) {
        sets.join(index, *firstOfAuthor.insert(units[index].author(),
                                               firstOfAuthor.value(units[index].author(), index)));
        sets.join(index, *firstOfWork.insert(units[index].work, firstOfWork.value(units[index].work, index)));
    }
    QStringList groups;
    for (int index = 0; index < countOf(units); ++index) {
        groups.append(units[sets.find(index)].author());
    }
    return groups;
}

QString whyNoClasses(const Roster& roster, const QString& classColumn) {
    const bool byAuthor = classColumn == field::author;
    if (roster.classes.isEmpty()) {
        return byAuthor ? Tr::tr("No text has an author. Name the files Author_Title, put each author in a "
                                 "folder, or add a metadata table.")
                        : Tr::tr("No text with an author has a value in the column “%1”.").arg(classColumn);
    }
    if (roster.classes.size() == 1) {
        return byAuthor ? Tr::tr("All texts are by one author, %1. Attribution needs at least two authors.")
                              .arg(roster.classes.first())
                        : Tr::tr("All texts have the same value in the column “%1”.").arg(classColumn);
    }
    QHash<int, QString> groupOfClass;
    for (const Member& member : roster.members) {
        if (groupOfClass.value(member.classIndex, member.group) != member.group) {
            return {};
        }
        groupOfClass[member.classIndex] = member.group;
    }
    return byAuthor
               ? Tr::tr("No author has two works, so none can be tested on a work that was held out.")
               : Tr::tr(
                     "No value of “%1” has two authors, so none can be tested on an author who was held out.")
                     .arg(classColumn);
}

} // namespace

Roster rosterOf(Units units, const CorpusRecord& record, const QString& classColumn) {
    std::erase_if(units, [&](const Unit& unit) {
        return unit.author().isEmpty() || unit.fields.value(classColumn).isEmpty();
    });
    std::vector<std::pair<QByteArray, QString>> keys;
    for (const Unit& unit : units) {
        keys.emplace_back(unit.fields[classColumn].toUtf8(), contentDigest(record, unit, ItemType::Plain));
    }
    Roster roster;
    roster.units.reserve(units.size());
    roster.members.reserve(units.size());
    for (const int index : orderBy(countOf(units), [&](int unit) -> const auto& { return keys[unit]; })) {
        roster.units.push_back(std::move(units[index]));
    }

    const QStringList groups = classColumn == field::author ? QStringList() : authorGroups(roster.units);
    for (const Unit& unit : roster.units) {
        if (roster.classes.isEmpty() || roster.classes.last() != unit.fields[classColumn]) {
            roster.classes.append(unit.fields[classColumn]);
        }
        roster.classOf.push_back(countOf(roster.classes) - 1);
        roster.members.push_back(
            {unit.name, unit.work, groups.value(countOf(roster.members), unit.work), roster.classOf.back()});
    }
    return roster;
}

QString whyNoGrid(const CorpusRecord& record, const Roster& roster, const GridSpec& spec) {
    if (record.kind == CorpusKind::Results || !spec.features.isMeaningful()) {
        return whyNoFeatures(record, roster.units, spec.features);
    }
    if (QString reason = whyNoClasses(roster, spec.classColumn); !reason.isEmpty()) {
        return reason;
    }
    if (QString reason = whyNoComposition(roster, spec); !reason.isEmpty()) {
        return reason;
    }
    if (spec.protocol == Protocol::CrossLanguage) {
        const QStringList languages = record.languages();
        if (languages.size() < 2) {
            return Tr::tr(
                "The cross-language protocol needs texts in two languages, named in a “language” column.");
        }
        if (!languages.contains(testLanguageOf(record, spec))) {
            return Tr::tr("No text is in the language “%1”.").arg(spec.testLanguage);
        }
    }
    try {
        std::ignore = spec.filter.stopped(spec.features);
    } catch (const Error& error) {
        return error.message();
    }
    return whyNoFeatures(record, roster.units, spec.features);
}

QString contentKey(const CorpusRecord& record, const Roster& roster, ItemType type) {
    const bool mixed = record.languages().size() > 1;
    QStringList lines;
    for (int index = 0; index < countOf(roster.members); ++index) {
        const Member& member = roster.members[index];
        const Unit& unit = roster.units[index];
        lines.append(QStringList{member.name, contentDigest(record, unit, type),
                                 roster.classes[member.classIndex], member.work, member.group,
                                 mixed || type == ItemType::Pseudolemma ? unit.language() : QString()}
                         .join('\t'));
    }
    lines.sort();
    return digestOf({lines.join('\n').toUtf8(), type == ItemType::Pseudolemma
                                                    ? digestOfGlossary(record.glossary).toLatin1()
                                                    : QByteArray()});
}

QString contentKey(const CorpusRecord& record, const Roster& roster, const GridSpec& spec) {
    QString content = contentKey(record, roster, spec.features.type);
    if (spec.filter.punctuation) {
        content = contentAsWritten(record, content);
    }
    if (!spec.isSplit()) {
        return content;
    }
    QByteArray roles;
    if (whyNoComposition(roster, spec).isEmpty()) {
        for (const Member& member : membersUnder(roster, spec)) {
            roles += QByteArray(member.trains ? "t" : "-") + (member.tested ? "t" : "-");
        }
    }
    return digestOf({content.toLatin1(), roles});
}

QString testLanguageOf(const CorpusRecord& record, const GridSpec& spec) {
    const QStringList languages = record.languages();
    return spec.testLanguage.isEmpty() ? languages.value(languages.size() - 1)
                                       : languageCode(spec.testLanguage);
}

} // namespace stylomap
