#pragma once

// The boundaries between each two classes in one fold and column, and the vote among them.

#include "core/classify/ballot.h"
#include "core/classify/classifier.h"
#include "core/classify/hull_angles.h"

namespace stylomap {

/// A fold's training texts, class by class. Class c has those from starts[c] to before starts[c + 1].
struct Lineup {
    std::span<const int> texts;
    std::span<const int> starts;
    std::span<const int> players; ///< the classes that have any

    [[nodiscard]] int sizeOf(int ofClass) const { return starts[ofClass + 1] - starts[ofClass]; }
    [[nodiscard]] std::span<const int> of(int ofClass) const {
        return texts.subspan(starts[ofClass], sizeOf(ofClass));
    }
};

/// Texts are numbered as in the Gram. Of two classes, `first` is always the lower.
template <class AnyGram>
class Duels {
public:
    using Number = AnyGram::Number;

    /// `sizes` are those of the classes in the whole corpus, or none where they are to make no difference.
    void beginFold(Lineup lineup, std::span<const int> sizes, int numberedTexts) {
        m_lineup = lineup;
        m_sizes = sizes;
        m_numberedTexts = numberedTexts;
        m_classes = lineup.starts.size() - 1;
        m_duels.resize(m_classes * m_classes);
        m_points.resize(lineup.texts.size());
        m_ballot.open(lineup.players);
    }

    /// Forgets all boundaries.
    void beginColumn(const AnyGram& gram) {
        m_gram = &gram;
        m_usedCoefficients = 0;
        ++m_model;
    }

    /// Those of both classes, until the next call.
    std::span<const int> pointsOf(int first, int second) {
        size_t count = 0;
        for (const int ofClass : {first, second}) {
            for (const int point : m_lineup.of(ofClass)) {
                m_points[count++] = point;
            }
        }
        return std::span(m_points).first(count);
    }

    /// Makes room for a coefficient for each point. That of other duels may move.
    void open(int first, int second) {
        const size_t points = m_lineup.sizeOf(first) + m_lineup.sizeOf(second);
        duelOf(first, second) = {m_model, std::exchange(m_usedCoefficients, m_usedCoefficients + points)};
        if (m_coefficients.size() < m_usedCoefficients) {
            m_coefficients.resize(m_usedCoefficients);
        }
    }

    Number* coefficientsOf(int first, int second) {
        return &m_coefficients[duelOf(first, second).coefficients];
    }

    /// For when a solver has written the coefficients.
    void close(int first, int second, double bias) {
        HullAngles::Offsets& offsets = duelOf(first, second).offsets;
        Number* coefficients = coefficientsOf(first, second);
        const int positives = m_lineup.sizeOf(first);
        if (m_sizes.empty() || m_sizes[first] == m_sizes[second] ||
            !m_angles.isNeeded(coefficients, positives, m_lineup.sizeOf(second))) {
            offsets.bias = bias;
            return;
        }
        if (std::exchange(m_centred, m_model) != m_model) {
            m_angles.findCentre(*m_gram, m_numberedTexts, m_lineup.texts.data(), m_lineup.starts);
        }
        m_angles.normalise(*m_gram, m_lineup.of(first), coefficients, offsets);
        m_angles.normalise(*m_gram, m_lineup.of(second), coefficients + positives, offsets);
    }

    /// `products` are the text's with the lineup. `solve(first, second)` gets each duel that is needed and
    /// not yet there, opened, and must close it.
    template <class Solve>
    int winner(int text, const Number* products, int favourite, const Solve& solve) {
        return m_ballot.winner(favourite, [&](int first, int second) {
            const Duel& duel = duelOf(first, second);
            if (duel.model != m_model) {
                open(first, second);
                solve(first, second);
            }
            const auto [bias, perText] = duel.offsets;
            double sum = perText == 0 ? bias : bias + (perText * m_angles.toCentre(text));
            const Number* coefficients = &m_coefficients[duel.coefficients];
            for (const int ofClass : {first, second}) {
                sum +=
                    dotProduct(coefficients, products + m_lineup.starts[ofClass], m_lineup.sizeOf(ofClass));
                coefficients += m_lineup.sizeOf(ofClass);
            }
            return sum > 0;
        });
    }

private:
    struct Duel {
        uint64_t model = 0; ///< the fold and column that it was solved for
        size_t coefficients = 0;
        HullAngles::Offsets offsets{};
    };

    Duel& duelOf(int first, int second) { return m_duels[(second * m_classes) + first]; }

    Lineup m_lineup;
    std::span<const int> m_sizes;
    int m_numberedTexts = 0;
    size_t m_classes = 0;
    const AnyGram* m_gram = nullptr;
    Ballot m_ballot;
    HullAngles m_angles;

    // Counters stand in for clearing the duels.
    uint64_t m_model = 0;
    uint64_t m_centred = 0;
    std::vector<Duel> m_duels;
    std::vector<Number> m_coefficients;
    size_t m_usedCoefficients = 0;
    std::vector<int> m_points;
};

/// The last column's winner usually wins again. No result depends on this guess.
inline int favouriteFor(const Task& task, const Predictions& predictions, int column, int text) {
    return column > 0 ? predictions(column - 1, text) : task.classOf[text];
}

} // namespace stylomap
