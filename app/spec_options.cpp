#include "app/spec_options.h"

#include "core/base/encoding.h"
#include "core/base/numbers.h"

namespace stylomap {
namespace {

QStringList wordListFrom(const Arguments& arguments, const QString& name) {
    if (!arguments.has(name)) {
        return {};
    }
    QStringList words = parseWordList(readTextFile(arguments.text(name), arguments.text("encoding")));
    if (words.isEmpty()) {
        throw Error(arguments.text(name) + ": The list is empty.");
    }
    return words;
}

std::vector<int> axisFrom(const Arguments& arguments, const QString& name) {
    if (arguments.list(name).isEmpty()) {
        return {};
    }
    return aboutOption(name,
                       [&] { return parseAxisValues(arguments.each(name).join(';'), name == "samples"); });
}

/// Whichever of these options has several values gives the rows.
void readRows(const Arguments& arguments, GridSpec& spec) {
    const std::array<std::vector<int>, 4> values{
        axisFrom(arguments, "samples"), axisFrom(arguments, "chunks"), axisFrom(arguments, "culling"),
        axisFrom(arguments, "start-rank")};
    const auto varies = [](const std::vector<int>& list) { return list.size() > 1; };
    if (std::ranges::count_if(values, varies) > 1) {
        throw UsageError(
            "Only one of --samples, --chunks, --culling and --start-rank can have several values.");
    }
    for (int axis = 0; axis < countOf(values); ++axis) {
        spec.rowAxis = static_cast<RowAxis>(axis);
        if (!values[axis].empty()) {
            spec.fixed = spec.rowSetting(values[axis].front());
        }
    }
    const auto axis = (std::ranges::find_if(values, varies) - values.begin()) % countOf(values);
    spec.rowAxis = static_cast<RowAxis>(axis);
    spec.rows = values[axis];
}

/// Replaces each spec by one for each of the option's values.
template <class Set>
void multiply(std::vector<GridSpec>& specs, const Arguments& arguments, const QString& name, const Set& set) {
    if (!arguments.has(name)) {
        return;
    }
    std::vector<GridSpec> product;
    for (const GridSpec& spec : specs) {
        for (const QString& value : arguments.list(name)) {
            set(product.emplace_back(spec), value);
        }
    }
    specs = std::move(product);
}

template <class Choices>
int indexFrom(const QString& name, const Choices& choices, const QString& value) {
    return aboutOption(name, [&] { return indexOfChoice(choices, value); });
}

std::vector<GridSpec> combinations(const Arguments& arguments, const CorpusRecord& corpus,
                                   std::vector<FeatureSetting> settings) {
    GridSpec base;
    base.filter = {wordListFrom(arguments, "stop-words"), {}, wordListFrom(arguments, "features")};
    if (arguments.has("delete-pronouns")) {
        base.filter.pronouns = languageCode(arguments.text("language", corpus.languages().value(0)));
        if (base.filter.pronouns.isEmpty()) {
            throw Error(corpus.name + ": The language of the pronouns is not known. Give --language.");
        }
    }
    base.classifier.cost = arguments.real("svm-c", base.classifier.cost);
    base.classifier.neighbours = arguments.whole("knn-k", base.classifier.neighbours);
    base.classColumn = arguments.text("class", base.classColumn).toLower();
    base.testLanguage = languageCode(arguments.text("test-language"));
    base.columns = axisFrom(arguments, "mff");
    std::vector<GridSpec> specs(settings.size(), base);
    for (size_t index = 0; index < specs.size(); ++index) {
        specs[index].features = settings[index];
    }

    multiply(specs, arguments, "classifier", [](GridSpec& spec, const QString& value) {
        spec.classifier.name = classifierKinds()[indexFrom("classifier", classifierKinds(), value)].name;
    });
    multiply(specs, arguments, "protocol", [](GridSpec& spec, const QString& value) {
        spec.protocol = static_cast<Protocol>(indexFrom("protocol", protocols, value));
    });
    multiply(specs, arguments, "sampling", [](GridSpec& spec, const QString& value) {
        spec.fixed.sampling = aboutOption("sampling", [&] { return Sampling::fromName(value); });
    });
    multiply(specs, arguments, "iterations", [](GridSpec& spec, const QString& value) {
        spec.iterations = wholeNumberOf("iterations", value, 1, 100'000);
    });
    multiply(specs, arguments, "seed", [](GridSpec& spec, const QString& value) {
        bool valid = false;
        spec.seed = value.toULongLong(&valid);
        if (!valid) {
            throw UsageError(QString("--seed: “%1” is not a whole number from 0 up.").arg(value));
        }
    });
    for (GridSpec& spec : specs) {
        readRows(arguments, spec);
    }
    multiply(specs, arguments, "experiment", [](GridSpec& spec, const QString& value) {
        spec = withEderExperiment(spec, indexFrom("experiment", ederExperiments, value));
    });
    for (GridSpec& spec : specs) {
        aboutOption({}, [&] { spec.validate(); });
        spec = spec.normalised();
    }
    return specs;
}

/// Every setting that the given lists allow, with the values of `usual` where one is not given.
std::vector<FeatureSetting> settingsFrom(const Arguments& arguments,
                                         const std::vector<FeatureSetting>& usual) {
    std::vector<FeatureSetting> settings;
    for (const FeatureSetting& start : usual) {
        for (const QString& level : arguments.list("level", {start.levelChoice().name})) {
            for (const QString& type : arguments.list("type", {start.typeChoice().name})) {
                for (const QString& n : arguments.list("ngram", {QString::number(start.n)})) {
                    const FeatureSetting setting{static_cast<Level>(indexFrom("level", levels, level)),
                                                 static_cast<ItemType>(indexFrom("type", itemTypes, type)),
                                                 wholeNumberOf("ngram", n, 1, maxNgram)};
                    if (positionOf(settings, setting) < 0) {
                        settings.push_back(setting);
                    }
                }
            }
        }
    }
    return settings;
}

/// The paper's settings, and the same n for the types that it does not have.
bool hasUsualSize(const FeatureSetting& setting) {
    const ItemType like = setting.countsWords() ? ItemType::Plain : ItemType::Pos;
    return positionOf(paperSettings(), FeatureSetting{setting.level, like, setting.n}) >= 0;
}

} // namespace

Options featureOptions() {
    return {choiceOption("level", "What is counted", levels),
            choiceOption("type", "Which layer", itemTypes),
            {"ngram", "The n of the n-grams, 1 (default) to 5.", "N"},
            {"culling", "Use only features that occur in this per cent of the texts.", "N"},
            {"start-rank", "Skip the features before this rank.", "N"},
            {"stop-words", "Leave out the features that hold a word of this list.", "FILE"},
            {"delete-pronouns", "Leave out pronouns (" + languagesWithPronouns().join(", ") + ")."},
            {"language", "The language of the pronouns, where the corpus does not say.", "LANG"},
            {"features", "Use only the features of this list, in its order; stylo's wordlist.txt will do.",
             "FILE"}};
}

Options gridOptions() {
    return featureOptions() +
           Options{
               choiceOption("classifier", "How texts are attributed", classifierKinds()),
               choiceOption("protocol", "How texts are held out", protocols),
               {"sampling", "passage (default), words, or chunks:L.", "NAME"},
               {"samples", "The rows, as in 5000,8000,full or 500-20000:100.", "LIST"},
               {"mff", "The columns: numbers of most frequent features, as in 100,500.", "LIST"},
               {"chunks",
                "Chunk lengths as the rows, at one sample size. A list for --culling or --start-rank gives "
                "rows too.",
                "LIST"},
               {"experiment",
                "The rows and sampling of one of Eder's experiments: " + namesOf(ederExperiments).join(", ") +
                    '.',
                "NAME"},
               {"iterations", "Draws for each row (default 100).", "N"},
               {"seed", "Of the random numbers (default 1).", "N"},
               {"class",
                "The metadata column to predict (default author). With another, authors are held out whole.",
                "COLUMN"},
               {"test-language", "Under cross-language, the language that is tested (default: the rarest).",
                "LANG"},
               {"svm-c", "The SVM's cost (default 1).", "C"},
               {"knn-k", "knn's number of neighbours (default 3).", "K"}};
}

GridSpec specFrom(const Arguments& arguments, const CorpusRecord& corpus) {
    const std::vector<GridSpec> specs =
        combinations(arguments, corpus, settingsFrom(arguments, {corpus.tableSetting}));
    if (specs.size() != 1) {
        throw UsageError("This command takes one value for each setting. stylomap study takes lists.");
    }
    return specs.front();
}

std::vector<GridSpec> specsFrom(const Arguments& arguments, const CorpusRecord& corpus) {
    const bool isTable = corpus.kind == CorpusKind::Frequencies;
    std::vector<FeatureSetting> settings =
        settingsFrom(arguments, isTable ? std::vector{corpus.tableSetting} : paperSettings());
    const Units units = unitsOf(corpus);
    std::erase_if(settings, [&](const FeatureSetting& setting) {
        return !setting.isMeaningful() || (!arguments.has("ngram") && !isTable && !hasUsualSize(setting)) ||
               (!arguments.has("type") && setting.type != ItemType::Plain &&
                !whyNoFeatures(corpus, units, setting).isEmpty()) ||
               (!arguments.has("level") && setting.level == Level::Chars && arguments.has("delete-pronouns"));
    });
    std::ranges::sort(settings);
    if (settings.empty()) {
        throw UsageError("Characters of tags mean nothing, so these options leave no setting.");
    }
    return combinations(arguments, corpus, settings);
}

void checkSpecOptions(const Arguments& arguments) {
    CorpusRecord any;
    any.texts.emplace_back().found[field::language] = "en";
    combinations(arguments, any, settingsFrom(arguments, {FeatureSetting()}));
}

Selection selectionFrom(const Arguments& arguments, int usualCount) {
    return {arguments.whole("mff", usualCount, 1, 100'000), arguments.whole("start-rank", 1, 1, 100'000),
            arguments.whole("culling", 0, 0, 100)};
}

} // namespace stylomap
