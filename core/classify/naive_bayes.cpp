#include "core/base/numbers.h"
#include "core/classify/classifier.h"

#include <cmath>

namespace stylomap {
namespace {

/// Multinomial naive Bayes on counts, with add-one smoothing and equal priors. With N(c, k) the count of
/// feature k in class c's training texts, a text with counts x scores Σ x(k) ln((N(c, k) + 1) / Σ (N(c, ·) +
/// 1)).
class NaiveBayes : public Classifier {
public:
    NaiveBayes() {
        for (size_t count = 0; count < m_smallLogs.size(); ++count) {
            m_smallLogs[count] = std::log(static_cast<double>(count) + 1);
        }
    }

    void predict(const Task& task, Predictions& predictions) override {
        const Matrix& table = task.table.values;
        m_counts.reshape(task.texts(), table.rows());
        for (int text = 0; text < task.texts(); ++text) {
            // A frequency table does not say how long its texts were.
            constexpr double nominalSize = 10'000;
            const double size = task.table.sizes[text];
            for (int feature = 0; feature < table.rows(); ++feature) {
                const double count = table(feature, text) * (size > 0 ? size : nominalSize);
                m_counts(text, feature) = count;
            }
        }
        for (const Fold& fold : task.folds) {
            task.job.throwIfCancelled();
            m_best.reset(countOf(task.columns), countOf(fold.scored));
            bool first = true;
            int ofClass = 0;
            for (const std::vector<int>& members : task.trainingByClass(fold)) {
                if (!members.empty()) {
                    scoreClass(task, fold, members, ofClass, std::exchange(first, false), predictions);
                }
                ++ofClass;
            }
        }
    }

private:
    [[nodiscard]] double logOfOneMore(double count) const {
        const auto whole = static_cast<int>(std::min(count, 1e9) + 0.25);
        return std::cmp_less(whole, m_smallLogs.size()) && std::abs(count - whole) < 1e-9
                   ? m_smallLogs[whole]
                   : std::log(count + 1);
    }

    void scoreClass(const Task& task, const Fold& fold, const std::vector<int>& members, int ofClass,
                    bool first, Predictions& predictions) {
        m_classCounts.assign(task.table.features(), 0);
        for (const int text : members) {
            std::ranges::transform(m_classCounts, std::span(m_counts.row(text), m_classCounts.size()),
                                   m_classCounts.begin(), std::plus());
        }
        std::vector<double> sums(fold.scored.size());
        std::vector<double> lengths(fold.scored.size());
        double total = 0;
        for (int column = 0, feature = 0; column < countOf(task.columns); ++column) {
            for (; feature < task.featuresAt(column); ++feature) {
                total += m_classCounts[feature] + 1;
                const double logCount = logOfOneMore(m_classCounts[feature]);
                for (size_t index = 0; index < sums.size(); ++index) {
                    sums[index] += m_counts(fold.scored[index], feature) * logCount;
                    lengths[index] += m_counts(fold.scored[index], feature);
                }
            }
            for (int index = 0; index < countOf(sums); ++index) {
                const double score = sums[index] - (lengths[index] * std::log(std::max(total, 1.0)));
                if (first || score > m_best(column, index)) {
                    m_best(column, index) = score;
                    predictions(column, fold.scored[index]) = ofClass;
                }
            }
        }
    }

    std::array<double, 1024> m_smallLogs{};
    Matrix m_counts; ///< a row a text
    std::vector<double> m_classCounts;
    Matrix m_best;
};

} // namespace

std::unique_ptr<Classifier> makeNaiveBayes(const ClassifierSetting& /*setting*/) {
    return std::make_unique<NaiveBayes>();
}

} // namespace stylomap
