#include "core/classify/smo_solver.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"

#include <Eigen/Core>
#include <hwy/cache_control.h>

#include <utility>

namespace stylomap {
namespace {

constexpr int mostSteps = 10'000'000;     // where libsvm stops too
constexpr int mostPointsInCompany = 1024; // beyond that, a step is busy enough alone

/// to(column, row) = from(row, column). The last blocks of four overlap the ones before.
void transpose(const Block& source, float* to, ptrdiff_t toStride) {
    const auto [from, fromStride, rows, columns] = source;
    using Stride = Eigen::OuterStride<>;
    if (rows < 4 || columns < 4) {
        Eigen::Map<Eigen::MatrixXf, 0, Stride>(to, rows, columns, Stride(toStride)) =
            Eigen::Map<const Eigen::MatrixXf, 0, Stride>(from, columns, rows, Stride(fromStride)).transpose();
        return;
    }
    for (int i = 0; i < rows; i += 4) {
        for (int j = 0; j < columns; j += 4) {
            const int row = std::min(i, rows - 4);
            const int column = std::min(j, columns - 4);
            Eigen::Matrix4f block = Eigen::Map<const Eigen::Matrix4f, 0, Stride>(
                from + (row * fromStride) + column, Stride(fromStride));
            block.transposeInPlace();
            Eigen::Map<Eigen::Matrix4f, 0, Stride>(to + (column * toStride) + row, Stride(toStride)) = block;
        }
    }
}

Block blockOf(const ClassGram& gram, int firstRow, int rows, int firstColumn, int columns) {
    return {gram.row(firstRow) + firstColumn, gram.strideAt(firstRow), rows, columns};
}

void prefetch(const Block& block) {
    for (int row = 0; row < block.rows; ++row) {
        for (int at = 0; at < block.columns + Floats::lanes - 1; at += Floats::lanes) {
            hwy::Prefetch(block.start + (row * block.stride) + std::min(at, block.columns - 1));
        }
    }
}

} // namespace

void SmoSolver::Room::reset(int points) {
    static_cast<Descent&>(*this) = {};
    stride = Floats::padded(points);
    refuseWhatCannotFit(static_cast<double>(points * stride) * sizeof(float));
    products = forProducts.take(points * stride);
    squares = forValues.take(4 * stride);
    errors = squares + stride;
    roomUp = errors + stride;
    roomDown = roomUp + stride;
    std::fill_n(squares, 4 * stride, 0.0F);
}

void SmoSolver::Bout::start(const ClassGram& gram) {
    const auto [first, positives, second, negatives, coefficients, bias] = *problem;
    const int points = problem->points();
    whole.reset(points);
    // With many more features than points, those are nearly at right angles, and a plain step is right.
    whole.overshoot =
        1 + std::min(1.2F * static_cast<float>(points) / static_cast<float>(gram.features() + 1), 0.45F);
    steps = whole.stepsLeft = 3 * points;

    const ptrdiff_t stride = whole.stride;
    float* upper = whole.products;
    float* lower = upper + (positives * stride);
    copyBlock(blockOf(gram, first, positives, first, positives), upper, stride);
    copyBlock(blockOf(gram, second, negatives, first, positives), lower, stride);
    copyBlock(blockOf(gram, second, negatives, second, negatives), lower + positives, stride);
    transpose({lower, stride, negatives, positives}, upper + positives, stride);
    for (int point = 0; point < points; ++point) {
        whole.squares[point] = upper[point * (stride + 1)];
    }
    std::fill_n(whole.errors, positives, 1.0F);
    std::fill_n(whole.errors + positives, negatives, -1.0F);
    std::fill_n(whole.roomUp, positives, cost);
    std::fill_n(whole.roomDown + positives, negatives, cost);
}

// As libsvm shrinks: a point is settled if it is on a bound, and no other would be a partner for it.
Descent* SmoSolver::Bout::shrink() {

    unsettled.clear();
    for (int point = 0; point < problem->points(); ++point) {
        if ((whole.roomUp[point] > 0 && whole.errors[point] >= whole.errors[whole.falling]) ||
            (whole.roomDown[point] > 0 && whole.errors[point] <= whole.errors[whole.rising])) {
            unsettled.push_back(point);
        }
    }
    const int points = countOf(unsettled);
    whole.isChoosy = true;
    if (3 * points > 2 * problem->points()) {
        steps += whole.stepsLeft = problem->points();
        return &whole;
    }
    part.reset(points);
    part.overshoot = whole.overshoot;
    part.isChoosy = true;
    steps += part.stepsLeft = 20 * points;
    for (int point = 0; point < points; ++point) {
        const int own = unsettled[point];
        const float* row = whole.products + (own * whole.stride);
        std::ranges::transform(unsettled, part.products + (point * part.stride),
                               [&](int other) { return row[other]; });
        part.squares[point] = whole.squares[own];
        part.errors[point] = whole.errors[own];
        part.roomUp[point] = whole.roomUp[own];
        part.roomDown[point] = whole.roomDown[own];
    }
    return &part;
}

Descent* SmoSolver::Bout::unshrink() {
    Eigen::Map<Eigen::ArrayXf> errors(whole.errors, problem->points());
    for (int point = 0; point < countOf(unsettled); ++point) {
        const int own = unsettled[point];
        // The room that began at 0 is β, and the more precise of the two.
        const float change = own < problem->positives ? part.roomDown[point] - whole.roomDown[own]
                                                      : whole.roomUp[own] - part.roomUp[point];
        whole.roomUp[own] = part.roomUp[point];
        whole.roomDown[own] = part.roomDown[point];
        if (change != 0) {
            errors -=
                change * Eigen::Map<Eigen::ArrayXf>(whole.products + (own * whole.stride), errors.size());
        }
    }
    whole.middle = static_cast<float>(part.bias);
    whole.bias += whole.middle;
    steps += whole.stepsLeft = 1; // or the two might disagree for ever on whether it is done
    return &whole;
}

Descent* SmoSolver::Bout::after(const Descent& stopped) {
    steps -= stopped.stepsLeft;
    if (&stopped == &part) {
        return unshrink();
    }
    if (!whole.isOptimal() && steps < mostSteps) {
        return shrink();
    }
    finish();
    return nullptr;
}

void SmoSolver::Bout::finish() {
    using Values = Eigen::Map<Eigen::ArrayXf>;
    const auto [first, positives, second, negatives, coefficients, bias] = *problem;
    Values(coefficients, positives) = Values(whole.roomDown, positives);
    Values(coefficients + positives, negatives) = -Values(whole.roomUp + positives, negatives);
    std::exchange(problem, nullptr)->bias = whole.bias + whole.errors[whole.falling] + (whole.gap() / 2);
}

void SmoSolver::runUntilFewerThan(size_t bouts) {
    while (m_running.size() >= bouts) {
        Descent* stopped = descendUntilOneStops(m_running);
        Bout& bout = *std::ranges::find_if(
            m_bouts, [&](const Bout& one) { return stopped == &one.whole || stopped == &one.part; });
        *std::ranges::find(m_running, stopped) = bout.after(*stopped);
        std::erase(m_running, nullptr);
    }
}

void SmoSolver::solve(const ClassGram& gram, double cost, std::span<SmoProblem> problems) {
    for (SmoProblem& problem : problems) {
        if (problem.points() < mostPointsInCompany / 4) { // these arrive while other duels run
            prefetch(blockOf(gram, problem.second, problem.negatives, problem.first, problem.positives));
        }
        runUntilFewerThan(problem.points() > mostPointsInCompany ? 1 : m_bouts.size());
        Bout& bout = *std::ranges::find(m_bouts, nullptr, &Bout::problem);
        bout.problem = &problem;
        bout.cost = static_cast<float>(cost);
        bout.start(gram);
        m_running.push_back(&bout.whole);
    }
    runUntilFewerThan(1);
}

} // namespace stylomap
