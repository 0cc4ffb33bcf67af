#include "core/attribute/attribution.h"
#include "core/attribute/clue_context.h"
#include "core/attribute/originals.h"
#include "core/attribute/winners.h"
#include "core/base/vectors.h"
#include "core/corpus/dictionary.h"
#include "core/corpus/edits.h"
#include "core/corpus/import.h"
#include "core/experiment/engine.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

constexpr MadeUpCorpus sevenAuthors{.authors = 7, .words = 8000};

Question questionAbout(const QStringList& disputed, const QStringList& excludedAuthors = {}) {
    Question question;
    question.disputed = disputed;
    question.excludedAuthors = excludedAuthors;
    return question;
}

Row verdictRow(const Corpus& corpus, const Question& question, const Job& job = Job()) {
    const Inquiry inquiry(corpus, question);
    return rowsOfCsv(toCsv(verdictsTable(inquiry, attribute(inquiry, job)), 17)).first();
}

/// Three works of each author, as `write` makes them.
std::vector<NamedText> worksBy(int authors, const std::function<QByteArray(int, int)>& write) {
    std::vector<NamedText> texts;
    texts.reserve(3ULL * authors);
    for (int text = 0; text < 3 * authors; ++text) {
        texts.push_back({MadeUpCorpus::textName(text / 3, text % 3), write(text / 3, text % 3)});
    }
    return texts;
}

/// Originals, and the same works in a language that puts a q before each word.
Corpus bilingualCorpus(const Scratch& scratch) {
    const MadeUpCorpus made{.authors = 4, .words = 6000, .style = 0.8};
    const auto annotate = [](const QByteArray& text, bool translated) {
        QByteArray conllu;
        for (const QString& word : itemsOf(*wordsOf(text))) {
            conllu += QString("1\t%1\t%1\tX\n").arg(translated ? 'q' + word : word).toUtf8();
        }
        return conllu;
    };
    QByteArray metadata = "filename,work,language\n";
    for (int text = 0; text < 12; ++text) {
        const QByteArray name = MadeUpCorpus::textName(text / 3, text % 3).toUtf8();
        scratch.write("both/" + name + ".conllu", annotate(made.text(text / 3, text % 3), false));
        // A translator's habit, which scaling by language has to take out.
        scratch.write("both/" + name + "_en.conllu",
                      annotate(made.text(text / 3, text % 3).replace(" ne ", " ne ne ta "), true));
        metadata += name + ",,fra\n" + name + "_en," + name + ",eng\n";
    }
    scratch.write("both/metadata.csv", metadata);
    QByteArray pairs;
    for (int rank = 0; rank < 300; ++rank) {
        pairs += MadeUpCorpus::word(rank) + ";unheard, q" + MadeUpCorpus::word(rank) + '\n';
    }
    Corpus corpus = importFolder(scratch.path("both"));
    corpus.record.glossary = glossaryFor(corpus, readDictionary(scratch.write("glossary.csv", pairs)), Job());
    return corpus;
}

} // namespace

class AttributionTest : public QObject {
    Q_OBJECT

private slots:
    void aTextInAnotherLanguageGetsNoVerdict() {
        const Corpus other = corpusOfTexts({{"letter", sevenAuthors.text(2, 5).replace(' ', " q")}});
        Question question;
        const Corpus corpus = withDisputedTexts(sevenAuthors.inMemory(), {other}, question.disputed, Job());
        const Row row = verdictRow(corpus, question);
        QCOMPARE(row["verdict"] + row["known_right"], "uncertain");
        VERIFY_CONTAINS(row["reason"], "No known text is in this text's language");
    }

    void attributesAKnownAuthorAndNotAStranger() {
        const Corpus corpus = sevenAuthors.inMemory();
        for (const Method method : {Method::Ridge, Method::Profile}) {
            Question question = questionAbout({"Authorc_Worka"});
            question.method = method;
            const Row known = verdictRow(corpus, question);
            QCOMPARE(known["author"], "Authorc");
            QVERIFY(known["known_right"].toDouble() > 0.9);
            QCOMPARE(known["similarity_needed"].isEmpty(), method == Method::Ridge);
            question.excludedAuthors = QStringList{"Authorc"};
            const Row stranger = verdictRow(corpus, question);
            QCOMPARE(stranger["verdict"] + stranger["author"], "none-of-these");
            QVERIFY(!stranger["nearest"].isEmpty());
        }
        const Winners winners =
            winnersAcrossSettings(Inquiry(corpus, questionAbout({"Authorc_Worka"})), {"rda"}, Job());
        QCOMPARE(winners.rows.size(), 20U);
        QCOMPARE(winners.at(0, 0, 5), 2);
        QCOMPARE(winners.at(0, 0, 19), -1); // the texts have only 600 different words
    }

    void onlyTheProfileTakesChosenFeatures() {
        const Corpus corpus = sevenAuthors.inMemory();
        Question question = questionAbout({"Authorc_Worka"});
        question.method = Method::Profile;
        question.selection.count = 300;
        question.explained = 1;
        const Attribution result = attribute(Inquiry(corpus, question), Job()).front();
        double weights = 0;
        for (const QVariantList& row : result.evidence.front().rows) {
            weights += row[3].toDouble();
        }
        VERIFY_NEAR(weights, result.candidates.front().similarity, 1e-9);
        question.selection.startRank = 99'999;
        VERIFY_CONTAINS(errorOf([&] { verdictRow(corpus, question); }), "No feature is left");
        question.method = Method::Ridge;
        VERIFY_CONTAINS(errorOf([&] { verdictRow(corpus, question); }), "chooses its own features");
    }

    void aClassifierPicksTheFirstCandidate() {
        const Corpus corpus = MadeUpCorpus{.authors = 6, .words = 1000, .style = 0.05}.inMemory();
        Question question =
            questionAbout({"Authora_Worka", "Authorb_Worka", "Authorc_Worka", "Authord_Worka"});
        question.method = Method::Profile;
        question.selection.count = 50;
        question.classifier = {"delta"};
        const Inquiry inquiry(corpus, question);
        const Winners winners = winnersAcrossSettings(inquiry, {"delta"}, Job());
        const std::vector<Attribution> results = attribute(inquiry, Job());
        int overruled = 0;
        for (int text = 0; text < countOf(results); ++text) {
            QCOMPARE(results[text].nearest(), winners.at(text, 0, 0));
            overruled += static_cast<int>(results[text].candidates[1].similarity >
                                          results[text].candidates[0].similarity);
        }
        QVERIFY(overruled > 0);
    }

    void aClosedSetWorksFromTwoCandidates() {
        const Corpus corpus = MadeUpCorpus{.authors = 2, .works = 5}.inMemory();
        Question question = questionAbout({"Authorb_Worka"});
        const Row open = verdictRow(corpus, question);
        QCOMPARE(open["verdict"] + open["author"], "uncertain");
        VERIFY_CONTAINS(open["reason"], "If the author is one of these 2, it is Authorb");
        VERIFY_CONTAINS(open["reason"], "needs 5 authors with two known works each, and it has 2");
        question.closedSet = true;
        const Row closed = verdictRow(corpus, question);
        QCOMPARE(closed["author"], "Authorb");
        VERIFY_CONTAINS(closed["reason"], "only 9 held-out works");
        // Five and four works that weigh alike amount to 80 / 9.
        VERIFY_NEAR(closed["probability"].toDouble(), ((80.0 / 9) + 0.5) / ((80.0 / 9) + 1), 0.002);

        const Row thin = verdictRow(MadeUpCorpus{.authors = 2, .works = 2}.inMemory(), question);
        QCOMPARE(thin["verdict"] + thin["nearest"] + thin["probability"], "uncertainAuthorb");
    }

    void probabilitiesAreEvenWhereThereIsNoStyle() {
        Question question = questionAbout({"Authora_Worka", "Authorb_Worka", "Authorc_Worka"});
        question.closedSet = true;
        const Corpus corpus = MadeUpCorpus{.authors = 3, .works = 12, .words = 1000, .style = 0}.inMemory();
        for (const Attribution& result : attribute(Inquiry(corpus, question), Job())) {
            QVERIFY(result.candidates.front().probability < 0.7);
            VERIFY_NEAR(result.candidates[0].probability + result.candidates[1].probability +
                            result.candidates[2].probability,
                        1, 1e-9);
        }
    }

    void aSuspectIsTriedAgainstImposters() {
        const Corpus corpus = sevenAuthors.inMemory();
        Question question = questionAbout({"Authorc_Worka"});
        question.suspect = "Authorc";
        QCOMPARE(verdictRow(corpus, question)["author"], "Authorc");
        question.suspect = "Authord";
        const Row innocent = verdictRow(corpus, question);
        QCOMPARE(innocent["verdict"] + innocent["author"] + innocent["nearest"], "none-of-theseAuthorc");
        question.suspect = "Nobody";
        VERIFY_CONTAINS(errorOf([&] { verdictRow(corpus, question); }), "no known texts by “Nobody”");
    }

    void punctuationCountsOnlyWhereItIsAskedFor() {
        const MadeUpCorpus alike{.words = 3000, .style = 0};
        const Corpus corpus = corpusOfTexts(worksBy(4, [&](int author, int work) {
            return alike.text(0, (3 * author) + work)
                .replace(".", "")
                .simplified()
                .replace("i ", QByteArray("i") + ";:!?"[author] + ' ');
        }));
        Question question = questionAbout({"Authorc_Worka"});
        question.closedSet = true;
        QCOMPARE(verdictRow(corpus, question)["verdict"], "uncertain");
        question.filter.punctuation = true;
        question.explained = 1;
        QCOMPARE(verdictRow(corpus, question)["author"], "Authorc");
        const Attribution result = attribute(Inquiry(corpus, question), Job()).front();
        for (const QVariantList& row : result.evidence.front().rows.first(20)) {
            const Sought sought{row[0].toString(),
                                static_cast<ViewKind>(indexOfChoice(viewSpecs, row[4].toString())),
                                ItemType::Plain, true, result.unmasked};
            QVERIFY2(!placesOf(sought, corpus, unitsOf(corpus.record), 50, Job()).rows.isEmpty(),
                     qPrintable(sought.feature));
        }

        GridSpec spec;
        spec.rows = {wholeText};
        spec.columns = {50};
        spec.iterations = 3;
        spec.classifier.name = "euclidean";
        QVERIFY(Engine(corpus).compute(spec, Job()).at(0, 0).accuracy < 0.6);
        spec.filter.punctuation = true;
        QCOMPARE(Engine(corpus).compute(spec, Job()).at(0, 0).accuracy, 1.0);
    }

    void aVerdictThatRestsOnTopicSaysSo() {
        const MadeUpCorpus made{.words = 6000, .style = 0.3, .variation = 0.05, .vocabulary = 250};
        // Each of a topic's words is too rare to be among the commonest.
        const auto write = [&](int style, int work, int topic) {
            QList<QByteArray> words = made.text(style, work).split(' ');
            Random random{static_cast<uint64_t>((10 * style) + work)};
            for (qsizetype place = 0; place < words.size(); place += 3) {
                words[place] = MadeUpCorpus::word(static_cast<int>(random.below(600))) +
                               QByteArray(3, static_cast<char>('w' + topic));
            }
            return words.join(' ');
        };
        std::vector<NamedText> texts =
            worksBy(4, [&](int author, int work) { return write(author, work, author); });
        texts.push_back({"pastiche", write(1, 7, 2)});
        Question question = questionAbout({"pastiche"});
        question.closedSet = true;
        const Row plain = verdictRow(corpusOfTexts(texts), question);
        QCOMPARE(plain["nearest"] + plain["style_nearest"] + plain["may_rest_on_topic"], "AuthorcAuthorbyes");
        question.styleOnly = true;
        const Row masked = verdictRow(corpusOfTexts(texts), question);
        QCOMPARE(masked["nearest"], "Authorb");
        VERIFY_CONTAINS(masked["reason"], "may rest on topic");
    }

    void aVerdictDependsOnNeitherThreadsNorProcessorNorCompany() {
        const Corpus known = MadeUpCorpus{.authors = 5, .style = 0.2}.inMemory();
        const MadeUpCorpus shorter{.words = 420, .style = 0.2};
        Question question;
        const Corpus alone =
            withDisputedTexts(known, {corpusOfTexts({{"a", shorter.text(1, 8)}})}, question.disputed, Job());
        const Row first = verdictRow(alone, question, Job(1));
        restrictInstructionSet(instructionSets().last());
        question = {};
        const Corpus among = withDisputedTexts(
            known, {corpusOfTexts({{"a", shorter.text(1, 8)}, {"b", sevenAuthors.text(2, 9)}})},
            question.disputed, Job());
        const Row second = verdictRow(among, question, Job(5));
        restrictInstructionSet({});
        QCOMPARE(second, first);
    }

    void theRestOfTheWorkAndItsDuplicatesLeaveTheKnownSet() {
        const Scratch scratch;
        sevenAuthors.writeTo(scratch.path("known"));
        scratch.write("known/Authora_Saga_1.txt", sevenAuthors.text(0, 8));
        scratch.write("known/Authora_Saga_2.txt", sevenAuthors.text(0, 9));
        QStringList disputed{"Authora_Saga_1"};
        const Corpus excerpt =
            importFolder(scratch.write("Authorg_excerpt.txt", sevenAuthors.text(1, 0).mid(3000, 9000)));
        const Corpus merged =
            withDisputedTexts(importFolder(scratch.path("known")), {excerpt}, disputed, Job());
        const Inquiry inquiry(merged, questionAbout(disputed));
        QCOMPARE(inquiry.setAside, QStringList({"Authora_Saga_2", "Authorb_Worka"}));
        QCOMPARE(inquiry.known.units.size(), 20U);
        VERIFY_CONTAINS(inquiry.setAsideNote().text(), "Authorb_Worka");
    }

    void aSpliceShowsWithinOneWindow() {
        std::vector<NamedText> texts =
            worksBy(7, [](int author, int work) { return sevenAuthors.text(author, work); });
        texts.push_back({"joint", sevenAuthors.text(1, 7) + sevenAuthors.text(4, 7)});
        const Row whole = verdictRow(corpusOfTexts(texts), questionAbout({"joint"}));
        QCOMPARE(whole["verdict"] + whole["share_elsewhere"], "uncertain0.5");
        VERIFY_CONTAINS(whole["reason"], "more than one hand");
        const std::vector<Stretch> stretches =
            attributeAlong(Inquiry(corpusOfTexts(texts), questionAbout({"joint"})), 2000, 250, Job()).front();
        QCOMPARE(stretches.size(), 57U);
        for (const Stretch& stretch : stretches) {
            if (stretch.firstWord + stretch.words <= 8000) {
                QCOMPARE(stretch.candidates.front().author, 1);
            }
            if (stretch.firstWord >= 8000) {
                QCOMPARE(stretch.candidates.front().author, 4);
            }
        }
    }

    void pseudolemmasWorkAcrossLanguages() {
        const Scratch scratch;
        Corpus corpus = bilingualCorpus(scratch);
        QCOMPARE(corpus.record.glossary.language, "fr");
        QCOMPARE(corpus.record.glossary.entries["mi"], "qmi");
        const double covered = coverageTable(corpus, Job()).rows.first().last().toDouble();
        QVERIFY(covered > 0.8 && covered < 0.95);

        GridSpec spec;
        spec.features.type = ItemType::Pseudolemma;
        spec.testLanguage = "en";
        const QList<Row> found = rowsOfCsv(toCsv(findOriginals(corpus, spec, {200}, Job())));
        QCOMPARE(std::ranges::count_if(
                     found,
                     [](const Row& row) { return row["same_work"] == "yes" && row["same_author"] == "yes"; }),
                 12);

        spec.protocol = Protocol::CrossLanguage;
        spec.rows = {wholeText};
        spec.columns = {200};
        const Grid grid = Engine(corpus).compute(spec, Job());
        QCOMPARE(grid.at(0, 0).accuracy, 1.0);
        QCOMPARE(grid.at(0, 0).tallies.size(), 12U);
        Question question = questionAbout({"Authora_Worka_en"});
        question.features = spec.features;
        question.method = Method::Profile;
        QCOMPARE(Inquiry(corpus, question).setAside, QStringList{"Authora_Worka"});

        corpus.record.glossary.corrections["mi"] = "qko";
        QVERIFY(Engine(corpus).compute(spec, Job()).content != grid.content);
    }
};

const bool attributionRegistered = registerTest<AttributionTest>("attribution");

} // namespace stylomap

#include "attribution_test.moc"
