#pragma once

// Which corpora and results there are, and which results fit their corpus as it now is.

#include "core/store/workspace.h"

#include <QSet>

namespace stylomap {

/// A corpus's whole-text frequencies, which stand in for its texts where those are not at hand.
struct StoredCounts {
    FrequencyTable table;
    int revision = methodRevision;
};

/// The corpora and results of some workspaces, and of what has been computed since. It only reads files, and
/// a copy can go to another thread.
///
/// A result *fits* if it was computed from its corpus as that now is. It is *current* if it is also of
/// today's method revision. Look-ups give a current one, and failing that one that fits.
class Library {
public:
    /// Its corpora replace any of the same id. Returns what the file holds.
    WorkspaceIndex attach(const Workspace& workspace, bool bundled = false);
    /// For a workspace whose index has been read.
    void attach(const Workspace& workspace, const WorkspaceIndex& index, bool bundled = false);

    [[nodiscard]] const std::vector<CorpusRecord>& corpora() const { return m_corpora; }
    [[nodiscard]] const CorpusRecord* corpus(const QString& id) const;
    /// The corpora in the order of a selector: translations and parts after their source.
    [[nodiscard]] std::vector<const CorpusRecord*> orderedCorpora() const;
    /// By id, name or title; the user's own come before the bundled. Throws unless just one fits.
    [[nodiscard]] const CorpusRecord& corpusNamed(const QString& name) const;
    /// `name`, or with a number if another of the user's corpora has it.
    [[nodiscard]] QString freeName(const QString& name) const;
    [[nodiscard]] bool isBundled(const QString& id) const { return m_bundled.contains(id); }
    /// Whether anything can be computed from it: its texts are on this computer, or it is a table.
    [[nodiscard]] bool hasTexts(const QString& id) const;

    /// Adds the corpus, or replaces the one with its id.
    void put(const CorpusRecord& record);
    /// A selection from a stored corpus, which goes on using that one's texts and counts.
    void putSelection(const CorpusRecord& selection, const CorpusRecord& whole);
    /// The stored corpus that has the texts and counts of this one: nearly always itself.
    [[nodiscard]] const CorpusRecord& wholeOf(const CorpusRecord& record) const;
    void removeCorpus(const QString& id);
    /// While its files are known to have changed, none of its results fits.
    void setChangedOnDisk(const QString& id, bool changed);

    [[nodiscard]] const Mysteries& mysteries() const { return m_mysteries; }
    /// corpus() and grid() then hide those texts' authors and titles.
    void setMysteries(Mysteries mysteries);
    /// The texts that are hidden in a corpus, or in the one that it is a part or a translation of.
    [[nodiscard]] QStringList hiddenIn(const CorpusRecord& record) const;
    /// The record that is stored, read and edited: nearly always this one.
    [[nodiscard]] const CorpusRecord& unmasked(const CorpusRecord& shown) const;
    [[nodiscard]] const CorpusRecord* unmaskedCorpus(const QString& id) const;
    [[nodiscard]] std::vector<CorpusRecord> unmaskedCorpora() const;

    /// A new revision reads the same files a little differently. This lets the results of earlier revisions
    /// that fitted `before` fit the corpus as it now is, and returns them.
    struct Carried {
        std::vector<GridSpec> grids;
        std::vector<ResultEntry> results;
    };
    Carried carryOver(const CorpusRecord& before);

    void put(const QString& corpusId, const GridPtr& grid);
    /// As a grid of this corpus is stored: with its number of iterations.
    [[nodiscard]] GridSpec settled(const QString& corpusId, const GridSpec& spec) const;
    /// As it is asked for: without that number, if it is the corpus's default.
    [[nodiscard]] GridSpec unsettled(const QString& corpusId, const GridSpec& spec) const;
    /// The grid with just these settings, or null.
    [[nodiscard]] GridPtr grid(const QString& corpusId, const GridSpec& spec) const;
    /// As it is stored, with no text hidden.
    [[nodiscard]] GridPtr unmaskedGrid(const QString& corpusId, const GridSpec& spec) const;
    /// The same, or failing that the part of a larger grid: a cell does not depend on its neighbours.
    [[nodiscard]] GridPtr gridOrPart(const QString& corpusId, const GridSpec& spec) const;
    /// Whether there is a current one.
    [[nodiscard]] bool has(const QString& corpusId, const GridSpec& spec) const;
    [[nodiscard]] bool fits(const GridEntry& entry) const;
    /// Whether there is such a grid, but from texts or metadata that have changed since.
    [[nodiscard]] bool isOutdated(const QString& corpusId, const GridSpec& spec) const;
    /// The unsettled settings of the grids that fit a corpus, in the order in which they were stored. With
    /// `ownOnly`, without those of the bundled study.
    [[nodiscard]] std::vector<GridSpec> currentSpecs(const QString& corpusId, bool ownOnly = false) const;
    /// The paper's 18 feature settings, and any others that the corpus has with the rest of this spec.
    [[nodiscard]] std::vector<FeatureSetting> settingsToShow(const QString& corpusId, GridSpec spec) const;
    [[nodiscard]] int outdatedCount(const QString& corpusId) const;
    /// Those that have been computed or read so far, without the bundled study's.
    [[nodiscard]] std::vector<GridPtr> gridsInMemory(const QString& corpusId) const;

    void put(const QString& key, const ResultPtr& result);
    /// The stored result of a request for anything but a grid, or null.
    [[nodiscard]] ResultPtr result(const Request& request) const;
    /// What the stored results of one kind were asked with, the newest first. They need not fit.
    [[nodiscard]] std::vector<Request> storedRequests(const QString& kind) const;
    [[nodiscard]] std::vector<std::pair<QString, ResultPtr>> resultsInMemory() const;
    /// Identifies all that a request takes from its corpora as they now are; empty if one is gone.
    [[nodiscard]] QString contentOf(const Request& request) const;

    [[nodiscard]] std::optional<StoredCounts> counts(const CorpusRecord& record,
                                                     const FeatureSetting& setting) const;
    [[nodiscard]] std::optional<StoredCounts> countsOfUnmasked(const CorpusRecord& record,
                                                               const FeatureSetting& setting) const;
    [[nodiscard]] bool hasCounts(const CorpusRecord& record, const FeatureSetting& setting,
                                 int leastRevision = 1) const;

    /// Kept until the corpus changes.
    [[nodiscard]] const Roster& roster(const QString& corpusId, const QString& classColumn) const;

private:
    struct StoredGrid {
        GridEntry entry;
        std::optional<Workspace> workspace;
        bool bundled = false;
        mutable GridPtr grid{};
        mutable GridPtr masked{};
    };
    struct StoredResult {
        ResultEntry entry;
        std::optional<Workspace> workspace;
        mutable ResultPtr result{};
    };
    struct Derived {
        std::map<QString, std::shared_ptr<const Roster>> rosters;
        std::map<QString, int> enoughIterations;
        std::map<std::pair<QString, ItemType>, QString> contentKeys; ///< by class column; none for all texts
    };

    [[nodiscard]] int enoughIterationsFor(const QString& corpusId, const QString& classColumn) const;
    [[nodiscard]] const StoredGrid* findGrid(const QString& corpusId, const GridSpec& spec) const;
    [[nodiscard]] QString contentOf(const QString& corpusId, const QString& classColumn, ItemType type) const;

    std::vector<Workspace> m_workspaces;
    std::vector<CorpusRecord> m_corpora;
    std::map<QString, CorpusRecord> m_wholes; ///< by the id of a selection
    Mysteries m_mysteries;
    std::map<QString, CorpusRecord> m_unmasked;
    QSet<QString> m_bundled;
    QSet<QString> m_changedOnDisk;
    std::vector<StoredGrid> m_grids;
    std::vector<StoredResult> m_results;
    mutable std::map<QString, Derived> m_derived;
};

/// Identifies a corpus's whole-text table of one setting by the content that it counts.
QString tableKey(const CorpusRecord& record, const FeatureSetting& setting, int revision = methodRevision);

} // namespace stylomap
