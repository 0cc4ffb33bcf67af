#pragma once

#include "core/store/workspace.h"

#include <QObject>
#include <QThreadPool>

#include <deque>

namespace stylomap {

/// Writes changes to the current workspace in order, off the window's thread. A change that cannot be written
/// waits, with those after it, for the next try or for Save As.
class Autosaver : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(const Workspace&)>;

    Autosaver();
    ~Autosaver() override;

    /// Forgets what could not be written. The file need not exist yet.
    void useFile(const QString& path, const std::optional<Workspace>& opened);
    void write(Change change);
    /// Queues a change without trying it, for moveTo().
    void hold(Change change);

    /// Waits for what is under way, and says whether everything is in the file.
    bool flush();
    /// Writes everything to another file, and goes on there. Blocks.
    Workspace moveTo(const QString& path);

signals:
    void failed(const QString& message);

private:
    void drain();

    QThreadPool m_thread;
    std::mutex m_mutex; ///< for m_waiting; the rest is touched only by the one thread, or while it is idle
    std::deque<Change> m_waiting;
    QString m_path;
    std::optional<Workspace> m_workspace;
};

} // namespace stylomap
