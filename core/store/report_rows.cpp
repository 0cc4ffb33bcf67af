#include "core/store/report_rows.h"

#include "core/store/json.h"
#include "core/store/result_packing.h"

#include <QJsonArray>

namespace stylomap {

StoredRow rowOfReport(const Report& report) {
    QJsonArray entries;
    for (const ReportEntry& entry : report) {
        entries.append(QJsonObject{{"title", entry.title},
                                   {"note", entry.note},
                                   {"request", entry.request.toJson()},
                                   {"result", entry.result ? entry.key : QString()},
                                   {"marked_row", entry.marked.row},
                                   {"marked_mff", entry.marked.features}});
    }
    return {"report", {}, compactJson({{"entries", entries}})};
}

void writeFrozenResults(Database& database, const Report& report) {
    const QByteArray head = compactJson({{"kind", frozenKind}});
    QSet<QString> unused;
    for (QSqlQuery stored = database.run("SELECT id FROM results WHERE head = ?", {QString::fromUtf8(head)});
         Database::next(stored);) {
        unused.insert(stored.value(0).toString());
    }
    for (const ReportEntry& entry : report) {
        if (entry.result && !unused.remove(entry.key)) {
            writeRow(database, "results", {entry.key, {}, head, packResult(*entry.result)});
        }
    }
    for (const QString& key : std::as_const(unused)) {
        database.run("DELETE FROM results WHERE id = ?", {key});
    }
}

Report readReport(Database& database, const QJsonObject& head) {
    Report report;
    for (const auto stored : head["entries"].toArray()) {
        const QJsonObject json = stored.toObject();
        ReportEntry& entry =
            report.emplace_back(ReportEntry{json["title"].toString(),
                                            json["note"].toString(),
                                            Request::fromJson(json["request"].toObject()),
                                            {},
                                            {json["marked_row"].toInt(), json["marked_mff"].toInt()},
                                            json["result"].toString()});
        if (!entry.key.isEmpty()) {
            forEachRow(
                database, "results",
                [&](const StoredRow& row) {
                    entry.result = std::make_shared<const Result>(unpackResult(row.body));
                },
                entry.key);
        }
    }
    return report;
}

StoredRow rowOfMysteries(const Mysteries& mysteries) {
    QJsonObject head;
    for (const auto [corpusId, texts] : mysteries.asKeyValueRange()) {
        head[corpusId] = QJsonArray::fromStringList(texts);
    }
    return {"mysteries", {}, compactJson(head)};
}

Mysteries readMysteries(const QJsonObject& head) {
    Mysteries mysteries;
    for (auto member = head.begin(); member != head.end(); ++member) {
        mysteries[member.key()] = member->toVariant().toStringList();
    }
    return mysteries;
}

} // namespace stylomap
