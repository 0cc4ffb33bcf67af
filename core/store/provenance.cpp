#include "core/store/provenance.h"
#include "core/settings/typed_settings.h"

namespace stylomap {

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
        return (QStringList{spec.features.label(), spec.methodLabel()} + unusualSettings(settingsOf(spec)))
            .join("; ");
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

} // namespace stylomap
