#include "core/attribute/odds.h"

#include "core/base/numbers.h"

#include <cmath>

namespace stylomap {
namespace {

std::vector<double> softmax(std::vector<double> scores, double slope) {
    const double top = std::ranges::max(scores);
    double total = 0;
    for (double& score : scores) {
        score = std::exp(slope * (score - top));
        total += score;
    }
    for (double& score : scores) {
        score /= total;
    }
    return scores;
}

/// If the true author's leads over the others are normal, the log odds of a lead d are 2 d mean / variance.
double slopeOfNormalLeads(const std::vector<Odds::Case>& cases) {
    double weights = 0;
    double sum = 0;
    double squares = 0;
    for (const auto& [scores, truth, weight] : cases) {
        weights += weight * (countOf(scores) - 1);
        for (const double score : scores) {
            sum += weight * (scores[truth] - score);
            squares += weight * (scores[truth] - score) * (scores[truth] - score);
        }
    }
    const double mean = sum / weights;
    return mean > 0 ? 2 * mean / std::max((squares / weights) - (mean * mean), mean * mean / 100) : 0;
}

bool likelihoodRisesAt(const std::vector<Odds::Case>& cases, double slope) {
    double derivative = 0;
    for (const auto& [scores, truth, weight] : cases) {
        const std::vector<double> shares = softmax(scores, slope);
        derivative +=
            weight * (scores[truth] - std::inner_product(shares.begin(), shares.end(), scores.begin(), 0.0));
    }
    return derivative >= 0;
}

} // namespace

// The likeliest slope is infinite where no case is wrong, so that of normal leads bounds it.
Odds::Odds(const std::vector<Case>& cases, double works) : m_works(works) {
    double high = slopeOfNormalLeads(cases);
    for (int step = 0; step < 20; ++step) {
        const double middle = std::midpoint(m_slope, high);
        (likelihoodRisesAt(cases, middle) ? m_slope : high) = middle;
    }
}

// One more work counts as telling nothing, so that few works can never give near certainty.
std::vector<double> Odds::probabilitiesOf(const std::vector<double>& scores) const {
    std::vector<double> shares = softmax(scores, m_slope);
    for (double& share : shares) {
        share = ((m_works * share) + (1.0 / countOf(scores))) / (m_works + 1);
    }
    return shares;
}

} // namespace stylomap
