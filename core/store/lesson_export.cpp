#include "core/store/lesson_export.h"

namespace stylomap {

LessonExport::LessonExport(const Library& library, std::vector<View> views) : m_views(std::move(views)) {
    for (const View& view : m_views) {
        for (const auto& [corpusId, spec] : view.panels) {
            const CorpusRecord* record = library.corpus(corpusId);
            const GridPtr grid = library.gridOrPart(corpusId, spec);
            if (!grid) {
                m_withoutResult.append(QString("%1. %2").arg(&view - m_views.data() + 1).arg(view.title));
                m_withoutResult.removeDuplicates();
            }
            if (record == nullptr) {
                continue;
            }
            if (!library.isBundled(corpusId)) {
                m_corpora[corpusId] = withoutLocalPaths(*record);
            }
            if (grid) {
                m_grids[GridEntry::of(corpusId, *grid).key] = {corpusId, grid};
            }
            if (auto counts =
                    library.isBundled(corpusId) ? std::nullopt : library.counts(*record, spec.features)) {
                m_tables[tableKey(*record, spec.features, counts->revision)] = {corpusId,
                                                                                std::move(counts->table)};
            }
        }
    }
}

void LessonExport::write(const QString& path) const {
    Workspace::replace(path, [&](const Workspace& workspace) {
        for (const auto& [id, record] : m_corpora) {
            workspace.put(record);
        }
        for (const auto& [key, grid] : m_grids) {
            workspace.put(grid.first, *grid.second);
        }
        for (const auto& [key, table] : m_tables) {
            workspace.putTable(key, table.first, table.second);
        }
        workspace.putLesson(m_views);
        if (!m_views.empty()) {
            workspace.putLastView(m_views.front());
        }
    });
}

} // namespace stylomap
