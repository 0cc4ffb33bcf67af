#include "core/features/word_lookup.h"

#include "core/base/numbers.h"
#include "core/corpus/display_names.h"
#include "core/corpus/traits.h"
#include "core/features/feature_source.h"

#include <QLocale>

#include <cmath>

namespace stylomap {
namespace {

constexpr double rateBase = 10'000;

/// Also sets the n-gram's size.
QString featureTyped(const CorpusRecord& corpus, FeatureSetting& setting, const QString& typed) {
    setting.n = 1; // so that no spaces are taken for those of stylo's lists
    QString feature = featureNameFor(typed, setting);
    if (setting.level == Level::Words && setting.type == ItemType::Plain) {
        const LayerPtr words = wordsOf(typed.toUtf8(), corpus.options.splitting, nullptr, spellingOf(corpus));
        QStringList items;
        for (const uint32_t item : words->items) {
            items.append(words->vocabulary.text(item));
        }
        feature = items.join(' ');
    }
    setting.n = setting.level == Level::Words ? countOf(feature.split(' ', Qt::SkipEmptyParts))
                                              : countOf(feature.toUcs4());
    if (setting.n < 1 || setting.n > maxNgram) {
        throw Error(setting.level == Level::Words ? Tr::tr("Type a word, or up to five in a row.")
                                                  : Tr::tr("Type up to five characters."));
    }
    return feature;
}

void sortByRate(Table& table) {
    std::ranges::stable_sort(table.rows, {}, [](const QVariantList& row) { return -row.last().toDouble(); });
}

} // namespace

WordUse lookUp(const Corpus& corpus, FeatureSetting setting, const QString& typed, const Job& job) {
    const Units units = unitsOf(corpus.record);
    const QString feature = featureTyped(corpus.record, setting, typed);
    const FrequencyTable* stored = corpus.contents ? corpus.contents->table() : nullptr;
    if (stored != nullptr && !stored->features.contains(feature)) {
        throw Error(
            Tr::tr(
                "“%1” is not among the %n feature(s) whose frequencies are at hand. With the texts, any can "
                "be looked up.",
                nullptr, countOf(stored->features))
                .arg(feature));
    }
    // Not featuresOf(), which scales a mixed corpus by language.
    const WordFilter only{{}, {}, {feature}};
    const FeatureSourcePtr source = stored != nullptr
                                        ? tabledFeatures(*stored, namesOfUnits(units), only)
                                        : countedFeatures(layersOf(corpus, units, setting, job.part(0, 0.7)),
                                                          setting, only, job.part(0.7, 1));
    const Frequencies found = wholeTextTable(*source, units, setting, {1}).frequencies;

    struct Total {
        double count = 0;
        double size = 0;
    };
    const bool counted = std::ranges::any_of(found.sizes, [](double size) { return size > 0; });
    const auto countOr = [&](double count) { return counted ? QVariant(qRound64(count)) : QVariant(); };
    WordUse use{setting,
                feature,
                {{"text", "author", "count", "per_10000"}, {}},
                {{"author", "count", "per_10000"}, {}}};
    QMap<QString, Total> totals;
    for (int text = 0; text < countOf(units); ++text) {
        const double share = found.features() > 0 ? found.values(0, text) : 0;
        const double size = counted ? found.sizes[text] : 1;
        use.byText.rows.append(
            {units[text].name, units[text].author(), countOr(share * size), rateBase * share});
        totals[units[text].author()].count += share * size;
        totals[units[text].author()].size += size;
    }
    totals.remove({});
    for (const auto [author, total] : totals.asKeyValueRange()) {
        use.byAuthor.rows.append(
            {author, countOr(total.count), rateBase * total.count / std::max(total.size, 1.0)});
    }
    sortByRate(use.byText);
    sortByRate(use.byAuthor);
    return use;
}

QString findingOf(const WordUse& use, const CorpusRecord& corpus) {
    if (use.byText.rows.isEmpty() || use.byText.rows.first().last().toDouble() == 0) {
        return Tr::tr("“%1” does not occur in these texts").arg(use.feature);
    }
    const bool byAuthor = !use.byAuthor.rows.isEmpty() && use.byAuthor.rows.first().last().toDouble() > 0;
    const QVariantList& most = (byAuthor ? use.byAuthor : use.byText).rows.first();
    const DisplayNames names(corpus);
    return Tr::tr("“%1” is most frequent in %2: %3 in 10,000")
        .arg(use.feature,
             byAuthor ? names.author(most.first().toString()) : names.text(most.first().toString()),
             QLocale().toString(most.last().toDouble(), 'f', most.last().toDouble() < 1 ? 2 : 1));
}

} // namespace stylomap
