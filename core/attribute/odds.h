#pragma once

// Probabilities from scores, where the author is one of the candidates.

#include <optional>
#include <vector>

namespace stylomap {

/// A softmax of the scores, whose one slope is fitted on held-out works.
class Odds {
public:
    /// A held-out passage's scores, and which of them is its author's.
    struct Case {
        std::vector<double> scores;
        int truth;
        double weight;
    };

    /// `works` is how many independent works the cases amount to.
    Odds(const std::vector<Case>& cases, double works);

    [[nodiscard]] std::vector<double> probabilitiesOf(const std::vector<double>& scores) const;

private:
    double m_slope = 0;
    double m_works;
};

} // namespace stylomap
