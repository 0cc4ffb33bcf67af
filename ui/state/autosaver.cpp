#include "ui/state/autosaver.h"

#include "core/base/files.h"
#include "ui/state/runner.h"

#include <QFileInfo>

namespace stylomap {

Autosaver::Autosaver() {
    m_thread.setMaxThreadCount(1);
}

Autosaver::~Autosaver() {
    m_thread.waitForDone();
}

void Autosaver::useFile(const QString& path, const std::optional<Workspace>& opened) {
    m_thread.waitForDone();
    m_waiting.clear();
    m_path = path;
    m_workspace = opened;
}

void Autosaver::hold(Change change) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back(std::move(change));
}

void Autosaver::write(Change change) {
    hold(std::move(change));
    m_thread.start([this] { drain(); });
}

void Autosaver::drain() {
    try {
        for (std::unique_lock lock(m_mutex); !m_waiting.empty(); m_waiting.pop_front()) {
            const Change change = m_waiting.front();
            lock.unlock();
            if (!m_workspace) {
                makeFolder(QFileInfo(m_path).path());
            }
            change(m_workspace ? *m_workspace : m_workspace.emplace(Workspace::openOrCreate(m_path)));
            lock.lock();
        }
    } catch (...) {
        emit failed(messageOf(std::current_exception()));
    }
}

bool Autosaver::flush() {
    m_thread.waitForDone();
    return m_waiting.empty();
}

Workspace Autosaver::moveTo(const QString& path) {
    m_thread.waitForDone();
    Workspace target = Workspace::replace(path, [&](const Workspace& fresh) {
        if (m_workspace && QFileInfo::exists(m_path)) {
            m_workspace->copyInto(fresh);
        }
        for (const Change& change : m_waiting) {
            change(fresh);
        }
    });
    useFile(target.path(), target);
    return target;
}

} // namespace stylomap
