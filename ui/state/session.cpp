#include "ui/state/session.h"

#include "core/corpus/traits.h"
#include "core/project/study.h"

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

Session::Session(const std::optional<Workspace>& bundled) : Project(bundled) {
    saver().whenFailed([this](const QString& message) { emit savingFailed(message); });
    textCache()->whenReread(
        [this] { QMetaObject::invokeMethod(this, [this] { adoptRereadings(); }, Qt::QueuedConnection); });
    connect(&m_refresher, &Runner::failed, this, &Session::problem);
    startUntitled();
}

Session::~Session() {
    saver().whenFailed({});
    textCache()->whenReread({});
}

void Session::announce(Event event) {
    if (event == Event::Workspace) {
        m_undo.clear();
        m_refresher.cancel();
        emit workspaceChanged();
    }
    if (event == Event::Workspace || event == Event::Corpora) {
        emit changed();
    }
    if (event == Event::Workspace || event == Event::Entries) {
        emit reportChanged();
    }
    if (event == Event::Results) {
        emit resultKept();
    }
    if (event == Event::Sources) {
        QTimer::singleShot(0, this, &Session::refresh);
    }
}

GridPtr Session::grid(const QString& id, const GridSpec& spec) {
    try {
        return library().gridOrPart(id, spec);
    } catch (const Error& error) {
        emit problem(error.message());
        return {};
    }
}

void Session::compute(Runner& runner, const Request& request, const Done& done,
                      const std::function<void(const GridPtr&)>& partial) {
    runner.start(
        Tr::tr("Computing…"),
        [bench = std::make_shared<Workbench>(workbench()), request, partial](const Job& job,
                                                                             const Runner::Post& post) {
            QElapsedTimer sinceShown;
            int calls = 0;
            bench->watchGrids([&](const Grid& grid) {
                if (partial && (++calls <= 2 || sinceShown.elapsed() >= 40)) {
                    sinceShown.start();
                    post([partial, copy = std::make_shared<const Grid>(grid)] { partial(copy); });
                }
            });
            const ResultPtr result = bench->ensure(request, job);
            return std::pair(result, bench->takeHarvest());
        },
        [this, done](const std::pair<ResultPtr, Harvest>& outcome) {
            keep(outcome.second);
            done(outcome.first);
        });
}

void Session::computeAll(Runner& runner, const std::vector<Request>& requests) {
    runner.start(
        Tr::tr("Computing…"),
        [this, bench = std::make_shared<Workbench>(workbench()), requests](const Job& job,
                                                                           const Runner::Post& post) {
            stylomap::computeAll(*bench, requests, job,
                                 [&](const Harvest& harvest) { post([this, harvest] { keep(harvest); }); });
            return true;
        },
        [](bool) {});
}

QString Session::change(const QString& label, CorpusRecord record) {
    QString id = record.id;
    if (const CorpusRecord* before = library().unmaskedCorpus(id); before == nullptr) {
        put(std::move(record));
    } else if (*before != record) {
        m_undo.push(new Undoable(label, *before, std::move(record), [this](const CorpusRecord& next) {
            put(next);
            if (needsRereading(next)) {
                refresh();
            }
        }));
    }
    return id;
}

QString Session::edit(const QString& label, const QString& id, const Edits& edits) {
    if (std::ranges::any_of(edits, isMystery, &Edit::text)) {
        throw Error(Tr::tr("A hidden text can be edited only after Reveal."));
    }
    CorpusRecord record = editableCopy(id);
    applyEdits(record, edits);
    return change(label, std::move(record));
}

void Session::setReport(const QString& label, Report report) {
    refuseOversize(report);
    m_undo.push(new Undoable(label, Project::report(), std::move(report),
                             [this](const Report& entries) { putReport(entries); }));
}

void Session::remove(const QString& id) {
    m_undo.clear();
    Project::remove(id);
}

void Session::refresh() {
    std::vector<CorpusRecord> records = library().unmaskedCorpora();
    std::erase_if(
        records, [](const CorpusRecord& record) { return record.sources.isEmpty() || record.texts.empty(); });
    if (records.empty() || m_refresher.isRunning()) {
        return;
    }
    m_refresher.start(
        {},
        [this, records, texts = textCache()](const Job& job, const Runner::Post& post) {
            std::vector<CorpusRecord> stale = records;
            std::erase_if(stale, [](const CorpusRecord& record) { return !sourcesChanged(record); });
            for (const CorpusRecord& record : stale) {
                post([this, id = record.id] { markChangedOnDisk(id); });
            }
            for (const CorpusRecord& record : stale) {
                texts->load(record, false, job);
            }
            return true;
        },
        [](bool) {});
}

} // namespace stylomap
