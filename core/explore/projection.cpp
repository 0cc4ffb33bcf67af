#include "core/explore/projection.h"
#include "core/base/memory.h"
#include "core/measures/distances.h"

#include <Eigen/Eigenvalues>

namespace stylomap {
namespace {

/// Transposed, since Eigen keeps columns together.
Eigen::MatrixXd transposedOf(const Matrix& matrix) {
    return Eigen::Map<const Eigen::MatrixXd, 0, Eigen::OuterStride<>>(matrix.row(0), matrix.columns(),
                                                                      matrix.rows(), matrix.stride());
}

/// The points whose dot products come nearest to the given ones.
Projection pointsFrom(const Eigen::MatrixXd& products, int axes) {
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(products);
    const auto texts = static_cast<int>(products.rows());
    const double total = solver.eigenvalues().cwiseMax(0).sum();
    Projection projection{Matrix(texts, axes), std::vector<double>(axes), {}};
    for (int axis = 0; axis < std::min(axes, texts); ++axis) {
        const double variance = solver.eigenvalues()[texts - 1 - axis];
        if (variance <= 1e-12 * total) {
            break;
        }
        const auto direction = solver.eigenvectors().col(texts - 1 - axis);
        const double scale = std::copysign(std::sqrt(variance), direction.maxCoeff() + direction.minCoeff());
        for (int text = 0; text < texts; ++text) {
            projection.points(text, axis) = direction[text] * scale;
        }
        projection.shares[axis] = variance / total;
    }
    return projection;
}

} // namespace

Projection principalComponents(const Matrix& table, PcaBasis basis, int axes) {
    refuseWhatCannotFit(memoryForPairs(table.columns(), table.columns()));
    Eigen::MatrixXd centred = 100 * transposedOf(table);
    for (auto feature : centred.colwise()) {
        const bool varies = feature.maxCoeff() > feature.minCoeff();
        feature.array() -= feature.mean();
        const double deviation = feature.norm() / std::sqrt(static_cast<double>(feature.size() - 1));
        feature *= !varies ? 0 : basis == PcaBasis::Correlation ? 1 / deviation : 1;
    }
    Projection projection = pointsFrom(centred * centred.transpose(), axes);
    const Eigen::MatrixXd points = transposedOf(projection.points);
    projection.loadings.reset(table.rows(), axes);
    for (int axis = 0; axis < axes && projection.shares[axis] > 0; ++axis) {
        const Eigen::RowVectorXd loadings = points.row(axis) * centred / points.row(axis).squaredNorm();
        for (int feature = 0; feature < table.rows(); ++feature) {
            projection.loadings(feature, axis) = loadings[feature];
        }
    }
    return projection;
}

Projection multidimensionalScaling(const Matrix& distances, int axes) {
    Eigen::MatrixXd products = -0.5 * transposedOf(distances).array().square();
    products.rowwise() -= products.colwise().mean().eval();
    products.colwise() -= products.rowwise().mean().eval();
    return pointsFrom(products, axes);
}

Table axesTable(const QString& nameColumn, const QStringList& names, const Matrix& values,
                const QString& axisPrefix) {
    Table table{{nameColumn}, {}};
    for (int axis = 0; axis < values.columns(); ++axis) {
        table.header.append(axisPrefix + QString::number(axis + 1));
    }
    for (int row = 0; row < values.rows(); ++row) {
        QVariantList& cells = table.rows.emplace_back(QVariantList{names[row]});
        for (int axis = 0; axis < values.columns(); ++axis) {
            cells.append(values(row, axis));
        }
    }
    return table;
}

} // namespace stylomap
