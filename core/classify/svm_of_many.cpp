#include "core/classify/svm_of_many.h"

#include "core/base/numbers.h"
#include "core/classify/two_class_svm.h"

namespace stylomap {

void SvmOfMany::predict(const Task& task, const Fold& fold, Lineup lineup, std::span<const int> sizes,
                        Predictions& predictions) {
    const int training = countOf(lineup.texts);
    std::vector<int> texts(lineup.texts.begin(), lineup.texts.end());
    std::ranges::copy(fold.scored, std::back_inserter(texts));
    m_places = indices(training);
    m_lineup = {m_places, lineup.starts, lineup.players};
    m_duels.beginFold(m_lineup, sizes, countOf(texts));
    m_gram.reset(task.table.values, std::move(texts), lineup.starts);
    for (int column = 0; column < countOf(task.columns); ++column) {
        m_gram.growTo(task.featuresAt(column), task.job);
        m_duels.beginColumn(m_gram);
        std::vector<uint8_t> isFavourite(task.classes);
        for (const int text : fold.scored) {
            isFavourite[favouriteFor(task, predictions, column, text)] = 1;
        }
        solveLargeDuelsOf(isFavourite, task.job);
        int place = training;
        for (const int text : fold.scored) {
            task.job.throwIfCancelled();
            predictions(column, text) =
                m_duels.winner(place, m_gram.row(place), favouriteFor(task, predictions, column, text),
                               [this](int first, int second) { solveAlone(first, second); });
            ++place;
        }
    }
}

/// A winner plays all others, and duels are solved faster in company.
void SvmOfMany::solveLargeDuelsOf(std::span<const uint8_t> isFavourite, const Job& job) {
    constexpr size_t betweenLooksAtJob = 256;
    std::vector<Pair> pairs;
    for (const int second : m_lineup.players) {
        for (const int first : m_lineup.players) {
            if (first < second && isFavourite[first] + isFavourite[second] > 0 &&
                m_lineup.sizeOf(first) + m_lineup.sizeOf(second) > mostPointsOnMargin) {
                m_duels.open(first, second);
                pairs.emplace_back(first, second);
            }
        }
        if (pairs.size() >= betweenLooksAtJob) {
            solveTogether(std::exchange(pairs, {}));
            job.throwIfCancelled();
        }
    }
    solveTogether(pairs);
}

void SvmOfMany::solveAlone(int first, int second) {
    const std::optional<double> bias =
        solveOnMargin(m_gram, m_duels.pointsOf(first, second), m_lineup.sizeOf(first), m_cost,
                      m_duels.coefficientsOf(first, second));
    bias ? m_duels.close(first, second, *bias) : solveTogether({{first, second}});
}

void SvmOfMany::solveTogether(const std::vector<Pair>& pairs) {
    m_problems.clear();
    for (const auto& [first, second] : pairs) {
        m_problems.push_back({m_lineup.starts[first], m_lineup.sizeOf(first), m_lineup.starts[second],
                              m_lineup.sizeOf(second), m_duels.coefficientsOf(first, second)});
    }
    m_smo.solve(m_gram, m_cost, m_problems);
    for (size_t index = 0; index < pairs.size(); ++index) {
        m_duels.close(pairs[index].first, pairs[index].second, m_problems[index].bias);
    }
}

} // namespace stylomap
