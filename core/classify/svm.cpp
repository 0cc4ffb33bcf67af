#include "core/base/numbers.h"
#include "core/classify/two_class_svm.h"

#include <cmath>

namespace stylomap {
namespace {

/// One against one, most votes wins. A duel between two classes is solved only when the vote needs it.
///
/// The margin lies halfway between the nearest points of two classes' hulls, and the hull of many texts is
/// nearer to any new text than that of few. So an even-handed duel between unequal classes goes by angle: to
/// the class whose nearest point, its α-weighted support vectors, has the larger cosine with the text.
class Svm : public Classifier {
public:
    Svm(double cost, bool libsvmOnly) : m_cost(cost), m_libsvmOnly(libsvmOnly) {}

    void predict(const Task& task, Predictions& predictions) override {
        m_classes = task.classes;
        listTraining(task);
        m_sizes.assign(m_classes, 0);
        for (const int ofClass : task.evenHanded ? task.classOf : std::span<const int>()) {
            ++m_sizes[ofClass];
        }
        const bool anyUnequal = std::ranges::min(m_sizes) != std::ranges::max(m_sizes);
        m_duels.resize(static_cast<size_t>(m_classes) * m_classes);
        m_played.resize(m_duels.size());
        m_toText.resize(task.texts());
        m_points.resize(task.texts());
        m_grams.forEach(task, [&](int fold, int column, const Gram& gram) {
            m_starts = &m_startsByFold[static_cast<size_t>(fold) * (m_classes + 1)];
            m_features = task.featuresAt(column);
            m_usedCoefficients = 0;
            ++m_model;
            if (anyUnequal) {
                findCentre(gram, task.texts());
            }
            for (const int text : task.folds[fold].scored) {
                for (int other = 0; other < task.texts(); ++other) {
                    m_toText[other] = gram(text, other);
                }
                m_text = text;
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
        double perTextOffset = 0; ///< undoes the Gram matrix's arbitrary origin, where the duel goes by angle
    };

    /// Angles are taken at a mean in which each class weighs as the root of its size. At the plain mean a
    /// prolific class would have no direction, and at the mean of the classes single texts add their noise.
    void findCentre(const Gram& gram, int texts) {
        double roots = 0;
        for (int ofClass = 0; ofClass < m_classes; ++ofClass) {
            roots += std::sqrt(trainingOf(ofClass).size());
        }
        m_shares.assign(texts, 0);
        for (int ofClass = 0; ofClass < m_classes; ++ofClass) {
            for (const int text : trainingOf(ofClass)) {
                m_shares[text] = 1 / std::sqrt(trainingOf(ofClass).size()) / roots;
            }
        }
        m_toCentre.assign(texts, 0);
        for (int text = 0; text < texts; ++text) {
            double sum = m_shares[text] * gram(text, text);
            for (int other = 0; other < text; ++other) {
                sum += m_shares[other] * gram(text, other);
                m_toCentre[other] += m_shares[text] * gram(text, other);
            }
            m_toCentre[text] += sum;
        }
        m_centreSquared = std::inner_product(m_shares.begin(), m_shares.end(), m_toCentre.begin(), 0.0);
    }

    /// With most of the smaller class behind the margin, its hull is well filled and the boundary is fair.
    static bool isMostlyOnMargin(std::span<const double> coefficients) {
        return 2 * std::ranges::count(coefficients, 0.0) < std::ssize(coefficients);
    }

    /// Scales one class's coefficients so that they make a vector of length 1 from the centre.
    void normalise(const Gram& gram, std::span<const int> points, double* coefficients, Duel& duel) const {
        double squares = 0;
        for (int i = 0; i < countOf(points); ++i) {
            for (int j = 0; j < countOf(points) && coefficients[i] != 0; ++j) {
                squares += coefficients[i] * coefficients[j] *
                           (gram(points[i], points[j]) - m_toCentre[points[i]] - m_toCentre[points[j]] +
                            m_centreSquared);
            }
        }
        for (int i = 0; i < countOf(points); ++i) {
            coefficients[i] *= squares > 0 ? 1 / std::sqrt(squares) : 0;
            duel.bias += coefficients[i] * (m_centreSquared - m_toCentre[points[i]]);
            duel.perTextOffset -= coefficients[i];
        }
    }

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
            const int loser = decision(gram, m_duels[pair], first, second) > 0 ? second : first;
            ++m_losses[loser];
            if (loser == player) {
                return;
            }
        }
    }

    double decision(const Gram& gram, Duel& duel, int firstClass, int secondClass) {
        const std::span<const int> first = trainingOf(firstClass);
        const std::span<const int> second = trainingOf(secondClass);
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
            const std::span solved(&m_coefficients[duel.coefficients], count);
            if (m_sizes[firstClass] != m_sizes[secondClass] && first.size() != second.size() &&
                isMostlyOnMargin(first.size() < second.size() ? solved.first(first.size())
                                                              : solved.last(second.size()))) {
                duel.bias = 0;
                normalise(gram, first, &m_coefficients[duel.coefficients], duel);
                normalise(gram, second, &m_coefficients[duel.coefficients + first.size()], duel);
            }
        }
        const double* coefficient = &m_coefficients[duel.coefficients];
        double sum =
            duel.perTextOffset == 0 ? duel.bias : duel.bias + (duel.perTextOffset * m_toCentre[m_text]);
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
    int m_text = 0;                   ///< the one that is voted on
    std::vector<int> m_sizes;         ///< of the classes in the whole corpus; all 0 unless even-handed
    std::vector<double> m_shares;
    std::vector<double> m_toCentre;
    double m_centreSquared = 0;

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
