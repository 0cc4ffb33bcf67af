// How often each author and each text uses one word.

#include "core/analyses/analysis.h"
#include "core/analyses/exploration.h"
#include "core/analyses/headlines.h"
#include "core/settings/typed_settings.h"

namespace stylomap {
namespace {

void runLookup(Workbench& bench, Result& result, const Job& job) {
    const FeatureSetting setting = featuresIn(result.settings());
    const Corpus corpus = bench.features(result, setting, job.part(0, 0.5));
    const QString typed = result.settings().isSet("word") ? result.settings().text("word")
                                                          : wholeTextTable(corpus, unitsOf(corpus.record),
                                                                           setting, {1}, job.part(0.5, 0.7))
                                                                .features.value(0);
    WordUse use = lookUp(corpus, setting, typed, job.part(0.7, 1));
    result.put("word", QStringList{use.feature});
    result.put("texts", std::move(use.byText));
    result.put("authors", std::move(use.byAuthor));
}

void describeLookup(const Result& result, Methods& methods) {
    methods.say(corpusSentence(result));
    methods.say(
        QString("Occurrences of “%1” (%2, %3) were counted in the whole texts, and are given per 10,000 "
                "n-grams of its length.")
            .arg(wordUseIn(result).feature, choiceLabel(result.settings(), "level"),
                 choiceLabel(result.settings(), "type")));
}

} // namespace

WordUse wordUseIn(const Result& result) {
    return {featuresIn(result.settings()), result.names("word").value(0), result.table("texts", 4),
            result.table("authors", 3)};
}

Analysis lookupAnalysis() {
    return {.name = "lookup",
            .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Look up a word"),
            .help =
                QT_TRANSLATE_NOOP("stylomap::Tr", "How often each author and each text uses it, and where."),
            .summary = "Print how often each author, or each text, uses a word or a short phrase.",
            .examples = {"novels --word upon", "novels --word 'of course' --per text"},
            .inExplore = true,
            .run = runLookup,
            .table =
                [](const Result& result) {
                    return result.settings().text("per") == "text" ? wordUseIn(result).byText
                                                                   : wordUseIn(result).byAuthor;
                },
            .describe = describeLookup};
}

} // namespace stylomap
