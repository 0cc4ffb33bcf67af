#pragma once

// One against one: the class with the most votes wins, and a tie goes to the first.

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace stylomap {

/// Asks for only the duels that the outcome depends on.
class Ballot {
public:
    /// Class c has the training texts from starts[c] to before starts[c + 1]. One with none does not play.
    void open(std::span<const int> starts) {
        m_classes = static_cast<int>(starts.size()) - 1;
        m_played.resize(static_cast<size_t>(m_classes) * m_classes);
        m_standing.clear();
        for (int ofClass = 0; ofClass < m_classes; ++ofClass) {
            if (starts[ofClass] < starts[ofClass + 1]) {
                m_standing.push_back(ofClass);
            }
        }
    }

    [[nodiscard]] std::span<const int> standing() const { return m_standing; }

    /// The class with the fewest losses so far has won once it has played all others: theirs can only grow.
    /// So the favourite changes only how many duels that takes. `firstWins(a, b)` gets a < b.
    template <class FirstWins>
    int winner(int favourite, const FirstWins& firstWins) {
        if (m_standing.empty()) {
            return 0;
        }
        ++m_vote;
        const int players = static_cast<int>(m_standing.size());
        m_losses.assign(players, 0);
        m_nextRival.assign(players, 0);
        int leader = static_cast<int>(std::lower_bound(m_standing.begin(), m_standing.end() - 1, favourite) -
                                      m_standing.begin());
        do {
            playUntilLoss(leader, firstWins);
            leader = static_cast<int>(std::ranges::min_element(m_losses) - m_losses.begin());
        } while (m_nextRival[leader] < players);
        return m_standing[leader];
    }

private:
    template <class FirstWins>
    void playUntilLoss(int player, const FirstWins& firstWins) {
        for (int& rival = m_nextRival[player]; std::cmp_less(rival, m_standing.size());) {
            const int first = std::min(player, rival);
            const int second = std::max(player, rival++);
            if (first == second || std::exchange(m_played[(static_cast<size_t>(second) * m_classes) + first],
                                                 m_vote) == m_vote) {
                continue;
            }
            const int loser = firstWins(m_standing[first], m_standing[second]) ? second : first;
            ++m_losses[loser];
            if (loser == player) {
                return;
            }
        }
    }

    int m_classes = 0;
    std::vector<int> m_standing;
    uint64_t m_vote = 0; ///< stands in for clearing m_played
    std::vector<uint64_t> m_played;
    std::vector<int> m_losses;
    std::vector<int> m_nextRival;
};

} // namespace stylomap
