#include "core/base/numbers.h"
#include "core/classify/fold_grams.h"

#include <Eigen/Cholesky>

namespace stylomap {
namespace {

/// Regularised discriminant analysis (Guo, Hastie and Tibshirani 2007) on z-scores. The class wins whose mean
/// m is nearest by (z - m)ᵀ Σ⁻¹ (z - m), where Σ = (S + I) / 2 and S is the pooled covariance within classes.
///
/// With R the training texts less their class means, S = RᵀR / f on f degrees of freedom. Woodbury's identity
/// turns the distance into 2 (|d|² - (Rd)ᵀ (f I + RRᵀ)⁻¹ Rd) for d = z - m, which needs only dot products.
class Discriminant : public Classifier {
public:
    void predict(const Task& task, Predictions& predictions) override {
        m_grams.forEach(task, [&](int fold, int column, const Gram& gram) {
            listTraining(task, task.folds[fold]);
            const std::vector<int>& scored = task.folds[fold].scored;
            const Eigen::MatrixXd distances = distancesToMeans(gram, scored);
            for (int index = 0; index < countOf(scored); ++index) {
                Eigen::Index nearest = 0;
                distances.col(index).minCoeff(&nearest);
                predictions(column, scored[index]) = m_classes[nearest].id;
            }
        });
    }

private:
    /// A class's stretch of m_training.
    struct Members {
        int id;
        int first;
        int count;
    };

    void listTraining(const Task& task, const Fold& fold) {
        m_training.clear();
        m_classes.clear();
        int id = 0;
        for (const std::vector<int>& texts : task.trainingByClass(fold)) {
            if (!texts.empty()) {
                m_classes.push_back({id, countOf(m_training), countOf(texts)});
            }
            m_training.insert(m_training.end(), texts.begin(), texts.end());
            ++id;
        }
    }

    /// Takes each class's mean row from its rows, and returns those means.
    [[nodiscard]] Eigen::MatrixXd centreRows(Eigen::MatrixXd& products) const {
        Eigen::MatrixXd means(countOf(m_classes), products.cols());
        for (int index = 0; index < countOf(m_classes); ++index) {
            auto rows = products.middleRows(m_classes[index].first, m_classes[index].count);
            means.row(index) = rows.colwise().mean();
            rows.rowwise() -= means.row(index);
        }
        return means;
    }

    [[nodiscard]] Eigen::MatrixXd productsWith(const Gram& gram, const std::vector<int>& texts) const {
        return Eigen::MatrixXd::NullaryExpr(
            countOf(m_training), countOf(texts),
            [&](Eigen::Index a, Eigen::Index b) { return gram(m_training[a], texts[b]); });
    }

    /// A row a class and a column a scored text, less what is the same for all classes.
    [[nodiscard]] Eigen::MatrixXd distancesToMeans(const Gram& gram, const std::vector<int>& scored) const {
        Eigen::MatrixXd residualProducts = productsWith(gram, m_training);
        Eigen::MatrixXd residualsByMeans = centreRows(residualProducts).transpose();
        const Eigen::VectorXd meanLengths = centreRows(residualsByMeans).diagonal();
        residualProducts.transposeInPlace();
        std::ignore = centreRows(residualProducts);
        residualProducts.diagonal().array() += std::max(countOf(m_training) - countOf(m_classes), 1);
        const Eigen::LLT<Eigen::MatrixXd> factor(residualProducts);

        Eigen::MatrixXd residualsByScored = productsWith(gram, scored);
        Eigen::MatrixXd distances = -2 * centreRows(residualsByScored);
        factor.matrixL().solveInPlace(residualsByMeans);
        factor.matrixL().solveInPlace(residualsByScored);
        distances.noalias() += 2 * residualsByMeans.transpose() * residualsByScored;
        distances.colwise() += meanLengths - residualsByMeans.colwise().squaredNorm().transpose();
        return distances;
    }

    FoldGrams m_grams;
    std::vector<int> m_training; ///< class by class
    std::vector<Members> m_classes;
};

} // namespace

std::unique_ptr<Classifier> makeRda(const ClassifierSetting& /*setting*/) {
    return std::make_unique<Discriminant>();
}

} // namespace stylomap
