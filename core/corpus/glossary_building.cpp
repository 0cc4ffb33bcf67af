#include "core/base/numbers.h"
#include "core/corpus/dictionary.h"
#include "core/corpus/glossary.h"

namespace stylomap {
namespace {

using Shares = QHash<QString, double>;

/// The corpus's lemmas, on the two sides of a glossary.
struct LemmaCounts {
    Units units;
    std::vector<LayerPtr> layers;
    Shares source; ///< each lemma's mean share of a text
    Shares target;

    LemmaCounts(const Corpus& corpus, const QString& language, const Job& job)
        : units(unitsOf(corpus.record)),
          layers(layersOf(corpus, units, {Level::Words, ItemType::Lemma}, job)) {
        const auto sourceTexts = std::ranges::count(units, language, &Unit::language);
        if (sourceTexts == 0 || sourceTexts == std::ssize(units)) {
            throw Error(Tr::tr("The glossary is for “%1”. It needs texts in that language and in another, "
                               "named in a “language” column.")
                            .arg(language));
        }
        for (size_t unit = 0; unit < units.size(); ++unit) {
            const bool isSource = units[unit].language() == language;
            const Layer& layer = *layers[unit];
            const auto words = static_cast<double>(
                std::ssize(layer.items) * (isSource ? sourceTexts : std::ssize(units) - sourceTexts));
            for (uint32_t id = 0; id < layer.vocabulary.size(); ++id) {
                (isSource ? source : target)[layer.vocabulary.text(id)] += layer.counts[id] / words;
            }
        }
    }
};

/// A table does not say which way it runs: its lemmas are of the language in which they cover the most.
QString likeliestLanguage(const Corpus& corpus, const Dictionary& dictionary, const Job& job) {
    std::pair<double, QString> best;
    for (const QString& language : corpus.record.languages()) {
        const LemmaCounts counts(corpus, language, job);
        double covered = 0;
        for (auto lemma = dictionary.senses.keyBegin(); lemma != dictionary.senses.keyEnd(); ++lemma) {
            covered += counts.source.value(*lemma);
        }
        best = std::max(best, {covered, language});
    }
    return best.second;
}

} // namespace

Glossary glossaryFor(const Corpus& corpus, const Dictionary& dictionary, const Job& job) {
    Glossary glossary{dictionary.name,
                      dictionary.language.isEmpty() ? likeliestLanguage(corpus, dictionary, job)
                                                    : dictionary.language,
                      {},
                      {}};
    if (corpus.record.glossary.language == glossary.language) {
        glossary.corrections = corpus.record.glossary.corrections;
    }
    const LemmaCounts counts(corpus, glossary.language, job);
    for (const auto [lemma, share] : counts.source.asKeyValueRange()) {
        // A word and its translation are about equally frequent. A word that the dictionary lacks, such as a
        // name, can stand for itself.
        constexpr double furthest = 4;
        for (const QString& sense : dictionary.senses.value(lemma, {lemma})) {
            const double ratio = counts.target.value(sense) / share;
            if (ratio >= 1 / furthest && ratio <= furthest) {
                glossary.entries[lemma] = sense;
                break;
            }
        }
    }
    if (glossary.entries.isEmpty()) {
        throw Error(Tr::tr("The glossary links no lemma of one language to the other."));
    }
    return glossary;
}

Table coverageTable(const Corpus& corpus, const Job& job) {
    const Glossary& glossary = corpus.record.glossary;
    const LemmaCounts counts(corpus, glossary.language, job);
    QSet<QString> symbols;
    for (auto lemma = counts.source.keyBegin(); lemma != counts.source.keyEnd(); ++lemma) {
        symbols.insert(glossOf(glossary, *lemma));
    }
    Table table{{"text", "language", "covered"}, {}};
    for (size_t unit = 0; unit < counts.units.size(); ++unit) {
        const Layer& layer = *counts.layers[unit];
        const QString language = counts.units[unit].language();
        double covered = 0;
        for (uint32_t id = 0; id < layer.vocabulary.size(); ++id) {
            const QString lemma = layer.vocabulary.text(id);
            if (language == glossary.language ? counts.target.contains(glossOf(glossary, lemma))
                                              : symbols.contains(lemma)) {
                covered += layer.counts[id];
            }
        }
        table.rows.append(
            {counts.units[unit].name, language, covered / static_cast<double>(layer.items.size())});
    }
    return table;
}

Table frequentEntries(const Corpus& corpus, int count, const Job& job) {
    const LemmaCounts counts(corpus, corpus.record.glossary.language, job);
    QStringList lemmas = counts.source.keys();
    const auto end = lemmas.begin() + std::min(count, countOf(lemmas));
    std::ranges::partial_sort(lemmas, end, {},
                              [&](const QString& lemma) { return std::pair(-counts.source[lemma], lemma); });
    Table table{{"lemma", "stands_for", "per_cent"}, {}};
    for (auto lemma = lemmas.begin(); lemma != end; ++lemma) {
        table.rows.append({*lemma, glossOf(corpus.record.glossary, *lemma), 100 * counts.source[*lemma]});
    }
    return table;
}

} // namespace stylomap
