#include "core/attribute/attribution.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"
#include "tests/support/verdict_rates.h"

namespace stylomap {
namespace {

/// The corpus with one text replaced.
Corpus withWordsOf(const Corpus& corpus, int replaced, const LayerPtr& words) {
    std::vector<TextContent> texts;
    texts.reserve(corpus.record.texts.size());
    for (int text = 0; text < countOf(corpus.record.texts); ++text) {
        texts.push_back(corpus.contents->text(text));
    }
    texts[replaced].words = words;
    return {corpus.record, std::make_shared<Contents>(std::move(texts))};
}

QList<Row> verdictsOf(const QStringList& arguments) {
    return runStylomap(QStringList{"attribute"} + arguments).rows();
}

} // namespace

class DisputedNovelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { NEEDS_NOVELS(); }

    // docs/attribution.md has these figures, with one novel held out at a time.
    void eachNovelInTurn() {
        VerdictRates rates;
        for (const QString name : {"eltec-eng", "eltec-fra", "eltec-hun", "eltec-ukr"}) {
            rates.measure(importFolder(sharedPath("corpora/" + name)), Method::Ridge, true);
        }
        const auto shares = rates.shares();
        for (const auto& [length, first, named] :
             {std::tuple(500, 0.88, 0.47), {2000, 0.97, 0.73}, {5000, 0.98, 0.82}, {0, 0.98, 0.89}}) {
            VERIFY_NEAR(shares.at({length, "first candidate right"}), first, 0.035);
            VERIFY_NEAR(shares.at({length, "attributed rightly"}), named, 0.08);
            QVERIFY(shares.at({length, "attributed wrongly"}) < 0.01);
            QVERIFY(shares.at({length, "attributed with the author removed"}) <= 0.08);
            QVERIFY(shares.at({length, "right of those"}) > 0.95);
        }
    }

    void theKnownCasesComeOutRight() {
        const QString essays = sharedPath("benchmarks/federalist");
        for (const QString method : {"ridge", "profile"}) {
            QList<Row> rows = verdictsOf({essays, "--closed-set", "--method", method});
            rows.removeIf([](const Row& row) { return row["text"] <= "no-20"; }); // written jointly
            QCOMPARE(std::ranges::count_if(rows, [](const Row& row) { return row["nearest"] == "Madison"; }),
                     12);
            QVERIFY(std::ranges::count_if(rows, [](const Row& row) { return row["author"] == "Madison"; }) >=
                    10);
        }
        QCOMPARE(verdictsOf({sharedPath("benchmarks/galbraith.csv"), "--disputed", "galbraith_cuckoos",
                             "--closed-set"})
                     .value(0)["author"],
                 "rowling");
        QCOMPARE(verdictsOf({sharedPath("benchmarks/lee.csv"), "--disputed", "HarperLee_Watchman_2015",
                             "--closed-set"})
                     .value(0)["nearest"],
                 "HarperLee");
    }

    void whatIsNoNovelGetsNoName() {
        const Scratch scratch;
        const Corpus novels = importFolder(sharedPath("corpora/eltec-eng"));
        const QStringList words = itemsOf(*novels.contents->text(2).words);
        std::vector<QString> shuffled(words.begin(), words.end());
        Random{1}.shuffle(shuffled);
        scratch.write("odd/shuffled.txt",
                      QStringList(shuffled.begin(), shuffled.begin() + 3000).join(' ').toUtf8());
        scratch.write("odd/gpl.txt", readFile(STYLOMAP_SOURCE_DIR "/LICENSE"));
        scratch.write("odd/essay.txt", readFile(sharedPath("benchmarks/federalist/no-10.txt")));
        scratch.write("odd/the.txt", QByteArray("the ").repeated(3000));
        for (const QString method : {"ridge", "profile"}) {
            const QList<Row> rows = verdictsOf({sharedPath("corpora/eltec-eng"), "--disputed",
                                                scratch.path("odd"), "--closed-set", "--method", method});
            QCOMPARE(rows.size(), 4);
            for (const Row& row : rows) {
                QCOMPARE(row["text"] + row["unlike"] + row["author"] + row["probability"],
                         row["text"] + "yes");
            }
        }
    }

    void aSpliceShowsWithinOneWindow() {
        const Corpus whole = importFolder(sharedPath("corpora/eltec-hun"));
        const int first = 0;
        const int second = countOf(whole.record.texts) - 1;
        constexpr int splice = 20'000;
        Corpus corpus = withWordsOf(whole, first,
                                    concatenated({sliced(*whole.contents->text(first).words, 0, splice),
                                                  sliced(*whole.contents->text(second).words, 0, splice)}));
        Question question;
        question.disputed = QStringList{whole.record.texts[first].name, whole.record.texts[second].name};
        const Inquiry inquiry(corpus, question);
        qint64 change = 0;
        const std::vector<Stretch> stretches = attributeAlong(inquiry, 5000, 1000, Job()).front();
        for (const Stretch& stretch : stretches) {
            const QString& author = inquiry.known.classes[stretch.candidates.front().author];
            if (stretch.firstWord + stretch.words <= splice) {
                QCOMPARE(author, whole.record.texts[first].author());
            }
            if (stretch.firstWord >= splice) {
                QCOMPARE(author, whole.record.texts[second].author());
            }
            if (change == 0 && author == whole.record.texts[second].author()) {
                change = stretch.firstWord + (stretch.words / 2);
            }
        }
        VERIFY_NEAR(change, splice, 2500);
        const Attribution joint = attribute(inquiry, Job()).front();
        QCOMPARE(joint.verdict, Verdict::Uncertain);
        VERIFY_NEAR(joint.dissentingShare(), 0.5, 0.01);
    }
};

const bool disputedNovelsRegistered = registerTest<DisputedNovelsTest>("disputed_novels");

} // namespace stylomap

#include "disputed_novels_test.moc"
