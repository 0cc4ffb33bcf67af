#include "core/base/numbers.h"
#include "core/classify/classifier.h"
#include "core/measures/scaling.h"

#include <Eigen/Core>

namespace stylomap {
namespace {

/// Nearest shrunken centroids (Tibshirani, Hastie, Narasimhan and Chu 2002) on z-scores, as scikit-learn's
/// NearestCentroid has them. Class c's centroid moves towards the overall one, at 0, by
///
///     threshold × √(1 / n(c) - 1 / n) × (s + median s),
///
/// where s is the feature's pooled deviation within classes. The nearest in Euclidean distance wins.
class ShrunkenCentroids : public Classifier {
public:
    void predict(const Task& task, Predictions& predictions) override {
        for (const Fold& fold : task.folds) {
            task.job.throwIfCancelled();
            m_scaled.standardise(task.table.values, fold.training);
            const Matrix& scaled = m_scaled.values();
            m_z = Eigen::Map<const Eigen::MatrixXd, 0, Eigen::OuterStride<>>(scaled.row(0), scaled.columns(),
                                                                             scaled.rows(), scaled.stride())
                      .transpose();
            const std::vector<std::vector<int>> members = task.trainingByClass(fold);
            fit(members);
            for (int column = 0; column < countOf(task.columns); ++column) {
                classify(fold, members, m_scaled.keptOf(task.featuresAt(column)));
                for (int index = 0; index < countOf(fold.scored); ++index) {
                    predictions(column, fold.scored[index]) = m_nearest[index].second;
                }
            }
        }
    }

private:
    static constexpr double threshold = 0.5;

    void fit(const std::vector<std::vector<int>>& members) {
        m_centroids.setZero(m_z.rows(), countOf(members));
        m_deviations.setZero(m_z.rows());
        m_trainingTexts = 0;
        int classes = 0;
        for (int ofClass = 0; ofClass < countOf(members); ++ofClass) {
            if (members[ofClass].empty()) {
                continue;
            }
            for (const int text : members[ofClass]) {
                m_centroids.col(ofClass) += m_z.col(text);
            }
            m_centroids.col(ofClass) /= countOf(members[ofClass]);
            for (const int text : members[ofClass]) {
                m_deviations += (m_z.col(text) - m_centroids.col(ofClass)).square();
            }
            m_trainingTexts += countOf(members[ofClass]);
            classes += 1;
        }
        m_deviations = (m_deviations / std::max(m_trainingTexts - classes, 1)).sqrt();
    }

    void classify(const Fold& fold, const std::vector<std::vector<int>>& members, int features) {
        m_margins =
            m_deviations.head(features) + medianOf({m_deviations.data(), m_deviations.data() + features});
        m_nearest.assign(fold.scored.size(), {std::numeric_limits<double>::infinity(), 0});
        for (int ofClass = 0; ofClass < countOf(members); ++ofClass) {
            if (members[ofClass].empty()) {
                continue;
            }
            const double pull =
                threshold * std::sqrt((1.0 / countOf(members[ofClass])) - (1.0 / m_trainingTexts));
            const auto centroid = m_centroids.col(ofClass).head(features);
            m_shrunken = centroid - centroid.min(pull * m_margins).max(-pull * m_margins);
            for (int index = 0; index < countOf(fold.scored); ++index) {
                m_nearest[index] = std::min(
                    m_nearest[index],
                    {(m_z.col(fold.scored[index]).head(features) - m_shrunken).square().sum(), ofClass});
            }
        }
    }

    ScaledTable m_scaled;
    Eigen::ArrayXXd m_z; ///< a column a text
    Eigen::ArrayXXd m_centroids;
    Eigen::ArrayXd m_deviations;
    Eigen::ArrayXd m_margins;
    Eigen::ArrayXd m_shrunken;
    int m_trainingTexts = 0;
    std::vector<std::pair<double, int>> m_nearest;
};

} // namespace

std::unique_ptr<Classifier> makeNsc(const ClassifierSetting& /*setting*/) {
    return std::make_unique<ShrunkenCentroids>();
}

} // namespace stylomap
