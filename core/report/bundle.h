#pragma once

// A report made to stand alone: the start of every export.

#include "core/analyses/methods.h"
#include "core/store/library.h"
#include "core/store/report.h"

namespace stylomap {

/// An entry may be of its corpus as that was before an edit. Here each such state is a corpus of its own, so
/// that every entry is current. It needs the project no more, so it can go to another thread.
class ReportBundle {
public:
    /// Throws if there is no entry.
    ReportBundle(Library library, const Report& report, QString title);

    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] const Library& library() const { return m_library; }
    [[nodiscard]] const Report& entries() const { return m_entries; }
    /// Those of the entries, bundled ones too.
    [[nodiscard]] const std::vector<CorpusRecord>& corpora() const { return m_corpora; }
    /// The project's own record of one of those, which knows where its files are; null if it has gone.
    [[nodiscard]] const CorpusRecord* recordInProject(const CorpusRecord& corpus) const;
    /// Covers the entries that can be shown, and no more.
    [[nodiscard]] Methods methods() const;

    /// A workspace of the entries and the data behind them, without texts or paths.
    void writeLesson(const QString& path) const;

private:
    void place(CorpusRecord& corpus);
    void writeDataBehind(const Workspace& lesson, const Result& part) const;

    Library m_library;
    QString m_title;
    Report m_entries;
    std::vector<CorpusRecord> m_corpora;
    QHash<QString, QString> m_idInProject;
};

} // namespace stylomap
