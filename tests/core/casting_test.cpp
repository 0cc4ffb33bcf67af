#include "core/experiment/casting.h"
#include "core/experiment/difference.h"
#include "core/experiment/engine.h"
#include "core/experiment/fairness.h"
#include "core/experiment/split.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

namespace stylomap {
namespace {

GridSpec specWithRows(RowAxis axis, const std::vector<int>& rows, int sampleSize = 400) {
    GridSpec spec;
    spec.rowAxis = axis;
    spec.rows = rows;
    spec.fixed.sampleSize = sampleSize;
    spec.columns = {30, 200};
    spec.iterations = 20;
    return spec.normalised();
}

/// Some authors' texts, with the years 1800, 1810 and so on. The last work of each may be a play, in which
/// the author writes like the next one.
Corpus corpusOfAuthors(const MadeUpCorpus& made, const std::vector<int>& authors, bool withPlays = false) {
    std::vector<NamedText> texts;
    for (const int author : authors) {
        for (int work = 0; work < made.works; ++work) {
            const bool play = withPlays && work == made.works - 1;
            texts.push_back(
                {MadeUpCorpus::textName(author, work),
                 made.text(play ? (author + 1) % made.authors : author, work),
                 {{"genre", play ? "play" : "tale"}, {"year", QString::number(1800 + (10 * work))}}});
        }
    }
    return corpusOfTexts(texts);
}

double shareCalledReal(const Grid& left, const Grid& right) {
    const Difference difference = differenceOf(left, right);
    return static_cast<double>(std::ranges::count_if(difference.cells, &Estimate::excludesZero)) /
           countOf(difference.cells);
}

} // namespace

class CastingTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawOfCandidatesIsTheProtocolOnTheirTextsAlone() {
        const MadeUpCorpus made{.authors = 6, .words = 900, .style = 0.15};
        const Corpus corpus = made.inMemory();
        for (const Choice& kind : classifierKinds()) {
            for (const auto& [protocol, size] : {std::pair(Protocol::Stratified, 300),
                                                 {Protocol::Stratified, wholeText},
                                                 {Protocol::LeaveOneOut, wholeText}}) {
                GridSpec spec = specWithRows(RowAxis::AuthorCount, {3}, size);
                spec.classifier.name = kind.name;
                spec.protocol = protocol;
                spec.iterations = 1;
                const Grid drawn = Engine(corpus).compute(spec, Job());
                std::vector<int> authors;
                for (const Tally& tally : drawn.cells[0].tallies) {
                    if (tally.text % 3 == 0) {
                        authors.push_back(tally.text / 3);
                    }
                }
                QCOMPARE(authors.size(), 3);
                spec.rowAxis = RowAxis::SampleSize;
                spec.rows = {size};
                const Grid alone = Engine(corpusOfAuthors(made, authors)).compute(spec, Job());
                for (int column = 0; column < 2; ++column) {
                    QCOMPARE(toCsv(mistakesTable(drawn, drawn.cells[column])),
                             toCsv(mistakesTable(alone, alone.cells[column])));
                    VERIFY_NEAR(drawn.cells[column].kappa, alone.cells[column].kappa, 1e-12);
                }
            }
        }
    }

    void aRowDependsOnNeitherThreadsNorOtherRows() {
        const Corpus corpus = MadeUpCorpus{.authors = 7, .words = 900, .style = 0.15}.inMemory();
        for (const int size : {300, wholeText}) {
            const Grid all =
                Engine(corpus).compute(specWithRows(RowAxis::AuthorCount, {2, 3, 7, 8}, size), Job(3));
            GridSpec fixed = specWithRows(RowAxis::SampleSize, {size});
            QVERIFY(Engine(corpus).compute(fixed, Job(1)).at(0, 1).tallies == all.at(2, 1).tallies);
            fixed.fixed.authors = 3;
            QVERIFY(Engine(corpus).compute(fixed, Job(1)).at(0, 1).tallies == all.at(1, 1).tallies);
            QVERIFY(all.at(0, 1).accuracy > all.at(2, 1).accuracy);
            QCOMPARE(all.noteOn(all.at(3, 0)), "The corpus has too few candidates: 7.");
            QVERIFY(std::ranges::min(all.trialsIn(all.at(0, 0))) >= 5);
            fixed.fixed.authors = 8;
            VERIFY_CONTAINS(errorOf([&] { Engine(corpus).compute(fixed, Job()); }), "too few candidates: 7");
        }
    }

    void guessingAmongFewCandidatesIsNoSkill() {
        GridSpec spec = specWithRows(RowAxis::AuthorCount, {2}, 200);
        spec.iterations = 200;
        const Grid grid =
            Engine(MadeUpCorpus{.authors = 12, .style = 0, .variation = 0}.inMemory()).compute(spec, Job());
        const Cell& cell = grid.cells[0];
        VERIFY_NEAR(cell.accuracy, 0.5, 0.06);
        VERIFY_NEAR(cell.kappa, (2 * cell.accuracy) - 1, 1e-9);
        QCOMPARE(baselineOf(grid, cell), 0.5);
        VERIFY_NEAR(meanShare(byGroup(workScoresOf(grid, {&cell}))).value, cell.accuracy, 1e-12);
    }

    void eachAuthorTrainsOnSoManyWorksAndNeverOnWhatIsTested() {
        QVERIFY(rc::check([] {
            Roster roster;
            const int authors = *rc::gen::inRange(3, 6);
            for (int author = 0; author < authors; ++author) {
                roster.classes.append(QString::number(author));
                for (int text = 2 * *rc::gen::inRange(4, 8); text-- > 0;) {
                    const QString work = QString("%1-%2").arg(author).arg(text / 2);
                    roster.members.push_back({work, work, work, author});
                    roster.classOf.push_back(author);
                }
            }
            GridSpec spec;
            spec.protocol = *rc::gen::element(Protocol::Stratified, Protocol::LeaveOneOut);
            const RowSetting row{.sampling = {},
                                 .authors = *rc::gen::inRange(2, authors + 1),
                                 .works = *rc::gen::inRange(1, 4)};
            Random random{1};
            const auto cast = Casting(spec, roster, roster.members, QStringList(countOf(roster.members)), {})
                                  .cast(row, *rc::gen::inRange(0, 100), random);
            RC_ASSERT(countOf(cast->classes) == row.authors);
            size_t scored = 0;
            for (const Fold& fold : cast->folds) {
                std::vector<int> texts(row.authors);
                for (size_t text = 0; text < cast->texts.size(); ++text) {
                    texts[cast->classOf[text]] += fold.training[text];
                }
                RC_ASSERT(texts == std::vector(row.authors, 2 * row.works));
                RC_ASSERT(
                    std::ranges::none_of(fold.scored, [&](int text) { return fold.training[text] != 0; }));
                scored += fold.scored.size();
            }
            RC_ASSERT(scored == cast->texts.size());
        }));
        const Grid grid = Engine(MadeUpCorpus{.works = 5, .style = 0.3}.inMemory())
                              .compute(specWithRows(RowAxis::WorkCount, {1, 4, 5}), Job());
        QVERIFY(grid.at(0, 1).accuracy + 0.1 < grid.at(1, 1).accuracy);
        QCOMPARE(grid.at(2, 0).gap, (Gap{Gap::Kind::TooFewWorks, 0, 4}));
    }

    void conditionsPickTexts() {
        const Units units = unitsOf(corpusOfAuthors({.works = 4, .words = 10}, {0}, true).record);
        for (const auto& [condition, expected] :
             QList<std::pair<QString, TextMask>>{{"genre=play", {0, 0, 0, 1}},
                                                 {" Genre != PLAY ", {1, 1, 1, 0}},
                                                 {"genre=play, tale", {1, 1, 1, 1}},
                                                 {"year<1810", {1, 0, 0, 0}},
                                                 {"year<=1810", {1, 1, 0, 0}},
                                                 {"year>1810", {0, 0, 1, 1}},
                                                 {"year >= 1810", {0, 1, 1, 1}},
                                                 {"year=1810..1820", {0, 1, 1, 0}},
                                                 {"year=1805-1815", {0, 1, 0, 0}},
                                                 {"year=1800,1830", {1, 0, 0, 1}}}) {
            QCOMPARE(textsThatMeet(units, condition), expected);
        }
        VERIFY_CONTAINS(errorOf([&] { textsThatMeet(units, "genre=poem"); }), "There are: play, tale.");
        VERIFY_CONTAINS(errorOf([&] { textsThatMeet(units, "genre<3"); }), "does not hold numbers");
        VERIFY_CONTAINS(errorOf([&] { textsThatMeet(units, "year<1700"); }), "No text meets");
        VERIFY_CONTAINS(errorOf([&] { textsThatMeet(units, "play"); }), "not a condition");
    }

    void aSplitStandsBesideAControlOfItsSize() {
        const MadeUpCorpus made{.works = 5, .style = 0.8};
        Corpus corpus = corpusOfAuthors(made, indices(4), true);
        for (const Protocol protocol : {Protocol::Stratified, Protocol::LeaveOneOut}) {
            GridSpec spec = specWithRows(RowAxis::SampleSize, {1500, wholeText});
            spec.protocol = protocol;
            spec.testOn = "genre=play";
            const Grid across = Engine(corpus).compute(spec, Job());
            QCOMPARE(across.at(1, 1).accuracy, 0.0);
            QCOMPARE(across.at(1, 1).iterations, 1);
            QCOMPARE(across.at(1, 1).tallies.size(), 4);
            spec.control = true;
            const Grid control = Engine(corpus).compute(spec, Job());
            QCOMPARE(across.at(0, 1).control, control.at(0, 1).accuracy);
            QVERIFY(control.at(0, 1).accuracy > 0.4);
            const std::vector<int> trials = control.trialsIn(control.at(0, 1));
            QCOMPARE(std::accumulate(trials.begin(), trials.end(), 0), 4 * 20);
            QVERIFY(std::ranges::count(trials, 0) < 4);

            // Where the sides overlap, the protocol holds works out, as it does on those texts alone.
            spec = specWithRows(RowAxis::SampleSize, {150});
            spec.protocol = protocol;
            const Grid alone =
                Engine(corpusOfAuthors({.works = 4, .style = 0.8}, indices(4))).compute(spec, Job());
            spec.trainOn = spec.testOn = "genre=tale";
            QCOMPARE(Engine(corpus).compute(spec, Job()).cells[0].accuracy, alone.cells[0].accuracy);
            QVERIFY(alone.cells[0].accuracy < 1);
        }
        GridSpec spec;
        spec.trainOn = "author=Authora,Authorb";
        const auto roster = [&] { return rosterOf(unitsOf(corpus.record), corpus.record, field::author); };
        VERIFY_CONTAINS(whyNoGrid(corpus.record, roster(), spec), "No text to test");
        spec.trainOn = "genre=tale";
        const QString before = contentKey(corpus.record, roster(), spec);
        corpus.record.texts[0].edits["genre"] = "play";
        QVERIFY(contentKey(corpus.record, roster(), spec) != before);
    }

    void fewerAuthorsAreNoRealDifferenceButShorterTextsAre() {
        const MadeUpCorpus made{.authors = 25, .words = 2500, .style = 0.25};
        GridSpec spec = specWithRows(RowAxis::SampleSize, {1000, 2000, wholeText});
        spec.columns = {50, 100, 200, 400};
        spec.iterations = 16;
        Engine engine(made.inMemory());
        const Grid all = engine.compute(spec, Job());
        std::optional<Grid> amongEight;
        std::vector<double> asTheyAre;
        std::vector<double> fair;
        for (uint64_t seed = 0; seed < 8; ++seed) {
            std::vector<int> authors = indices(25);
            Random{seed}.shuffle(authors);
            authors.resize(8);
            const Grid eight = Engine(corpusOfAuthors(made, authors)).compute(spec, Job());
            const Mismatch mismatch = mismatchOf(all, eight).value_or(Mismatch());
            QCOMPARE(mismatch.sentence(), "The number of authors differs: 25 against 8.");
            QVERIFY(mismatch.specs[1] == eight.spec);
            if (!amongEight) {
                amongEight = engine.compute(mismatch.specs[0], Job());
            }
            QVERIFY(!mismatchOf(*amongEight, eight));
            asTheyAre.push_back(shareCalledReal(all, eight));
            fair.push_back(shareCalledReal(*amongEight, eight));
        }
        qInfo("called real: %.2f as they are, %.2f at equal numbers", meanOf(asTheyAre), meanOf(fair));
        QVERIFY(meanOf(asTheyAre) > 0.1);
        QVERIFY(std::ranges::max(fair) <= 0.1);

        MadeUpCorpus beginnings = made;
        beginnings.words = 300;
        spec.rows = {wholeText};
        const Grid brief = Engine(beginnings.inMemory()).compute(spec, Job());
        QVERIFY(!mismatchOf(all, brief));
        QCOMPARE(shareCalledReal(all, brief), 1.0);
    }

    void aMismatchIsOverAQuarterAndNotTheUsersOwn() {
        const auto gridOf = [](const std::vector<int>& works, int authors = 0) {
            Grid grid;
            grid.spec.fixed.authors = authors;
            for (const int count : works) {
                grid.classes.append(QString::number(grid.classes.size()));
                for (int work = 0; work < count; ++work) {
                    const QString name = QString::number(grid.members.size());
                    grid.members.push_back({name, name, name, countOf(grid.classes) - 1});
                }
            }
            return grid;
        };
        const auto equalNumbers = [](const Grid& left, const Grid& right) {
            const Mismatch mismatch = mismatchOf(left, right).value_or(Mismatch());
            return std::pair(mismatch.equalAuthors, mismatch.equalWorks);
        };
        const std::vector ten(10, 3);
        QCOMPARE(equalNumbers(gridOf(ten), gridOf(std::vector(8, 3))), std::pair(0, 0));
        QCOMPARE(equalNumbers(gridOf(ten), gridOf(std::vector(7, 3))), std::pair(7, 0));
        QCOMPARE(equalNumbers(gridOf(ten), gridOf(std::vector(13, 4))), std::pair(10, 2));
        QCOMPARE(equalNumbers(gridOf(ten), gridOf(ten, 2)), std::pair(0, 0));
        // One prolific author does not give the others more to learn from.
        QCOMPARE(equalNumbers(gridOf({2, 2, 2, 14}), gridOf({9, 9, 9, 9})), std::pair(0, 1));
    }
};

const bool castingRegistered = registerTest<CastingTest>("casting");

} // namespace stylomap

#include "casting_test.moc"
