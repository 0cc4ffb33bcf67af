#include "core/corpus/edition_findings.h"

#include "core/corpus/traits.h"
#include "core/text/spelling.h"

#include <QSet>

namespace stylomap {
namespace {

using TextList = std::vector<const TextRecord*>;

QStringList namesOfTexts(const TextList& texts) {
    QStringList names;
    for (const TextRecord* text : texts) {
        names.append(text->name);
    }
    return names;
}

Finding withLeavingOut(Finding::Kind kind, const QString& message, const QStringList& texts) {
    return {kind, message, texts, Tr::tr("Leave out"), leavingOut(texts)};
}

void findDamage(const TextList& texts, std::vector<Finding>& findings) {
    TextList garbled;
    for (const TextRecord* text : texts) {
        if (text->traits.contains(trait::garbled)) {
            garbled.push_back(text);
        }
        if (text->mixedScriptWords >= 5 && text->mixedScriptWords * 200 >= text->words) {
            findings.push_back(withLeavingOut(Finding::Kind::MixedScript,
                                              Tr::tr("%1 has Latin letters inside Cyrillic words (%2 of "
                                                     "them), which then count as other words.")
                                                  .arg(text->name, QString::number(text->mixedScriptWords)),
                                              {text->name}));
        }
    }
    if (!garbled.empty()) {
        const QStringList names = namesOfTexts(garbled);
        findings.push_back(
            withLeavingOut(Finding::Kind::Garbled,
                           Tr::tr("These texts were once saved in the wrong encoding, so their words break "
                                  "at signs such as “%1”: %2. Get them anew from their source.")
                               .arg(garbled.front()->traits[trait::garbled], someOf(names)),
                           names));
    }
}

void askForLanguages(const TextList& texts, bool keepSpelling, std::vector<Finding>& findings) {
    QMap<QString, TextList> bySeeming;
    TextList unstated;
    for (const TextRecord* text : texts) {
        if (text->value(field::language).isEmpty()) {
            unstated.push_back(text);
            bySeeming[essenceOf({text->traits.value(trait::seems), keepSpelling}).language].push_back(text);
        }
    }
    bySeeming.remove({});
    for (const auto [language, seeming] : bySeeming.asKeyValueRange()) {
        // Texts too short to tell go with the rest, or they alone would keep the other spelling.
        TextList asked = seeming;
        std::ranges::copy_if(unstated, std::back_inserter(asked),
                             [&, most = seeming.size() * 2 > unstated.size()](const TextRecord* text) {
                                 return most && !text->traits.contains(trait::seems) && !text->seemsForeign;
                             });
        const QStringList names = namesOfTexts(asked);
        Edits edits;
        for (const QString& name : names) {
            edits.push_back({name, field::language, language});
        }
        findings.push_back({Finding::Kind::Language,
                            Tr::tr("Is the language of these texts %1? Nothing states it, so its words may "
                                   "count in two spellings: %2.")
                                .arg(languageName(language), someOf(names)),
                            names, Tr::tr("Set the language"), edits});
    }
}

/// The one value that all the texts have for a trait, or empty.
QString sharedTrait(const TextList& texts, const QString& key) {
    const QString value = texts.front()->traits.value(key);
    return std::ranges::all_of(texts,
                               [&](const TextRecord* text) { return text->traits.value(key) == value; })
               ? value
               : QString();
}

void findOddSources(const QMap<QString, TextList>& byAuthor, std::vector<Finding>& findings) {
    QMap<QString, QSet<QString>> authorsBySource;
    for (const auto [author, texts] : byAuthor.asKeyValueRange()) {
        for (const TextRecord* text : texts) {
            authorsBySource[text->traits.value(trait::source)].insert(author);
        }
    }
    const auto usual = std::ranges::max_element(authorsBySource, {}, &QSet<QString>::size);
    if (usual == authorsBySource.end() || usual->size() * 2 <= byAuthor.size() || usual.key().isEmpty()) {
        return;
    }
    for (const auto [author, texts] : byAuthor.asKeyValueRange()) {
        const QString source = sharedTrait(texts, trait::source);
        if (texts.size() > 1 && !source.isEmpty() && source != usual.key() &&
            authorsBySource[source].size() == 1) {
            findings.push_back({Finding::Kind::OddSource,
                                Tr::tr("Only the texts of %1 come from another source (%2) than most (%3). "
                                       "Its habits could pass for that author's style.")
                                    .arg(author, source, usual.key()),
                                namesOfTexts(texts)});
        }
    }
}

void findOddSpellings(const QMap<QString, TextList>& byAuthor, std::vector<Finding>& findings) {
    QMap<QString, QSet<QString>> authorsByVariant;
    for (const auto [author, texts] : byAuthor.asKeyValueRange()) {
        for (const TextRecord* text : texts) {
            authorsByVariant[text->traits.value(trait::variant)].insert(author);
        }
    }
    for (const auto [author, texts] : byAuthor.asKeyValueRange()) {
        const auto isOwn = [&](const TextRecord* text) {
            return text->traits.contains(trait::variant) &&
                   authorsByVariant[text->traits[trait::variant]].size() == 1;
        };
        if (std::ranges::count_if(texts, isOwn) * 2 > std::ssize(texts)) {
            const QString variant = (*std::ranges::find_if(texts, isOwn))->traits[trait::variant];
            findings.push_back({Finding::Kind::OddSpelling,
                                Tr::tr("Only the texts of %1 are in another spelling, as with “%2” for “%3”. "
                                       "That could pass for the author's style.")
                                    .arg(author, variant.section(' ', 0, 0), variant.section(' ', 1)),
                                namesOfTexts(texts)});
        }
    }
}

} // namespace

std::vector<Finding> editionFindings(const CorpusRecord& record,
                                     const std::vector<const TextRecord*>& texts) {
    QMap<QString, TextList> byAuthor;
    for (const TextRecord* text : texts) {
        byAuthor[text->author()].push_back(text);
    }
    byAuthor.remove({});
    std::vector<Finding> findings;
    findDamage(texts, findings);
    askForLanguages(texts, record.options.reading.spelling.keep, findings);
    findOddSources(byAuthor, findings);
    findOddSpellings(byAuthor, findings);
    return findings;
}

} // namespace stylomap
