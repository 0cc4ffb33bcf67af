#include "core/store/database.h"

#include "core/base/error.h"
#include "core/base/platform.h"

#include <QSqlError>

#include <atomic>

namespace stylomap {
namespace {

/// SQLite's primary result codes.
enum SqliteCode : uint8_t {
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

[[noreturn]] void refuse(const QSqlError& error) {
    switch (error.nativeErrorCode().toUInt() & 0xffU) {
    case Busy:
    case Locked:
        throw Error(Tr::tr("Another program is writing to this workspace. Try again when it has finished."));
    case ReadOnly:
    case CannotOpen:
        throw Error(Tr::tr("The workspace or its folder cannot be written to. Save it somewhere else."));
    case Full:
    case IoError:
        throw Error(Tr::tr("The disk is full or has failed. What was saved before is safe."));
    case Corrupt:
    case NotADatabase:
        refuseDamaged(error.databaseText());
    default:
        throw Error(error.text());
    }
}

} // namespace

void refuseDamaged(const QString& detail) {
    throw Error(Tr::tr("The workspace is damaged (%1). It has been left as it is.").arg(detail.simplified()));
}

Database::Database(const QString& path) {
    static std::atomic<int> connections = 0;
    m_name = QString::number(++connections);
    m_database = QSqlDatabase::addDatabase("QSQLITE", m_name);
    m_database.setDatabaseName(systemPath(path));
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=5000");
    m_database.open(); // a failure shows in the first query, when the destructor is sure to run
}

Database::~Database() {
    m_database = {};
    QSqlDatabase::removeDatabase(m_name);
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) {
    if (!m_database.isOpen()) {
        refuse(m_database.lastError());
    }
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        refuse(query.lastError());
    }
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!query.exec()) {
        refuse(query.lastError());
    }
    return query;
}

QVariant Database::valueOf(const QString& sql, const QVariantList& values) {
    QSqlQuery query = run(sql, values);
    return next(query) ? query.value(0) : QVariant();
}

bool Database::next(QSqlQuery& query) {
    const bool found = query.next();
    if (!found && query.lastError().isValid()) {
        refuse(query.lastError());
    }
    return found;
}

void Database::inTransaction(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    work(); // if it throws, closing the connection rolls back
    run("COMMIT");
}

} // namespace stylomap
