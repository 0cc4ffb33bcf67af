#include "core/base/numbers.h"
#include "core/base/vectors.h"
#include "core/classify/smo_solver.h"
#include "core/classify/two_class_svm.h"
#include "core/experiment/details.h"
#include "core/experiment/engine.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <Eigen/LU>
#include <deque>
#include <rapidcheck.h>

namespace stylomap {
namespace {

/// A table with one fold, of which the first texts are the training ones.
struct SmallCase {
    Frequencies table;
    Fold fold;
    std::vector<int> classOf;
    int classes;

    SmallCase(int texts, int features, int training, int classCount,
              const std::function<double(int, int)>& count)
        : classes(classCount) {
        table.values.reset(features, texts);
        for (int text = 0; text < texts; ++text) {
            table.sizes.push_back(1000 + (10 * text));
            classOf.push_back(text % classes);
            fold.training.push_back(text < training ? 1 : 0);
            if (text >= training) {
                fold.scored.push_back(text);
            }
            for (int feature = 0; feature < features; ++feature) {
                table.values(feature, text) = count(text, feature) / table.sizes.back();
            }
        }
    }

    [[nodiscard]] std::string predict(Classifier& classifier, int features) const {
        Predictions predictions(1, table.texts());
        classifier.predict({table, fold.training, {&fold, 1}, classOf, classes, {&features, 1}, Job(1)},
                           predictions);
        std::string given;
        for (const int text : fold.scored) {
            given += std::to_string(predictions(0, text));
        }
        return given;
    }
};

/// The same formula as in reference_values.py.
SmallCase referenceCase() {
    return {42, 24, 12, 3, [](int text, int feature) {
                return (((text * text * 31) + (feature * feature * 17) + (text * feature * 13) + (text * 7)) %
                        23) +
                       (feature % 3 == text % 3 ? 6 : 0);
            }};
}

std::string rdaByItsFormula(const SmallCase& small, int features) {
    constexpr int training = 12;
    Eigen::MatrixXd z = Eigen::MatrixXd::NullaryExpr(
        small.table.texts(), features, [&](Eigen::Index text, Eigen::Index feature) {
            return small.table.values(static_cast<int>(feature), static_cast<int>(text));
        });
    for (auto column : z.colwise()) {
        column.array() -= column.head(training).mean();
        column /= std::sqrt(column.head(training).squaredNorm() / (training - 1));
    }
    Eigen::MatrixXd means = Eigen::MatrixXd::Zero(3, features);
    for (int text = 0; text < training; ++text) {
        means.row(text % 3) += z.row(text) / 4;
    }
    Eigen::MatrixXd pooled = Eigen::MatrixXd::Zero(features, features);
    for (int text = 0; text < training; ++text) {
        pooled += (z.row(text) - means.row(text % 3)).transpose() * (z.row(text) - means.row(text % 3)) /
                  (training - 3);
    }
    const Eigen::MatrixXd inverse = ((pooled + Eigen::MatrixXd::Identity(features, features)) / 2).inverse();
    std::string given;
    for (const int text : small.fold.scored) {
        const Eigen::MatrixXd gaps = means.rowwise() - z.row(text);
        Eigen::Index nearest = 0;
        (gaps * inverse * gaps.transpose()).diagonal().minCoeff(&nearest);
        given += std::to_string(nearest);
    }
    return given;
}

std::vector<std::vector<Tally>> talliesOf(const Grid& grid) {
    std::vector<std::vector<Tally>> tallies;
    tallies.reserve(grid.cells.size());
    for (const Cell& cell : grid.cells) {
        tallies.push_back(cell.tallies);
    }
    return tallies;
}

/// Few dimensions and a coarse lattice give coincident and collinear points. Some texts are left out, and the
/// others are not always in order.
struct RandomDuel {
    explicit RandomDuel(int count) : points(count) {
        const int dimensions = *rc::gen::element(1, 2, 5, 40, 200);
        const int coarseness = *rc::gen::element(2, 1000);
        Random random{*rc::gen::arbitrary<uint64_t>()};
        const int all = points + 10;
        Eigen::MatrixXd x = Eigen::MatrixXd::NullaryExpr(
            all, dimensions, [&] { return 3.0 * random.below(coarseness) / coarseness; });
        products = x * x.transpose();
        triangle.reset(1, all);
        for (int row = 0; row < all; ++row) {
            std::copy_n(products.col(row).data(), row + 1, triangle.row(0, row));
        }
        gram = {triangle.row(0, 0), triangle.starts()};
        members = indices(all);
        random.shuffle(members);
        members.resize(points);
        if (*rc::gen::arbitrary<bool>()) {
            std::ranges::sort(members);
        }
        problem.points = members;
    }

    /// For every text.
    [[nodiscard]] Eigen::ArrayXd decisions(const Eigen::VectorXd& coefficients, double bias) const {
        Eigen::ArrayXd sums = Eigen::ArrayXd::Constant(products.rows(), bias);
        for (int point = 0; point < points; ++point) {
            sums += coefficients[point] * products.col(members[point]).array();
        }
        return sums;
    }

    int points;
    Eigen::MatrixXd products;
    Triangles triangle;
    Gram gram{};
    std::vector<int> members;
    TwoClassProblem problem{gram, {}, *rc::gen::inRange(1, points), *rc::gen::element(0.01, 1.0, 10.0)};
};

/// Classes of any sizes in a ClassGram, with each two as a duel.
struct RandomClasses {
    RandomClasses() {
        for (int classes = *rc::gen::inRange(2, 6); classes > 0; --classes) {
            starts.push_back(starts.back() + *rc::gen::element(1, 3, 16, 45, 150));
        }
        const int texts = starts.back();
        const int coarseness = *rc::gen::element(2, 1000);
        const double outlying = *rc::gen::element(1, 5); // as very short poems are
        Random random{*rc::gen::arbitrary<uint64_t>()};
        table.reset(*rc::gen::element(1, 2, 5, 40, 200), texts);
        for (int feature = 0; feature < table.rows(); ++feature) {
            for (int text = 0; text < texts; ++text) {
                table(feature, text) = (text % 30 == 0 ? outlying : 1) * random.below(coarseness);
            }
        }
        gram.reset(table, indices(texts), starts);
        gram.growTo(table.rows(), Job());
        for (int second = 0; second + 1 < countOf(starts); ++second) {
            for (int first = 0; first < second; ++first) {
                problems.push_back({starts[first], starts[first + 1] - starts[first], starts[second],
                                    starts[second + 1] - starts[second], nullptr});
                problems.back().coefficients = coefficients.emplace_back(problems.back().points()).data();
            }
        }
    }

    void requireOptimum(const SmoProblem& problem) const {
        const std::span<const float> own(problem.coefficients, problem.points());
        const auto placeOf = [&](int point) {
            return point < problem.positives ? problem.first + point
                                             : problem.second + point - problem.positives;
        };
        RC_ASSERT(std::abs(std::accumulate(own.begin(), own.end(), 0.0)) < 1e-3 * cost);
        for (int point = 0; point < problem.points(); ++point) {
            double decision = problem.bias;
            double slack = 1e-3; // and what single precision does to the terms
            for (int other = 0; other < problem.points(); ++other) {
                const double term = own[other] * gram(placeOf(point), placeOf(other));
                decision += term;
                slack += 8 * std::abs(term) * std::numeric_limits<float>::epsilon();
            }
            const double label = point < problem.positives ? 1 : -1;
            const double share = own[point] * label / cost;
            RC_ASSERT(share >= 0 && share < 1 + 1e-4);
            RC_ASSERT(share > 1 - 1e-4 || decision * label > 1 - slack);
            RC_ASSERT(share == 0 || decision * label < 1 + slack);
        }
    }

    std::vector<int> starts{0};
    Matrix table;
    ClassGram gram;
    std::deque<std::vector<float>> coefficients;
    std::vector<SmoProblem> problems;
    double cost = *rc::gen::element(0.01, 1.0, 10.0);
};

} // namespace

class ClassifiersTest : public QObject {
    Q_OBJECT

private slots:
    void matchScikitLearn() {
        const std::vector<std::array<std::string, 3>> expected{
            {"knn", "010110022102122120020021102002", "012011012002120120110122012112"},
            {"nsc", "010012022222110121010020100012", "012012020212120110110022012012"},
            {"naive-bayes", "010002022022110121000020100012", "012012012002120122010022002012"},
            {"svm", "010000022222000020002000002002", "012012012012112112110111012012"}};
        for (const auto& [name, atSix, atAll] : expected) {
            const std::unique_ptr<Classifier> classifier = makeClassifier({QString::fromStdString(name)});
            QCOMPARE(referenceCase().predict(*classifier, 6), atSix);
            QCOMPARE(referenceCase().predict(*classifier, 24), atAll);
        }
    }

    void rdaMatchesItsFormula() {
        for (const int features : {3, 6, 24}) {
            QCOMPARE(referenceCase().predict(*makeClassifier({"rda"}), features),
                     rdaByItsFormula(referenceCase(), features));
        }
    }

    void aTieGoesToTheFirstClass() {
        const SmallCase same(8, 5, 6, 3, [](int text, int) { return 1000 + (10 * text); });
        for (const char* name : {"delta", "cosine-delta", "canberra", "nsc", "rda"}) {
            QCOMPARE(same.predict(*makeClassifier({name}), 5), "00");
        }
    }

    void theMarginSolverAgreesWithLibsvmWheneverItCertifies() {
        int certified = 0;
        int declined = 0;
        QVERIFY(rc::check([&] {
            const RandomDuel duel(*rc::gen::inRange(2, mostPointsOnMargin + 1));
            Eigen::VectorXd fast(duel.points);
            const std::optional<double> bias = solveOnMargin(duel.problem, fast.data());
            ++(bias ? certified : declined);
            if (!bias) {
                return;
            }
            Eigen::VectorXd slow(duel.points);
            const double slowBias = solveWithLibsvm(duel.problem, slow.data());
            RC_ASSERT((duel.decisions(fast, *bias) - duel.decisions(slow, slowBias)).abs().maxCoeff() < 1e-3);
        }));
        QVERIFY(certified > 30 && declined > 10);
    }

    void smoMeetsTheConditionsOfTheOptimumAloneAndInCompany() {
        SmoSolver solver;
        QVERIFY(rc::check([&] {
            RandomClasses classes;
            solver.solve(classes.gram, classes.cost, classes.problems);
            for (const SmoProblem& problem : classes.problems) {
                classes.requireOptimum(problem);
            }
            std::vector<float> coefficients(classes.problems.back().points());
            SmoProblem alone = classes.problems.back();
            alone.coefficients = coefficients.data();
            SmoSolver().solve(classes.gram, classes.cost, {&alone, 1});
            RC_ASSERT(coefficients == classes.coefficients.back() &&
                      alone.bias == classes.problems.back().bias);
        }));
    }

    void manyTextsGetLibsvmsPredictionsButForCloseCalls_data() {
        QTest::addColumn<std::vector<int>>("works");
        QTest::newRow("large classes") << std::vector(4, 40);
        QTest::newRow("many small classes") << std::vector(40, 4);
        QTest::newRow("unequal classes") << std::vector{2, 70, 3, 40, 5, 25, 15};
    }

    void manyTextsGetLibsvmsPredictionsButForCloseCalls() {
        QFETCH(const std::vector<int>, works);
        std::vector<NamedText> texts;
        for (int author = 0; author < countOf(works); ++author) {
            for (int work = 0; work < works[author]; ++work) {
                texts.push_back({MadeUpCorpus::textName(author, work),
                                 MadeUpCorpus{.words = 400, .style = 0.2}.text(author, work)});
            }
        }
        const Corpus corpus = corpusOfTexts(texts);
        GridSpec spec;
        spec.rows = {100, wholeText};
        spec.columns = {10, 50, 400};
        spec.iterations = 1;
        for (const Protocol protocol : {Protocol::Stratified, Protocol::LeaveOneOut}) {
            spec.protocol = protocol;
            const Grid fast = Engine(corpus).compute(spec, Job());
            const Grid exact = Engine(corpus, makeReferenceSvm).compute(spec, Job());
            int different = 0;
            for (size_t cell = 0; cell < fast.cells.size(); ++cell) {
                QCOMPARE(fast.cells[cell].tallies.size(), 160U);
                for (int text = 0; text < 160; ++text) {
                    different +=
                        static_cast<int>(fast.cells[cell].tallies[text] != exact.cells[cell].tallies[text]);
                }
            }
            QVERIFY2(different <= 3, qPrintable(QString::number(different))); // of 960
        }
    }

    void aClassGramHasTheDistancesBetweenZScores() {
        constexpr int texts = 301;
        constexpr int features = 600;
        const std::vector starts{0, 7, 7, 270, 290};
        Random random{1};
        Matrix table(features, texts);
        for (int k = 0; k < features; ++k) {
            for (int text = 0; text < texts; ++text) { // the first hardly vary, and the last are rare
                table(k, text) =
                    (k < 5 ? 1000 : 0) + (random.below(1 + (k / 40)) == 0 ? 1.0 / (1 + random.below(99)) : 0);
            }
        }
        std::vector<int> order = indices(texts);
        random.shuffle(order);
        Eigen::MatrixXd z =
            Eigen::MatrixXd::NullaryExpr(texts, features, [&](Eigen::Index place, Eigen::Index k) {
                return table(static_cast<int>(k), order[place]);
            });
        for (auto column : z.colwise()) {
            column.array() -= column.head(starts.back()).mean();
            column /= std::sqrt(column.head(starts.back()).squaredNorm() / (starts.back() - 1));
        }
        for (const QString& set : instructionSets()) {
            restrictInstructionSet(set);
            ClassGram gram;
            gram.reset(table, order, starts);
            gram.growTo(7, Job());
            gram.growTo(features, Job());
            for (int a = 0; a < texts; a += 5) {
                for (int b = 0; b < a; ++b) {
                    VERIFY_NEAR((gram(a, a) + gram(b, b) - (2 * gram(a, b))) /
                                    (z.row(a) - z.row(b)).squaredNorm(),
                                1, 1e-5);
                }
            }
            QVERIFY(gram.row(7)[269] == gram.row(269)[7]);
        }
        restrictInstructionSet({});
    }

    void manyShortTextsGetTheSamePredictionsHoweverTheyAreComputed() {
        const Corpus corpus = MadeUpCorpus{.authors = 7, .works = 90, .words = 120, .style = 0.3}.inMemory();
        GridSpec spec;
        spec.rows = {60};
        spec.columns = {50, 150, 400};
        spec.iterations = 1;
        const Grid best = Engine(corpus).compute(spec, Job(1));
        QVERIFY(talliesOf(Engine(corpus).compute(spec, Job(5))) == talliesOf(best));
        spec.columns = {150};
        for (const QString& set : instructionSets()) {
            restrictInstructionSet(set);
            QVERIFY2(Engine(corpus).compute(spec, Job()).at(0, 0).tallies == best.at(0, 1).tallies,
                     qPrintable(set));
        }
        restrictInstructionSet({});
    }

    void theFastSvmGivesLibsvmsPredictions_data() {
        QTest::addColumn<int>("works");
        QTest::addColumn<double>("style");
        QTest::addColumn<double>("cost");
        QTest::newRow("three works") << 3 << 0.2 << 1.0;
        QTest::newRow("many works") << 12 << 0.2 << 1.0;

        QTest::newRow("no style") << 4 << 0.0 << 1.0;
        QTest::newRow("small C") << 3 << 0.2 << 0.001;
    }

    void theFastSvmGivesLibsvmsPredictions() {
        QFETCH(const int, works);
        QFETCH(const double, style);
        QFETCH(const double, cost);
        const Corpus corpus = MadeUpCorpus{.authors = 5, .works = works, .style = style}.inMemory();
        for (const Protocol protocol : {Protocol::Stratified, Protocol::LeaveOneOut}) {
            GridSpec spec;
            spec.protocol = protocol;
            spec.classifier.cost = cost;
            spec.rows = {300, wholeText};
            spec.columns = {3, 10, 50, 400};
            spec.iterations = 4;
            QVERIFY(talliesOf(Engine(corpus).compute(spec, Job())) ==
                    talliesOf(Engine(corpus, makeReferenceSvm).compute(spec, Job())));
        }
    }

    void aProlificAuthorDoesNotTakeTheOthersTexts() {
        const MadeUpCorpus made{.words = 2000, .style = 0.35};
        std::vector<NamedText> texts;
        for (int author = 0; author < 9; ++author) {
            for (int work = 0; work < (author == 4 ? 40 : 2); ++work) {
                texts.push_back({MadeUpCorpus::textName(author, work), made.text(author, work)});
            }
        }
        const Corpus corpus = corpusOfTexts(texts);
        GridSpec spec;
        spec.rows = {wholeText};
        spec.columns = {400};
        spec.iterations = 2;
        const Grid stratified = Engine(corpus).compute(spec, Job());
        spec.protocol = Protocol::LeaveOneOut;
        const Grid asInThePaper = Engine(corpus).compute(spec, Job());
        QVERIFY(meanRecallOf(stratified, stratified.at(0, 0)) > 0.7);
        QVERIFY(stratified.confusionOf(stratified.at(0, 0)).recall(4) > 0.7);
        VERIFY_NEAR(meanRecallOf(asInThePaper, asInThePaper.at(0, 0)), 1.0 / 9, 1e-9);

        const Grid balanced = Engine(made.inMemory()).compute(spec, Job());
        QVERIFY(std::isnan(meanRecallOf(balanced, balanced.at(0, 0))));
    }

    void everyVectorPathGivesTheSamePredictions() {
        const Corpus corpus = MadeUpCorpus{.authors = 11, .style = 0.15}.inMemory();
        QVERIFY(instructionSets().size() >= 2);
        for (const Choice& kind : classifierKinds()) {
            GridSpec spec;
            spec.classifier.name = kind.name;
            spec.rows = {500};
            spec.columns = {7, 150, 400};
            spec.iterations = 3;
            for (const Protocol protocol : {Protocol::Stratified, Protocol::LeaveOneOut}) {
                spec.protocol = protocol;
                restrictInstructionSet({});
                const auto best = talliesOf(Engine(corpus).compute(spec, Job()));
                for (const QString& set : instructionSets()) {
                    restrictInstructionSet(set);
                    QCOMPARE(instructionSets(), QStringList{set});
                    QVERIFY2(talliesOf(Engine(corpus).compute(spec, Job())) == best,
                             qPrintable(set + ' ' + kind.name));
                }
            }
        }
        restrictInstructionSet({});
    }
};

const bool classifiersRegistered = registerTest<ClassifiersTest>("classifiers");

} // namespace stylomap

#include "classifiers_test.moc"
