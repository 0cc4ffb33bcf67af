#include "core/analyses/methods.h"

#include "core/analyses/analysis.h"
#include "core/analyses/references.h"
#include "core/settings/typed_settings.h"

namespace stylomap {
namespace {

QStringList phrasesOf(const Settings& settings) {
    QStringList phrases;
    for (const auto& [setting, usual] : settings.taken()) {
        const QString name = setting->name;
        if (setting->phrase == nullptr || settings.isUsual(name) || !settings.applies(name) ||
            (setting->axis && settings.numbers(name).size() > 1)) {
            continue;
        }
        const QString value = setting->type == Setting::Type::Words
                                  ? QString::number(settings.list(name).size())
                                  : settings.list(name).join(", ");
        phrases.append(QString(setting->phrase).replace("%1", value));
    }
    return phrases;
}

} // namespace

void Methods::say(const QString& sentence) {
    if (paragraphs.isEmpty()) {
        paragraphs.append(QString());
    }
    paragraphs.last() = QString(paragraphs.last() + ' ' + sentence).simplified();
}

QString Methods::cite(const QString& key) {
    references.append(key);
    references.removeDuplicates();
    return referenceTo(key).brief;
}

void Methods::add(const Methods& others) {
    paragraphs += others.paragraphs;
    paragraphs.removeDuplicates();
    references += others.references;
    references.removeDuplicates();
}

QStringList Methods::fullReferences() const {
    QStringList list;
    for (const QString& key : references) {
        list.append(referenceTo(key).full());
    }
    list.sort();
    return list;
}

Methods methodsOf(const Result& result) {
    const Analysis& analysis = analysisNamed(result.kind());
    Methods methods;
    const bool comparesOthers = analysis.needs == Analysis::Needs::StoredInputs;
    for (const ResultPtr& input : comparesOthers ? result.inputs : std::vector<ResultPtr>()) {
        methods.add(input ? methodsOf(*input) : Methods());
    }
    methods.paragraphs.append(QString());
    analysis.describe(result, methods);
    for (const Note& note : result.kind() == gridKind ? std::vector<Note>() : result.notes) {
        methods.say(note.english());
    }
    if (!comparesOthers && result.corpus.kind != CorpusKind::Results) {
        methods.say(QString("It was computed with Stylomap %1 (method revision %2).")
                        .arg(result.version)
                        .arg(result.revision));
    }
    methods.paragraphs.removeAll(QString());
    return methods;
}

QString methodsParagraph(const Result& result, const Whereabouts& whereabouts) {
    const Methods methods = methodsOf(result);
    return methods.paragraphs.join("\n\n") + "\n\nTo reproduce: " + commandFor(result, whereabouts) + "\n\n" +
           methods.fullReferences().join('\n') + '\n';
}

QString corpusSentence(const Result& result, const QString& size) {
    const CorpusRecord& corpus = result.corpus;
    QStringList authors = valuesOfUnits(unitsOf(corpus), field::author);
    const qsizetype texts = authors.size();
    authors.removeAll(QString());
    authors.removeDuplicates();
    QString sentence =
        QString("The corpus %1%2 has %3")
            .arg(corpus.name, corpus.credit.isEmpty() ? QString() : " (" + corpus.credit + ')',
                 size.isEmpty() ? QString("%1 texts by %2 authors").arg(texts).arg(authors.size()) : size);
    QStringList more = phrasesOf(settingsOf(corpus.options));
    if (const auto left = std::ranges::count_if(corpus.texts, &TextRecord::excluded); left > 0) {
        more.append(QString("with %1 more left out").arg(left));
    }
    sentence = (QStringList{sentence} + more).join(", ") + '.';
    return corpus.translator().isEmpty()
               ? sentence
               : sentence + QString(" It was machine-translated with %1.").arg(corpus.translator());
}

QString featuresSentence(const Result& result, const Settings& settings, const QString& counts) {
    const FeatureSetting features = featuresIn(settings);
    QStringList parts{QString("Features were %1%2-grams of %3 (%4)")
                          .arg(counts.isEmpty() ? QString() : "the " + counts + " most frequent ",
                               QString::number(features.n), features.levelChoice().label,
                               features.typeChoice().label)};
    const QString annotator = result.corpus.texts.empty() ? QString() : result.corpus.texts.front().annotator;
    if (features.type != ItemType::Plain && !annotator.isEmpty() && annotator != "file") {
        parts.append("model-labelled by " + annotator);
    }
    if (features.type == ItemType::Pseudolemma) {
        parts.append("matched through " + result.corpus.glossary.name);
    }
    return (parts + phrasesOf(settings)).join(", ") + '.';
}

QString choiceLabel(const Settings& settings, const QString& name) {
    return settings.about(name).choices[settings.choice(name)].label;
}

QString citedChoice(const Settings& settings, const QString& name, Methods& methods) {
    return QString("%1 (%2)").arg(choiceLabel(settings, name),
                                  methods.cite(sourceOfMethod(settings.text(name))));
}

} // namespace stylomap
