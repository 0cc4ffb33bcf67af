#include "core/base/numbers.h"
#include "core/classify/two_class_svm.h"
#include "core/measures/kernels.h"

#include <array>
#include <cmath>

// With more features than texts, nearly every point lies on the margin: w·x + b = y. Taking the first active
// point r as the origin, w = Σ β(i) (x(i) - x(r)), and these conditions are the linear system
//
//     Σ over j of (x(i) - x(r))·(x(j) - x(r)) β(j) = y(i) - y(r).
//
// The multipliers are α = y β, with β(r) = -Σ β. If 0 ≤ α ≤ C, and no other point is inside the margin,
// the Karush-Kuhn-Tucker conditions hold, and this is the optimum. If not, the active set changes.

namespace stylomap {
namespace {

constexpr int mostUnrolled = 8;

/// The linear system for the active points. They are numbered from -1, which is the origin.
struct System {
    const TwoClassProblem& problem;
    std::span<const int> active;
    double atOrigin = product(-1, -1);

    [[nodiscard]] double product(int i, int j) const {
        return problem.gram(problem.points[active[i + 1]], problem.points[active[j + 1]]);
    }
    [[nodiscard]] double label(int i) const { return problem.label(active[i + 1]); }
    /// A tiny pivot means that the points are too close to lying in a smaller space.
    [[nodiscard]] bool isRegular(int i, double pivot) const {
        return pivot > 1e-9 * (product(i, i) + atOrigin);
    }

    /// Writes the coefficients, and returns the bias.
    double finish(std::span<const double> beta, const double* toOrigin, double* coefficients) const {
        double bias = label(-1);
        double sum = 0;
#pragma GCC unroll 8
        for (int i = countOf(beta) - 1; i >= 0; --i) {
            coefficients[active[i + 1]] = beta[i];
            sum += beta[i];
            bias -= beta[i] * toOrigin[i];
        }
        coefficients[active[0]] = -sum;
        return bias;
    }
};

/// By LDLᵀ, unrolled: a grid has millions of these.
template <int Size>
std::optional<double> solveSmall(const TwoClassProblem& problem, std::span<const int> active,
                                 double* coefficients) {
    const System system{problem, active};
    double lower[Size][Size];
    std::array<double, Size> scaled, inversePivots, toOrigin, beta; // NOLINT(readability-isolate-declaration)
    bool regular = true;
#pragma GCC unroll 8
    for (int i = 0; i < Size; ++i) {
        toOrigin[i] = system.product(i, -1) - system.atOrigin;
        double pivot = system.product(i, i) - system.atOrigin - (2 * toOrigin[i]);
        beta[i] = system.label(i) - system.label(-1);
#pragma GCC unroll 8
        for (int j = 0; j < i; ++j) {
            scaled[j] = system.product(i, j) - system.atOrigin - toOrigin[i] - toOrigin[j];
            for (int k = 0; k < j; ++k) {
                scaled[j] -= scaled[k] * lower[j][k];
            }
            lower[i][j] = scaled[j] * inversePivots[j];
            pivot -= scaled[j] * lower[i][j];
            beta[i] -= lower[i][j] * beta[j];
        }
        regular &= system.isRegular(i, pivot);
        inversePivots[i] = 1 / pivot;
    }
#pragma GCC unroll 8
    for (int i = Size - 1; i >= 0; --i) {
        beta[i] *= inversePivots[i];
        for (int j = Size - 1; j > i; --j) {
            beta[i] -= lower[j][i] * beta[j];
        }
    }
    return regular ? std::optional(system.finish(beta, toOrigin.data(), coefficients)) : std::nullopt;
}

/// The same steps in vectors, which pay from about eight points.
std::optional<double> solveLarge(const TwoClassProblem& problem, std::span<const int> active,
                                 double* coefficients) {
    const System system{problem, active};
    const int size = countOf(active) - 1;
    thread_local Matrix upper;
    upper.reset(size, size + 1);
    // NOLINTNEXTLINE(readability-isolate-declaration)
    std::array<double, mostPointsOnMargin> inversePivots, toOrigin, beta;
    for (int i = 0; i < size; ++i) {
        toOrigin[i] = system.product(i, -1) - system.atOrigin;
        upper(i, i) = system.product(i, i) - system.atOrigin - (2 * toOrigin[i]);
        upper(i, size) = system.label(i) - system.label(-1);
        for (int j = 0; j < i; ++j) {
            upper(j, i) = system.product(i, j) - system.atOrigin - toOrigin[i] - toOrigin[j];
        }
    }
    eliminateRows(upper, inversePivots.data());
    for (int i = size - 1; i >= 0; --i) {
        if (!system.isRegular(i, upper(i, i))) {
            return std::nullopt;
        }
        double own = upper(i, size) * inversePivots[i];
        for (int j = size - 1; j > i; --j) {
            own -= upper(i, j) * inversePivots[i] * beta[j];
        }
        beta[i] = own;
    }
    return system.finish(std::span(beta).first(size), toOrigin.data(), coefficients);
}

template <size_t... Sizes>
constexpr auto solversBySize(std::index_sequence<Sizes...> /*sizes*/) {
    return std::array{solveLarge, solveSmall<Sizes + 1>...};
}

/// The inactive point that is deepest inside the margin; -1 if there is none.
int deepestIntruder(const TwoClassProblem& problem, std::span<const int> active, const double* coefficients,
                    double bias) {
    int deepest = -1;
    double least = 1 - 1e-9;
    for (int point = 0; point < countOf(problem.points); ++point) {
        if (coefficients[point] != 0) {
            continue;
        }
        double decision = bias;
        for (const int other : active) {
            decision += coefficients[other] * problem.gram(problem.points[point], problem.points[other]);
        }
        if (decision * problem.label(point) < least) {
            least = decision * problem.label(point);
            deepest = point;
        }
    }
    return deepest;
}

} // namespace

std::optional<double> solveOnMargin(const TwoClassProblem& problem, double* coefficients) {
    constexpr auto solvers = solversBySize(std::make_index_sequence<mostUnrolled - 1>());
    const int points = countOf(problem.points);
    std::array<int, mostPointsOnMargin> active; // NOLINT(cppcoreguidelines-pro-type-member-init)
    int count = points;
    std::iota(active.data(), active.data() + points, 0);
    for (int round = 0; round < 10 + (points / 2) && count >= 2; ++round) {
        const std::optional<double> bias = solvers[count <= mostUnrolled ? count - 1 : 0](
            problem, std::span(active).first(count), coefficients);
        if (!bias) {
            return std::nullopt;
        }
        int kept = 0;
        double largest = 0;
        for (int index = 0; index < count; ++index) {
            const int point = active[index];
            const double multiplier = coefficients[point] * problem.label(point);
            active[kept] = point;
            kept += static_cast<int>(multiplier > 0);
            coefficients[point] *= static_cast<double>(multiplier > 0);
            largest = std::max(largest, multiplier);
        }
        if (std::exchange(count, kept) != kept) {
            continue;
        }
        const int intruder =
            count < points ? deepestIntruder(problem, std::span(active).first(count), coefficients, *bias)
                           : -1;
        if (intruder < 0) {
            return largest <= problem.cost ? bias : std::nullopt;
        }
        active[count++] = intruder;
    }
    return std::nullopt;
}

std::optional<double> solveOnMargin(const ClassGram& gram, std::span<const int> points, int positives,
                                    double cost, float* coefficients) {
    constexpr int most = mostPointsOnMargin;
    if (points.size() > most) {
        return std::nullopt;
    }
    // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init)
    std::array<double, most*(most + 1) / 2> triangle;
    std::array<ptrdiff_t, most> starts;
    std::array<int, most> numbers;
    std::array<double, most> exact;
    // NOLINTEND(cppcoreguidelines-pro-type-member-init)
    for (int i = 0, next = 0; i < countOf(points); ++i) {
        numbers[i] = i;
        starts[i] = next;
        for (const int other : points.first(i + 1)) {
            triangle[next++] = gram.row(points[i])[other];
        }
    }
    const std::optional<double> bias = solveOnMargin(
        {{triangle.data(), starts.data()}, std::span(numbers).first(points.size()), positives, cost},
        exact.data());
    std::copy_n(exact.begin(), bias ? points.size() : 0, coefficients);
    return bias;
}

} // namespace stylomap
