#include "core/experiment/curves.h"
#include "core/experiment/engine.h"
#include "core/experiment/overview.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

Grid gridOfSampleSizes(const std::function<double(int)>& accuracyAt) {
    Grid grid;
    grid.rows = parseAxisValues("500-20000:100", false);
    grid.columns = {100};
    for (const int size : grid.rows) {
        grid.cells.emplace_back().accuracy = accuracyAt(size);
    }
    return grid;
}

double shareOfRealDifferences(const Grid& left, const Grid& right) {
    const Difference difference = differenceOf(left, right);
    return static_cast<double>(std::ranges::count_if(difference.cells, &Estimate::excludesZero)) /
           countOf(difference.cells);
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void scoresMatchScikitLearn() {
        const std::vector actual{0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3};
        const std::vector given{0, 0, 0, 1, 2, 1, 1, 0, 2, 0, 0};
        Confusion confusion(4);
        for (size_t text = 0; text < actual.size(); ++text) {
            confusion.add(actual[text], given[text], 1);
        }
        VERIFY_NEAR(confusion.accuracy(), 0.5454545454545454, 1e-12);
        VERIFY_NEAR(confusion.kappa(), 0.2948717948717948, 1e-12);
        VERIFY_NEAR(confusion.balancedAccuracy(), 0.44166666666666665, 1e-12);
        VERIFY_NEAR(confusion.baseline(), 5.0 / 11, 1e-12);
        const std::array<std::array<double, 3>, 4> byClass{
            {{0.5, 0.6, 0.54545455}, {0.66666667, 0.66666667, 0.66666667}, {0.5, 0.5, 0.5}, {0, 0, 0}}};
        for (int index = 0; index < 4; ++index) {
            VERIFY_NEAR(confusion.precision(index), byClass[index][0], 1e-8);
            VERIFY_NEAR(confusion.recall(index), byClass[index][1], 1e-8);
            VERIFY_NEAR(confusion.f1(index), byClass[index][2], 1e-8);
        }
    }

    void theIntervalCoversTheTruth() {
        Random random{1};
        const auto chance = [&](double share) {
            return static_cast<double>(random.below(1'000'000) < share * 1e6);
        };
        // Either a work is always right or always wrong, which is the hardest case, or each iteration is its
        // own toss.
        for (const int tosses : {1, 100}) {
            for (const double truth : {0.5, 0.8, 0.97}) {
                int covered = 0;
                for (int corpus = 0; corpus < 2000; ++corpus) {
                    std::vector<Observation> works(30, {0});
                    for (int toss = 0; toss < 30 * tosses; ++toss) {
                        works[toss % 30].value += chance(truth) / tosses;
                    }
                    const Estimate estimate = meanShare(works);
                    covered += static_cast<int>(estimate.low <= truth && truth <= estimate.high);
                }
                qInfo("coverage at %.2f with %d tosses a work: %.3f", truth, tosses, covered / 2000.0);
                QVERIFY(covered >= 1800);
            }
        }
        VERIFY_NEAR(wilsonInterval(1, 30).low, 0.8865, 1e-4);
    }

    void onlyRealDifferencesAreShown() {
        const MadeUpCorpus made{.authors = 10, .words = 4000, .style = 0.25};
        GridSpec spec;
        spec.columns = {20, 50, 100, 200, 400};
        const Grid first = Engine(made.inMemory()).compute(spec, Job());
        spec.seed = 2;
        const Grid second = Engine(made.inMemory()).compute(spec, Job());
        QVERIFY(differenceOf(first, second).paired);
        QVERIFY(shareOfRealDifferences(first, second) <= 0.05);
        QVERIFY(shareOfRealDifferences(
                    first, Engine(MadeUpCorpus{.authors = 10, .words = 4000, .style = 0}.inMemory())
                               .compute(spec, Job())) > 0.6);
        QVERIFY(
            !differenceOf(first, Engine(MadeUpCorpus{.words = 4000}.inMemory()).compute(spec, Job())).paired);

        spec.features = {Level::Chars, ItemType::Plain, 3};
        spec.rows = first.rows;
        QCOMPARE(differenceOf(first, Engine(made.inMemory()).compute(spec, Job())).leftRows,
                 std::vector{countOf(first.rows) - 1});
    }

    void shuffledLabelsGiveAKappaOfZero_data() {
        QTest::addColumn<std::vector<int>>("works");
        QTest::addColumn<int>("slices");
        QTest::newRow("whole works") << std::vector(8, 3) << 1;
        QTest::newRow("ten slices a work") << std::vector(6, 3) << 10;
        QTest::newRow("one prolific author") << std::vector{30, 3, 3, 3, 3} << 1;
    }

    void shuffledLabelsGiveAKappaOfZero() {
        QFETCH(const std::vector<int>, works);
        QFETCH(const int, slices);
        const MadeUpCorpus made{.words = 6000, .variation = 0.6};
        std::vector<NamedText> texts;
        std::vector<int> labels;
        for (int author = 0; author < countOf(works); ++author) {
            for (int work = 0; work < works[author]; ++work) {
                const QByteArray text = made.text(author, work);
                for (int slice = 0; slice < slices; ++slice) {
                    texts.push_back({QString("X_%1_%2").arg(countOf(labels), 3, 10, QChar('0')).arg(slice),
                                     text.mid(slice * text.size() / slices, text.size() / slices)});
                }
                labels.push_back(author);
            }
        }
        Corpus corpus = corpusOfTexts(texts);
        QMap<QString, std::vector<double>> kappas;
        Random random{1};
        for (int shuffle = 0; shuffle < 100; ++shuffle) {
            random.shuffle(labels);
            for (int text = 0; text < countOf(texts); ++text) {
                corpus.record.texts[text].edits[field::author] =
                    MadeUpCorpus::authorName(labels[text / slices]);
            }
            Engine engine(corpus);
            for (const Choice& kind : classifierKinds()) {
                GridSpec spec;
                spec.classifier.name = kind.name;
                spec.rows = {wholeText};
                spec.columns = {100};
                spec.iterations = 2;
                kappas[kind.name].push_back(engine.compute(spec, Job()).at(0, 0).kappa);
            }
        }
        double farthest = 0;
        for (const std::vector<double>& ofClassifier : std::as_const(kappas)) {
            farthest = std::max(farthest, std::abs(meanOf(ofClassifier)));
        }
        qInfo("the mean kappa farthest from zero: %.4f", farthest);
        QVERIFY(farthest <= 0.05);
    }

    void theCurveLevelsOffWhereItStopsRising() {
        QCOMPARE(levelsOffAt(gridOfSampleSizes([](int size) { return std::min(size, 6000) / 7000.0; }), 0)
                     .value_or(0),
                 5900);
        QVERIFY(!levelsOffAt(gridOfSampleSizes([](int size) { return size / 20'000.0; }), 0));
    }

    void detailsAddUpToTheCell() {
        GridSpec spec;
        spec.rows = {200};
        spec.columns = {50};
        const Grid grid = Engine(MadeUpCorpus{.style = 0.3}.inMemory()).compute(spec, Job());
        const Cell& cell = grid.at(0, 0);
        const Matrix shares = confusionShares(grid, cell);
        double wrong = 0;
        for (const QVariantList& row : mistakesTable(grid, cell).rows) {
            wrong += row[2].toDouble() / 12;
        }
        QVERIFY(wrong > 0.1);
        VERIFY_NEAR(wrong, 1 - cell.accuracy, 1e-12);
        VERIFY_NEAR((shares(0, 0) + shares(1, 1) + shares(2, 2) + shares(3, 3)) / 4, cell.accuracy, 1e-12);
        // Twelve works are twelve observations, not 1,200.
        VERIFY_NEAR(accuracyOf(grid, cell).low, wilsonInterval(cell.accuracy, 12).low, 1e-12);
    }
};

const bool statisticsRegistered = registerTest<StatisticsTest>("statistics");

} // namespace stylomap

#include "statistics_test.moc"
