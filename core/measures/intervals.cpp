#include "core/measures/intervals.h"

#include <boost/math/distributions/students_t.hpp>

#include <cmath>

namespace stylomap {
namespace {

constexpr double z95 = 1.959963984540054;

struct WeightedMoments {
    double mean = 0;
    double meanSquare = 0;
    double effectiveCount = 0;

    explicit WeightedMoments(const std::vector<Observation>& observations) {
        double weights = 0;
        double squaredWeights = 0;
        for (const auto [value, weight] : observations) {
            weights += weight;
            squaredWeights += weight * weight;
            mean += weight * value;
            meanSquare += weight * value * value;
        }
        mean /= weights;
        meanSquare /= weights;
        effectiveCount = weights * weights / squaredWeights;
    }
};

} // namespace

Estimate wilsonInterval(double share, double observations) {
    const double pull = z95 * z95 / observations;
    const double centre = (share + (pull / 2)) / (1 + pull);
    const double reach = std::sqrt((pull * share * (1 - share)) + (pull * pull / 4)) / (1 + pull);
    return {share, std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

double studentT95(double degrees) {
    return studentT(degrees, 0.975);
}

double studentT(double degrees, double probability) {
    // In doubles, since a long double differs between platforms.
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return quantile(boost::math::students_t_distribution<double, InDoubles>(degrees), probability);
}

Estimate jackknifed(double value, const std::vector<double>& withoutOne, double degrees) {
    if (withoutOne.size() < 2) {
        return {value};
    }
    double squares = 0;
    for (const double other : withoutOne) {
        squares += (other - value) * (other - value);
    }
    const double reach =
        studentT95(degrees) * std::sqrt(squares * (countOf(withoutOne) - 1) / countOf(withoutOne));
    return {value, value - reach, value + reach};
}

Estimate meanShare(const std::vector<Observation>& shares) {
    if (shares.empty()) {
        return {};
    }
    const WeightedMoments moments(shares);
    return wilsonInterval(std::clamp(moments.mean, 0.0, 1.0), moments.effectiveCount);
}

Estimate unpairedDifference(const Estimate& a, const Estimate& b) {
    const double difference = a.value - b.value;
    return {difference, difference - std::hypot(a.value - a.low, b.high - b.value),
            difference + std::hypot(a.high - a.value, b.value - b.low)};
}

Estimate pairedDifference(const std::vector<Observation>& differences) {
    if (differences.empty()) {
        return {};
    }
    const WeightedMoments moments(differences);
    const double count = moments.effectiveCount + 2;
    const double centre = moments.mean * moments.effectiveCount / count;
    const double variance = (((moments.meanSquare * moments.effectiveCount) + 2) / count) - (centre * centre);
    const double reach = z95 * std::sqrt(variance / count);
    return {moments.mean, std::max(centre - reach, -1.0), std::min(centre + reach, 1.0)};
}

} // namespace stylomap
