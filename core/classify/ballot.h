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
    /// `standing` are the classes that play, in rising order.
    void open(std::span<const int> standing) {
        m_standing = standing;
        m_played.resize(standing.size() * standing.size());
    }

    /// The class with the fewest losses so far has won once it has played all others: theirs can only grow.
    /// So the favourite changes only how many duels that takes. `firstWins(a, b)` gets a < b.
    template <class FirstWins>
    int winner(int favourite, const FirstWins& firstWins) {
        if (m_standing.empty()) {
            return 0;
        }
        ++m_vote;
        const int players = static_cast<int>(m_standing.size());
        m_records.assign(players, {});
        int leader = static_cast<int>(std::lower_bound(m_standing.begin(), m_standing.end() - 1, favourite) -
                                      m_standing.begin());
        do {
            playUntilLoss(leader, firstWins);
            leader = static_cast<int>(std::ranges::min_element(m_records, {}, &Record::losses) -
                                      m_records.begin());
        } while (m_records[leader].nextRival < players);
        return m_standing[leader];
    }

private:
    struct Record {
        int losses;
        int nextRival;
    };

    template <class FirstWins>
    void playUntilLoss(int player, const FirstWins& firstWins) {
        for (int& rival = m_records[player].nextRival; std::cmp_less(rival, m_standing.size());) {
            const int first = std::min(player, rival);
            const int second = std::max(player, rival++);
            if (first == second ||
                std::exchange(m_played[(second * m_standing.size()) + first], m_vote) == m_vote) {
                continue;
            }
            const int loser = firstWins(m_standing[first], m_standing[second]) ? second : first;
            ++m_records[loser].losses;
            if (loser == player) {
                return;
            }
        }
    }

    std::span<const int> m_standing;
    uint64_t m_vote = 0; ///< stands in for clearing m_played
    std::vector<uint64_t> m_played;
    std::vector<Record> m_records;
};

} // namespace stylomap
