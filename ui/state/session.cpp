#include "ui/state/session.h"

#include "core/base/files.h"
#include "core/corpus/authors.h"
#include "core/corpus/import.h"
#include "core/store/bundled.h"
#include "core/store/provenance.h"

#include <QDateTime>
#include <QDir>

namespace stylomap {
namespace {

class Undoable : public QUndoCommand {
public:
    /// `set` is called with `after` now, and with `before` on undoing.
    template <class Value, class Set>
    Undoable(const QString& label, Value before, Value after, Set set)
        : QUndoCommand(label), m_undo([set, value = std::move(before)] { set(value); }),
          m_redo([set, value = std::move(after)] { set(value); }) {}

    void undo() override { m_undo(); }
    void redo() override { m_redo(); }

private:
    std::function<void()> m_undo;
    std::function<void()> m_redo;
};

} // namespace

Session::Session(std::optional<Workspace> bundled) : m_bundled(std::move(bundled)) {
    if (m_bundled) {
        m_bundledLibrary.attach(*m_bundled);
    }
    for (const CorpusRecord& record : m_bundledLibrary.corpora()) {
        m_bundledIds.insert(record.id);
    }
    connect(&m_autosaver, &Autosaver::failed, this, &Session::savingFailed);
    connect(&m_refresher, &Runner::failed, this, &Session::problem);
    startUntitled();
}

std::optional<View> Session::use(const QString& path, const std::optional<Workspace>& workspace) {
    Library library = m_bundledLibrary;
    const WorkspaceIndex index = workspace ? library.attach(*workspace) : WorkspaceIndex();
    // Before anything shows, so that no result of texts that have changed passes for current.
    QSet<QString> changedOnDisk;
    for (const CorpusRecord& record : index.corpora) {
        if (sourcesChanged(record)) {
            changedOnDisk.insert(record.id);
        }
    }
    m_autosaver.useFile(path, workspace);
    m_path = path;
    m_library = std::move(library);
    m_lesson = index.lesson;
    m_changedOnDisk = changedOnDisk;
    m_undo.clear();
    m_refresher.cancel();
    emit workspaceChanged();
    emit changed();
    emit lessonChanged();
    if (!m_changedOnDisk.isEmpty()) {
        refresh();
    }
    return index.lastView;
}

std::optional<View> Session::open(const QString& path) {
    m_autosaver.flush();
    // The program's own copy is never written to.
    if (m_bundled && QFileInfo(path) == QFileInfo(m_bundled->path())) {
        startUntitled();
        return papersView();
    }
    const Workspace workspace = Workspace::open(path);
    return use(workspace.path(), workspace);
}

void Session::startUntitled() {
    const QString stem =
        dataFolder("untitled/" + QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss"));
    m_autosaver.flush();
    QString path = stem + ".stylomap";
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = stem + QString(" (%1).stylomap").arg(copy);
    }
    use(path, std::nullopt);
}

bool Session::isUntitled() const {
    return m_path.startsWith(dataFolder("untitled/"));
}

void Session::saveAs(const QString& path) {
    const bool whole = m_autosaver.flush() && QFileInfo::exists(m_path);
    // A file that refused our changes may hold another window's.
    const QString untitled = whole && isUntitled() ? m_path : QString();
    // What the file may lack goes to the new one from memory.
    if (!whole) {
        for (const CorpusRecord& record : m_library.corpora()) {
            if (isBundled(record.id)) {
                continue;
            }
            m_autosaver.hold([record](const Workspace& workspace) { workspace.put(record); });
            for (const GridPtr& grid : m_library.gridsInMemory(record.id)) {
                m_autosaver.hold(
                    [id = record.id, grid](const Workspace& workspace) { workspace.put(id, *grid); });
            }
        }
        m_autosaver.hold([views = m_lesson](const Workspace& workspace) { workspace.putLesson(views); });
    }
    const Workspace saved = m_autosaver.moveTo(path);
    m_library = m_bundledLibrary;
    m_lesson = m_library.attach(saved).lesson;
    m_path = saved.path();
    if (!untitled.isEmpty() && untitled != m_path) {
        QFile::remove(untitled);
    }
    emit changed();
    emit lessonChanged();
}

void Session::saveView(const View& view) {
    m_autosaver.write([view](const Workspace& workspace) { workspace.putLastView(view); });
}

bool Session::hasTexts(const QString& id) const {
    const CorpusRecord* record = m_library.corpus(id);
    if (record == nullptr) {
        return false;
    }
    return isBundled(id) ? QFileInfo::exists(novelsFolder(record->name))
                         : record->kind == CorpusKind::Frequencies || sourcesExist(*record);
}

GridPtr Session::grid(const QString& id, const GridSpec& spec) {
    try {
        return m_changedOnDisk.contains(id) ? nullptr : m_library.gridOrPart(id, spec);
    } catch (const Error& error) {
        emit problem(error.message());
        return {};
    }
}

bool Session::isOutdated(const QString& id, const GridSpec& spec) const {
    return m_library.isOutdated(id, spec) || (m_changedOnDisk.contains(id) && m_library.has(id, spec));
}

Session::Loader Session::loader(const QString& id, std::optional<FeatureSetting> orTableOf) {
    const CorpusRecord record = m_library.corpus(id) != nullptr ? *m_library.corpus(id) : CorpusRecord();
    const bool bundled = isBundled(id);
    const bool isBareTable = record.kind == CorpusKind::Frequencies && !sourcesExist(record);
    if (isBareTable || !hasTexts(id) || (bundled && orTableOf && orTableOf->type != ItemType::Plain)) {
        const std::optional<FeatureSetting> setting = isBareTable ? record.tableSetting : orTableOf;
        return [record, setting, tables = m_library.tables()](const Job&) -> Corpus {
            std::optional<FrequencyTable> table = setting ? tables.find(record, *setting) : std::nullopt;
            if (table) {
                return {record, std::make_shared<Contents>(std::move(*table))};
            }
            const QString reason = setting ? whyNoFeatures(record, unitsOf(record), *setting) : QString();
            throw Error(reason.isEmpty()
                            ? Tr::tr("The texts of %1 are not on this computer.").arg(corpusTitle(record))
                            : reason);
        };
    }
    return [this, record, bundled, texts = m_texts](const Job& job) {
        Corpus corpus = texts->load(record, bundled, job);
        if (corpus.record != record) {
            QMetaObject::invokeMethod(
                this, [this, reread = corpus.record] { adopt(reread); }, Qt::QueuedConnection);
        }
        return corpus;
    };
}

void Session::adopt(CorpusRecord reread) {
    const CorpusRecord* current = m_library.corpus(reread.id);
    if (current == nullptr || current->sources != reread.sources) {
        return;
    }
    carryEdits(*current, reread); // the user may have edited while the files were read
    reread.glossary = current->glossary;
    reread.options.authorRule = current->options.authorRule;
    applyAuthorRule(reread);
    m_changedOnDisk.remove(reread.id);
    store(reread);
}

void Session::store(const CorpusRecord& record) {
    // Another reading of the files is current, or else is found out by the refresh.
    if (const CorpusRecord* before = m_library.corpus(record.id);
        before != nullptr && before->signature != record.signature) {
        m_changedOnDisk.remove(record.id);
        QTimer::singleShot(0, this, &Session::refresh);
    }
    m_library.put(record);
    m_autosaver.write([record](const Workspace& workspace) { workspace.put(record); });
    emit changed();
}

void Session::add(const Corpus& corpus) {
    if (corpus.contents) {
        m_texts->keep(corpus);
    }
    m_changedOnDisk.remove(corpus.record.id);
    m_library.put(corpus.record);
    m_autosaver.write([corpus](const Workspace& workspace) { storeCorpus(workspace, corpus); });
    emit changed();
}

void Session::add(const Corpus& corpus, const GridPtr& grid) {
    if (m_library.corpus(corpus.record.id) == nullptr) {
        return;
    }
    m_library.put(corpus.record.id, grid);
    m_autosaver.write([corpus, grid, bundled = isBundled(corpus.record.id)](const Workspace& workspace) {
        // The command line knows only the corpora in the file.
        if (bundled) {
            workspace.put(corpus.record);
        }
        workspace.put(corpus.record.id, *grid);
        if (corpus.contents) {
            storeWholeTexts(workspace, Engine(corpus), grid->spec.features, Job(1));
        }
    });
    emit changed();
}

void Session::addResults(const CorpusRecord& record, const std::vector<GridPtr>& grids) {
    for (const GridPtr& grid : grids) {
        m_library.put(record.id, grid);
        m_autosaver.write([id = record.id, grid](const Workspace& workspace) { workspace.put(id, *grid); });
    }
    store(record);
}

void Session::remove(const QString& id) {
    m_undo.clear();
    m_autosaver.write([id](const Workspace& workspace) { workspace.removeCorpus(id); });
    m_library.removeCorpus(id);
    emit changed();
}

CorpusRecord Session::editableCopy(const QString& id) const {
    CorpusRecord record = m_library.corpus(id) != nullptr ? *m_library.corpus(id) : CorpusRecord();
    if (!isBundled(id)) {
        return record;
    }
    if (!hasTexts(id)) {
        throw Error(Tr::tr("The bundled study cannot be changed. With its novels on this computer, you can "
                           "work on a copy."));
    }
    record.sources = QStringList{novelsFolder(record.name)};
    record.title = Tr::tr("%1 (my copy)").arg(corpusTitle(record));
    record.name += "-copy";
    record.originId = std::exchange(record.id, newCorpusId());
    record.weakTagger = false;
    for (TextRecord& text : record.texts) {
        text.annotator.clear();
    }
    return record;
}

QString Session::change(const QString& label, CorpusRecord record) {
    QString id = record.id;
    if (const CorpusRecord* before = m_library.corpus(id); before == nullptr) {
        store(record);
    } else if (*before != record) {
        m_undo.push(new Undoable(label, *before, std::move(record),
                                 [this](const CorpusRecord& next) { store(next); }));
    }
    return id;
}

QString Session::edit(const QString& label, const QString& id, const Edits& edits) {
    CorpusRecord record = editableCopy(id);
    applyEdits(record, edits);
    return change(label, std::move(record));
}

void Session::refresh() {
    std::vector<CorpusRecord> records = m_library.corpora();
    std::erase_if(records, [](const CorpusRecord& record) { return record.sources.isEmpty(); });
    if (records.empty() || m_refresher.isRunning()) {
        return;
    }
    m_refresher.start(
        {},
        [this, records, texts = m_texts](const Job& job, const Runner::Post& post) {
            std::vector<CorpusRecord> stale = records;
            std::erase_if(stale, [](const CorpusRecord& record) { return !sourcesChanged(record); });
            for (const CorpusRecord& record : stale) {
                post([this, id = record.id] {
                    m_changedOnDisk.insert(id);
                    emit changed();
                });
            }
            for (const CorpusRecord& record : stale) {
                post([this, reread = texts->load(record, false, job).record] { adopt(reread); });
            }
            return true;
        },
        [](bool) {});
}

void Session::setLesson(std::vector<View> views) {
    m_undo.push(
        new Undoable(Tr::tr("Lesson"), m_lesson, std::move(views), [this](const std::vector<View>& steps) {
            m_lesson = steps;
            m_autosaver.write([steps](const Workspace& workspace) { workspace.putLesson(steps); });
            emit lessonChanged();
        }));
}

} // namespace stylomap
