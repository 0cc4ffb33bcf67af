#pragma once

// The project, as the window has it.

#include "core/project/project.h"
#include "ui/state/runner.h"

#include <QUndoStack>

namespace stylomap {

/// It adds what a window needs: signals, undo, and work off the window's thread.
class Session : public QObject, public Project {
    Q_OBJECT

public:
    using Done = std::function<void(const ResultPtr&)>;

    /// Without a bundled study, the window still works on the user's own corpora.
    explicit Session(const std::optional<Workspace>& bundled);
    ~Session() override;

    /// The grid that fits, or null.
    [[nodiscard]] GridPtr grid(const QString& id, const GridSpec& spec);

    /// ensure() on the runner's thread. `partial` gets a grid as its rows come in.
    void compute(Runner& runner, const Request& request, const Done& done,
                 const std::function<void(const GridPtr&)>& partial = {});
    /// One after another, each kept as it completes.
    void computeAll(Runner& runner, const std::vector<Request>& requests);

    /// A change that can be undone. A bundled corpus is never changed: a copy is made, and its id returned.
    QString change(const QString& label, CorpusRecord record);
    QString edit(const QString& label, const QString& id, const Edits& edits);
    /// It can be undone.
    void setReport(const QString& label, Report report);
    void remove(const QString& id) override;
    QUndoStack& undoStack() { return m_undo; }

    /// Looks for files that have changed, and reads their corpora again.
    void refresh();

signals:
    /// Corpora or grids have come, gone or changed.
    void changed();
    /// A result of another kind has been kept.
    void resultKept();
    void workspaceChanged();
    void reportChanged();
    void problem(const QString& message);
    void savingFailed(const QString& message);

protected:
    void announce(Event event) override;

private:
    QUndoStack m_undo;
    Runner m_refresher;
};

} // namespace stylomap
