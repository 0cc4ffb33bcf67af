#include "core/store/mystery.h"

#include "core/corpus/units.h"

namespace stylomap {
namespace {

std::vector<TextRecord> maskedTexts(const CorpusRecord& real, const QMap<QString, QString>& aliases) {
    const QStringList works = worksOf(real);
    QHash<QString, QString> aliasOfWork;
    std::vector<TextRecord> texts = real.texts;
    for (int index = 0; index < countOf(texts); ++index) {
        TextRecord& text = texts[index];
        text.containedIn = aliases.value(text.containedIn, text.containedIn);
        if (!aliases.contains(text.name)) {
            continue;
        }
        text.name = text.file = aliases[text.name];
        const QString work = *aliasOfWork.insert(works[index], aliasOfWork.value(works[index], text.name));
        Fields kept{{field::title, "Mystery text " + text.name.section('#', 1)}, {field::work, work}};
        for (const QString& column : {field::language, field::excluded, field::engine}) {
            if (!text.value(column).isEmpty()) {
                kept[column] = text.value(column);
            }
        }
        text.found = kept;
        text.edits.clear();
        text.authorsByRule.clear();
        text.authorRule.clear();
    }
    return texts;
}

} // namespace

QMap<QString, QString> aliasesIn(const CorpusRecord& real, const QStringList& hidden) {
    QMap<QString, QString> aliases;
    const QStringList works = hidden.isEmpty() ? QStringList() : worksOf(real);
    for (const QString& name : hidden) {
        const int own = real.indexOf(name);
        for (int index = 0; index < works.size() && own >= 0; ++index) {
            if (works[index] == works[own] && !aliases.contains(real.texts[index].name)) {
                const QString alias = mysteryName(countOf(aliases) + 1);
                aliases[real.texts[index].name] = alias;
            }
        }
    }
    return aliases;
}

QStringList textsThatCanBeHidden(const CorpusRecord& shown) {
    QStringList names;
    for (const TextRecord& text : shown.texts) {
        if (!text.author().isEmpty() && !text.excluded() && text.value(field::sample).isEmpty()) {
            names.append(text.name);
        }
    }
    return names;
}

CorpusRecord masked(const CorpusRecord& real, const QStringList& hidden) {
    return masked(Corpus{real, {}}, hidden).record;
}

Corpus masked(const Corpus& real, const QStringList& hidden) {
    const QMap<QString, QString> aliases = aliasesIn(real.record, hidden);
    if (aliases.isEmpty()) {
        return real;
    }
    const std::vector<TextRecord> texts = maskedTexts(real.record, aliases);
    const FrequencyTable* table = real.contents ? real.contents->table() : nullptr;
    Corpus corpus{real.record, {}};
    corpus.record.texts.clear();
    corpus.record.overrides.clear();
    corpus.record.selectedWith.clear();
    std::vector<TextContent> contents;
    for (const int index : orderBy(countOf(texts), [&](int text) { return texts[text].name; })) {
        corpus.record.texts.push_back(texts[index]);
        if (real.contents && table == nullptr) {
            contents.push_back(real.contents->text(index));
            contents.back().readAnnotation = [all = real.contents, index] {
                return all->annotation(index);
            }; // shares its cache
        }
    }
    if (table != nullptr) {
        FrequencyTable renamed = *table;
        for (QString& name : renamed.texts) {
            name = aliases.value(name, name);
        }
        corpus.contents = std::make_shared<Contents>(std::move(renamed));
    } else if (real.contents) {
        corpus.contents = std::make_shared<Contents>(std::move(contents));
    }
    return corpus;
}

Grid masked(Grid grid, const QMap<QString, QString>& aliases) {
    for (Member& member : grid.members) {
        member.name = aliases.value(member.name, member.name);
    }
    return grid;
}

} // namespace stylomap
