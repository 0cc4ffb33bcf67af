#include "core/attribute/attribution.h"
#include "core/attribute/originals.h"
#include "core/attribute/winners.h"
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
        const Corpus corpus = withDisputedTexts(sevenAuthors.inMemory(), other, question.disputed, Job());
        const Attribution result = attribute(Inquiry(corpus, question), Job()).at(0);
        QVERIFY(result.verdict == Verdict::Uncertain && !result.record);
        VERIFY_CONTAINS(result.reason, "No known text is in this text's language");
    }

    void attributesAKnownAuthorAndNotAStranger() {
        const Corpus corpus = sevenAuthors.inMemory();
        const Inquiry inquiry(corpus, questionAbout({"Authorc_Worka"}));
        const Attribution known = attribute(inquiry, Job()).at(0);
        QVERIFY(known.verdict == Verdict::Attributed);
        QCOMPARE(inquiry.known.classes[known.candidates.front().author], "Authorc");
        QVERIFY(known.record.value_or(TrackRecord()).right > 0.9);
        double weights = 0;
        for (const QVariantList& row : known.evidence.front().rows) {
            weights += row.last().toDouble();
        }
        VERIFY_NEAR(weights, known.candidates.front().similarity, 1e-9);
        QVERIFY(
            attribute(Inquiry(corpus, questionAbout({"Authorc_Worka"}, {"Authorc"})), Job()).at(0).verdict ==
            Verdict::NoneOfThese);

        const Winners winners = winnersAcrossSettings(inquiry, {"rda"}, Job());
        QCOMPARE(winners.rows.size(), 20U);
        QCOMPARE(winners.at(0, 0, 5), 2);
        QCOMPARE(winners.at(0, 0, 19), -1); // the texts have only 600 different words
    }

    void aSmallCorpusIsUncertainAndToldWhatToAdd() {
        const Attribution result = attribute(Inquiry(MadeUpCorpus{.authors = 5, .works = 2}.inMemory(),
                                                     questionAbout({"Authora_Worka"})),
                                             Job())
                                       .at(0);
        QVERIFY(result.verdict == Verdict::Uncertain && !result.record);
        VERIFY_CONTAINS(result.reason, "needs 5 authors with two known works each, and has 4");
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
            withDisputedTexts(importFolder(scratch.path("known")), excerpt, disputed, Job());
        const Inquiry inquiry(merged, questionAbout(disputed));
        QCOMPARE(inquiry.setAside, QStringList({"Authora_Saga_2", "Authorb_Worka"}));
        QCOMPARE(inquiry.known.units.size(), 20U);
        VERIFY_CONTAINS(inquiry.setAsideNote(), "Authorb_Worka");
    }

    void aSpliceShowsWithinOneWindow() {
        std::vector<NamedText> texts{{"joint", sevenAuthors.text(1, 7) + sevenAuthors.text(4, 7)}};
        for (int text = 0; text < 21; ++text) {
            texts.push_back(
                {MadeUpCorpus::textName(text / 3, text % 3), sevenAuthors.text(text / 3, text % 3)});
        }
        const std::vector<Stretch> stretches =
            attributeAlong(Inquiry(corpusOfTexts(texts), questionAbout({"joint"})), 0, 2000, 250, Job());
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
        QCOMPARE(Inquiry(corpus, question).setAside, QStringList{"Authora_Worka"});

        corpus.record.glossary.corrections["mi"] = "qko";
        QVERIFY(Engine(corpus).compute(spec, Job()).content != grid.content);
    }
};

const bool attributionRegistered = registerTest<AttributionTest>("attribution");

} // namespace stylomap

#include "attribution_test.moc"
