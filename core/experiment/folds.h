#pragma once

#include "core/experiment/roster.h"

namespace stylomap {

/// Deals a roster's groups into folds, as docs/method.md has it for each protocol.
class FoldPlanner {
public:
    /// `digests` identify the members' content, so that the deal does not depend on names.
    FoldPlanner(const Roster& roster, const QStringList& digests);

    [[nodiscard]] std::vector<Fold> stratified(Random& random) const;
    [[nodiscard]] std::vector<Fold> leaveOneOut() const;
    [[nodiscard]] std::vector<Fold> crossLanguage(const TextMask& tested) const;

private:
    void holdOut(Fold& fold, int group, bool scored) const;

    std::vector<int> m_classOf;
    std::vector<std::vector<int>> m_groups;        ///< their texts
    std::vector<std::vector<int>> m_groupsOfClass; ///< each group under its commonest class
    std::vector<int> m_groupsWithClass;            ///< how many groups hold a text of each class
};

} // namespace stylomap
