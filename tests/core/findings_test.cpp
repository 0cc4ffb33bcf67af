#include "core/base/wording.h"
#include "core/corpus/display_names.h"
#include "core/corpus/import.h"
#include "core/corpus/summary.h"
#include "core/experiment/findings.h"
#include "core/experiment/selector_rules.h"
#include "core/features/word_lookup.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

/// Two authors with 20 works each. In each row, so many of the 40 are right.
Grid gridRightOn(const std::vector<std::pair<int, int>>& rowsAndRight, Level level = Level::Words) {
    constexpr int works = 40;
    Grid grid;
    grid.spec.features.level = level;
    grid.columns = {100};
    grid.classes = QStringList{"A", "B"};
    for (int work = 0; work < works; ++work) {
        grid.members.push_back(
            {QString::number(work), QString::number(work), QString::number(work), work % 2});
    }
    for (const auto& [row, right] : rowsAndRight) {
        grid.rows.push_back(row);
        Cell& cell = grid.cells.emplace_back();
        cell.accuracy = 1.0 * right / works;
        cell.iterations = 1;
        for (int work = 0; work < works; ++work) {
            cell.tallies.push_back({work, work < right ? work % 2 : 1 - (work % 2), 1});
        }
    }
    return grid;
}

CorpusRecord recordOfTitles(const QList<QStringList>& namesAuthorsAndTitles) {
    CorpusRecord record;
    for (const QStringList& text : namesAuthorsAndTitles) {
        TextRecord& added = record.texts.emplace_back();
        added.name = text[0];
        added.file = text[0] + ".xml";
        added.found = {{field::author, text[1]}, {field::title, text[2]}};
    }
    return record;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAllIsAHundredPerCent() {
        QCOMPARE(perCent(0.565) + perCent(0.998) + perCent(1) + perCent(blank), "57%99%100%–");
    }

    void theHeadlineTakesOnlyCellsThatBothHave() {
        const Grid all = gridRightOn({{1000, 10}, {5000, 38}});
        const Grid longOnly = gridRightOn({{5000, 20}});
        const Statement said = compareGrids({&all, "X"}, {&longOnly, "Y"});
        QCOMPARE(said.finding, "The right author is named 95% of the time for X, and 50% for Y");
        QVERIFY2(said.remark.startsWith("From the 1 cell") && !said.remark.contains("chance"),
                 qPrintable(said.remark));
        QCOMPARE(compareGrids({nullptr, {}}, {&all, "X"}).finding,
                 "The right author is named 60% of the time for X");
        QCOMPARE(compareGrids({nullptr, {}}, {nullptr, {}}).finding, "Nothing to compare yet");
        QCOMPARE(guessingOf(all), 0.5);
    }

    void theHeadlineSaysWhenAGapProvesNothing() {
        const Grid words = gridRightOn({{5000, 30}});
        const Grid nearly = gridRightOn({{5000, 28}});
        VERIFY_CONTAINS(compareGrids({&words, "X"}, {&nearly, "Y"}).remark, "may be chance");
        QCOMPARE(countDifferences({&words, "X"}, {&nearly, "Y"}, differenceOf(words, nearly)).finding,
                 "No cell shows a clear difference between X and Y");
        const Grid poor = gridRightOn({{5000, 10}});
        QCOMPARE(countDifferences({&poor, "X"}, {&words, "Y"}, differenceOf(poor, words)).finding,
                 "1 of 1 cells clearly favour Y, and 0 favour X");

        const Grid characters = gridRightOn({{5000, 10}}, Level::Chars);
        const Statement said = compareGrids({&words, "X"}, {&characters, "X"});
        VERIFY_CONTAINS(said.finding, "75% of the time for words, and 25% for character 1-grams");
        VERIFY_CONTAINS(said.remark, "no fair comparison");
    }

    void aSelectorLeadsToWhatIsStored() {
        std::vector<GridSpec> stored(3);
        stored[1].features = {Level::Chars, ItemType::Plain, 3};
        stored[2].features = {Level::Words, ItemType::Lemma, 1};
        stored[2].protocol = Protocol::LeaveOneOut;
        GridSpec wanted;
        wanted.features.level = Level::Chars;
        QVERIFY(storedFeaturesFor(stored, wanted, FeaturePart::Level) == stored[1].features);
        QVERIFY(!storedFeaturesFor(stored, wanted, FeaturePart::Ngram));
        wanted.features = stored[2].features;
        QVERIFY(!storedFeaturesFor(stored, wanted, FeaturePart::Type)); // only under another protocol
        for (int experiment = 0; experiment < countOf(ederExperiments); ++experiment) {
            QVERIFY(withUsualRows(withEderExperiment({}, experiment)) == GridSpec().normalised());
        }
    }

    void namesAreShortAndStillDistinct() {
        CorpusRecord record =
            recordOfTitles({{"a", "Brontë, Anne", "Agnes Grey: A Novel"},
                            {"b", "Brontë, Emily", "Wuthering_Heights"},
                            {"c", "Sand, George [Aurore Dupin]", "Consuelo (I)"},
                            {"d", "Sand, George [Aurore Dupin]", "Consuelo (II)"},
                            {"e", "Ouida,", "Sybil, Or the Two Nations"},
                            {"f", "Jókai Mór", "Mr. Britling Sees It Through and Through Once More"},
                            {"g", "", "Letter"},
                            {"h", "", "Letter"}});
        const DisplayNames names(record);
        QCOMPARE(withoutEmphasis(names.texts({"a", "b", "c", "e", "f", "g", "joined"}).join('|')),
                 "A. Brontë, Agnes Grey|E. Brontë, Wuthering Heights|Sand, Consuelo (I)|Ouida, Sybil|"
                 "Jókai Mór, Mr. Britling Sees It Through and…|Letter (g)|joined");
        QCOMPARE(runsOf(names.text("e")), QStringList({"Ouida, ", "Sybil", ""}));
        VERIFY_CONTAINS(names.source("a"), "Agnes Grey: A Novel\na.xml");
        record.texts[0].edits[field::excluded] = "yes";
        QCOMPARE(DisplayNames(record).colourOf("Ouida,"), names.colourOf("Ouida,"));
        QCOMPARE(sizeOfCorpus(unitsOf(record)), "5 texts by 4 authors, and 2 without an author");
    }

    void aTypedWordIsCountedAsTheTextsWereRead() {
        const Scratch scratch;
        scratch.write("c/A_One.txt", "Upon my word, don't go upon it");
        scratch.write("c/A_Two.txt", "no such");
        scratch.write("c/B_One.txt", "Don’t sit upon this");
        scratch.write("c/B_Two.txt", "one two three four five");
        const Corpus corpus = importCorpus(recordFor({scratch.path("c")}), Job());
        const WordUse upon = lookUp(corpus, {}, " UPON ", Job());
        QCOMPARE(toCsv(upon.byAuthor), "author,count,per_10000\nA,2,2000\nB,1,1000\n");
        QCOMPARE(upon.byText.rows[0], QVariantList({"A_One", "A", 2, 2500.0}));
        QCOMPARE(findingOf(upon, corpus.record), "“upon” is most frequent in A: 2,000.0 in 10,000");

        const WordUse phrase = lookUp(corpus, {}, "don't", Job());
        QCOMPARE(phrase.feature + QString::number(phrase.setting.n) + phrase.byText.rows[0][0].toString(),
                 "don t2B_One");
        QCOMPARE(lookUp(corpus, {Level::Chars, ItemType::Plain, 2}, "␣up", Job()).byAuthor.rows[0][1], 1);
        VERIFY_CONTAINS(findingOf(lookUp(corpus, {}, "whale", Job()), corpus.record), "does not occur");
        VERIFY_CONTAINS(errorOf([&] { lookUp(corpus, {}, "?!", Job()); }), "Type a word");
    }
};

const bool findingsRegistered = registerTest<FindingsTest>("findings");

} // namespace stylomap

#include "findings_test.moc"
