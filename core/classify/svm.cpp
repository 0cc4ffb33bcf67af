#include "core/base/numbers.h"
#include "core/classify/two_class_svm.h"

namespace stylomap {
namespace {

/// One against one, most votes wins. A duel between two classes is solved only when the vote needs it.
class Svm : public Classifier {
public:
    Svm(double cost, bool libsvmOnly) : m_cost(cost), m_libsvmOnly(libsvmOnly) {}

    void predict(const Task& task, Predictions& predictions) override {
        m_classes = task.classes;
        listTraining(task);
        m_duels.resize(static_cast<size_t>(m_classes) * m_classes);
        m_played.resize(m_duels.size());
        m_toText.resize(task.texts());
        m_points.resize(task.texts());
        m_grams.forEach(task, [&](int fold, int column, const Gram& gram) {
            m_starts = &m_startsByFold[static_cast<size_t>(fold) * (m_classes + 1)];
            m_features = task.featuresAt(column);
            m_usedCoefficients = 0;
            ++m_model;
            for (const int text : task.folds[fold].scored) {
                for (int other = 0; other < task.texts(); ++other) {
                    m_toText[other] = gram(text, other);
                }
                // The last column's winner usually wins again.
                predictions(column, text) = vote(gram, column > 0 ? predictions(column - 1, text) : 0);
            }
        });
    }

private:
    struct Duel {
        uint64_t model = 0; ///< the fold and column that it was solved for
        size_t coefficients = 0;
        double bias = 0;
    };

    void listTraining(const Task& task) {
        const std::vector<int> byClass = orderBy(task.texts(), [&](int text) { return task.classOf[text]; });
        m_training.clear();
        m_startsByFold.clear();
        for (const Fold& fold : task.folds) {
            auto text = byClass.begin();
            for (int ofClass = 0; ofClass <= m_classes; ++ofClass) {
                for (; text != byClass.end() && task.classOf[*text] < ofClass; ++text) {
                    if (fold.training[*text] != 0) {
                        m_training.push_back(*text);
                    }
                }
                m_startsByFold.push_back(m_training.size());
            }
        }
    }

    [[nodiscard]] std::span<const int> trainingOf(int ofClass) const {
        return {m_training.data() + m_starts[ofClass], m_training.data() + m_starts[ofClass + 1]};
    }

    /// The class with the fewest losses so far has won once it has played all others: theirs can only grow.
    int vote(const Gram& gram, int favourite) {
        ++m_vote;
        m_losses.resize(m_classes);
        m_nextRival.assign(m_classes, 0);
        for (int ofClass = 0; ofClass < m_classes; ++ofClass) {
            m_losses[ofClass] = trainingOf(ofClass).empty() ? m_classes : 0;
        }
        for (int leader = favourite;;) {
            playUntilLoss(gram, leader);
            leader = static_cast<int>(std::ranges::min_element(m_losses) - m_losses.begin());
            if (m_nextRival[leader] == m_classes) {
                return leader;
            }
        }
    }

    void playUntilLoss(const Gram& gram, int player) {
        for (int& rival = m_nextRival[player]; rival < m_classes;) {
            const int first = std::min(player, rival);
            const int second = std::max(player, rival++);
            const size_t pair = (static_cast<size_t>(first) * m_classes) + second;
            if (first == second || trainingOf(first).empty() || trainingOf(second).empty() ||
                std::exchange(m_played[pair], m_vote) == m_vote) {
                continue;
            }
            const int loser =
                decision(gram, m_duels[pair], trainingOf(first), trainingOf(second)) > 0 ? second : first;
            ++m_losses[loser];
            if (loser == player) {
                return;
            }
        }
    }

    double decision(const Gram& gram, Duel& duel, std::span<const int> first, std::span<const int> second) {
        if (duel.model != m_model) {
            size_t count = 0;
            for (const int point : first) {
                m_points[count++] = point;
            }
            for (const int point : second) {
                m_points[count++] = point;
            }
            duel = {m_model, std::exchange(m_usedCoefficients, m_usedCoefficients + count), 0};
            if (m_coefficients.size() < m_usedCoefficients) {
                m_coefficients.resize(m_usedCoefficients);
            }
            const TwoClassProblem problem{gram, std::span(m_points).first(count), countOf(first), m_cost,
                                          m_features};
            const std::optional<double> bias =
                m_libsvmOnly ? std::nullopt : solveOnMargin(problem, &m_coefficients[duel.coefficients]);
            duel.bias = bias ? *bias : solveWithLibsvm(problem, &m_coefficients[duel.coefficients]);
        }
        const double* coefficient = &m_coefficients[duel.coefficients];
        double sum = duel.bias;
        for (const int point : first) {
            sum += *coefficient++ * m_toText[point];
        }
        for (const int point : second) {
            sum += *coefficient++ * m_toText[point];
        }
        return sum;
    }

    double m_cost;
    bool m_libsvmOnly;
    FoldGrams m_grams;
    int m_classes = 0;
    std::vector<int> m_training; ///< by fold, then by class
    std::vector<size_t> m_startsByFold;
    const size_t* m_starts = nullptr; ///< the current fold's
    int m_features = 0;               ///< the current column's

    // Counters stand in for clearing the tables below.
    uint64_t m_model = 0;
    uint64_t m_vote = 0;
    std::vector<Duel> m_duels;
    std::vector<uint64_t> m_played;

    std::vector<double> m_coefficients;
    size_t m_usedCoefficients = 0;
    std::vector<double> m_toText;
    std::vector<int> m_points;
    std::vector<int> m_losses;
    std::vector<int> m_nextRival;
};

} // namespace

std::unique_ptr<Classifier> makeSvm(const ClassifierSetting& setting) {
    return std::make_unique<Svm>(setting.cost, false);
}

std::unique_ptr<Classifier> makeReferenceSvm(const ClassifierSetting& setting) {
    return std::make_unique<Svm>(setting.cost, true);
}

} // namespace stylomap
