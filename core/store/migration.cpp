#include "core/store/migration.h"

#include "core/settings/typed_settings.h"
#include "core/store/json.h"
#include "core/store/workspace_rows.h"

#include <QJsonArray>
#include <QUuid>

namespace stylomap {
namespace {

QJsonObject settingsFromFormat1(const QJsonValue& stored) {
    return settingsOf(specOfFormat1(stored.toObject())).toJson();
}

QJsonObject viewFromFormat1(QJsonObject view) {
    for (const char* side : {"left", "right"}) {
        QJsonObject panel = view[side].toObject();
        panel["settings"] = settingsFromFormat1(panel["settings"]);
        view[side] = panel;
    }
    return view;
}

void convertRows(Database& database, const QString& from, const QString& to,
                 const std::function<void(QJsonObject&)>& convert) {
    std::vector<StoredRow> rows;
    forEachRow(database, from, [&](StoredRow row) {
        QJsonObject head = parseJsonObject(row.head);
        convert(head);
        row.head = compactJson(head);
        rows.push_back(std::move(row));
    });
    for (const StoredRow& row : rows) {
        writeRow(database, to, row);
    }
}

void migrateFromFormat1(Database& database) {
    createTable(database, "results");
    convertRows(database, "grids", "results", [](QJsonObject& head) {
        head["kind"] = gridKind;
        head["settings"] = settingsFromFormat1(head["settings"]);
    });
    convertRows(database, "frequencies", "results", [](QJsonObject& head) { head["kind"] = countsKind; });
    // Format 1 copied a bundled corpus's record in. Only those have an id that is no UUID.
    convertRows(database, "corpora", "corpora", [](QJsonObject& head) {
        if (QUuid::fromString(head["id"].toString()).isNull() && head["sources"].toArray().isEmpty()) {
            head["copy"] = true;
        }
    });
    convertRows(database, "views", "views", [](QJsonObject& head) {
        if (!head.contains("steps")) {
            head = viewFromFormat1(head);
            return;
        }
        QJsonArray steps;
        for (const auto step : head["steps"].toArray()) {
            steps.append(viewFromFormat1(step.toObject()));
        }
        head["steps"] = steps;
    });
    database.run("DROP TABLE grids");
    database.run("DROP TABLE frequencies");
}

} // namespace

void migrate(Database& database) {
    database.inTransaction([&] {
        if (formatOf(database) == 1) {
            migrateFromFormat1(database);
            database.run(QString("PRAGMA user_version = %1").arg(workspaceFormat));
        }
    });
}

} // namespace stylomap
