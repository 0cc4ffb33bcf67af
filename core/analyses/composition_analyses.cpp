// A corpus's margins, and the effects of its metadata.

#include "core/analyses/analysis.h"
#include "core/analyses/composition_findings.h"
#include "core/analyses/composition_requests.h"
#include "core/analyses/methods.h"
#include "core/analyses/workbench.h"
#include "core/composition/effects.h"
#include "core/composition/margins.h"
#include "core/settings/typed_settings.h"

namespace stylomap {
namespace {

DistanceSpec distancesIn(const Settings& settings) {
    const int size = settings.whole("samples");
    return {featuresIn(settings),
            filterIn(settings),
            settings.text("distance"),
            selectionIn(settings),
            size,
            size == wholeText ? Sampling() : Sampling::fromName(settings.text("sampling")),
            settings.whole("iterations"),
            settings.seed()};
}

Corpus corpusFor(Workbench& bench, Result& result, const DistanceSpec& spec, const Job& job) {
    return spec.sampleSize == wholeText ? bench.features(result, spec.features, job)
                                        : bench.texts(result.request.corpusId, job);
}

void noteFeatures(Result& result, int features) {
    if (features < result.settings().whole("mff")) {
        result.notes.push_back(
            {QT_TRANSLATE_NOOP("stylomap::Tr", "Only %1 features are at hand, and all are used."),
             {QString::number(features)}});
    }
}

void runDifficulty(Workbench& bench, Result& result, const Job& job) {
    const DistanceSpec spec = distancesIn(result.settings());
    Difficulty difficulty =
        difficultyOf(corpusFor(bench, result, spec, job.part(0, 0.3)), spec, job.part(0.3, 1));
    result.put("margins", std::move(difficulty.margins));
    result.put("summary", std::move(difficulty.summary));
    result.put("spread", std::move(difficulty.spread));
    noteFeatures(result, difficulty.features);
}

void runEffects(Workbench& bench, Result& result, const Job& job) {
    const DistanceSpec spec = distancesIn(result.settings());
    const Corpus corpus = corpusFor(bench, result, spec, job.part(0, 0.3));
    Effects effects = effectsOf(corpus, spec, columnsIn(result.settings(), result.corpus), job.part(0.3, 1));
    result.put("effects", std::move(effects.terms));
    result.put("left out", std::move(effects.leftOut));
    noteFeatures(result, effects.features);
}

void describeDistances(const Result& result, Methods& methods) {
    const Settings& settings = result.settings();
    methods.say(corpusSentence(result));
    methods.say(featuresSentence(result, settings, settings.text("mff")));
    methods.say(QString("Distances were %1, ranked and scaled on all texts of known authors, %2.")
                    .arg(citedChoice(settings, "distance", methods),
                         settings.whole("samples") == wholeText
                             ? QString("taken whole")
                             : QString("in %1 draws of samples (size: %2, sampling: %3, seed %4)")
                                   .arg(settings.text("iterations"), settings.text("samples"),
                                        settings.text("sampling"), settings.text("seed"))));
}

QString whoseMeasure(Methods& methods) {
    return QString("The measure is Stylomap's own, and not that of %1, whose model is unpublished.")
        .arg(methods.cite("schoech2024").replace(" 2024", " (2024)"));
}

void describeDifficulty(const Result& result, Methods& methods) {
    describeDistances(result, methods);
    methods.say("A text's margin is (r - o) / (r + o), where o is its distance to the nearest other work of "
                "its author, and r that to the nearest text of anyone else.");
    methods.say(result.settings().whole("samples") == wholeText ? QString()
                                                                : "It was averaged over the draws.");
    methods.say("The mean margin has a 95% jackknife interval over authors.");
    methods.say(whoseMeasure(methods));
}

void describeEffects(const Result& result, Methods& methods) {
    describeDistances(result, methods);
    methods.say(QString("The %1distances of pairs of works were fitted by least squares on %2, once within "
                        "authors and once between them.")
                    .arg(result.settings().whole("samples") == wholeText ? "" : "mean ",
                         columnsIn(result.settings(), result.corpus).join(", ")));
    methods.say("Years entered as decades apart, other numbers as absolute differences, and other columns as "
                "1 where the values differ; texts that lack a value were left out.");
    methods.say(
        "The 95% intervals are from a jackknife over authors, with Student's t on their effective number.");
    methods.say(whoseMeasure(methods));
}

} // namespace

Analysis difficultyAnalysis() {
    return {
        .name = "difficulty",
        .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Difficulty"),
        .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                  "How much nearer each text is to its own author than to anyone else."),
        .summary =
            "Print each text's margin, hardest first, with the rival that draws it. Below 0, a text is "
            "nearer to another author than to its own. With --samples, it is the mean over the iterations.",
        .examples = {"novels", "novels --samples 5000 --show summary",
                     "bundled:eltec-fra --figure difficulty.pdf"},
        .keeps = Analysis::Keeps::All,
        .digits = 8,
        .run = runDifficulty,
        .table = [](const Result& result) { return result.table(result.settings().text("show")); },
        .describe = describeDifficulty,
        .findings = findingsOnComposition};
}

Analysis effectsAnalysis() {
    return {.name = "effects",
            .label = QT_TRANSLATE_NOOP("stylomap::Tr", "What drives it"),
            .help = QT_TRANSLATE_NOOP(
                "stylomap::Tr",
                "How years apart, genre or other metadata change the distance between two works."),
            .summary = "Print the effect of metadata on the distance between two works, within authors and "
                       "between them, with 95% intervals that take the author as the unit. The interval is "
                       "blank where an estimate rests on one author.",
            .examples =
                {"novels --by year,genre",
                 "bundled:eltec-fra --by reference-year,subgenre,narrative-perspective --figure effects.pdf"},
            .digits = 8,
            .run = runEffects,
            .table = [](const Result& result) { return result.table("effects"); },
            .describe = describeEffects,
            .findings = findingsOnComposition};
}

} // namespace stylomap
