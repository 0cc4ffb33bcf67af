// Opening and saving a project's workspace.

#include "core/base/files.h"
#include "core/project/project.h"
#include "core/store/bundled.h"

#include <QDateTime>
#include <QDir>
#include <QThreadPool>

namespace stylomap {
namespace {

bool drawsOnBundled(const WorkspaceIndex& index) {
    const auto isElsewhere = [&](const QString& id) {
        return std::ranges::find(index.corpora, id, &CorpusRecord::id) == index.corpora.end();
    };
    const bool reportDoes = std::ranges::any_of(index.report, [&](const ReportEntry& entry) {
        return isElsewhere(entry.request.corpusId) ||
               std::ranges::any_of(entry.request.inputs, isElsewhere, &Request::corpusId);
    });
    return reportDoes || std::ranges::any_of(index.mysteries.keys(), isElsewhere) || !index.copies.empty() ||
           std::ranges::any_of(index.grids, isElsewhere, &GridEntry::corpusId) ||
           std::ranges::any_of(index.results, [&](const ResultEntry& entry) {
               return isElsewhere(entry.head.request.corpusId);
           });
}

/// On another thread, since the results of many texts take a tenth of a second to free.
void discard(Library library) {
    QThreadPool::globalInstance()->start(
        [owned = std::make_shared<Library>(std::move(library))] { *owned = {}; });
}

Project::Prepared readForOpening(const QString& path) {
    Project::Prepared prepared{Workspace::open(path)};
    prepared.index = prepared.workspace->readIndex();
    for (const CorpusRecord& record : prepared.index.corpora) {
        if (sourcesChanged(record)) {
            prepared.changedOnDisk.append(record.id);
        }
    }
    return prepared;
}

} // namespace

Project::Project(const std::optional<Workspace>& bundled) {
    if (bundled) {
        takeBundled(*bundled);
    }
}

void Project::needBundled() {
    if (!m_bundled) {
        takeBundled(bundledStudy());
    }
}

void Project::takeBundled(const Workspace& study) {
    WorkspaceIndex index = m_bundledLibrary.attach(study, true);
    std::erase_if(index.corpora,
                  [this](const CorpusRecord& record) { return m_library.corpus(record.id) != nullptr; });
    m_library.attach(study, index, true);
    m_bundled = study;
}

std::optional<View> Project::use(const QString& path, const Prepared& prepared, Access access) {
    const std::optional<Workspace>& workspace = prepared.workspace;
    const WorkspaceIndex& index = prepared.index;
    if (drawsOnBundled(index)) {
        needBundled();
    }
    Library library = m_bundledLibrary;
    if (workspace) {
        library.attach(*workspace, index);
    }

    m_saver.useFile(path, workspace);
    m_path = path;
    m_access = access;
    discard(std::exchange(m_library, std::move(library)));
    m_report = index.report;
    m_isLesson = index.isLesson;
    m_reportIsUnwritten = false;
    freezeSteps();
    // Before anything shows, so that no result of texts that have changed passes for current.
    for (const QString& id : prepared.changedOnDisk) {
        m_library.setChangedOnDisk(id, true);
    }
    announce(Event::Workspace);
    if (!prepared.changedOnDisk.isEmpty()) {
        announce(Event::Sources);
    }
    return index.lastView;
}

bool Project::isBundledFile(const QString& path) const {
    return m_bundled && QFileInfo(path) == QFileInfo(m_bundled->path());
}

std::optional<View> Project::open(const QString& path, Access access) {
    m_saver.flush();
    // The program's own copy is never written to.
    if (isBundledFile(path)) {
        startUntitled();
        return papersView();
    }
    return use(QFileInfo(path).absoluteFilePath(), readForOpening(path), access);
}

std::function<Project::Prepared()> Project::prepareOpening(const QString& path) {
    return [path, flushed = m_saver.whenFlushed(), generation = m_saver.generation()] {
        flushed.wait();
        Prepared prepared = readForOpening(path);
        prepared.generation = generation;
        return prepared;
    };
}

std::optional<View> Project::open(const QString& path, const Prepared& prepared) {
    const bool isOutdated =
        prepared.generation != m_saver.generation() && QFileInfo(path) == QFileInfo(m_path);
    return isOutdated || isBundledFile(path)
               ? open(path)
               : use(QFileInfo(path).absoluteFilePath(), prepared, Access::Write);
}

void Project::openOrStart(const QString& path) {
    m_saver.flush();
    QFileInfo::exists(path) || QFileInfo(path).fileName().isEmpty()
        ? open(path) // which refuses a folder

        : use(QFileInfo(path).absoluteFilePath(), {}, Access::Write);
}

void Project::startUntitled() {
    const QString stem =
        dataFolder("untitled/" + QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss"));
    m_saver.flush();
    QString path = stem + ".stylomap";
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = stem + QString(" (%1).stylomap").arg(copy);
    }
    use(path, {}, Access::Write);
}

bool Project::isUntitled() const {
    return m_path.startsWith(dataFolder("untitled/"));
}

void Project::saveAs(const QString& path) {
    const bool whole = m_saver.flush() && QFileInfo::exists(m_path);

    // What the file may lack goes to the new one from memory.
    if (!whole) {
        for (const CorpusRecord& record : m_library.unmaskedCorpora()) {
            if (!isBundled(record.id)) {
                m_saver.hold(record);
            }
            for (const GridPtr& grid : m_library.gridsInMemory(record.id)) {
                m_saver.hold(GridToStore{record.id, grid});
            }
        }
        for (const auto& [key, result] : m_library.resultsInMemory()) {
            if (result->size() <= mostStoredValues) {
                m_saver.hold(ResultToStore{key, result});
            }
        }
        m_saver.hold(m_library.mysteries());
    }
    if (!whole || std::exchange(m_reportIsUnwritten, false)) {
        m_saver.hold(m_report);
    }
    const Workspace saved = m_saver.moveTo(path);
    discard(std::exchange(m_library, m_bundledLibrary));
    m_library.attach(saved);
    moveTo(saved, whole);
}

std::function<Project::Prepared()> Project::prepareSavingAs(const QString& path) {
    // The saver may write to its own file meanwhile, so that one cannot be replaced.
    const bool isOwnFile = QFileInfo(path) == QFileInfo(m_path);
    return [path, isOwnFile, flushed = m_saver.whenFlushed(), generation = m_saver.generation()] {
        Prepared prepared{.workspace = {}, .generation = generation};
        if (const std::optional<Workspace>& source = flushed.get();
            source && !isOwnFile && QFileInfo::exists(source->path())) {
            prepared.workspace =
                Workspace::replace(path, [&](const Workspace& fresh) { source->copyInto(fresh); });
            prepared.index = prepared.workspace->readIndex();
        }
        return prepared;
    };
}

void Project::saveAs(const QString& path, const Prepared& prepared) {
    if (!prepared.workspace || prepared.generation != m_saver.generation() || m_reportIsUnwritten) {
        saveAs(path);
        return;
    }
    m_saver.useFile(prepared.workspace->path(), prepared.workspace);
    discard(std::exchange(m_library, m_bundledLibrary));
    m_library.attach(*prepared.workspace, prepared.index);
    moveTo(*prepared.workspace, true);
}

void Project::moveTo(const Workspace& saved, bool whole) {
    // A file that refused our changes may hold another window's.
    const QString untitled = whole && isUntitled() ? m_path : QString();
    m_path = saved.path();
    m_access = Access::Write;
    if (!untitled.isEmpty() && untitled != m_path) {
        QFile::remove(untitled);
    }
    announce(Event::Corpora);
}

void Project::requireSaved() {
    if (!m_saver.flush()) {
        throw Error(m_saver.failure());
    }
}

void Project::write(Change change) {
    if (m_access != Access::Write) {
        return;
    }
    if (std::exchange(m_reportIsUnwritten, false)) {
        m_saver.hold(m_report);
    }
    m_saver.write(std::move(change));
}

} // namespace stylomap
