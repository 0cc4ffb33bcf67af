#pragma once

#include "core/store/database.h"

namespace stylomap {

// A workspace as SQLite has it: four tables of one shape, as in docs/workspace-format.md.

constexpr int workspaceFormat = 1;

/// JSON that says what a row is, and a packed body.
struct StoredRow {
    QString id;
    QString corpus;
    QByteArray head;
    QByteArray body{};

    [[nodiscard]] QString checksum() const;
};

const QStringList& tableNames();
void createTables(Database& database);

void writeRow(Database& database, const QString& table, const StoredRow& row);
/// All rows in order, or the one with this id. A wrong checksum, or an Error from `visit`, means damage.
void forEachRow(Database& database, const QString& table, const std::function<void(const StoredRow&)>& visit,
                const QString& id = {});

/// Before SQLite sees the file, since opening one can write to it.
void checkHeader(const QString& path);
void checkContents(Database& database);

} // namespace stylomap
