#pragma once

#include "core/store/library.h"

namespace stylomap {

/// All that a lesson needs to play elsewhere: its views and their results, without texts or local paths.
class LessonExport {
public:
    LessonExport(const Library& library, std::vector<View> views);

    /// Needs the library no more, so it can run on another thread.
    void write(const QString& path) const;
    /// By number and title.
    [[nodiscard]] const QStringList& viewsWithoutResult() const { return m_withoutResult; }

private:
    QStringList m_withoutResult;
    std::vector<View> m_views;
    std::map<QString, CorpusRecord> m_corpora;
    std::map<QString, std::pair<QString, GridPtr>> m_grids;
    std::map<QString, std::pair<QString, FrequencyTable>> m_tables;
};

} // namespace stylomap
