#include "core/base/numbers.h"
#include "core/classify/classifier.h"
#include "core/measures/distances.h"

namespace stylomap {
namespace {

/// The nearest training texts vote with weight 1 / distance. With one of them, this is the nearest text's
/// class.
class NearestTexts : public Classifier {
public:
    NearestTexts(const Distance& distance, int neighbours)
        : m_distances(distance), m_neighbours(neighbours) {}

    void predict(const Task& task, Predictions& predictions) override {
        std::vector<int> scored;
        for (const Fold& fold : task.folds) {
            scored.insert(scored.end(), fold.scored.begin(), fold.scored.end());
        }
        m_distances.start(task.table.values, task.basis, scored);
        for (int column = 0; column < countOf(task.columns); ++column) {
            task.job.throwIfCancelled();
            m_distances.growTo(task.featuresAt(column));
            int row = 0;
            for (const Fold& fold : task.folds) {
                for (const int text : fold.scored) {
                    predictions(column, text) = vote(task, fold, row++);
                }
            }
        }
    }

private:
    int vote(const Task& task, const Fold& fold, int row) {
        m_toTexts.resize(task.texts());
        m_distances.from(row, m_toTexts);
        m_nearest.clear();
        double furthestKept = std::numeric_limits<double>::infinity();
        for (int text = 0; text < task.texts(); ++text) {
            if (m_toTexts[text] > furthestKept || fold.training[text] == 0) {
                continue;
            }
            const std::pair neighbour(m_toTexts[text], task.classOf[text]);
            if (countOf(m_nearest) == m_neighbours) {
                if (neighbour >= m_nearest.back()) {
                    continue;
                }
                m_nearest.pop_back();
            }
            m_nearest.insert(std::ranges::upper_bound(m_nearest, neighbour), neighbour);
            if (countOf(m_nearest) == m_neighbours) {
                furthestKept = m_nearest.back().first;
            }
        }
        if (m_nearest.size() == 1) {
            return m_nearest.front().second;
        }
        // Texts at no distance at all outweigh any others.
        const bool exact = m_nearest.front().first == 0;
        m_votes.assign(task.classes, 0);
        for (const auto& [distance, ofClass] : m_nearest) {
            m_votes[ofClass] += exact ? static_cast<double>(distance == 0) : 1 / distance;
        }
        return positionOfMax(m_votes);
    }

    GrowingDistances m_distances;
    int m_neighbours;
    std::vector<double> m_toTexts;
    std::vector<std::pair<double, int>> m_nearest;
    std::vector<double> m_votes;
};

} // namespace

std::unique_ptr<Classifier> makeNearestText(const ClassifierSetting& setting) {
    return std::make_unique<NearestTexts>(distanceNamed(setting.name), 1);
}

std::unique_ptr<Classifier> makeKnn(const ClassifierSetting& setting) {
    return std::make_unique<NearestTexts>(distanceNamed("delta"), setting.neighbours);
}

} // namespace stylomap
