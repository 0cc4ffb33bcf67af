#include "core/measures/scores.h"

#include "core/base/numbers.h"

#include <cmath>

namespace stylomap {

void Confusion::add(int actual, int given, double weight) {
    m_actual[actual] += weight;
    m_given[given] += weight;
    (actual == given ? m_right[actual] : m_wrong) += weight;
    m_total += weight;
}

double Confusion::accuracy() const {
    return m_total > 0 ? (m_total - m_wrong) / m_total : blank;
}

double Confusion::chance() const {
    return std::inner_product(m_actual.begin(), m_actual.end(), m_given.begin(), 0.0) / (m_total * m_total);
}

double kappaOf(double accuracy, double chance) {
    constexpr double rounding = 1e-12;
    if (!(chance < 1 - rounding)) {
        return blank;
    }
    return std::abs(accuracy - chance) < rounding ? 0 : (accuracy - chance) / (1 - chance);
}

double Confusion::balancedAccuracy() const {
    std::vector<double> recalls;
    for (int index = 0; index < countOf(m_actual); ++index) {
        if (m_actual[index] > 0) {
            recalls.push_back(recall(index));
        }
    }
    return meanOf(recalls);
}

double Confusion::baseline() const {
    return m_total > 0 ? std::ranges::max(m_actual) / m_total : blank;
}

double Confusion::precision(int ofClass) const {
    return m_given[ofClass] > 0 ? m_right[ofClass] / m_given[ofClass] : 0;
}

double Confusion::recall(int ofClass) const {
    return m_actual[ofClass] > 0 ? m_right[ofClass] / m_actual[ofClass] : blank;
}

double Confusion::f1(int ofClass) const {
    return m_actual[ofClass] > 0 ? 2 * m_right[ofClass] / (m_actual[ofClass] + m_given[ofClass]) : blank;
}

} // namespace stylomap
