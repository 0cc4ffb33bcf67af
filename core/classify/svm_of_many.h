#pragma once

// The SVM where classes are large or texts are many.

#include "core/classify/duels.h"
#include "core/classify/smo_solver.h"

namespace stylomap {

class SvmOfMany {
public:
    explicit SvmOfMany(double cost) : m_cost(cost) {}

    /// `sizes` are as for Duels.
    void predict(const Task& task, const Fold& fold, Lineup lineup, std::span<const int> sizes,
                 Predictions& predictions);

private:
    using Pair = std::pair<int, int>;

    void solveLargeDuelsOf(std::span<const uint8_t> isFavourite, const Job& job);
    void solveAlone(int first, int second);
    void solveTogether(const std::vector<Pair>& pairs);

    double m_cost;
    std::vector<int> m_places;
    Lineup m_lineup; ///< by place in m_gram
    ClassGram m_gram;
    Duels<ClassGram> m_duels;
    SmoSolver m_smo;
    std::vector<SmoProblem> m_problems;
};

} // namespace stylomap
