#include "core/base/numbers.h"
#include "core/classify/svm_of_many.h"
#include "core/classify/two_class_svm.h"

namespace stylomap {
namespace {

/// Solves few texts exactly, in double precision, and leaves many to SvmOfMany.
class Svm : public Classifier {
public:
    Svm(double cost, bool libsvmOnly) : m_cost(cost), m_libsvmOnly(libsvmOnly), m_ofMany(cost) {}

    void predict(const Task& task, Predictions& predictions) override {
        m_sizes.assign(task.classes, 0);
        for (const int ofClass : task.classOf) {
            ++m_sizes[ofClass];
        }
        const std::span<const int> sizes = task.evenHanded ? m_sizes : std::span<const int>();
        lineUp(task);
        if (!m_libsvmOnly && hasMany(task)) {
            for (int fold = 0; fold < countOf(task.folds); ++fold) {
                m_ofMany.predict(task, task.folds[fold], m_lineups[fold], sizes, predictions);
            }
            return;
        }
        m_toText.resize(task.texts());
        m_grams.forEach(task, [&](int fold, int column, const Gram& gram) {
            const Lineup& lineup = m_lineups[fold];
            m_duels.beginFold(lineup, sizes, task.texts());
            m_duels.beginColumn(gram);
            for (const int text : task.folds[fold].scored) {
                std::ranges::transform(lineup.texts, m_toText.begin(),
                                       [&](int other) { return gram(text, other); });
                predictions(column, text) = m_duels.winner(
                    text, m_toText.data(), favouriteFor(task, predictions, column, text),
                    [&](int first, int second) {
                        solve({gram, m_duels.pointsOf(first, second), lineup.sizeOf(first), m_cost}, first,
                              second);
                    });
            }
        });
    }

private:
    [[nodiscard]] bool hasMany(const Task& task) const {
        int largest = 0;
        int largestDuel = 0;
        for (const int size : m_sizes) {
            largestDuel = std::max(largestDuel, largest + size);
            largest = std::max(largest, size);
        }
        constexpr int mostInOneFold =
            100; // beyond that, skipping zeros pays even where no folds share the work
        return largestDuel > mostPointsOnMargin ||
               task.texts() > (task.folds.size() > 1 ? mostTextsInBlocks : mostInOneFold);
    }

    void lineUp(const Task& task) {
        const std::vector<int> byClass = orderBy(task.texts(), [&](int text) { return task.classOf[text]; });
        m_numbers.resize(task.folds.size() * (task.texts() + (2 * task.classes) + 1));
        m_lineups.clear();
        int* next = m_numbers.data();
        for (const Fold& fold : task.folds) {
            int* texts = std::exchange(next, next + task.texts());
            int* starts = std::exchange(next, next + task.classes + 1);
            int* players = std::exchange(next, next + task.classes);
            size_t count = 0;
            size_t playing = 0;
            auto text = byClass.begin();
            starts[0] = 0;
            for (int ofClass = 0; ofClass < task.classes; ++ofClass) {
                for (; text != byClass.end() && task.classOf[*text] == ofClass; ++text) {
                    texts[count] = *text;
                    count += static_cast<size_t>(fold.training[*text] != 0);
                }
                starts[ofClass + 1] = static_cast<int>(count);
                players[playing] = ofClass;
                playing += static_cast<size_t>(starts[ofClass] < starts[ofClass + 1]);
            }
            m_lineups.push_back({{texts, count}, {starts, players}, {players, playing}});
        }
    }

    void solve(const TwoClassProblem& problem, int first, int second) {
        double* coefficients = m_duels.coefficientsOf(first, second);
        const std::optional<double> bias = m_libsvmOnly ? std::nullopt : solveOnMargin(problem, coefficients);
        m_duels.close(first, second, bias ? *bias : solveWithLibsvm(problem, coefficients));
    }

    double m_cost;
    bool m_libsvmOnly;
    std::vector<int> m_sizes;      ///< of the classes in the whole corpus
    std::vector<int> m_numbers;    ///< holds the lineups
    std::vector<Lineup> m_lineups; ///< by fold
    FoldGrams m_grams;
    Duels<Gram> m_duels;
    std::vector<double> m_toText;
    SvmOfMany m_ofMany;
};

} // namespace

std::unique_ptr<Classifier> makeSvm(const ClassifierSetting& setting) {
    return std::make_unique<Svm>(setting.cost, false);
}

std::unique_ptr<Classifier> makeReferenceSvm(const ClassifierSetting& setting) {
    return std::make_unique<Svm>(setting.cost, true);
}

} // namespace stylomap
