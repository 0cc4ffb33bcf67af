#include "core/store/result_packing.h"

#include "core/base/archive_writing.h"
#include "core/base/archives.h"
#include "core/settings/typed_settings.h"
#include "core/store/json.h"
#include "core/store/packing.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

namespace stylomap {
namespace {

QCborArray tableToCbor(const Table& table) {
    QCborArray rows;
    rows.append(QCborArray::fromStringList(table.header));
    for (const QVariantList& row : table.rows) {
        QCborArray cells;
        for (const QVariant& value : row) {
            // Qt would make a real number of an unsigned one.
            cells.append(value.typeId() == QMetaType::ULongLong ? value.toString()
                                                                : QCborValue::fromVariant(value));
        }
        rows.append(cells);
    }
    return rows;
}

Table tableFromCbor(const QCborArray& rows) {
    Table table{rows.first().toVariant().toStringList(), {}};
    for (qsizetype index = 1; index < rows.size(); ++index) {
        table.rows.append(rows[index].toArray().toVariantList());
        requireValid(table.rows.last().size() == table.header.size());
    }
    return table;
}

QCborArray matrixToCbor(const Matrix& matrix) {
    const qsizetype width = matrix.columns() * qsizetype{sizeof(double)};
    QByteArray bytes(matrix.rows() * width, Qt::Uninitialized);
    for (int row = 0; row < matrix.rows(); ++row) {
        qToLittleEndian<quint64>(matrix.row(row), matrix.columns(), bytes.data() + (row * width));
    }
    return {matrix.rows(), matrix.columns(), bytes};
}

Matrix matrixFromCbor(const QCborArray& parts) {
    const qint64 rows = parts[0].toInteger(-1);
    const qint64 columns = parts[1].toInteger(-1);
    const QByteArray bytes = parts[2].toByteArray();
    requireValid(rows >= 0 && columns >= 0 && rows <= mostStoredValues && columns <= mostStoredValues &&
                 rows * columns * qint64{sizeof(double)} == bytes.size());
    Matrix matrix(static_cast<int>(rows), static_cast<int>(columns));
    for (int row = 0; row < rows; ++row) {
        qFromLittleEndian<quint64>(bytes.constData() + (row * columns * sizeof(double)), columns,
                                   matrix.row(row));
    }
    return matrix;
}

QCborMap resultToCbor(const Result& result) {
    QCborMap tables;
    for (const auto& [name, table] : result.tables) {
        tables[name] = tableToCbor(table);
    }
    QCborMap matrices;
    for (const auto& [name, matrix] : result.matrices) {
        matrices[name] = matrixToCbor(*matrix);
    }
    QCborArray notes;
    for (const Note& note : result.notes) {
        notes.append(QCborArray::fromStringList(QStringList{QString::fromUtf8(note.sentence)} + note.values));
    }
    QCborArray inputs;
    for (const ResultPtr& input : result.inputs) {
        inputs.append(input ? resultToCbor(*input) : QCborValue(nullptr));
    }
    return {
        {"head", compactJson(toJson(static_cast<const ResultHead&>(result)))},
        {"corpus", compactJson(toJson(withoutLocalPaths(result.corpus)))},
        {"bundled", result.bundled},
        {"grid", result.grid ? packGrid(*result.grid) : QByteArray()},
        {"grid_settings", result.grid ? compactJson(settingsOf(result.grid->spec).toJson()) : QByteArray()},
        {"tables", tables},
        {"matrices", matrices},
        {"notes", notes},
        {"inputs", inputs}};
}

Result resultFromCbor(const QCborMap& map) {
    const auto json = [&](const char* name) {
        return parseJsonObject(map.value(QLatin1String(name)).toByteArray());
    };
    Result result{resultHeadOf(json("head"))};
    fromJson(json("corpus"), result.corpus);
    result.corpus = withoutLocalPaths(std::move(result.corpus));
    result.bundled = map.value("bundled").toBool();
    if (const QByteArray packed = map.value("grid").toByteArray(); !packed.isEmpty()) {
        auto grid = std::make_shared<Grid>(unpackGrid(packed));
        grid->spec = specOf(Settings::fromJson(gridKind, json("grid_settings")));
        grid->content = result.content;
        grid->revision = result.revision;
        result.grid = grid;
    }
    for (const auto [name, table] : map.value("tables").toMap()) {
        result.put(name.toString(), tableFromCbor(table.toArray()));
    }
    for (const auto [name, matrix] : map.value("matrices").toMap()) {
        result.put(name.toString(), matrixFromCbor(matrix.toArray()));
    }
    for (const auto note : map.value("notes").toArray()) {
        const QStringList parts = note.toVariant().toStringList();
        result.notes.push_back({parts.value(0).toUtf8(), parts.mid(1)});
    }
    for (const auto input : map.value("inputs").toArray()) {
        result.inputs.push_back(input.isMap() ? std::make_shared<const Result>(resultFromCbor(input.toMap()))
                                              : nullptr);
    }
    return result;
}

} // namespace

QJsonObject toJson(const ResultHead& head) {
    QJsonObject json = head.request.toJson();
    json["content"] = head.content;
    json["revision"] = head.revision;
    json["version"] = head.version;
    json["from_counts"] = head.fromCounts;
    return json;
}

ResultHead resultHeadOf(const QJsonObject& json) {
    return {Request::fromJson(json), json["content"].toString(), json["revision"].toInt(),
            json["version"].toString(), json["from_counts"].toBool()};
}

QByteArray packResult(const Result& result) {
    // A table of distances is noise to xz, which would take half a minute over one of 2,500 texts.
    constexpr qint64 mostCompressedValues = 200'000;
    const QByteArray cbor = resultToCbor(result).toCborValue().toCbor();
    return result.matrices.contains("distances") && result.size() > mostCompressedValues
               ? wrapInGzip(cbor)
               : compressXz(cbor, 1);
}

Result unpackResult(const QByteArray& body) {
    QCborParserError failure;
    const QCborValue whole = QCborValue::fromCbor(decompress(body), &failure);
    requireValid(failure.error == QCborError::NoError); // what was read until then is not safe to use
    return resultFromCbor(whole.toMap());
}

} // namespace stylomap
