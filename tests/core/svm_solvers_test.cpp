// The SVM's solvers and products, held to libsvm and to their formulas.

#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/base/vectors.h"
#include "core/classify/smo_solver.h"
#include "core/classify/two_class_svm.h"
#include "tests/support/testing.h"

#include <Eigen/Core>
#include <deque>
#include <rapidcheck.h>

namespace stylomap {
namespace {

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

class SvmSolversTest : public QObject {
    Q_OBJECT

private slots:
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
};

const bool svmSolversRegistered = registerTest<SvmSolversTest>("svm_solvers");

} // namespace stylomap

#include "svm_solvers_test.moc"
