#pragma once

#include "core/corpus/edits.h"
#include "core/store/library.h"
#include "ui/state/autosaver.h"
#include "ui/state/runner.h"
#include "ui/state/text_cache.h"

#include <QUndoStack>

namespace stylomap {

/// The bundled study and the user's workspace, as the window has them. Every change is saved as it is made.
class Session : public QObject {
    Q_OBJECT

public:
    /// Gives a corpus with its texts. It may be called on any thread, and throws.
    using Loader = std::function<Corpus(const Job&)>;

    /// Without a bundled study, the window still works on the user's own corpora.
    explicit Session(std::optional<Workspace> bundled);

    /// Throws, and then changes nothing. Returns the view that was saved with it.
    std::optional<View> open(const QString& path);
    /// An untitled workspace in the user's data folder, so that work survives without being saved by hand.
    void startUntitled();
    void saveAs(const QString& path);
    void saveView(const View& view);
    /// Whether all changes have reached the file. Waits for them.
    bool isSaved() { return m_autosaver.flush(); }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isUntitled() const;

    [[nodiscard]] const Library& library() const { return m_library; }
    [[nodiscard]] bool isBundled(const QString& id) const { return m_bundledIds.contains(id); }
    /// Whether anything can be computed from it: its texts are on this computer, or it is a table.
    [[nodiscard]] bool hasTexts(const QString& id) const;
    /// The current grid, or null. None is current while the corpus's files are known to have changed.
    [[nodiscard]] GridPtr grid(const QString& id, const GridSpec& spec);
    [[nodiscard]] bool isOutdated(const QString& id, const GridSpec& spec) const;

    /// With `orTableOf`, the stored frequencies stand in where the texts, or that layer, are not at hand.
    [[nodiscard]] Loader loader(const QString& id, std::optional<FeatureSetting> orTableOf = {});

    /// Adds a corpus, or takes a new reading of one.
    void add(const Corpus& corpus);
    void add(const Corpus& corpus, const GridPtr& grid);
    void addResults(const CorpusRecord& record, const std::vector<GridPtr>& grids);
    void remove(const QString& id);
    /// A change that can be undone. A bundled corpus is never changed: a copy is made, and its id returned.
    QString change(const QString& label, CorpusRecord record);
    QString edit(const QString& label, const QString& id, const Edits& edits);
    /// The record to change: a bundled corpus's is a copy under a new id.
    [[nodiscard]] CorpusRecord editableCopy(const QString& id) const;
    /// Keeps the texts of a reading that is about to be given to change().
    void keepTexts(const Corpus& corpus) { m_texts->keep(corpus); }
    QUndoStack& undoStack() { return m_undo; }

    /// Looks for files that have changed, and reads their corpora again.
    void refresh();

    [[nodiscard]] const std::vector<View>& lesson() const { return m_lesson; }
    /// It can be undone.
    void setLesson(std::vector<View> views);

signals:
    /// Corpora or results have come, gone or changed.
    void changed();
    void workspaceChanged();
    void lessonChanged();
    void problem(const QString& message);
    void savingFailed(const QString& message);

private:
    std::optional<View> use(const QString& path, const std::optional<Workspace>& workspace);
    void store(const CorpusRecord& record);
    void adopt(CorpusRecord reread);

    std::optional<Workspace> m_bundled;
    Library m_bundledLibrary;
    QSet<QString> m_bundledIds;
    Library m_library;
    QString m_path;
    std::vector<View> m_lesson;
    QSet<QString> m_changedOnDisk;
    std::shared_ptr<TextCache> m_texts = std::make_shared<TextCache>();
    QUndoStack m_undo;
    Autosaver m_autosaver;
    Runner m_refresher;
};

} // namespace stylomap
