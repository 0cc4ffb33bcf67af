#include "core/corpus/frequency_table.h"
#include "core/features/feature_source.h"
#include "core/features/word_lists.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void aFrequencyTableIsReadEitherWayRound_data() {
        QTest::addColumn<QByteArray>("csv");
        QTest::newRow("features in rows") << QByteArray(",A_x,B_y\nthe,6,5.5\nof,3,2\nher,0.5,0.25\n");
        QTest::newRow("from pandas") << QByteArray(
            ",file,author,the,of,her\n0,Ann_x,Ann,6,3,0.5\n1,Bo_y,Bo,5.5,2,0.25\n");
        QTest::newRow("labels last") << QByteArray("A_x,B_y,word\n%,%,-\n6,5.5,the\n3,2,of\n0.5,0.25,her\n");
        QTest::newRow("told by names") << QByteArray(",the,of,her\nAnn_x,6,3,0.5\nBo_y,5.5,2,0.25\n");
        QTest::newRow("told by the corner") << QByteArray("text;the;of;her\na;6;3;0,5\nb;5,5;2;0,25\n");
        QTest::newRow("told by the numbers")
            << QByteArray("\"the\" \"of\" \"her\"\n\"a\" 6 3 0.5\n\"b\" 5.5 2 0.25\n");
    }

    void aFrequencyTableIsReadEitherWayRound() {
        QFETCH(const QByteArray, csv);
        const FrequencyTable table = parseFrequencyTable(csv);
        QCOMPARE(table.features, QStringList({"the", "of", "her"}));
        QCOMPARE(table.texts.size(), 2);
        QCOMPARE(table.frequencies.values(0, 1), 0.055);
        QCOMPARE(table.frequencies.values(2, 0), 0.005);
    }

    void wordListsAreReadAsTheTextsWere() {
        const Corpus corpus = corpusOfTexts({{"A_a", "the of and I don't to-day"}, {"B_b", "the of and"}});
        const auto features = [&](const QByteArray& stopped, const QByteArray& listed, int n = 1) {
            const WordFilter filter{parseWordList(stopped), {}, parseWordList(listed)};
            const FeatureSetting setting{Level::Words, ItemType::Plain, n};
            return wholeTextTable(corpus, unitsOf(corpus.record), setting, {20}, Job(), filter)
                       .features.join('|') +
                   '.' + wordListNote(filter, corpus.record, setting).section(':', -1);
        };
        QCOMPARE(features("The of and", {}), "day|don|i|t|to.");
        QCOMPARE(features("the of and don’t", {}), "day|i|to. don’t.");
        QCOMPARE(features("to-day", "to\nday"), "to|day. to-day.");
        QCOMPARE(features({}, "the\ndon^t\nto-day"), "the|don|t|to|day. don^t, to-day.");
        QCOMPARE(features("the of", "the of\nof and\ndon^t\ni don^t", 2), "of and|don t. i don^t.");
    }

    void countsAreNotTakenForPerCent() {
        const auto problem = [](const QByteArray& rows) {
            return errorOf([&] { parseFrequencyTable("word,A_x,B_y\n" + rows); });
        };
        VERIFY_CONTAINS(problem("the,90,80\nof,70,20\n"),
                        "counts, not per cent: those of “A_x” add up to 160");
        VERIFY_CONTAINS(problem("the,900,80\nof,70,20\n"), "counts, not per cent");
        VERIFY_CONTAINS(problem("the,90.5,80\nof,70,20\n"), "counts, not per cent");
        VERIFY_CONTAINS(problem(QByteArray("the,2,1\n").repeated(30)), "counts, not per cent");
        QCOMPARE(problem("the,60,50.5\nof,40,49.6\n"), "no error");
    }
};

const bool tablesRegistered = registerTest<TablesTest>("tables");

} // namespace stylomap

#include "tables_test.moc"
