#include "core/measures/group_mean.h"

namespace stylomap {

void GroupMean::add(int group, Observation observation) {
    m_groups[group].values += observation.weight * observation.value;
    m_groups[group].weights += observation.weight;
}

Estimate GroupMean::estimate() const {
    Sum all;
    for (const auto& [group, sum] : m_groups) {
        all = {all.values + sum.values, all.weights + sum.weights};
    }
    std::vector<double> withoutOne;
    withoutOne.reserve(m_groups.size());
    for (const auto& [group, sum] : m_groups) {
        withoutOne.push_back((all.values - sum.values) / (all.weights - sum.weights));
    }
    return jackknifed(all.values / all.weights, withoutOne, countOf(m_groups) - 1);
}

} // namespace stylomap
