#include "core/corpus/glossary.h"

#include "core/base/digest.h"
#include "core/text/layer_builder.h"

namespace stylomap {

QString glossOf(const Glossary& glossary, const QString& lemma) {
    return glossary.corrections.value(lemma, glossary.entries.value(lemma));
}

LayerPtr pseudolemmasOf(const LayerPtr& lemmas, const Glossary& glossary, const QString& language) {
    if (languageCode(language) != glossary.language) {
        return lemmas;
    }
    LayerBuilder mapped;
    std::vector<uint32_t> symbols;
    symbols.reserve(lemmas->vocabulary.size());
    for (uint32_t id = 0; id < lemmas->vocabulary.size(); ++id) {
        const QString lemma = lemmas->vocabulary.text(id);
        const QString gloss = glossOf(glossary, lemma);
        // The mark keeps French "pain" from counting as English "pain".
        symbols.push_back(
            mapped.idOf((gloss.isEmpty() ? lemma + '/' + glossary.language : gloss).toStdString()));
    }
    for (const uint32_t item : lemmas->items) {
        mapped.items().push_back(symbols[item]);
    }
    return mapped.finish();
}

QString digestOfGlossary(const Glossary& glossary) {
    const auto joined = [](const Fields& entries) {
        return (entries.keys() + entries.values()).join('\n').toUtf8();
    };
    return digestOf({glossary.language.toUtf8(), joined(glossary.entries), joined(glossary.corrections)});
}

} // namespace stylomap
