#include "core/analyses/attribute_analysis.h"

#include "core/analyses/analysis.h"
#include "core/analyses/methods.h"
#include "core/attribute/attribution.h"
#include "core/attribute/winners.h"
#include "core/settings/typed_settings.h"

namespace stylomap {
namespace {

void appendAbout(Table& all, const QString& text, const Table& table) {
    all.header = QStringList{"text"} + table.header;
    for (const QVariantList& row : table.rows) {
        all.rows.append(QVariantList{text} + row);
    }
}

QString evidenceName(int rank) {
    return QString("evidence %1").arg(rank);
}

void runAttribute(Workbench& bench, Result& result, const Job& job) {
    const Settings& settings = result.settings();
    const Inquiry inquiry = inquiryFor(bench, result, job.part(0, 0.1));
    const Job rest = job.part(0.1, 1);
    result.put("disputed", namesOfUnits(inquiry.disputed));
    result.notes.push_back(
        inquiry.setAside.isEmpty()
            ? Note{QT_TRANSLATE_NOOP("stylomap::Tr", "The disputed texts were kept out of the known set.")}
            : Note{QT_TRANSLATE_NOOP("stylomap::Tr", "The disputed texts are not in the known set, nor are "
                                                     "these parts, translations or duplicates of them: %1."),
                   {someOf(inquiry.setAside)}});
    if (settings.text("show") == "map") {
        result.put("map", winnersTable(inquiry, winnersAcrossSettings(inquiry,
                                                                      {settings.text("classifier"),
                                                                       settings.real("svm-c"),
                                                                       settings.whole("knn-k")},
                                                                      rest)));
    } else if (settings.text("show") == "rolling") {
        for (int text = 0; text < countOf(inquiry.disputed); ++text) {
            appendAbout(result.tables["rolling"], inquiry.disputed[text].name,
                        stretchesTable(inquiry, attributeAlong(inquiry, text, settings.whole("window"),
                                                               settings.whole("step"),
                                                               rest.step(text, countOf(inquiry.disputed)))));
        }
    } else {
        const std::vector<Attribution> attributions = attribute(inquiry, rest);
        result.put("verdicts", verdictsTable(inquiry, attributions));
        for (const Attribution& one : attributions) {
            appendAbout(result.tables["candidates"], one.text, candidatesTable(inquiry, one));
            appendAbout(result.tables["records"], one.text, {{"record"}, {{one.recordSentence()}}});
            for (int rank = 0; rank < countOf(one.evidence); ++rank) {
                appendAbout(result.tables[evidenceName(rank + 1)], one.text, one.evidence[rank]);
            }
        }
    }
}

Table attributionTable(const Result& result) {
    const Settings& settings = result.settings();
    if (settings.text("show") != "evidence") {
        return result.table(settings.text("show"));
    }
    if (!result.tables.contains(evidenceName(settings.whole("candidate")))) {
        throw UsageError("--candidate: There is no evidence for that rank.");
    }
    return result.table(evidenceName(settings.whole("candidate")));
}

void describeAttribute(const Result& result, Methods& methods) {
    methods.say(corpusSentence(result));
    methods.say(featuresSentence(result, result.settings(), result.settings().text("mff")));
    methods.say(QString("Each of %1 disputed texts was compared with every author's mean z-scores by cosine, "
                        "and tried against imposters (%2) with seed %3. "
                        "The thresholds of a verdict were calibrated on passages of the known works at that "
                        "text's length.")
                    .arg(QString::number(result.table("disputed").rows.size()), methods.cite("koppel2014"),
                         result.settings().text("seed")));
}

QStringList attributeOperands(const Result& result, const Whereabouts& whereabouts) {
    QStringList words = whereabouts.wordsFor(result);
    for (int index = 0; index < countOf(result.inputs); ++index) {
        words << "--disputed" << whereabouts.disputedFile(result.input(index).corpus);
    }
    return words;
}

} // namespace

Inquiry inquiryFor(Workbench& bench, Result& result, const Job& job) {
    const Settings& settings = result.settings();
    Question question{settings.list("disputed"), settings.list("exclude-author"), featuresIn(settings),
                      filterIn(settings),        selectionIn(settings),           settings.seed()};
    Corpus corpus = bench.features(result, question.features, job);
    for (const Request& files : result.request.inputs) {
        corpus = withDisputedTexts(corpus, bench.texts(files.corpusId, job.reportingTo({})),
                                   question.disputed, job.reportingTo({}));
    }
    for (const Unit& unit : question.disputed.isEmpty() ? unitsOf(corpus.record) : Units()) {
        if (unit.author().isEmpty()) {
            question.disputed.append(unit.name);
        }
    }
    if (question.disputed.isEmpty()) {
        throw UsageError(Tr::tr("Name a disputed text: every text here has an author."));
    }
    return {corpus, question};
}

Table rowsAbout(const Table& table, const QString& text) {
    Table own{table.header.mid(1), {}};
    for (const QVariantList& row : table.rows) {
        if (row.value(0) == text) {
            own.rows.append(row.mid(1));
        }
    }
    return own;
}

Analysis attributeAnalysis() {
    return {.name = "attribute",
            .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Verdict"),
            .summary = "Give each disputed text a verdict: attributed, uncertain or none-of-these. It is "
                       "calibrated on the known texts at that text's length. "
                       "The author column is blank unless the text is attributed; score is the General "
                       "Imposters score of the nearest author.",
            .examples = {"novels --disputed anonymous.txt",
                         "novels --disputed Austen_Emma --exclude-author Austen",
                         "novels --disputed joint.txt --show rolling"},
            .keeps = Analysis::Keeps::All,
            .run = runAttribute,
            .table = attributionTable,
            .describe = describeAttribute,
            .operands = attributeOperands};
}

} // namespace stylomap
