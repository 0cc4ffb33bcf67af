#pragma once

// Ridge regression from cosines to authors, and what it would be without some of its examples.

#include "core/attribute/view_space.h"

#include <Eigen/Core>

namespace stylomap {

/// Its scores are in deviations above what the held-out works of other authors score, which keeps authors
/// with few texts level with the prolific.
struct RidgeFit {
    Eigen::MatrixXd multipliers; ///< a row an example, a column an author
    Eigen::RowVectorXd strangerMeans;
    Eigen::RowVectorXd strangerDeviations;

    [[nodiscard]] Eigen::RowVectorXd standardised(const Eigen::RowVectorXd& scores) const {
        return (scores - strangerMeans).cwiseQuotient(strangerDeviations);
    }
};

class DualRidge {
public:
    /// `cosines` is as ViewSpace gives it.
    DualRidge(Matrix cosines, const Examples& examples, const Job& job);

    /// Without the examples from `first` to before `end`, which are whole folds or none.
    [[nodiscard]] RidgeFit fitWithout(int first, int end) const;
    /// Of a row of the cosines.
    [[nodiscard]] Eigen::RowVectorXd scoresOf(int row, const RidgeFit& fit) const;

private:
    void standardise(RidgeFit& fit, const Eigen::MatrixXd& heldOut, int first, int end) const;

    Matrix m_cosines;
    const Examples& m_examples;
    Eigen::MatrixXd m_targets;
    Eigen::MatrixXd m_inverse;
    Eigen::MatrixXd m_multipliers;
};

} // namespace stylomap
