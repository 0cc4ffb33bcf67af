#include "core/attribute/dual_ridge.h"

#include "core/base/numbers.h"

#include <Eigen/Cholesky>

#include <mutex>

// In the dual form, with cosines K and targets Y, the multipliers are α = A Y, where A is the inverse of
// K + 1 + λ / weight; the 1 gives an intercept. Leaving out examples H needs no new fit. By the inverse of a
// partitioned matrix, with δ = A(H,H)⁻¹ α(H), they then score Y(H) − δ, the multipliers become α − A(·,H) δ,
// and the inverse A − A(·,H) A(H,H)⁻¹ A(H,·).

namespace stylomap {
namespace {

constexpr double ridgePenalty = 0.1;

} // namespace

DualRidge::DualRidge(Matrix cosines, const Examples& examples, const Job& job)
    : m_cosines(std::move(cosines)), m_examples(examples) {
    // Eigen would cut its sums to fit this processor's caches, and so round differently on another.
    static std::once_flag fixed;
    std::call_once(fixed, [] { Eigen::setCpuCacheSizes(32U << 10U, 512U << 10U, 4U << 20U); });

    const int count = m_cosines.columns();
    Eigen::MatrixXd system = Eigen::MatrixXd::Zero(count, count);
    m_targets.setConstant(count, examples.authors, -1.0 / examples.authors);
    for (int example = 0; example < count; ++example) {
        for (int other = 0; other <= example; ++other) {
            m_cosines(other, example) = m_cosines(example, other);
            system(example, other) = m_cosines(example, other) + 1;
        }
        system(example, example) += ridgePenalty / examples.weights[example];
        m_targets(example, examples.authorOf[example]) += 1;
    }
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> inPlace(system);
    // The lower triangle of the inverse needs only the factor's corner, which saves two thirds of the work.
    m_inverse.setIdentity(count, count);
    constexpr int panel = 128;
    job.forEach((count + panel - 1) / panel, [&](int index, int) {
        const int rest = count - (index * panel);
        const auto factor = system.bottomRightCorner(rest, rest);
        auto columns = m_inverse.block(count - rest, count - rest, rest, std::min(panel, rest));
        factor.triangularView<Eigen::Lower>().solveInPlace(columns);
        factor.transpose().triangularView<Eigen::Upper>().solveInPlace(columns);
    });
    m_inverse.triangularView<Eigen::StrictlyUpper>() = m_inverse.transpose();
    m_multipliers = m_inverse * m_targets;
}

RidgeFit DualRidge::fitWithout(int first, int end) const {
    const int count = m_cosines.columns();
    RidgeFit fit{m_multipliers, {}, {}};
    Eigen::MatrixXd lost = m_inverse.middleRows(first, end - first); // its square is what the inverse loses
    if (end > first) {
        const Eigen::LLT<Eigen::MatrixXd> own(m_inverse.block(first, first, end - first, end - first));
        fit.multipliers -= lost.transpose() * own.solve(m_multipliers.middleRows(first, end - first));
        own.matrixL().solveInPlace(lost);
    }
    Eigen::MatrixXd heldOut = m_targets;
    for (int start = 0, size = 0; start < count; start += size) {
        size = static_cast<int>(std::ranges::upper_bound(m_examples.foldOf, m_examples.foldOf[start]) -
                                m_examples.foldOf.begin()) -
               start;
        if (start < first || start >= end) {
            const Eigen::MatrixXd block =
                m_inverse.block(start, start, size, size) -
                (lost.middleCols(start, size).transpose() * lost.middleCols(start, size));
            heldOut.middleRows(start, size) -= block.llt().solve(fit.multipliers.middleRows(start, size));
        }
    }
    standardise(fit, heldOut, first, end);
    return fit;
}

void DualRidge::standardise(RidgeFit& fit, const Eigen::MatrixXd& heldOut, int first, int end) const {
    fit.strangerMeans.resize(m_examples.authors);
    Eigen::ArrayXd variances(m_examples.authors);
    for (int author = 0; author < m_examples.authors; ++author) {
        double weights = 1e-300;
        double sum = 0;
        double squares = 0;
        for (int example = 0; example < heldOut.rows(); ++example) {
            if (m_examples.authorOf[example] != author && (example < first || example >= end)) {
                weights += m_examples.weights[example];
                sum += m_examples.weights[example] * heldOut(example, author);
                squares += m_examples.weights[example] * heldOut(example, author) * heldOut(example, author);
            }
        }
        fit.strangerMeans[author] = sum / weights;
        variances[author] = (squares / weights) - (sum / weights * sum / weights);
    }
    // A deviation from a handful of passages could be near 0 by chance.
    const double total = std::accumulate(variances.begin(), variances.end(), 0.0);
    fit.strangerDeviations =
        (variances + std::max(total / m_examples.authors / m_cosines.columns(), 1e-8)).sqrt();
}

Eigen::RowVectorXd DualRidge::scoresOf(int row, const RidgeFit& fit) const {
    const Eigen::RowVectorXd similarities =
        Eigen::Map<const Eigen::RowVectorXd>(m_cosines.row(row), m_cosines.columns()).array() + 1;
    return fit.standardised(similarities * fit.multipliers);
}

} // namespace stylomap
