#include "core/store/provenance.h"

#include "core/experiment/details.h"
#include <QRegularExpression>

namespace stylomap {
namespace {

QString forShell(QString word) {
    static const QRegularExpression harmless(R"(^[\w@%+=:,./-]+$)");
    return word.contains(harmless) ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

/// How a method is cited in the text, and in the references.
struct Citation {
    const char* brief;
    const char* full;
};

Citation citationOf(const QString& classifier) {
    static const QMap<QString, Citation> byClassifier{
        {"svm",
         {"Chang and Lin 2011", "Chang, C.-C. and Lin, C.-J. (2011). LIBSVM: A library for support vector "
                                "machines. ACM Transactions on Intelligent Systems and Technology 2(3)."}},
        {"delta",
         {"Burrows 2002", "Burrows, J. (2002). 'Delta': A measure of stylistic difference and a guide to "
                          "likely authorship. Literary and Linguistic Computing 17(3)."}},
        {"cosine-delta",
         {"Evert et al. 2017",
          "Evert, S. et al. (2017). Understanding and explaining Delta measures for authorship attribution. "
          "Digital Scholarship in the Humanities 32(suppl. 2)."}},
        {"nsc",
         {"Jockers and Witten 2010",
          "Jockers, M. L. and Witten, D. M. (2010). A comparative study of machine learning methods for "
          "authorship attribution. Literary and Linguistic Computing 25(2)."}}};
    const Citation stylo{"Eder, Rybicki and Kestemont 2016",
                         "Eder, M., Rybicki, J. and Kestemont, M. (2016). Stylometry with R: A package for "
                         "computational text analysis. The R Journal 8(1)."};
    return byClassifier.value(classifier == "rda"   ? "nsc"
                              : classifier == "knn" ? "delta"
                                                    : classifier,
                              stylo);
}

QString featuresSentence(const CorpusRecord& corpus, const Grid& grid) {
    const GridSpec& spec = grid.spec;
    QString sentence = QString("Features were the %1 to %2 most frequent %3-grams of %4 (%5)")
                           .arg(grid.columns.front())
                           .arg(grid.columns.back())
                           .arg(spec.features.n)
                           .arg(spec.features.levelChoice().label, spec.features.typeChoice().label);
    const QString annotator = corpus.texts.front().annotator;
    if (spec.features.type != ItemType::Plain && annotator != "file") {
        sentence += ", model-labelled by " + annotator;
    }
    if (spec.features.type == ItemType::Pseudolemma) {
        sentence += ", matched through " + corpus.glossary.name;
    }
    if (spec.fixed.culling > 0) {
        sentence += QString(", culled at %1%").arg(spec.fixed.culling);
    }
    if (spec.fixed.startRank > 1) {
        sentence += QString(", from rank %1").arg(spec.fixed.startRank);
    }
    if (!spec.filter.pronouns.isEmpty()) {
        sentence += ", without pronouns";
    }
    if (!spec.filter.stopWords.isEmpty()) {
        sentence += QString(", without %1 stop words").arg(spec.filter.stopWords.size());
    }
    if (!spec.filter.featureList.isEmpty()) {
        sentence += QString(", taken in order from a list of %1").arg(spec.filter.featureList.size());
    }
    return sentence + '.';
}

} // namespace

QString corpusTitle(const CorpusRecord& corpus) {
    // The bundled study's titles.
    static constexpr std::array known{QT_TRANSLATE_NOOP("stylomap::Tr", "English"),
                                      QT_TRANSLATE_NOOP("stylomap::Tr", "French"),
                                      QT_TRANSLATE_NOOP("stylomap::Tr", "Hungarian"),
                                      QT_TRANSLATE_NOOP("stylomap::Tr", "Ukrainian"),
                                      QT_TRANSLATE_NOOP("stylomap::Tr", "English in Spanish"),
                                      QT_TRANSLATE_NOOP("stylomap::Tr", "English in Catalan"),
                                      QT_TRANSLATE_NOOP("stylomap::Tr", "French in Spanish"),
                                      QT_TRANSLATE_NOOP("stylomap::Tr", "French in Catalan")};
    const int index = positionOf(known, corpus.title);
    return index >= 0 ? Tr::tr(known[index]) : corpus.label();
}

QString settingsLine(const CorpusRecord& corpus, const GridSpec& spec) {
    if (corpus.kind != CorpusKind::Results) {
        return (QStringList{spec.features.label(), spec.methodLabel()} + spec.unusualSettings()).join("; ");
    }
    QStringList stated;
    if (!corpus.unstated.contains("level") || !corpus.unstated.contains("type")) {
        stated.append(spec.features.label());
    }
    if (!corpus.unstated.contains("classifier")) {
        stated.append(spec.classifier.label());
    }
    if (!corpus.unstated.contains("protocol")) {
        stated.append(spec.protocolChoice().labelText());
    }
    return stated.join("; ");
}

QStringList caveatsFor(const CorpusRecord& corpus, const FeatureSetting& features) {
    QStringList caveats;
    if (corpus.kind == CorpusKind::Results) {
        caveats.append(Tr::tr("These results were read from a table, not computed here."));
        QStringList missing = corpus.unstated;
        missing.removeIf(
            [](const QString& name) { return name == "svm_c" || name == "seed" || name == "iterations"; });
        if (!missing.isEmpty()) {
            caveats.append(Tr::tr("It does not state: %1.").arg(missing.join(", ")));
        }
    }
    if (const QString engine = corpus.translator(); !engine.isEmpty()) {
        caveats.append((engine.startsWith("Apertium")
                            ? Tr::tr("Rule-based translation by %1; the paper used DeepL.")
                            : Tr::tr("Machine translation by %1."))
                           .arg(engine));
    }
    if (features.type == ItemType::Plain || corpus.texts.empty()) {
        return caveats;
    }
    const QString annotator = corpus.texts.front().annotator;
    if (!annotator.isEmpty() && annotator != "file") {
        caveats.append(Tr::tr("Lemmas and tags are model-labelled (%1).").arg(annotator));
    }
    if (corpus.weakTagger) {
        caveats.append(
            Tr::tr("This tagger is weak, so low scores may be the tagger's and not the language's."));
    }
    return caveats;
}

QString corpusArgumentFor(const CorpusRecord& corpus, bool bundled, const QString& workspacePath) {
    if (bundled) {
        return "bundled:" + corpus.name;
    }
    const bool asFound =
        corpus.sources.size() == 1 && corpus.options == ImportOptions() && corpus.glossary == Glossary() &&
        std::ranges::all_of(corpus.texts, [](const TextRecord& text) { return text.edits.isEmpty(); });
    return asFound ? corpus.sources.first().section('/', -1)
                   : workspacePath.section('/', -1) + ':' + corpus.id;
}

QString commandFor(const CorpusRecord& corpus, const GridSpec& spec, const QString& corpusArgument) {
    const GridSpec usual;
    QStringList words{"stylomap", "grid", forShell(corpusArgument)};
    const auto add = [&](const char* option, const QVariant& value, bool needed = true) {
        if (needed) {
            words << option << forShell(value.toString());
        }
    };
    add("--level", spec.features.levelChoice().name);
    add("--type", spec.features.typeChoice().name);
    add("--ngram", spec.features.n);
    add("--classifier", spec.classifier.name);
    add("--protocol", spec.protocolChoice().name);
    add("--sampling", spec.fixed.sampling.name(), spec.rowAxis != RowAxis::ChunkLength);
    constexpr std::array axisOptions{"--samples", "--chunks", "--culling", "--start-rank"};
    add(axisOptions[static_cast<int>(spec.rowAxis)],
        formatAxisValues(spec.rows, spec.rowAxis == RowAxis::SampleSize), !spec.rows.empty());
    add("--samples", usual.rowValue(spec.fixed.sampleSize), spec.rowAxis != RowAxis::SampleSize);
    add("--culling", spec.fixed.culling, spec.fixed.culling != 0);
    add("--start-rank", spec.fixed.startRank, spec.fixed.startRank != 1);
    add("--mff", formatAxisValues(spec.columns, false), !spec.columns.empty());
    add("--class", spec.classColumn, spec.classColumn != usual.classColumn);
    add("--test-language", spec.testLanguage, !spec.testLanguage.isEmpty());
    add("--svm-c", spec.classifier.cost, spec.classifier.cost != usual.classifier.cost);
    add("--knn-k", spec.classifier.neighbours, spec.classifier.neighbours != usual.classifier.neighbours);
    add("--stop-words", "stop-words.txt", !spec.filter.stopWords.isEmpty());
    add("--features", "features.txt", !spec.filter.featureList.isEmpty());
    if (!spec.filter.pronouns.isEmpty()) {
        words << "--delete-pronouns";
    }
    add("--language", spec.filter.pronouns,
        !spec.filter.pronouns.isEmpty() && spec.filter.pronouns != corpus.languages().value(0));
    add("--iterations", spec.iterations);
    add("--seed", qulonglong{spec.seed});
    return words.join(' ');
}

QString methodsParagraph(const CorpusRecord& corpus, const Grid& grid, const QString& corpusArgument) {
    if (grid.members.empty() || corpus.texts.empty()) {
        throw Error(Tr::tr("These results were read from a table, not computed here."));
    }
    const GridSpec& spec = grid.spec;
    const bool byAuthor = spec.classColumn == field::author;
    const Citation citation = citationOf(spec.classifier.name);
    const QString parameter =
        spec.classifier.name == "svm"   ? QString(", linear, C = %1").arg(spec.classifier.cost)
        : spec.classifier.name == "knn" ? QString(", k = %1").arg(spec.classifier.neighbours)
                                        : QString();
    const std::array protocolPhrases{
        "stratified cross-validation, with features ranked and scaled on the training texts alone",
        "leave-one-out cross-validation, with features ranked over all texts",
        "training on one language and testing on the other"};
    const QStringList sentences{
        QString("The corpus %1%2 has %3 texts in %4 classes (%5).")
            .arg(corpus.name, corpus.credit.isEmpty() ? QString() : " (" + corpus.credit + ')',
                 QString::number(grid.members.size()), QString::number(grid.classes.size()),
                 spec.classColumn),
        corpus.translator().isEmpty()
            ? QString()
            : QString("It was machine-translated with %1.").arg(corpus.translator()),
        featuresSentence(corpus, grid),
        QString("Rows vary the %1 (%2); samples were %3, drawn %4 times with seed %5.")
            .arg(spec.rowAxisChoice().label,
                 formatAxisValues(grid.rows, spec.rowAxis == RowAxis::SampleSize)
                     .replace(',', ", ")
                     .replace(':', " in steps of "),
                 samplings[static_cast<int>(spec.fixed.sampling.kind)].label,
                 QString::number(spec.iterations), QString::number(spec.seed)),
        QString("Texts were classified with %1%2 (%3) under %4; each %5 was held out whole.")
            .arg(classifierKinds()[indexOfChoice(classifierKinds(), spec.classifier.name)].label, parameter,
                 citation.brief, protocolPhrases[static_cast<int>(spec.protocol)],
                 byAuthor ? "work" : "author"),
        spec.classifier.name == "svm" && spec.protocol == Protocol::Stratified && hasUnequalClasses(grid)
            ? QString("Between two classes with unequal numbers of texts, where most of the smaller one's "
                      "were support vectors, the vote went to the class whose "
                      "α-weighted support vectors had the larger cosine with the text.")
            : QString(),
        QString("Accuracy and Cohen's kappa were computed with Stylomap " STYLOMAP_VERSION
                " (method revision %1), in a design after Schöch et al. (2024).")
            .arg(grid.revision)};
    return sentences.join(' ').simplified() +
           "\n\nTo reproduce: " + commandFor(corpus, spec, corpusArgument) + "\n\n" + citation.full +
           "\nSchöch, C., Dudar, J., Fileva, E. and Šeļa, A. (2024). Multilingual stylometry: The influence "
           "of language on the performance of "
           "authorship attribution using corpora from the European Literary Text Collection (ELTeC). CEUR "
           "Workshop Proceedings 3834.\n";
}

} // namespace stylomap
