#include "core/base/numbers.h"
#include "core/classify/two_class_svm.h"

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

constexpr int mostPoints = 256;
constexpr int mostUnrolled = 8;

/// Solves for the active points by LDLᵀ. `Size` is their number less one, or 0 if known only at run time.
/// Gives nothing if they are too close to lying in a smaller space.
template <int Size>
std::optional<double> solveActive(const TwoClassProblem& problem, std::span<const int> active,
                                  double* coefficients) {
    const int size = Size > 0 ? Size : countOf(active) - 1;
    constexpr size_t room = Size > 0 ? Size : mostPoints;
    std::array<double, room * room>
        lower; // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
    std::array<double, room> scaled, inversePivots, toOrigin, beta; // NOLINT(readability-isolate-declaration)
    const int origin = problem.points[active[0]];
    const double atOrigin = problem.gram(origin, origin);
    bool regular = true;
#pragma GCC unroll 8
    for (int i = 0; i < size; ++i) {
        const int point = problem.points[active[i + 1]];
        double* row = &lower[static_cast<size_t>(i) * size];
        toOrigin[i] = problem.gram(point, origin) - atOrigin;
        const double length = problem.gram(point, point);
        double pivot = length - atOrigin - (2 * toOrigin[i]);
        beta[i] = problem.label(active[i + 1]) - problem.label(active[0]);
#pragma GCC unroll 8
        for (int j = 0; j < i; ++j) {
            scaled[j] =
                problem.gram(point, problem.points[active[j + 1]]) - atOrigin - toOrigin[i] - toOrigin[j];
            for (int k = 0; k < j; ++k) {
                scaled[j] -= scaled[k] * lower[(static_cast<size_t>(j) * size) + k];
            }
            row[j] = scaled[j] * inversePivots[j];
            pivot -= scaled[j] * row[j];
            beta[i] -= row[j] * beta[j];
        }
        regular &= pivot > 1e-9 * (length + atOrigin);
        inversePivots[i] = 1 / pivot;
    }
    double bias = problem.label(active[0]);
    double sum = 0;
#pragma GCC unroll 8
    for (int i = size - 1; i >= 0; --i) {
        beta[i] *= inversePivots[i];
        for (int j = size - 1; j > i; --j) {
            beta[i] -= lower[(static_cast<size_t>(j) * size) + i] * beta[j];
        }
        coefficients[active[i + 1]] = beta[i];
        sum += beta[i];
        bias -= beta[i] * toOrigin[i];
    }
    coefficients[active[0]] = -sum;
    return regular ? std::optional(bias) : std::nullopt;
}

template <size_t... Sizes>
constexpr auto solversBySize(std::index_sequence<Sizes...> /*sizes*/) {
    return std::array{solveActive<Sizes>...};
}

/// The inactive point that is deepest inside the margin, or -1.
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
    constexpr auto solvers = solversBySize(std::make_index_sequence<mostUnrolled>());
    const int points = countOf(problem.points);
    if (points > mostPoints) {
        return std::nullopt;
    }
    std::array<int, mostPoints> active; // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::iota(active.begin(), active.begin() + points, 0);
    int count = points;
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
            count == points ? -1
                            : deepestIntruder(problem, std::span(active).first(count), coefficients, *bias);
        if (intruder < 0) {
            return largest <= problem.cost ? bias : std::nullopt;
        }
        active[count++] = intruder;
    }
    return std::nullopt;
}

} // namespace stylomap
