#include "core/analyses/attribute_analysis.h"

#include "core/analyses/analysis.h"
#include "core/analyses/methods.h"
#include "core/analyses/stored_verdicts.h"
#include "core/attribute/attribution.h"
#include "core/attribute/view.h"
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

/// Of a profile's thousand features, the strongest for and against.
Table endsOf(Table evidence) {
    constexpr qsizetype each = 25;
    if (!evidence.header.contains("view") && evidence.rows.size() > 2 * each) {
        evidence.rows.remove(each, evidence.rows.size() - (2 * each));
    }
    return evidence;
}

void putVerdicts(const Inquiry& inquiry, Result& result, const Job& job) {
    const bool ofEvidence = result.settings().text("show") == "evidence";
    const std::vector<Attribution> attributions = attribute(inquiry, job);
    result.put("verdicts", verdictsTable(inquiry, attributions));
    result.put("unmasked", attributions.front().unmasked);
    for (const Attribution& one : attributions) {
        appendAbout(result.tables["candidates"], one.text, candidatesTable(inquiry, one));
        for (const Note& note : reasonsFor(inquiry, one)) {
            appendAbout(result.tables["reasons"], one.text,
                        {{"sentence", "values"}, {{QString(note.sentence), note.values.join('\n')}}});
        }
        for (int rank = ofEvidence ? countOf(one.evidence) : 1; rank <= countOf(one.evidence); ++rank) {
            appendAbout(result.tables[evidenceName(rank)], one.text,
                        ofEvidence ? one.evidence[rank - 1] : endsOf(one.evidence[rank - 1]));
        }
    }
}

void runAttribute(Workbench& bench, Result& result, const Job& job) {
    const Settings& settings = result.settings();
    const QString show = settings.text("show");
    Inquiry inquiry = inquiryFor(bench, result, job.part(0, 0.1));
    const Job rest = job.part(0.1, 1);
    result.put("disputed", namesOfUnits(inquiry.disputed));
    result.put("known", {{"method", "texts", "authors"},
                         {{attributionMethods[static_cast<int>(inquiry.method())].name,
                           countOf(inquiry.known.units), countOf(inquiry.known.classes)}}});
    result.notes.push_back(inquiry.setAsideNote());
    if (show == "map") {
        result.put("map", winnersTable(inquiry, winnersAcrossSettings(inquiry,
                                                                      inquiry.question.classifier.value_or(
                                                                          ClassifierSetting{"cosine-delta"}),
                                                                      rest)));
    } else if (show == "rolling" || show == "curves") {
        const auto stretches =
            attributeAlong(inquiry, settings.whole("window"), settings.whole("step"), rest);
        for (size_t text = 0; text < stretches.size(); ++text) {
            appendAbout(result.tables["rolling"], inquiry.disputed[text].name,
                        stretchesTable(inquiry, stretches[text]));
            appendAbout(result.tables["curves"], inquiry.disputed[text].name,
                        curvesTable(inquiry, stretches[text]));
        }
    } else {
        // With the verdicts on a few texts goes enough evidence to be read without the texts.
        constexpr int fewTexts = 20;
        constexpr int firstRanks = 5;
        inquiry.question.explained = show == "evidence"                      ? settings.whole("candidate")
                                     : countOf(inquiry.disputed) <= fewTexts ? firstRanks
                                                                             : 0;
        if (show == "evidence" && inquiry.question.explained > inquiry.known.classes.size()) {
            throw UsageError("--candidate: There are fewer candidates.");
        }
        putVerdicts(inquiry, result, rest);
    }
}

Table attributionTable(const Result& result) {
    const QString show = result.settings().text("show");
    Table table =
        result.table(show == "evidence" ? evidenceName(result.settings().whole("candidate")) : show);
    if (show == "verdicts") { // in today's language
        const int column = columnOf(table, "reason");
        const std::vector<StoredVerdict> all = verdictsIn(result);
        for (int text = 0; text < countOf(all); ++text) {
            requireValid(column < table.rows[text].size());
            table.rows[text][column] = all[text].reason({});
        }
    }
    return table;
}

void describeRidge(const Settings& settings, Methods& methods) {
    const bool punctuation = settings.flag("punctuation");
    QStringList views;
    if (!settings.flag("style-only")) {
        views << "character 1- to 5-grams (30,000)" << "word 1- and 2-grams (20,000)";
    }
    views
        << QString("word 1- to 3-grams with all but the %1 commonest words masked (5,000)").arg(commonWords);
    if (punctuation) {
        views << "1- to 6-grams of punctuation and case (2,000)";
    }
    methods.say(QString("Passages of the known works, of up to about 1,500 words and %1 punctuation and "
                        "case, were described by the most widespread %2. "
                        "For each such view a ridge regression (%3) scored the authors, in deviations above "
                        "the held-out works of other authors, and the views' scores were averaged, that of "
                        "the masked words at half weight.")
                    .arg(punctuation ? "with" : "without", views.join(", "), methods.cite("hoerl1970")));
    if (!settings.flag("closed-set")) {
        methods.say(QString("An author's standing adds the cosine with their mean z-scores of the %1 most "
                            "frequent words, and is lowered for a close rival and for an untypical text.")
                        .arg(settings.flag("style-only") ? "200" : "1,000"));
    }
}

void describeProfile(const Result& result, Methods& methods) {
    const Settings& settings = result.settings();
    methods.say(
        featuresSentence(result, settings,
                         QString::number(std::min(settings.whole("mff"),
                                                  settings.flag("style-only") ? commonWords : INT_MAX))));
    methods.say(settings.flag("style-only")
                    ? "To mask the topic, each had to occur in at least half of the known texts."
                    : "");
    methods.say(QString("Each disputed text was compared with every author's mean z-scores by cosine, and "
                        "tried against imposters (%1) with seed %2.")
                    .arg(methods.cite("koppel2014"), settings.text("seed")));
    if (settings.isSet("classifier")) {
        methods.say(QString("The first candidate was the one named by %1.")
                        .arg(citedChoice(settings, "classifier", methods)));
    }
}

void describeAttribute(const Result& result, Methods& methods) {
    const Settings& settings = result.settings();
    const QVariantList known = result.table("known", 3).rows.value(0);
    methods.say(corpusSentence(result));
    methods.say(QString("Disputed texts: %1. Known texts: %2, by %3 authors.")
                    .arg(QString::number(result.table("disputed").rows.size()), known.value(1).toString(),
                         known.value(2).toString()));
    if (settings.text("show") == "map") {
        methods.say("Several classifiers each named an author, for several kinds of feature and for 50 to "
                    "2,000 features. They always name someone.");
        return;
    }
    known.value(0) == "ridge" ? describeRidge(settings, methods) : describeProfile(result, methods);
    if (result.tables.contains("rolling")) {
        const QVariantList first = result.table("rolling", 3).rows.value(0);
        methods.say(QString("Windows along the text (%1 words in the first text) were judged one by one.")
                        .arg(first.value(2).toString()));
    }
    if (settings.flag("closed-set")) {
        methods.say("The author was assumed to be among the candidates. Probabilities were calibrated on "
                    "held-out works, and 0.9 was needed to name one.");
    } else {
        methods.say((settings.isSet("suspect")
                         ? QString("Only %1 was a candidate, and the others were imposters. ")
                               .arg(settings.text("suspect"))
                         : QString()) +
                    "A name needed more than known texts reach with their author removed (a 95% prediction "
                    "bound), which takes five authors to tell.");
    }
    methods.say(QString("Calibration used %1, and a text unlike all of them got no name.")
                    .arg(result.fromCounts || result.corpus.kind != CorpusKind::Texts
                             ? "whole known texts"
                             : "known passages of about the same length"));
}

QStringList attributeOperands(const Result& result, const Whereabouts& whereabouts) {
    QStringList words = whereabouts.wordsFor(result);
    for (int index = 0; index < countOf(result.inputs); ++index) {
        words << "--disputed" << whereabouts.disputedFile(result.input(index).corpus);
    }
    return words;
}

Question questionIn(const Settings& given) {
    const Settings settings = given.essence();
    Question question{settings.list("disputed"), settings.list("exclude-author"), featuresIn(settings),
                      filterIn(settings),        selectionIn(settings),           settings.seed()};
    if (settings.isSet("method")) {
        question.method = static_cast<Method>(settings.choice("method"));
    }
    if (settings.isSet("classifier")) {
        question.classifier = {settings.text("classifier"), settings.real("svm-c"), settings.whole("knn-k")};
    }
    question.closedSet = settings.flag("closed-set");
    question.suspect = settings.text("suspect");
    question.styleOnly = settings.flag("style-only");
    return question;
}

} // namespace

QString evidenceName(int rank) {
    return QString("evidence %1").arg(rank);
}

bool choosesFeatures(const Settings& settings) {
    return std::ranges::any_of(settings.taken(), [&](const TakenSetting& taken) {
        return taken.setting->when.startsWith("method=") && settings.isSet(taken.setting->name);
    });
}

Inquiry inquiryFor(Workbench& bench, Result& result, const Job& job) {
    Question question = questionIn(result.settings());
    Corpus corpus = question.method == Method::Ridge ? bench.texts(result.request.corpusId, job)
                                                     : bench.features(result, question.features, job);
    std::vector<Corpus> files;
    files.reserve(result.request.inputs.size());
    for (const Request& input : result.request.inputs) {
        files.push_back(bench.texts(input.corpusId, job.reportingTo({})));
    }
    if (!files.empty()) {
        corpus = withDisputedTexts(corpus, files, question.disputed, job.reportingTo({}));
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

Analysis attributeAnalysis() {
    return {.name = "attribute",
            .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Verdict"),
            .summary = "Give each disputed text a verdict: attributed, uncertain or none-of-these. It is "
                       "calibrated on the known texts at that text's length. "
                       "The author column is blank unless the text is attributed; nearest is always filled.",
            .examples = {"novels --disputed anonymous.txt",
                         "essays --disputed unsigned/ --closed-set --figure all.pdf",
                         "novels --disputed anonymous.txt --suspect Austen",
                         "novels --disputed joint.txt --show rolling"},
            .keeps = Analysis::Keeps::All,
            .run = runAttribute,
            .table = attributionTable,
            .describe = describeAttribute,
            .operands = attributeOperands};
}

} // namespace stylomap
