// Every setting of every analysis. docs/architecture.md says how to add one.

#include "core/attribute/inquiry.h"
#include "core/attribute/view.h"
#include "core/base/encoding.h"
#include "core/composition/effects.h"
#include "core/corpus/authors.h"
#include "core/explore/projection.h"
#include "core/explore/tree.h"
#include "core/measures/distances.h"
#include "core/settings/binding.h"

#define IN_GRID(member) boundTo<GridSpec>([](auto& spec) -> auto& { return spec.member; })
#define IN_ROWS(member) boundToRows([](auto& row) -> auto& { return row.member; })
#define IN_READING(member) boundTo<ImportOptions>([](auto& options) -> auto& { return options.member; })

namespace stylomap {
namespace {

using Type = Setting::Type;
using Place = Setting::Place;
using SettingRows = std::vector<Setting>;

// Analyses that take the same settings. Each list ends in a space, so that they add up.
const QString onComposition = "difficulty effects ";
const QString onGrids = "grid cell ";
const QString onDistances = "tree cluster consensus network mds distances ";
const QString onWholeTexts = onDistances + "pca agreement frequencies " + onComposition;
const QString onOneTable = onWholeTexts + "attribute original ";
const QString onFeatures = onGrids + onOneTable;

template <class Choices>
std::vector<Choice> among(const Choices& choices) {
    return {choices.begin(), choices.end()};
}

/// Choices that only the command line offers.
std::vector<Choice> named(std::initializer_list<const char*> names) {
    std::vector<Choice> choices;
    for (const char* name : names) {
        choices.push_back({name, "", ""});
    }
    return choices;
}

QString checkedSampling(const QString& typed) {
    return typed.compare("chunks", Qt::CaseInsensitive) == 0 ? "chunks" : Sampling::fromName(typed).name();
}

Binding<GridSpec> samplingBinding() {
    return {[](const GridSpec& spec, const Setting&) {
                return QStringList{spec.rowAxis == RowAxis::ChunkLength ? "chunks"
                                                                        : spec.fixed.sampling.name()};
            },
            [](GridSpec& spec, const Settings& settings, const Setting& setting) {
                const QString name = settings.text(setting.name);
                spec.fixed.sampling =
                    name == "chunks" ? Sampling{Sampling::Kind::Chunks} : Sampling::fromName(name);
            }};
}

SettingRows featureRows() {
    SettingRows rows{
        {.name = "level",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Level"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Whether words or characters are counted."),
         .type = Type::Choice,
         .takenBy = onFeatures + "lookup zeta",
         .usual = "words",
         .usualFor = [](const CorpusRecord& corpus) { return corpus.tableSetting.levelChoice().name; },
         .choices = among(levels),
         .place = Place::Own,
         .alwaysStated = true,
         .column = "level",
         .grid = IN_GRID(features.level)},
        {.name = "type",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Type"),
         .help = QT_TRANSLATE_NOOP(
             "stylomap::Tr",
             "Whether words count as they stand, as lemmas (dictionary forms) or as parts of speech (POS)."),
         .type = Type::Choice,
         .takenBy = onFeatures + "lookup zeta original=pseudolemma",
         .usual = "plain",
         .usualFor =
             [](const CorpusRecord& corpus) {
                 return corpus.kind == CorpusKind::Frequencies ? corpus.tableSetting.typeChoice().name : "";
             },
         .choices = among(itemTypes),
         .place = Place::Own,
         .alwaysStated = true,
         .column = "type",
         .grid = IN_GRID(features.type)},
        {.name = "ngram",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "n-gram"),
         .help = QT_TRANSLATE_NOOP(
             "stylomap::Tr", "An n-gram is a run of n words or characters: “of the” is a 2-gram of words."),
         .type = Type::Whole,
         .takenBy = onFeatures + "lookup zeta",
         .usual = "1",
         .usualFor = [](const CorpusRecord& corpus) { return QString::number(corpus.tableSetting.n); },
         .most = maxNgram,
         .place = Place::Own,
         .alwaysStated = true,
         .column = "ngram",
         .grid = IN_GRID(features.n)},
        {.name = "mff",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Features"),
         .help = QT_TRANSLATE_NOOP(
             "stylomap::Tr",
             "MFF: how many of the corpus's commonest words or n-grams the texts are compared on."),
         .type = Type::Whole,
         .takenBy = QString(onOneTable).remove(onComposition) +
             "consensus=1000 network=1000 agreement=2000 frequencies=5000 attribute=1000 original=1000",
         .usual = "100",
         .most = 100'000,
         .place = Place::Slider,
         .alwaysStated = true},
        {.name = "from",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Range starts at"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "The first of the numbers of features that are tried."),
         .type = Type::Whole,
         .takenBy = "consensus network agreement",
         .usual = "100",
         .most = 100'000,
         .place = Place::Slider,
         .alwaysStated = true},
        {.name = "culling",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "culling (%)"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "Uses only features that occur in at least this share of the texts."),
         .type = Type::Whole,
         .takenBy = onOneTable,
         .usual = "0",
         .least = 0,
         .most = 100,
         .phrase = "culled at %1%"},
        {.name = "start-rank",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "start rank"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Skips the most frequent features before this rank."),
         .type = Type::Whole,
         .takenBy = onOneTable,
         .usual = "1",
         .most = 100'000,
         .phrase = "from rank %1"},
        {.name = "delete-pronouns",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "pronouns deleted"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Leaves out personal, possessive and reflexive pronouns."),
         .type = Type::Flag,
         .takenBy = onFeatures,
         .phrase = "without pronouns",
         .grid = {[](const GridSpec& spec, const Setting& setting) {
             return spelled(!spec.filter.pronouns.isEmpty(), setting);
         }}},
        {.name = "language",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Language"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "The language of the pronouns, where the corpus does not say."),
         .type = Type::Language,
         .takenBy = onFeatures,
         .usualFor = [](const CorpusRecord& corpus) { return corpus.languages().value(0); },
         .when = "delete-pronouns=yes",
         .grid = IN_GRID(filter.pronouns)},
        {.name = "stop-words",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "stop words"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Features that hold one of these words are left out."),
         .type = Type::Words,
         .takenBy = onFeatures,
         .phrase = "without %1 stop words",
         .grid = IN_GRID(filter.stopWords)},
        {.name = "features",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "own features"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "Only these features count, in this order. stylo's wordlist.txt will do."),
         .type = Type::Words,
         .takenBy = onFeatures,
         .phrase = "taken in order from a list of %1",
         .grid = IN_GRID(filter.featureList)},
    };
    // The ridge method of attribution chooses its own features.
    for (Setting& row : rows) {
        row.when = row.when.isEmpty() && row.takenBy.contains("attribute") ? "method=|profile" : row.when;
    }
    rows.push_back({.name = "punctuation",
                    .label = QT_TRANSLATE_NOOP("stylomap::Tr", "punctuation and case"),
                    .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                              "Counts marks, digits and capitals too. They help with texts "
                                              "that their authors typed; in print they are the editor's."),
                    .type = Type::Flag,
                    .takenBy = onGrids + "attribute",
                    .phrase = "with punctuation, digits and case kept",
                    .grid = IN_GRID(filter.punctuation)});
    return rows;
}

SettingRows gridRows() {
    return {
        {.name = "classifier",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Classifier"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "The method that gives each text to an author."),
         .type = Type::Choice,
         .takenBy = onGrids,
         .usual = "svm",
         .choices = among(classifierKinds()),
         .place = Place::Own,
         .alwaysStated = true,
         .column = "classifier",
         .grid = IN_GRID(classifier.name)},
        {.name = "protocol",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Protocol"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "How texts are held out, to test the method on what it has not seen."),
         .type = Type::Choice,
         .takenBy = onGrids,
         .usual = "stratified",
         .choices = among(protocols),
         .place = Place::Own,
         .alwaysStated = true,
         .column = "protocol",
         .grid = IN_GRID(protocol)},
        {.name = "sampling",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Sampling"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "How a sample is taken from each text."),
         .takenBy = onGrids,
         .usual = "passage",
         .parse = checkedSampling,
         .operand = "passage|words|chunks:L",
         .place = Place::Own,
         .alwaysStated = true,
         .column = "sampling",
         .grid = samplingBinding()},
        {.name = "experiment",
         .help = "The rows and sampling of one of Eder's experiments, as far as no other option gives them.",
         .type = Type::Choice,
         .takenBy = onGrids,
         .choices = among(ederExperiments),
         .place = Place::Own},
        {.name = "row-axis",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Rows vary"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "A setting with several values gives the rows. With none, this one does."),
         .type = Type::Choice,
         .takenBy = onGrids,
         .usual = "sample_size",
         .choices = among(rowAxes),
         .column = "row_axis",
         .grid = IN_GRID(rowAxis)},
        {.name = "samples",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "sample size"),
         .help = QT_TRANSLATE_NOOP(
             "stylomap::Tr", "A list such as 5000,8000,full, or a range with a step such as 500-20000:100."),
         .type = Type::Numbers,
         .takenBy = onGrids,
         .zeroIsFull = true,
         .column = "sample_size",
         .axis = RowAxis::SampleSize,
         .grid = IN_ROWS(sampleSize)},
        {.name = "chunks",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "chunk length"),
         .help =
             QT_TRANSLATE_NOOP("stylomap::Tr", "The length of the runs that a sample is put together from."),
         .type = Type::Numbers,
         .takenBy = onGrids,
         .axis = RowAxis::ChunkLength,
         .someRows = "2,8,32,128,512,2048",
         .grid = IN_ROWS(sampling.chunkLength)},
        {.name = "culling",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "culling (%)"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "Uses only features that occur in at least this share of the texts."),
         .type = Type::Numbers,
         .takenBy = onGrids,
         .usual = "0",
         .least = 0,
         .most = 100,
         .phrase = "culled at %1%",
         .column = "culling",
         .axis = RowAxis::Culling,
         .someRows = "0-100:20",
         .grid = IN_ROWS(culling)},
        {.name = "start-rank",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "start rank"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Skips the most frequent features before this rank."),
         .type = Type::Numbers,
         .takenBy = onGrids,
         .usual = "1",
         .most = 100'000,
         .phrase = "from rank %1",
         .column = "start_rank",
         .axis = RowAxis::StartRank,
         .someRows = "1,11,26,51,101,201",
         .grid = IN_ROWS(startRank)},
        {.name = "mff",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Columns"),
         .help = QT_TRANSLATE_NOOP(
             "stylomap::Tr",
             "MFF: how many of the corpus's commonest words or n-grams the texts are compared on."),
         .type = Type::Numbers,
         .takenBy = onGrids,
         .usual = formatAxisValues(defaultColumns(), false),
         .most = 100'000,
         .grid = IN_GRID(columns)},
        {.name = "class",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "class"),
         .help = QT_TRANSLATE_NOOP(
             "stylomap::Tr",
             "What is predicted. With anything but the author, each author is held out whole."),
         .type = Type::Column,
         .takenBy = onGrids,
         .usual = field::author,
         .column = "class",
         .grid = IN_GRID(classColumn)},
        {.name = "test-language",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "test language"),
         .help =
             QT_TRANSLATE_NOOP("stylomap::Tr", "The language that is tested. Unless set, it is the rarest."),
         .type = Type::Language,
         .takenBy = onGrids + "original",
         .unset = QT_TRANSLATE_NOOP("stylomap::Tr", "the rarest"),
         .when = "protocol=cross-language",
         .grid = IN_GRID(testLanguage)},
        {.name = "svm-c",
         .label = "C",
         .help =
             QT_TRANSLATE_NOOP("stylomap::Tr", "How hard the SVM tries to get every training text right."),
         .type = Type::Real,
         .takenBy = onGrids + "attribute",
         .usual = "1",
         .least = 1e-9,
         .most = 1e6,
         .when = "classifier=svm",
         .column = "svm_c",
         .grid = IN_GRID(classifier.cost)},
        {.name = "knn-k",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "neighbours"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "How many of the nearest texts vote."),
         .type = Type::Whole,
         .takenBy = onGrids + "attribute",
         .usual = "3",
         .most = 1000,
         .when = "classifier=knn",
         .column = "knn_k",
         .grid = IN_GRID(classifier.neighbours)},
        {.name = "iterations",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "iterations"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "How many times samples are drawn."),
         .type = Type::Whole,
         .takenBy = onGrids,
         .usual = "100",
         .most = 100'000,
         .alwaysStated = true,
         .grid = IN_GRID(iterations)},
    };
}

SettingRows comparisonRows() {
    return {
        {.name = "score",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Colour shows"),
         .help = "What colour shows.",
         .type = Type::Choice,
         .takenBy = "grid figure",
         .usual = "accuracy",
         .choices = named({"accuracy", "kappa"}),
         .onlyShows = "*",
         .place = Place::Own},
        {.name = "rows",
         .help = "The rows to average. Unless set, all are.",
         .type = Type::Numbers,
         .takenBy = "overview",
         .zeroIsFull = true,
         .place = Place::Own},
        {.name = "rows-level",
         .help = "What the sizes among the rows count.",
         .type = Type::Choice,
         .takenBy = "overview",
         .usual = "words",
         .choices = among(levels),
         .place = Place::Own},
        {.name = "from",
         .help = "The first number of features to average.",
         .type = Type::Whole,
         .takenBy = "overview",
         .usual = "100",
         .place = Place::Own},
        {.name = "to",
         .help = "The last.",
         .type = Type::Whole,
         .takenBy = "overview",
         .usual = "1000",
         .place = Place::Own},
        {.name = "show",
         .help = "The figure: each corpus, each beside its translations, or one corpus's settings.",
         .type = Type::Choice,
         .takenBy = "overview",
         .usual = "corpora",
         .choices = named({"corpora", "languages", "settings", "ranking"}),
         .place = Place::Own},
        {.name = "show",
         .help = "Which table.",
         .type = Type::Choice,
         .takenBy = "cell",
         .usual = "scores",
         .choices = named({"scores", "classes", "confusion", "mistakes", "curves", "features", "context"}),
         .place = Place::Own},
        {.name = "author",
         .help = "List the features that best set this author, or class, apart.",
         .takenBy = "cell",
         .operand = "NAME",
         .when = "show=features"},
        {.name = "feature", .help = "The feature to find.", .takenBy = "cell", .when = "show=context"},
        {.name = "lines",
         .help = "How many places at most.",
         .type = Type::Whole,
         .takenBy = "cell",
         .usual = "200",
         .when = "show=context"},
        {.name = "row",
         .help = "The cell's row.",
         .type = Type::Whole,
         .takenBy = "cell",
         .least = 0,
         .zeroIsFull = true,
         .when = "show=curves"},
        {.name = "column",
         .help = "The cell's number of features.",
         .type = Type::Whole,
         .takenBy = "cell",
         .when = "show=curves"},
    };
}

SettingRows exploreRows() {
    const std::vector<Choice> zetaPlots{
        {"markers", QT_TRANSLATE_NOOP("stylomap::Tr", "Burrows's Zeta"),
         QT_TRANSLATE_NOOP("stylomap::Tr",
                           "The features that one group uses throughout and the other avoids.")},
        {"segments", QT_TRANSLATE_NOOP("stylomap::Tr", "Craig's Zeta"),
         QT_TRANSLATE_NOOP("stylomap::Tr", "Segments of the texts, placed by each group's marker words.")}};
    return {
        {.name = "distance",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Distance"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "How the difference between two texts is measured."),
         .type = Type::Choice,
         .takenBy = onDistances + "difficulty=cosine-delta effects=cosine-delta",
         .usual = "delta",
         .choices = among(distances()),
         .place = Place::Front,
         .alwaysStated = true},
        {.name = "linkage",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Linkage"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "How clusters are joined."),
         .type = Type::Choice,
         .takenBy = "tree cluster consensus agreement",
         .usual = "ward.d2",
         .choices = among(linkages),
         .place = Place::Front,
         .alwaysStated = true},
        {.name = "threshold",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Threshold (%)"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "A branch needs more than this share of the trees."),
         .type = Type::Whole,
         .takenBy = "consensus",
         .usual = "50",
         .least = 50,
         .most = 100,
         .place = Place::Slider},
        {.name = "on",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Matrix"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Whether frequent features weigh more than rare ones."),
         .type = Type::Choice,
         .takenBy = "pca",
         .usual = "correlation",
         .choices = among(pcaBases),
         .place = Place::Front,
         .alwaysStated = true},
        {.name = "axes",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Axes"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "How many axes the table has. The figure shows the first two."),
         .type = Type::Whole,
         .takenBy = "pca=3 mds=2",
         .most = 100},
        {.name = "loadings",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Loadings"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "Shows the features that pull hardest, and in which direction."),
         .type = Type::Flag,
         .takenBy = "pca",
         .onlyShows = "*",
         .place = Place::Front},
        {.name = "colour-by",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Group by"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "The metadata that gives the texts their colours in the figure."),
         .type = Type::Column,
         .takenBy = "tree cluster consensus network pca mds",
         .usual = field::author,
         .onlyShows = "*",
         .place = Place::Front},
        {.name = "radial",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Radial"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Draws the tree around its centre, as stylo does."),
         .type = Type::Flag,
         .takenBy = "consensus",
         .onlyShows = "*",
         .place = Place::Front},
        {.name = "word",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Word"),
         .help = QT_TRANSLATE_NOOP(
             "stylomap::Tr", "A word, or up to five in a row. Unless set, it is the most frequent feature."),
         .takenBy = "lookup",
         .place = Place::Front},
        {.name = "per",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Show"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "What the figure shows."),
         .type = Type::Choice,
         .takenBy = "lookup",
         .usual = "author",
         .choices = {{"author", QT_TRANSLATE_NOOP("stylomap::Tr", "by author"), ""},
                     {"text", QT_TRANSLATE_NOOP("stylomap::Tr", "by text"), ""}},
         .onlyShows = "*",
         .place = Place::Front},
        {.name = "communities",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Communities"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Colours the texts by the community that they fall in."),
         .type = Type::Flag,
         .takenBy = "network",
         .onlyShows = "*",
         .place = Place::Front},
        {.name = "samples",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "sample size"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "How much of each text is used."),
         .type = Type::Whole,
         .takenBy = onWholeTexts,
         .usual = "full",
         .zeroIsFull = true},
        {.name = "sampling",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Sampling"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "How a sample is taken from each text."),
         .takenBy = onWholeTexts,
         .usual = "passage",
         .choices = {samplings[0], samplings[1], {"chunks:100", samplings[2].label, samplings[2].help}},
         .parse = [](const QString& typed) { return Sampling::fromName(typed).name(); },
         .operand = "passage|words|chunks:L",
         .when = "samples"},
        {.name = "by",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Group by"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "The metadata that gives the two groups."),
         .type = Type::Column,
         .takenBy = "zeta",
         .usual = field::author,
         .place = Place::Front},
        {.name = "first",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Contrast"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "The first group."),
         .type = Type::Value,
         .takenBy = "zeta",
         .of = "by",
         .place = Place::Front},
        {.name = "second",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "with"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "The second group. Unless set, it is all the others."),
         .type = Type::Value,
         .takenBy = "zeta",
         .of = "by",
         .unset = QT_TRANSLATE_NOOP("stylomap::Tr", "all others"),
         .place = Place::Front},
        {.name = "segment",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Segment length"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                   "The texts are cut into segments of this many words or characters."),
         .type = Type::Whole,
         .takenBy = "zeta",
         .usual = "2000",
         .place = Place::Front,
         .alwaysStated = true},
        {.name = "plot",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Show"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "What the figure shows."),
         .type = Type::Choice,
         .takenBy = "zeta",
         .usual = "markers",
         .choices = zetaPlots,
         .onlyShows = "*",
         .place = Place::Front},
        {.name = "each",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Features from each end"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "How many features the table lists for each group."),
         .type = Type::Whole,
         .takenBy = "zeta",
         .usual = "50",
         .most = 500,
         .onlyShows = "*"},
        {.name = "clusters",
         .help = "How many. Unless set, as many as there are authors.",
         .type = Type::Whole,
         .takenBy = "cluster",
         .onlyShows = "*"},
        {.name = "newick",
         .help = "Print the tree in Newick format instead.",
         .type = Type::Flag,
         .takenBy = "tree",
         .onlyShows = "*",
         .place = Place::Own},
        {.name = "format",
         .help = "What to print.",
         .type = Type::Choice,
         .takenBy = "network",
         .usual = "communities",
         .choices = named({"communities", "edges", "gexf"}),
         .onlyShows = "*",
         .place = Place::Own},
        {.name = "format",
         .help = "Of the table.",
         .type = Type::Choice,
         .takenBy = "frequencies",
         .usual = "csv",
         .choices = named({"csv", "stylo"}),
         .onlyShows = "*",
         .place = Place::Own},
    };
}

SettingRows compositionRows() {
    const char* condition = QT_TRANSLATE_NOOP("stylomap::Tr", "A condition such as genre=novel, genre=novel,tale, year<1870 or year=1840..1869.");
    return {
        {.name = "author-counts", .label = QT_TRANSLATE_NOOP("stylomap::Tr", "candidate authors"), .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Each iteration draws so many authors, and uses their texts alone."), .type = Type::Numbers, .takenBy = onGrids, .least = 2, .most = 1e6,
         .column = "author_count", .axis = RowAxis::AuthorCount, .someRows = "2,3,5,8", .grid = IN_ROWS(authors)},
        {.name = "work-counts", .label = QT_TRANSLATE_NOOP("stylomap::Tr", "training works"), .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Each author is learnt from so many works, drawn at random."), .type = Type::Numbers, .takenBy = onGrids, .most = 1e6,
         .column = "work_count", .axis = RowAxis::WorkCount, .someRows = "1,2", .grid = IN_ROWS(works)},
        {.name = "train-on", .label = QT_TRANSLATE_NOOP("stylomap::Tr", "train on"), .help = condition, .takenBy = onGrids, .operand = "COLUMN=VALUE", .column = "train_on", .grid = IN_GRID(trainOn)},
        {.name = "test-on", .label = QT_TRANSLATE_NOOP("stylomap::Tr", "test on"), .help = condition, .takenBy = onGrids, .operand = "COLUMN=VALUE", .column = "test_on", .grid = IN_GRID(testOn)},
        {.name = "control", .label = QT_TRANSLATE_NOOP("stylomap::Tr", "control"), .help = QT_TRANSLATE_NOOP("stylomap::Tr", "In place of the texts that the conditions pick, draws as many works of each author at random."), .type = Type::Flag, .takenBy = onGrids, .column = "is_control", .grid = IN_GRID(control)},
        {.name = "as-is", .help = "Do not compare at equal numbers of authors and works where the corpora differ in those.", .type = Type::Flag,
         .takenBy = "difference", .place = Place::Own},
        {.name = "mff", .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Features"), .help = QT_TRANSLATE_NOOP("stylomap::Tr", "MFF: how many of the corpus's commonest words or n-grams the texts are compared on."), .type = Type::Whole, .takenBy = onComposition, .usual = "1000", .most = 100'000, .place = Place::Front, .alwaysStated = true},
        {.name = "iterations", .label = QT_TRANSLATE_NOOP("stylomap::Tr", "iterations"), .help = QT_TRANSLATE_NOOP("stylomap::Tr", "How many times samples are drawn."), .type = Type::Whole, .takenBy = onComposition, .usual = "100", .most = 100'000, .when = "samples", .alwaysStated = true},
        {.name = "show", .help = "Which table: each text's margin, their mean, or the pairs of works by distance.", .type = Type::Choice, .takenBy = "difficulty", .usual = "margins",
         .choices = named({"margins", "summary", "spread"}), .onlyShows = "*", .place = Place::Own},
        {.name = "by", .help = "The columns of the metadata, or length. Unless set, they are the year, genre, perspective and gender.", .type = Type::Names, .takenBy = "effects",
         .usualFor = [](const CorpusRecord& corpus) { return usualEffectColumns(authorRosterOf(corpus).units).join(','); },
         .operand = "COLUMN,...", .place = Place::Own, .alwaysStated = true},
        {.name = "by", .help = "Break the accuracy down by this column of the metadata, or by length.", .type = Type::Column, .takenBy = "cell", .when = "show=scores", .place = Place::Own},
    };
}

SettingRows attributionRows() {
    const QString judging = "show=verdicts|candidates|evidence|rolling|curves";
    return {
        {.name = "disputed",
         .help = "A text of the corpus, a file or a folder. Unless set, the texts with no author.",
         .type = Type::Names,
         .takenBy = "attribute",
         .operand = "NAME_OR_PATH",
         .place = Place::Own},
        {.name = "exclude-author",
         .help = "Take this author out of the known set.",
         .type = Type::Names,
         .takenBy = "attribute",
         .place = Place::Own},
        {.name = "closed-set",
         .help = "The author is one of the known. Two candidates are enough.",
         .type = Type::Flag,
         .takenBy = "attribute",
         .when = judging,
         .place = Place::Own},
        {.name = "suspect",
         .help = "Ask only whether this author wrote it, with the others as imposters.",
         .takenBy = "attribute",
         .operand = "NAME",
         .when = judging,
         .place = Place::Own},
        {.name = "method",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Method"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Unless set, the ridge over several views; the profile "
                                                   "where there are no texts, or you choose the features."),
         .type = Type::Choice,
         .takenBy = "attribute",
         .choices = among(attributionMethods),
         .place = Place::Front},
        {.name = "classifier",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Classifier"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Picks the first candidate, whom the profile then tests. "
                                                   "It also heads the map of other settings."),
         .type = Type::Choice,
         .takenBy = "attribute",
         .choices = among(classifierKinds()),
         .unset = QT_TRANSLATE_NOOP("stylomap::Tr", "the nearest profile"),
         .when = "method=|profile",
         .place = Place::Front},
        {.name = "style-only",
         .label = QT_TRANSLATE_NOOP("stylomap::Tr", "style only"),
         .help = QT_TRANSLATE_NOOP("stylomap::Tr", "Masks all but the 200 commonest words, so that a shared "
                                                   "topic cannot pass for a shared author."),
         .type = Type::Flag,
         .takenBy = "attribute",
         .when = judging,
         .place = Place::Front},
        {.name = "show",
         .help = "Which table.",
         .type = Type::Choice,
         .takenBy = "attribute",
         .usual = "verdicts",
         .choices = named({"verdicts", "candidates", "evidence", "map", "rolling", "curves"}),
         .onlyShows = "candidates",
         .place = Place::Own},
        {.name = "text",
         .help = "The disputed text that the figure is about, counted from 1. Unless set, the figure of "
                 "verdicts has them all.",
         .type = Type::Whole,
         .takenBy = "attribute",
         .onlyShows = "*",
         .place = Place::Own},
        {.name = "candidate",
         .help = "The candidate's rank.",
         .type = Type::Whole,
         .takenBy = "attribute",
         .usual = "1",
         .when = "show=evidence",
         .place = Place::Own},
        {.name = "view",
         .help = "The view whose evidence the figure shows. Unless set, the words.",
         .type = Type::Choice,
         .takenBy = "attribute",
         .choices = among(viewSpecs),
         .when = "show=evidence",
         .onlyShows = "*",
         .place = Place::Own},
        {.name = "window",
         .help = "The words in a window. Unless set, up to 5000.",
         .type = Type::Whole,
         .takenBy = "attribute",
         .when = "show=rolling|curves",
         .place = Place::Own},
        {.name = "step",
         .help = "The words between windows.",
         .type = Type::Whole,
         .takenBy = "attribute",
         .when = "show=rolling|curves",
         .place = Place::Own},
    };
}

SettingRows seedRows() {
    const Setting seed{
        .name = "seed",
        .label = QT_TRANSLATE_NOOP("stylomap::Tr", "seed"),
        .help = QT_TRANSLATE_NOOP("stylomap::Tr", "The same seed draws the same samples, on any computer."),
        .type = Type::Seed,
        .takenBy = onGrids + "attribute network",
        .usual = "1",
        .least = 0,
        .alwaysStated = true,
        .column = "seed",
        .grid = IN_GRID(seed)};
    Setting forSamples = seed;
    forSamples.takenBy = QString(onWholeTexts).remove("network ");
    forSamples.when = "samples";
    return {seed, forSamples};
}

QString checkedEncoding(const QString& typed) {
    toUtf8({}, {}, typed);
    return typed;
}

Binding<ImportOptions> skippedElementsBinding() {
    return {[](const ImportOptions& options, const Setting&) { return options.reading.skippedElements; },
            [](ImportOptions& options, const Settings& settings, const Setting& setting) {
                options.reading.skippedElements =
                    settings.list(setting.name).join(' ').replace(',', ' ').split(' ', Qt::SkipEmptyParts);
            }};
}

Binding<ImportOptions> splittingBinding() {
    return {[](const ImportOptions& options, const Setting& setting) {
                return spelled(options.splitting == Splitting::Spaces, setting);
            },
            [](ImportOptions& options, const Settings& settings, const Setting& setting) {
                options.splitting = settings.flag(setting.name) ? Splitting::Spaces : Splitting::Letters;
            }};
}

SettingRows corpusRows() {
    return {
        {.name = "encoding",
         .help = "Of files that are not UTF-8 and do not say what they are, as in windows-1252.",
         .takenBy = "reading",
         .parse = checkedEncoding,
         .operand = "NAME",
         .reading = IN_READING(reading.encoding)},
        {.name = "authors",
         .help = "Take authors only from there. Unless set, from the first that gives one.",
         .type = Type::Choice,
         .takenBy = "reading",
         .choices = among(authorRules),
         .reading = IN_READING(authorRule)},
        {.name = "language",
         .help = "The texts' language, where they do not state it.",
         .type = Type::Language,
         .takenBy = "reading",
         .reading = IN_READING(reading.spelling.language)},
        {.name = "keep-spelling",
         .help = "Count spellings such as long s apart, as the edition has them.",
         .type = Type::Flag,
         .takenBy = "reading",
         .phrase = "in the edition's own spelling",
         .reading = IN_READING(reading.spelling.keep)},
        {.name = "split-at-spaces",
         .help = "The texts are divided into words already.",
         .type = Type::Flag,
         .takenBy = "reading",
         .phrase = "split into words at spaces alone",
         .reading = splittingBinding()},
        {.name = "new-text-at",
         .help =
             "Split files into texts at each line that matches this regular expression, as in '^LETTER'; or "
             "at "
             "division:TYPE, heading:LEVEL or gap:LINES. The heading becomes the title and does not count.",
         .takenBy = "reading",
         .operand = "PATTERN",
         .phrase = "divided into texts at “%1”",
         .reading = IN_READING(newTextAt)},
        {.name = "skip-elements",
         .help = "The TEI elements that do not count.",
         .type = Type::Names,
         .takenBy = "reading",
         .usual = ReadOptions().skippedElements.join(','),
         .operand = "LIST",
         .phrase = "read without the TEI elements %1",
         .reading = skippedElementsBinding()},
        {.name = "annotator",
         .help = "Use the lemmas and tags with this label, which annotate prints.",
         .takenBy = "reading",
         .operand = "LABEL",
         .reading = IN_READING(annotator)},
        {.name = "add",
         .help = "Another folder, archive or file for the same corpus.",
         .type = Type::Names,
         .takenBy = "selection",
         .operand = "PATH"},
        {.name = "exclude",
         .help = "Leave out this text.",
         .type = Type::Names,
         .takenBy = "selection",
         .operand = "TEXT"},
        {.name = "only",
         .help = "Keep only the texts with this metadata, as in author-gender=F.",
         .type = Type::Names,
         .takenBy = "selection",
         .parse =
             [](const QString& typed) {
                 std::ignore = assignmentIn(typed);
                 return typed;
             },
         .operand = "COLUMN=VALUE"},
        {.name = "join",
         .help = "Join each author's shorter texts into samples of about this many words.",
         .type = Type::Whole,
         .takenBy = "selection",
         .operand = "WORDS"},
        {.name = "glossary",
         .help = "For pseudolemmas: a table of two columns, or a FreeDict dictionary such as fra-eng.",
         .takenBy = "selection",
         .operand = "FILE_OR_NAME"},
        {.name = "corrections",
         .help = "A table of two columns that overrules the glossary.",
         .takenBy = "selection",
         .operand = "FILE"},
    };
}

} // namespace

const std::vector<Setting>& settingTable() {
    static const SettingRows table = [] {
        SettingRows all;
        for (const auto rowsOf :
             {featureRows, gridRows, comparisonRows, exploreRows, compositionRows, attributionRows, seedRows, corpusRows}) {
            std::ranges::move(rowsOf(), std::back_inserter(all));
        }
        return all;
    }();
    return table;
}

} // namespace stylomap
