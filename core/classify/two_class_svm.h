#pragma once

// The exact solvers of one duel between two classes. smo_solver.h has the one for many texts.

#include "core/classify/class_gram.h"
#include "core/classify/fold_grams.h"

namespace stylomap {

/// A linear C-SVC between two classes. The first `positives` of the points are of the first class.
struct TwoClassProblem {
    const Gram& gram;
    std::span<const int> points;
    int positives;
    double cost;

    [[nodiscard]] double label(int point) const { return point < positives ? 1 : -1; }
};

// Each solver writes one coefficient a point and returns the bias. A text x then goes to the first class if
// bias + Σ coefficient(i) × gram(x, points[i]) > 0.

constexpr int mostPointsOnMargin = 32;

/// The exact optimum of so few points, or nothing where it cannot be certified.
std::optional<double> solveOnMargin(const TwoClassProblem& problem, double* coefficients);

/// The same for points in rising order. There may be too many.
std::optional<double> solveOnMargin(const ClassGram& gram, std::span<const int> points, int positives,
                                    double cost, float* coefficients);

/// libsvm's answer, at a tolerance of 1e-6.
double solveWithLibsvm(const TwoClassProblem& problem, double* coefficients);

/// An SVM that leaves every problem to libsvm: what the tests and the benchmark hold the fast one to.
std::unique_ptr<Classifier> makeReferenceSvm(const ClassifierSetting& setting);

} // namespace stylomap
