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

void visitRow(const StoredRow& row, const std::function<void(const StoredRow&)>& visit) {
    try {
        visit(row);
    } catch (const Error& error) {
        refuseDamaged(error.message());
    }
}

} // namespace

QStringList tableNames(int format) {
    return format == 1 ? QStringList{"corpora", "frequencies", "grids", "views"}
                       : QStringList{"corpora", "results", "views"};
}

int formatOf(Database& database) {
    return database.valueOf("PRAGMA user_version").toInt();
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
    while (Database::next(query)) {
        const StoredRow row{query.value(0).toString(), query.value(1).toString(),
                            query.value(2).toByteArray(), query.value(3).toByteArray()};
        if (row.checksum() != query.value(4).toString()) {
            refuseDamaged(Tr::tr("a checksum is wrong"));
        }
        visitRow(row, visit);
    }
}

void forEachHead(Database& database, const QString& table,
                 const std::function<void(const StoredRow&)>& visit) {
    QSqlQuery query = database.run("SELECT id, corpus, head FROM " + table + " ORDER BY rowid");
    while (Database::next(query)) {
        visitRow({query.value(0).toString(), query.value(1).toString(), query.value(2).toByteArray()}, visit);
    }
}

void createTable(Database& database, const QString& table) {
    database.run(schemaOf(table));
}

void createTables(Database& database) {
    database.inTransaction([&] {
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(workspaceFormat));
        for (const QString& table : tableNames()) {
            createTable(database, table);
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
    const QStringList tables = tableNames(formatOf(database));
    QStringList expected;
    for (const QString& table : tables) {
        expected.append(schemaOf(table));
    }
    if (database.valueOf("SELECT group_concat(sql, ';') FROM (SELECT sql FROM sqlite_master WHERE sql IS NOT "
                         "NULL ORDER BY name)") != expected.join(';')) {
        refuseDamaged(Tr::tr("its tables are not Stylomap's"));
    }
    if (const QString verdict = database.valueOf("PRAGMA integrity_check(1)").toString(); verdict != "ok") {
        refuseDamaged(verdict);
    }
    for (const QString& table : tables) {
        forEachRow(database, table, [](const StoredRow&) {});
    }
}

} // namespace stylomap
