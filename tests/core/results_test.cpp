#include "core/experiment/engine.h"
#include "core/store/results_export.h"
#include "core/store/results_import.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

std::vector<ImportedResults> resultsIn(const QByteArray& text) {
    const Sheet sheet = parseSheet(text, {});
    return importResults(sheet, guessColumns(sheet), "theirs");
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void tablesAsPeopleSaveThemGiveTheSameGrid_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("long") << QByteArray(
            "sample_size,mff,accuracy\n5000,100,0.5\n5000,1000,0.625\nfull,100,0.9\nfull,1000,1\n");
        QTest::newRow("per cent") << QByteArray(
            "MFW\tSample Size\tAcc\n100\t5000\t50\n1000\t5000\t62.5\n100\tfull novel\t90\n1000\tFull\t100\n");
        QTest::newRow("German") << QByteArray(
            "Ergebnisse;;\r\n\r\nsize;MFF;Accuracy\r\n5.000;100;0,5\r\n5.000;1.000;0,625\r\n;;\r\nfull;100;0,"
            "9\r\nfull;1.000;1\r\nQuelle: wir;;\r\n");
        QTest::newRow("French") << QByteArray(
            "size;MFF;Accuracy\n5\u202f000;100;50 %\n5\u202f000;1\u00a0000;62,5 %\nfull;100;90 %\nfull;1 "
            "000;100 %\n");
        QTest::newRow("quoted") << QByteArray("size,mff,accuracy\n\"5,000\",100,\"0,5\"\n\"5,000\",\"1,000\","
                                              "\"0,625\"\nfull,100.0,\"0,9\"\nfull,1000.0,1\n");
        QTest::newRow("wide") << QByteArray("sample_size,100,1000\nfull,0.9,1\n5000,0.5,0.625\n");
        QTest::newRow("wide from R") << QByteArray(
            "\"\",\"X100\",\"X1000\"\n\"5000\",50,62.5\n\"full\",90,100\n");
        QTest::newRow("scientific") << QByteArray(
            "sample_size;1.00E+02;1k\nfull;0,9;1\n5,00E+03;0,5;0,625\n");
        QTest::newRow("turned") << QByteArray("mff;5000;full\n100;0,5;0,9\n1000;0,625;1\n");
    }

    void tablesAsPeopleSaveThemGiveTheSameGrid() {
        QFETCH(const QByteArray, text);
        const Grid grid = *resultsIn(text).at(0).grids.at(0);
        QCOMPARE(grid.rows, std::vector({5000, wholeText}));
        QCOMPARE(grid.columns, std::vector({100, 1000}));
        QCOMPARE(std::vector({grid.cells[0].accuracy, grid.cells[1].accuracy, grid.cells[2].accuracy,
                              grid.cells[3].accuracy}),
                 std::vector({0.5, 0.625, 0.9, 1.0}));
    }

    void ambiguousTablesNameTheCause() {
        const auto problem = [](const QByteArray& text) { return errorOf([&] { resultsIn(text); }); };
        VERIFY_CONTAINS(problem("length,top,score\n5000,100,0.5\n"),
                        "No column was found for: accuracy, sample_size, mff");
        VERIFY_CONTAINS(problem(",100,200\n500,0.5,0.6\n"), "No column was found for: sample_size");
        VERIFY_CONTAINS(problem("size,mff,accuracy\n5000,100,0.5\n5000,100,0.6\n"), "Rows 2 and 3");
        VERIFY_CONTAINS(problem("size,mff,accuracy\n1,100,0.5\n2,100,0.6\n3,100,70\n"),
                        "Row 4: 70 is out of range");
        VERIFY_CONTAINS(problem("size,mff,accuracy\n5M,100,0.5\n"), "Row 2: “5M”");
        VERIFY_CONTAINS(problem("size,50,100 (top)\n5000,0.4,0.5\n"), "“100 (top)” is not a whole number");
        VERIFY_CONTAINS(problem("size,mff,accuracy\n5000,100,good\n"), "“good” is not a number");
    }

    void ourOwnOutputReadsBack() {
        const Corpus corpus = MadeUpCorpus().inMemory();
        GridSpec spec = withEderExperiment({}, 2);
        spec.fixed.sampleSize = 1000;
        spec.classifier = {"knn", 1, 5};
        spec.columns = {50, 9000};
        spec.iterations = 3;
        const Grid grid = Engine(corpus).compute(spec, Job());
        const Grid read = *resultsIn(toCsv(resultsTable(corpus.record, grid), 17)).at(0).grids.at(0);
        QVERIFY(read.spec == grid.spec);
        QCOMPARE(read.at(3, 0).kappa, grid.at(3, 0).kappa);
        QVERIFY(!read.at(3, 1).hasValue());
    }

    void textStaysTextInASpreadsheet() {
        const Table table{{"text", "title"}, {{"a", "=SUM(A1)"}, {"@b", "x;\"y\"\n<b>"}, {"c", -1.5}}};
        QCOMPARE(toCsv(table), "text,title\na,'=SUM(A1)\n'@b,\"x;\"\"y\"\"\n<b>\"\nc,-1.5\n");
        QCOMPARE(parseSheet(toCsv(table), {"text"}).rows.at(0).cells.at(1), "=SUM(A1)");
        const QLocale before;
        QLocale::setDefault(QLocale(QLocale::German));
        const QByteArray german = csvLine({1234.5, 10'000});
        QLocale::setDefault(before);
        QCOMPARE(german, "1234.5,10000\n");
    }
};

const bool resultsRegistered = registerTest<ResultsTest>("results");

} // namespace stylomap

#include "core/base/sheet.h"
#include "results_test.moc"
