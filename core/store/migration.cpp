#include "core/store/migration.h"

#include "core/settings/typed_settings.h"
#include "core/store/json.h"
#include "core/store/report_rows.h"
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

/// An entry that names its grids. Whoever opens it freezes them, since they may be the bundled study's.
ReportEntry entryFromStep(const QJsonObject& step) {
    View view;
    fromJson(viewFromFormat1(step), view);
    Request request{view.panels[0].corpusId,
                    view.difference
                        ? Settings("difference")
                        : Settings("figure").set("score", scoreChoices[static_cast<int>(view.score)].name)};
    for (const PanelSetting& panel : view.panels) {
        request.inputs.push_back(gridRequest(panel.corpusId, panel.spec));
    }
    return {view.title, view.note, request, {}, view.marked};
}

void migrateViewsFromFormat1(Database& database) {
    QMap<QString, QJsonObject> views;
    forEachRow(database, "views", [&](const StoredRow& row) { views[row.id] = parseJsonObject(row.head); });
    database.run("DELETE FROM views");
    const QJsonArray steps = views.value("lesson")["steps"].toArray();
    Report report;
    for (const auto step : steps) {
        report.push_back(entryFromStep(step.toObject()));
    }
    writeRow(database, "views", rowOfReport(report));
    if (views.contains("last")) {
        writeRow(database, "views", {"last", {}, compactJson(viewFromFormat1(views["last"]))});
    }
    // That is how an exported lesson was told from a workspace.
    if (!steps.isEmpty() && steps.first() == views.value("last")) {
        writeRow(database, "views", {"plays", {}, "{}"});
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
    migrateViewsFromFormat1(database);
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
