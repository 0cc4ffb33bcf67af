#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {

class CompositionCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        MadeUpCorpus{.authors = 12, .words = 1200, .style = 0.2}.writeWithGenres(m_scratch.path("twelve"));
        MadeUpCorpus{.authors = 4, .words = 1200, .style = 0.2}.writeWithGenres(m_scratch.path("four"));
    }

    void theCommandsPrintMarginsAndEffects() {
        const Outcome margins = runStylomap({"difficulty", m_scratch.path("twelve"), "--mff", "200"});
        QVERIFY2(margins.out.startsWith("text,author,margin,"), qPrintable(margins.err));
        QCOMPARE(margins.rows().size(), 36);
        for (const Row& row : margins.rows()) {
            const double own = row["own_distance"].toDouble();
            const double rival = row["rival_distance"].toDouble();
            VERIFY_NEAR(row["margin"].toDouble(), (rival - own) / (rival + own), 1e-7);
            QVERIFY(row["margin"].toDouble() >= margins.rows()[0]["margin"].toDouble());
        }
        const Outcome effects =
            runStylomap({"effects", m_scratch.path("twelve"), "--mff", "200", "--by", "year, Genre"});
        QVERIFY2(effects.out.startsWith("pairs,term,estimate,low,high,"), qPrintable(effects.err));
        QStringList clear;
        for (const Row& row : effects.rows()) {
            if (row["low"].toDouble() > 0) {
                clear.append(row["pairs"] + ' ' + row["term"]);
            }
        }
        QCOMPARE(clear.join(", "), "within intercept, within genre, between intercept, between genre");
        QCOMPARE(runStylomap({"effects", m_scratch.path("twelve"), "--mff", "200"}).out, effects.out);
        VERIFY_CONTAINS(runStylomap({"effects", m_scratch.path("four"), "--by", "colour"}).err,
                        "There are: genre, length, year.");
    }

    void storedGridsOfCompositionAreAsComputed() {
        for (const QStringList& options :
             {QStringList{"--author-counts", "2,5,13", "--samples", "400"},
              {"--work-counts", "1,2", "--author-counts", "3", "--samples", "400"},
              {"--train-on", "genre=tale", "--samples", "400,full"},
              {"--test-on", "genre=play", "--control", "--samples", "400"}}) {
            const Scratch scratch;
            const QStringList all = QStringList{m_scratch.path("twelve"),
                                                "--mff",
                                                "50,200",
                                                "--iterations",
                                                "7",
                                                "--level",
                                                "words",
                                                "--ngram",
                                                "1"} +
                                    options;
            const Outcome direct = runStylomap(QStringList{"grid"} + all);
            QVERIFY2(direct.rows().value(0)["accuracy"].toDouble() > 0, qPrintable(direct.err));
            QCOMPARE(direct.rows()[0]["control_accuracy"].isEmpty(), options[0] != "--train-on");
            QCOMPARE(runStylomap(QStringList{"study", "-o", scratch.path("w.stylomap")} + all).status, 0);
            QCOMPARE(runStylomap({"export", scratch.path("w.stylomap")}).out, direct.out);
        }
    }

    void aDifferenceIsAtEqualNumbersOrNotCalledReal() {
        const QStringList settings{"--samples", "300,600", "--mff", "100,200", "--iterations", "30"};
        const auto difference = [&](const QStringList& storing, const QStringList& options) {
            const Scratch scratch;
            const QString file = scratch.path("w.stylomap");
            runStylomap(QStringList{"study", m_scratch.path("twelve"), m_scratch.path("four"), "--level",
                                    "words", "--ngram", "1", "-o", file} +
                        settings + storing);
            return runStylomap(QStringList{"difference", file, "--left", "twelve/words/plain/1", "--right",
                                           "four/words/plain/1"} +
                               options);
        };
        const auto accuracyWith = [&](const QStringList& options) {
            return runStylomap(QStringList{"grid", m_scratch.path("twelve")} + settings + options)
                .rows()
                .value(0)["accuracy"];
        };
        const Outcome fair = difference({}, {});
        VERIFY_CONTAINS(fair.err, "12 against 4. Compared among 4 candidates");
        QCOMPARE(fair.rows()[0]["left"], accuracyWith({"--author-counts", "4"}));
        QCOMPARE(fair.rows()[0]["real"], "no");
        VERIFY_CONTAINS(difference({}, {"--methods"}).out, "compared at equal numbers");

        const Outcome asIs = difference({}, {"--as-is"});
        QCOMPARE(asIs.rows()[0]["left"], accuracyWith({}));
        QVERIFY(!asIs.rows()[0]["low"].isEmpty());

        const Outcome withoutTexts = difference({"--no-paths"}, {});
        VERIFY_CONTAINS(withoutTexts.err, "no gap is called real");
        QCOMPARE(withoutTexts.rows()[0]["difference"], asIs.rows()[0]["difference"]);
        QCOMPARE(withoutTexts.rows()[0]["real"], "");
    }

private:
    PrivateHome m_home;
    Scratch m_scratch;
};

const bool compositionCommandsRegistered = registerTest<CompositionCommandsTest>("composition_commands");

} // namespace stylomap

#include "composition_commands_test.moc"
