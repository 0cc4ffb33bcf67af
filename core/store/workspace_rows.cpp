#include "core/store/workspace_rows.h"

#include "core/base/digest.h"
#include "core/base/error.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

namespace stylomap {
namespace {

constexpr qint32 applicationId = 0x5374796c; // "Styl"

QString schemaOf(const QString& table) {
    return "CREATE TABLE " + table +
           " (id TEXT PRIMARY KEY, corpus TEXT, head TEXT, checksum TEXT, body BLOB)";
}

} // namespace

const QStringList& tableNames() {
    static const QStringList names{"corpora", "frequencies", "grids", "views"};
    return names;
}

QString StoredRow::checksum() const {
    return digestOf({id.toUtf8(), corpus.toUtf8(), head, body});
}

void writeRow(Database& database, const QString& table, const StoredRow& row) {
    // An update keeps the row's place, and so the order of corpora.
    database.run("INSERT INTO " + table +
                     " VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
                     "corpus = excluded.corpus, head = excluded.head, checksum = excluded.checksum, body = "
                     "excluded.body",
                 {row.id, row.corpus, QString::fromUtf8(row.head), row.checksum(), row.body});
}

void forEachRow(Database& database, const QString& table, const std::function<void(const StoredRow&)>& visit,
                const QString& id) {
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

void createTables(Database& database) {
    database.inTransaction([&] {
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(workspaceFormat));
        for (const QString& table : tableNames()) {
            database.run(schemaOf(table));
        }
    });
}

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

} // namespace stylomap
