#include "core/store/workspace.h"

#include "core/base/digest.h"
#include "core/store/database.h"
#include "core/store/json.h"
#include "core/store/packing.h"

#include <QDir>
#include <QJsonArray>
#include <QMessageAuthenticationCode>
#include <QTemporaryDir>
#include <QtEndian>

#include <filesystem>

namespace stylomap {
namespace {

constexpr qint32 applicationId = 0x5374796c; // "Styl"

/// All four tables have one shape: JSON that says what a row is, and a packed body.
const QStringList& tableNames() {
    static const QStringList names{"corpora", "frequencies", "grids", "views"};
    return names;
}

QString schemaOf(const QString& table) {
    return "CREATE TABLE " + table +
           " (id TEXT PRIMARY KEY, corpus TEXT, head TEXT, checksum TEXT, body BLOB)";
}

struct StoredRow {
    QString id;
    QString corpus;
    QByteArray head;
    QByteArray body{};

    [[nodiscard]] QString checksum() const { return digestOf({id.toUtf8(), corpus.toUtf8(), head, body}); }
};

void write(Database& database, const QString& table, const StoredRow& row) {
    // An update keeps the row's place, and so the order of corpora.
    database.run("INSERT INTO " + table +
                     " VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
                     "corpus = excluded.corpus, head = excluded.head, checksum = excluded.checksum, body = "
                     "excluded.body",
                 {row.id, row.corpus, QString::fromUtf8(row.head), row.checksum(), row.body});
}

void forEachRow(Database& database, const QString& table, const std::function<void(const StoredRow&)>& visit,
                const QString& id = {}) {
    const QString select = "SELECT id, corpus, head, body, checksum FROM " + table;
    QSqlQuery query = id.isEmpty() ? database.run(select + " ORDER BY rowid")
                                   : database.run(select + " WHERE id = ?", {id});
    while (query.next()) {
        const StoredRow row{query.value(0).toString(), query.value(1).toString(),
                            query.value(2).toByteArray(), query.value(3).toByteArray()};
        if (row.checksum() != query.value(4).toString()) {
            refuseDamaged(Tr::tr("a checksum is wrong"));
        }
        try {
            visit(row);
        } catch (const Error& error) {
            if (!error.file().isEmpty()) {
                throw;
            }
            refuseDamaged(error.message());
        }
    }
}

/// Before SQLite sees the file, since opening one can write to it.
void checkHeader(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile()) {
        throw Error(Tr::tr("There is no such file or folder."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Tr::tr("It cannot be read: %1.").arg(file.errorString()));
    }
    const QByteArray header = file.read(100);
    if (header.size() < 100 || !header.startsWith("SQLite format 3") ||
        qFromBigEndian<qint32>(header.constData() + 68) != applicationId) {
        throw Error(Tr::tr("It is not a Stylomap workspace, or it is damaged. It has been left as it is."));
    }
    const auto format = qFromBigEndian<qint32>(header.constData() + 60);
    if (format > workspaceFormat) {
        throw Error(Tr::tr("It comes from a newer version of Stylomap (format %1; this one reads %2). Update "
                           "Stylomap to open it.")
                        .arg(format)
                        .arg(workspaceFormat));
    }
    if (format < 1) {
        refuseDamaged(Tr::tr("it has no format version"));
    }
}

void checkContents(Database& database) {
    // A trigger or a view in someone else's file would run on our queries.
    QStringList expected;
    for (const QString& table : tableNames()) {
        expected.append(schemaOf(table));
    }
    if (database.valueOf("SELECT group_concat(sql, ';') FROM (SELECT sql FROM sqlite_master WHERE sql IS NOT "
                         "NULL ORDER BY name)") != expected.join(';')) {
        refuseDamaged(Tr::tr("its tables are not Stylomap's"));
    }
    if (const QString verdict = database.valueOf("PRAGMA integrity_check(1)").toString(); verdict != "ok") {
        refuseDamaged(verdict);
    }
    for (const QString& table : tableNames()) {
        forEachRow(database, table, [](const StoredRow&) {});
    }
}

/// Shows that these paths were recorded on this computer. Someone else's workspace could otherwise
/// name any folder here, and have it read.
QByteArray sealOf(const QStringList& sources) {
    const QByteArray computer = QSysInfo::machineUniqueId().isEmpty() ? QSysInfo::machineHostName().toUtf8()
                                                                      : QSysInfo::machineUniqueId();
    return QMessageAuthenticationCode::hash(sources.join('\n').toUtf8(), computer,
                                            QCryptographicHash::Sha256);
}

QJsonObject headOf(const GridEntry& entry) {
    return {{"settings", toJson(entry.spec)}, {"content", entry.content}, {"revision", entry.revision}};
}

template <class T>
T decoded(const QJsonObject& json) {
    T value;
    fromJson(json, value);
    return value;
}

} // namespace

GridEntry GridEntry::of(const QString& corpusId, const Grid& grid) {
    GridEntry entry{{}, corpusId, grid.spec, grid.content, grid.revision};
    entry.key = digestOf({corpusId.toUtf8(), compactJson(headOf(entry))});
    return entry;
}

Workspace::Workspace(const QString& path) : m_path(QFileInfo(path).absoluteFilePath()) {}

template <class Work>
auto Workspace::connected(const Work& work) const {
    return inFile(QDir::toNativeSeparators(m_path), [&] {
        // SQLite would make an empty file in the place of one that has vanished.
        if (!QFileInfo::exists(m_path)) {
            throw Error(Tr::tr("The workspace has been moved or deleted."));
        }
        Database database(m_path);
        return work(database);
    });
}

Workspace Workspace::open(const QString& path) {
    Workspace workspace(path);
    inFile(QDir::toNativeSeparators(path), [&] { checkHeader(path); });
    workspace.connected(checkContents);
    return workspace;
}

Workspace Workspace::openOrCreate(const QString& path) {
    return QFileInfo::exists(path) ? open(path) : replace(path, [](const Workspace&) {});
}

Workspace Workspace::replace(const QString& path, const std::function<void(const Workspace&)>& fill) {
    const QTemporaryDir scratch(QFileInfo(path).absolutePath() + "/.stylomap-XXXXXX");
    const Workspace fresh(scratch.filePath("new.stylomap"));
    inFile(QDir::toNativeSeparators(path), [&] {
        if (!scratch.isValid()) {
            throw Error(Tr::tr("It cannot be written: %1.").arg(scratch.errorString()));
        }
        Database database(fresh.m_path);
        database.inTransaction([&] {
            database.run(QString("PRAGMA application_id = %1").arg(applicationId));
            database.run(QString("PRAGMA user_version = %1").arg(workspaceFormat));
            for (const QString& table : tableNames()) {
                database.run(schemaOf(table));
            }
        });
    });
    fill(fresh);
    // A journal that a crash left would be played back into the new file. Opening the old one uses it up.
    if (QFileInfo::exists(path + "-journal") && QFileInfo::exists(path)) {
        Database(path).run("PRAGMA schema_version");
    }
    QFile::remove(path + "-journal");
    std::error_code failure;
    std::filesystem::rename(fresh.m_path.toStdU16String(), path.toStdU16String(), failure);
    if (failure) {
        throw Error(QDir::toNativeSeparators(path) + ": " +
                    Tr::tr("It cannot be written: %1.").arg(QString::fromStdString(failure.message())));
    }
    return Workspace(path);
}

WorkspaceIndex Workspace::readIndex() const {
    return connected([&](Database& database) {
        WorkspaceIndex index;
        forEachRow(database, "corpora", [&](const StoredRow& row) {
            CorpusRecord& record =
                index.corpora.emplace_back(decoded<CorpusRecord>(parseJsonObject(row.head)));
            if (row.body != sealOf(record.sources)) {
                record.sources.clear();
            }
            // Texts that moved along with their workspace are found again beside it.
            for (QString& source : record.sources) {
                const QString beside = QFileInfo(m_path).dir().filePath(source.section('/', -1));
                if (!QFileInfo::exists(source) && QFileInfo::exists(beside)) {
                    source = beside;
                }
            }
        });
        forEachRow(database, "grids", [&](const StoredRow& row) {
            const QJsonObject head = parseJsonObject(row.head);
            index.grids.push_back({row.id, row.corpus, decoded<GridSpec>(head["settings"].toObject()),
                                   head["content"].toString(), head["revision"].toInt()});
        });
        forEachRow(database, "views", [&](const StoredRow& row) {
            const QJsonObject head = parseJsonObject(row.head);
            if (row.id == "last") {
                index.lastView = decoded<View>(head);
            }
            for (const auto step : head["steps"].toArray()) {
                index.lesson.push_back(decoded<View>(step.toObject()));
            }
        });
        return index;
    });
}

Grid Workspace::readGrid(const GridEntry& entry) const {
    return connected([&](Database& database) {
        Grid grid;
        forEachRow(database, "grids", [&](const StoredRow& row) { grid = unpackGrid(row.body); }, entry.key);
        if (grid.cells.empty()) {
            throw Error(Tr::tr("Another program has removed this result."));
        }
        grid.spec = entry.spec;
        grid.content = entry.content;
        grid.revision = entry.revision;
        return grid;
    });
}

std::optional<FrequencyTable> Workspace::readTable(const QString& key) const {
    return connected([&](Database& database) {
        std::optional<FrequencyTable> table;
        forEachRow(
            database, "frequencies", [&](const StoredRow& row) { table = unpackTable(row.body); }, key);
        return table;
    });
}

bool Workspace::hasTable(const QString& key) const {
    return connected([&](Database& database) {
        return database.valueOf("SELECT 1 FROM frequencies WHERE id = ?", {key}).isValid();
    });
}

void Workspace::put(const CorpusRecord& record) const {
    connected([&](Database& database) {
        write(database, "corpora",
              {record.id, record.id, compactJson(toJson(record)),
               record.sources.isEmpty() ? QByteArray() : sealOf(record.sources)});
    });
}

void Workspace::put(const QString& corpusId, const Grid& grid) const {
    const GridEntry entry = GridEntry::of(corpusId, grid);
    connected([&](Database& database) {
        write(database, "grids", {entry.key, corpusId, compactJson(headOf(entry)), packGrid(grid)});
    });
}

void Workspace::putTable(const QString& key, const QString& corpusId, const FrequencyTable& table) const {
    connected([&](Database& database) {
        write(database, "frequencies",
              {key, corpusId, compactJson({{"features", table.setting.path()}}), packTable(table)});
    });
}

void Workspace::putLastView(const View& view) const {
    connected([&](Database& database) { write(database, "views", {"last", {}, compactJson(toJson(view))}); });
}

void Workspace::putLesson(const std::vector<View>& views) const {
    QJsonArray steps;
    for (const View& view : views) {
        steps.append(toJson(view));
    }
    connected([&](Database& database) {
        write(database, "views", {"lesson", {}, compactJson({{"steps", steps}})});
    });
}

void Workspace::removeCorpus(const QString& corpusId) const {
    connected([&](Database& database) {
        database.inTransaction([&] {
            for (const QString& table : tableNames()) {
                database.run("DELETE FROM " + table + " WHERE corpus = ?", {corpusId});
            }
        });
    });
}

void Workspace::copyInto(const Workspace& target) const {
    target.connected([&](Database& database) {
        if (!QFileInfo::exists(m_path)) {
            throw Error(Tr::tr("The workspace has been moved or deleted."));
        }
        database.run("ATTACH ? AS source", {m_path});
        database.run("BEGIN"); // not IMMEDIATE, which would need to write to the source too
        for (const QString& table : tableNames()) {
            database.run(QString("REPLACE INTO main.%1 SELECT * FROM source.%1 ORDER BY rowid").arg(table));
        }
        database.run("COMMIT");
    });
}

void Workspace::compact() const {
    connected([](Database& database) { database.run("VACUUM"); });
}

} // namespace stylomap
