// How much work a grid does, in which order, and what is said before it.

#include "core/analyses/long_wait.h"
#include "core/experiment/engine.h"
#include "core/experiment/features_of_cell.h"
#include "core/experiment/findings.h"
#include "core/experiment/iterations.h"
#include "core/experiment/short_texts.h"
#include "core/measures/distinctive.h"
#include "core/project/project.h"
#include "core/settings/typed_settings.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

std::vector<Member> membersOfShape(int authors, int works, int slices = 1) {
    std::vector<Member> members;
    for (int text = 0; text < authors * works * slices; ++text) {
        const QString work = QString::number(text / slices);
        members.push_back({QString::number(text), work, work, text / slices / works});
    }
    return members;
}

} // namespace

class GridEffortTest : public QObject {
    Q_OBJECT

private slots:
    void iterationsFallWithTheTextsThatAreScored() {
        QCOMPARE(enoughIterations(membersOfShape(10, 10)), 100);
        QCOMPARE(enoughIterations(membersOfShape(5, 50)), 40);
        QCOMPARE(enoughIterations(membersOfShape(3, 500)), 7);
        QCOMPARE(enoughIterations(membersOfShape(100, 200)), 1);
        QCOMPARE(enoughIterations(membersOfShape(10, 5, 10)), 20);

        std::vector<Member> members = membersOfShape(2, 20);
        for (int single = 2; single < 1000; ++single) {
            members.push_back({"", QString("w%1").arg(single), QString("w%1").arg(single), single});
        }
        QCOMPARE(enoughIterations(members), 100);

        GridSpec spec;
        QCOMPARE(iterationsFor(spec, 4), 4);
        spec.fixed.authors = 2;
        QCOMPARE(iterationsFor(spec, 4), 100);
        spec.iterations = 300;
        QCOMPARE(iterationsFor(spec, 4), 300);
    }

    void aGridIsFoundAgainWithOrWithoutItsIterations() {
        const QTemporaryDir folder;
        MadeUpCorpus{.authors = 10, .works = 25, .words = 60}.writeTo(folder.path());
        Project project;
        Corpus corpus = importFolder(folder.path());
        const QString id = corpus.record.id;
        project.add(corpus);
        GridSpec spec;
        spec.classifier.name = "delta";
        spec.columns = {20};
        const ResultPtr result = project.ensure(gridRequest(id, spec), Job());
        QCOMPARE(result->grid->at(0, 0).iterations, 40);
        QCOMPARE(result->settings().text("iterations"), "40");
        VERIFY_CONTAINS(project.methodsParagraph(*result), "drawn 40 times");
        QVERIFY(project.library().currentSpecs(id) == std::vector{spec});
        for (const int iterations : {0, 40, 100}) {
            spec.iterations = iterations;
            QCOMPARE(project.library().has(id, spec), iterations != 100);
        }
        QCOMPARE(project.ensure(gridRequest(id, spec), Job())->grid->at(0, 0).iterations, 100);
    }

    void rowsThatTakeEveryTextWholeAreTheWholeRow() {
        GridSpec spec;
        spec.rows = {300, 500, 800, wholeText};
        spec.columns = {50};
        spec.iterations = 3;
        const Grid grid = Engine(MadeUpCorpus{.words = 500, .style = 0.1}.inMemory()).compute(spec, Job());
        QVERIFY(grid.at(0, 0).tallies != grid.at(3, 0).tallies);
        QVERIFY(grid.at(1, 0).tallies == grid.at(3, 0).tallies);
        QVERIFY(grid.at(2, 0).tallies == grid.at(3, 0).tallies);
        QCOMPARE(grid.at(1, 0).usedWhole, 0);
        QCOMPARE(grid.at(2, 0).usedWhole, countOf(grid.members));
    }

    void aRowOfRandomWordsDoesNotDependOnTheSmallerOnes() {
        const Corpus corpus = MadeUpCorpus{.style = 0.1}.inMemory();
        GridSpec spec;
        spec.fixed.sampling.kind = Sampling::Kind::Words;
        spec.rows = {100, 200, 300, 400};
        spec.columns = {50, 300};
        spec.iterations = 5;
        const Grid all = Engine(corpus).compute(spec, Job(3));
        spec.rows = {300};
        QVERIFY(Engine(corpus).compute(spec, Job(1)).at(0, 1).tallies == all.at(2, 1).tallies);
    }

    void allTextsThatKeepARowEmptyAreNamed() {
        std::vector<NamedText> texts;
        for (const int words : {10, 24, 25, 40, 200, 300}) {
            const int work = countOf(texts);
            texts.push_back(
                {MadeUpCorpus::textName(work % 2, work), MadeUpCorpus{.words = words}.text(work % 2, work)});
        }
        const Corpus corpus = corpusOfTexts(texts);
        GridSpec spec;
        spec.rows = {20, 50, 100};
        spec.columns = {10};
        const Grid grid = Engine(corpus).compute(spec, Job());
        QVERIFY(textsTooShortFor(corpus.record, grid, 0).isEmpty());
        QCOMPARE(textsTooShortFor(corpus.record, grid, 1), QStringList({texts[0].name, texts[1].name}));
        QCOMPARE(textsTooShortFor(corpus.record, grid, 2).size(), 4);
    }

    void aCellOfNoTextsHasNoFeatures() {
        GridSpec spec;
        spec.classColumn = "genre"; // which no text has
        const CellFeatures features = featuresOfCell(MadeUpCorpus().inMemory(), spec, wholeText, 100, Job());
        QVERIFY(rankedFeatures(features.table).rows.isEmpty());
    }

    void explicitDefaultColumnsAreTheDefault() {
        GridSpec spec;
        spec.rows = {wholeText};
        spec.columns = defaultColumns();
        spec.iterations = 1;
        QCOMPARE(Engine(MadeUpCorpus().inMemory()).compute(spec, Job()).columns, defaultColumns());
    }

    void columnsAdaptToFewFeatures() {
        GridSpec spec;
        spec.iterations = 2;
        const Grid grid =
            Engine(MadeUpCorpus{.words = 500, .vocabulary = 17}.inMemory()).compute(spec, Job());
        QCOMPARE(grid.columns, std::vector({2, 4, 6, 8, 10, 12, 14, 16, 17}));
        QVERIFY(std::ranges::all_of(grid.cells, &Cell::hasValue));
        QCOMPARE(grid.narrowedTo(spec).value_or(Grid()).columns, grid.columns);
    }

    void aRoughWholeComesFirstAndAJobCanBeCancelled() {
        const Corpus corpus = MadeUpCorpus{.style = 0.3}.inMemory();
        GridSpec spec;
        spec.rows = {200, 400, wholeText};
        spec.columns = {50, 100};
        spec.iterations = 50;
        std::vector<Grid> seen;
        const Grid finished =
            Engine(corpus).compute(spec, Job(1), [&](const Grid& grid) { seen.push_back(grid); });
        QVERIFY(std::ranges::none_of(seen[0].cells, &Cell::hasValue));
        QVERIFY(std::ranges::all_of(seen[3].cells, &Cell::hasValue));
        QVERIFY(!seen[3].isFinished());
        VERIFY_CONTAINS(seen[3].noteOn(seen[3].at(0, 0)), "rough");
        VERIFY_NEAR(seen[145].at(0, 0).accuracy, finished.at(0, 0).accuracy, 0.01);
        VERIFY_NEAR(seen[145].at(0, 0).kappa, finished.at(0, 0).kappa, 0.01);
        QVERIFY(seen.back().isFinished());
        VERIFY_NEAR(guessingOf(seen[3]), guessingOf(finished), 1e-9);
        QVERIFY(std::isnan(finished.at(0, 0).drawnBaseline));

        const Job job;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 Engine(corpus).compute(spec, job, [&](const Grid&) { job.cancel(); }));
    }

    void aLongWaitIsAnnouncedWithCheaperChoices() {
        const QTemporaryDir folder;
        MadeUpCorpus{.authors = 3, .works = 400, .words = 100}.writeTo(folder.path());
        Project project;
        Corpus corpus = importFolder(folder.path());
        const QString id = corpus.record.id;
        project.add(corpus);
        GridSpec spec;
        QVERIFY(!longWaitFor(project.library(), {gridRequest(id, spec)}, 2));
        spec.protocol = Protocol::LeaveOneOut;
        const LongWait wait = longWaitFor(project.library(), {gridRequest(id, spec)}, 2).value_or(LongWait());
        VERIFY_CONTAINS(wait.notice, "This will take about");
        QVERIFY(wait.shortcuts.size() >= 2);
        QVERIFY(wait.shortcuts.front().spec == GridSpec());
        QCOMPARE(wait.shortcuts.front().setting + ' ' + wait.shortcuts.front().value, "protocol stratified");
        QVERIFY(!longWaitFor(project.library(), {gridRequest(id, spec)}, 1000));
    }

    void soIsOneForADifferenceAtEqualNumbers() {
        Project project;
        const std::array<QTemporaryDir, 2> folders;
        Request difference{{}, Settings("difference")};
        for (int side = 0; side < 2; ++side) {
            MadeUpCorpus{.authors = 4 + (8 * side), .works = 40, .words = 100}.writeTo(folders[side].path());
            const Corpus corpus = importFolder(folders[side].path());
            project.add(corpus);
            GridSpec spec;
            spec.iterations = 1;
            Grid grid = Engine(corpus).compute(spec, Job());
            grid.spec.iterations = 10'000;
            project.addResults(corpus.record, {std::make_shared<const Grid>(grid)});
            difference.inputs.push_back(gridRequest(difference.corpusId = corpus.record.id, grid.spec));
        }
        QVERIFY(longWaitFor(project.library(), {difference}, 1));
        difference.settings.set("as-is", "yes");
        QVERIFY(!longWaitFor(project.library(), {difference}, 1));
    }
};

const bool gridEffortRegistered = registerTest<GridEffortTest>("grid_effort");

} // namespace stylomap

#include "grid_effort_test.moc"
