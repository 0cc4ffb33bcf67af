#pragma once

#include "core/store/workspace.h"

namespace stylomap {

/// The whole-text frequencies in some workspaces. Any thread may use it.
struct StoredTables {
    std::vector<Workspace> workspaces;

    /// If there is one that is current.
    [[nodiscard]] std::optional<FrequencyTable> find(const CorpusRecord& record,
                                                     const FeatureSetting& setting) const;
};

/// The corpora and results of some workspaces, and of what has been computed since. It only reads files.
class Library {
public:
    /// Its corpora replace any of the same id. Returns what the file holds.
    WorkspaceIndex attach(const Workspace& workspace);

    [[nodiscard]] const std::vector<CorpusRecord>& corpora() const { return m_corpora; }
    [[nodiscard]] const CorpusRecord* corpus(const QString& id) const;
    /// The corpora in the order of a selector: translations and parts after their source.
    [[nodiscard]] std::vector<const CorpusRecord*> orderedCorpora() const;
    /// By name, title or id. Throws unless just one fits.
    [[nodiscard]] const CorpusRecord& corpusNamed(const QString& name) const;
    /// Adds the corpus, or replaces the one with its id. Results that no longer fit it stop being current.
    void put(const CorpusRecord& record);
    void removeCorpus(const QString& id);
    void put(const QString& corpusId, const GridPtr& grid);

    /// The current grid with just these settings, or null.
    [[nodiscard]] GridPtr grid(const QString& corpusId, const GridSpec& spec) const;
    /// The same, or failing that the part of a larger grid: a cell does not depend on its neighbours.
    [[nodiscard]] GridPtr gridOrPart(const QString& corpusId, const GridSpec& spec) const;
    [[nodiscard]] bool has(const QString& corpusId, const GridSpec& spec) const {
        return findCurrent(corpusId, spec) != nullptr;
    }
    /// Whether a grid was computed from the corpus as it now is.
    [[nodiscard]] bool isCurrent(const GridEntry& entry) const;
    /// Whether there is such a grid, but from texts, metadata or a method that have changed since.
    [[nodiscard]] bool isOutdated(const QString& corpusId, const GridSpec& spec) const;
    /// The settings of a corpus's current grids, in the order in which they were stored.
    [[nodiscard]] std::vector<GridSpec> currentSpecs(const QString& corpusId) const;
    /// The paper's 18 feature settings, and any others that the corpus has with the rest of this spec.
    [[nodiscard]] std::vector<FeatureSetting> settingsToShow(const QString& corpusId, GridSpec spec) const;
    [[nodiscard]] int outdatedCount(const QString& corpusId) const;

    /// Those that have been computed or read so far.
    [[nodiscard]] std::vector<GridPtr> gridsInMemory(const QString& corpusId) const;

    [[nodiscard]] const std::vector<Workspace>& workspaces() const { return m_tables.workspaces; }
    [[nodiscard]] const StoredTables& tables() const { return m_tables; }

    /// Kept until the corpus changes.
    [[nodiscard]] const Roster& roster(const QString& corpusId, const QString& classColumn) const;

private:
    struct Stored {
        GridEntry entry;
        std::optional<Workspace> workspace;
        mutable GridPtr grid;
    };

    struct Derived {
        std::map<QString, Roster> rosters;
        std::map<std::pair<QString, ItemType>, QString> contentKeys;
    };

    [[nodiscard]] const Stored* findCurrent(const QString& corpusId, const GridSpec& spec) const;

    StoredTables m_tables;
    std::vector<CorpusRecord> m_corpora;
    std::vector<Stored> m_grids;
    mutable std::map<QString, Derived> m_derived;
};

/// Identifies a corpus's whole-text table of one setting by the content that it counts.
QString tableKey(const CorpusRecord& record, const FeatureSetting& setting);

/// The record without what is particular to this computer.
CorpusRecord withoutLocalPaths(CorpusRecord record);

} // namespace stylomap
