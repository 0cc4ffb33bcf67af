#pragma once

// Solves duels between classes of many texts.

#include "core/classify/class_gram.h"
#include "core/classify/smo_kernel.h"

#include <array>

namespace stylomap {

/// A linear C-SVC between two stretches of a ClassGram, of which the first comes first.
struct SmoProblem {
    int first;
    int positives;
    int second;
    int negatives;
    float* coefficients; ///< these two are written, as by the solvers in two_class_svm.h
    double bias = 0;

    [[nodiscard]] int points() const { return positives + negatives; }
};

/// Finds the optimum to libsvm's default tolerance. It always starts from zero, so a cell does not depend on
/// its neighbours.
class SmoSolver {
public:
    void solve(const ClassGram& gram, double cost, std::span<SmoProblem> problems);

private:
    /// A descent with its memory.
    struct Room : Descent {
        Floats forProducts;
        Floats forValues;

        void reset(int points);
    };

    /// A duel that is being solved. One that is slow to end goes on, by turns, with only its unsettled
    /// points.
    struct Bout {
        SmoProblem* problem = nullptr;
        float cost = 1;
        int steps = 0;
        Room whole;
        Room part;
        std::vector<int> unsettled;

        void start(const ClassGram& gram);
        /// What goes on after this has stopped; null once the problem has its answer.
        Descent* after(const Descent& stopped);
        Descent* shrink();
        Descent* unshrink();
        void finish();
    };

    void runUntilFewerThan(size_t bouts);

    std::array<Bout, 4> m_bouts;
    std::vector<Descent*> m_running;
};

} // namespace stylomap
