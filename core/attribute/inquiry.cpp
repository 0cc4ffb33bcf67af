#include "core/attribute/inquiry.h"

#include "core/base/numbers.h"
#include "core/corpus/inspection.h"

namespace stylomap {

Inquiry::Inquiry(Corpus whole, Question asked) : corpus(std::move(whole)), question(std::move(asked)) {
    // A duplicate is no evidence, even where the user has made it a work of its own.
    CorpusRecord strict = corpus.record;
    const QSet<QString> named(question.disputed.begin(), question.disputed.end());
    for (TextRecord& text : strict.texts) {
        if (text.edits.contains(field::work)) {
            text.found[field::work] = text.edits.take(field::work);
        }
        if (named.contains(text.name)) {
            text.edits.insert({{field::excluded, {}}, {field::sample, {}}});
        }
    }
    Units units = unitsOf(strict);
    QHash<QString, const Unit*> unitNamed;
    for (const Unit& unit : units) {
        unitNamed.insert(unit.name, &unit);
    }
    QSet<QString> works;
    question.disputed.removeDuplicates();
    for (const QString& name : std::as_const(question.disputed)) {
        const Unit* unit = unitNamed.value(name);
        if (unit == nullptr) {
            throw Error(Tr::tr("%1 has no text called “%2”.").arg(corpus.record.label(), name));
        }
        if (corpus.record.kind == CorpusKind::Texts && unit->words == 0) {
            throw Error(Tr::tr("“%1” has no words.").arg(name));
        }
        disputed.push_back(*unit);
        works.insert(unit->work);
    }
    for (const QString& author : std::as_const(question.excludedAuthors)) {
        if (std::ranges::find(units, author, &Unit::author) == units.end()) {
            throw Error(Tr::tr("%1 has no author called “%2”.").arg(corpus.record.label(), author));
        }
    }
    std::erase_if(units, [&](const Unit& unit) {
        if (works.contains(unit.work) && !named.contains(unit.name)) {
            setAside.append(unit.name);
        }
        return works.contains(unit.work) || question.excludedAuthors.contains(unit.author());
    });
    known = rosterOf(std::move(units), corpus.record, field::author);
    if (known.classes.size() < 2) {
        throw Error(Tr::tr("Attribution needs known texts by at least two authors."));
    }
    if (!question.suspect.isEmpty() && suspect() < 0) {
        throw Error(Tr::tr("There are no known texts by “%1”. The authors are: %2.")
                        .arg(question.suspect, someOf(known.classes)));
    }
    if (!question.suspect.isEmpty() && question.closedSet) {
        throw Error(Tr::tr("A suspect is tried against imposters, who are no candidates. Ask for a suspect "
                           "or for a closed set."));
    }
    checkMethod();
    if (hasTexts()) {
        m_foreign = foreignTexts(corpus, Job());
    }
}

void Inquiry::checkMethod() const {
    const Question usual;
    const bool choosesFeatures = question.features != usual.features || question.classifier ||
                                 question.filter != WordFilter{{}, {}, {}, question.filter.punctuation} ||
                                 question.selection.count != usual.selection.count ||
                                 question.selection.startRank != 1 || question.selection.culling != 0;
    if (method() == Method::Ridge && !hasTexts()) {
        throw Error(
            Tr::tr("The ridge method needs the texts. A frequency table can use the profile method."));
    }
    if (method() == Method::Ridge && choosesFeatures) {
        throw Error(Tr::tr(
            "The ridge method chooses its own features. To choose them yourself, use the profile method."));
    }
    if (method() == Method::Profile && question.styleOnly &&
        (question.features != usual.features || question.selection.startRank != 1)) {
        throw Error(Tr::tr(
            "Style only keeps the commonest words, so it needs plain single words from the first rank."));
    }
}

bool Inquiry::isInAnotherLanguage(const Unit& text) const {
    const QString language = text.language();
    if (!language.isEmpty() && std::ranges::none_of(known.units, &QString::isEmpty, &Unit::language)) {
        return std::ranges::count(known.units, language, &Unit::language) == 0;
    }
    const auto seemsForeign = [&](const Unit& unit) {
        return !m_foreign.empty() && m_foreign[unit.parts[0]] != 0;
    };
    return seemsForeign(text) && std::ranges::none_of(known.units, seemsForeign);
}

Units Inquiry::allUnits() const {
    Units all = known.units;
    all.insert(all.end(), disputed.begin(), disputed.end());
    return all;
}

Note Inquiry::setAsideNote() const {
    return setAside.isEmpty()
               ? Note{QT_TRANSLATE_NOOP("stylomap::Tr", "The disputed texts were kept out of the known set.")}
               : Note{QT_TRANSLATE_NOOP("stylomap::Tr",
                                        "The disputed texts are not in the known set, nor are these parts, "
                                        "translations or duplicates of them: %1."),
                      {someOf(setAside)}};
}

Corpus withDisputedTexts(const Corpus& corpus, const std::vector<Corpus>& others, QStringList& added,
                         const Job& job) {
    if (!corpus.contents || corpus.contents->table() != nullptr ||
        std::ranges::any_of(others,
                            [](const Corpus& other) { return other.record.kind != CorpusKind::Texts; })) {
        throw Error(Tr::tr(
            "A text from a file can be compared only with a corpus whose texts are on this computer."));
    }
    std::vector<TextRecord> records;
    std::vector<TextContent> contents;
    std::vector<const Corpus*> sources{&corpus};
    std::ranges::transform(others, std::back_inserter(sources), [](const Corpus& other) { return &other; });
    QSet<QString> names;
    for (const Corpus* source : sources) {
        for (int index = 0; index < countOf(source->record.texts); ++index) {
            TextRecord& record = records.emplace_back(source->record.texts[index]);
            contents.push_back(source->contents->text(index));
            contents.back().readAnnotation = [texts = source->contents, index] {
                return texts->annotation(index);
            }; // shares its cache
            record.containedIn.clear();
            if (source == &corpus) {
                continue;
            }
            while (corpus.record.indexOf(record.name) >= 0 || names.contains(record.name)) {
                record.name += "'";
            }
            names.insert(record.name);
            record.found.remove(field::author);
            added.append(record.name);
        }
    }
    Corpus merged{corpus.record, {}};
    merged.record.texts.clear();
    std::vector<TextContent> sorted;
    for (const int index : orderBy(countOf(records), [&](int text) { return records[text].name; })) {
        merged.record.texts.push_back(records[index]);
        sorted.push_back(contents[index]);
    }
    merged.contents = std::make_shared<Contents>(std::move(sorted));
    findContainedTexts(merged, job);
    return merged;
}

} // namespace stylomap
