#include "core/store/places.h"

#include "core/base/files.h"
#include "core/store/json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMessageAuthenticationCode>
#include <QSaveFile>

namespace stylomap {
namespace {

/// Shows that these paths were recorded on this computer. Someone else's workspace could otherwise name any
/// folder here, and have it read.
QByteArray sealOf(const QStringList& sources) {
    const QByteArray computer = QSysInfo::machineUniqueId().isEmpty() ? QSysInfo::machineHostName().toUtf8()
                                                                      : QSysInfo::machineUniqueId();
    return QMessageAuthenticationCode::hash(sources.join('\n').toUtf8(), computer,
                                            QCryptographicHash::Sha256);
}

QString fileOfPlace(const QString& token) {
    return dataFolder("places/" + safeRelativePath(token) + ".json");
}

QStringList rememberedPlace(const QString& token) {
    QFile file(fileOfPlace(token));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).toVariant().toStringList()
                                          : QStringList();
}

} // namespace

void placeSources(StoredRow& row, const QStringList& sources, const QString& workspaceFolder) {
    QStringList stored;
    for (const QString& source : sources) {
        const QString relative = QDir(workspaceFolder).relativeFilePath(source);
        const bool isBelow = QDir::isRelativePath(relative) && !QString(relative + '/').startsWith("../");
        stored.append(isBelow ? "./" + relative : source.section('/', -1));
    }
    QJsonObject head = parseJsonObject(row.head);
    head["sources"] = QJsonArray::fromStringList(stored);
    head.remove("place");
    if (!sources.isEmpty()) {
        const QString token = sealOf(sources).toHex();
        head["place"] = token;
        // Where this cannot be written, the texts have to be found again: no reason to lose the results.
        QSaveFile file(fileOfPlace(token));
        if (rememberedPlace(token) != sources && QDir().mkpath(dataFolder("places")) &&
            file.open(QIODevice::WriteOnly)) {
            file.write(QJsonDocument(QJsonArray::fromStringList(sources)).toJson());
            file.commit();
        }
    }
    row.head = compactJson(head);
    row.body = sources.isEmpty() ? QByteArray() : sealOf(stored);
}

QStringList sourcesOf(const StoredRow& row, const QJsonObject& head, const QString& workspaceFolder) {
    const QStringList stored = head["sources"].toVariant().toStringList();
    if (stored.isEmpty() || row.body != sealOf(stored)) {
        return {};
    }
    const QStringList remembered = rememberedPlace(head["place"].toString());
    const QDir folder(workspaceFolder);
    QStringList sources;
    for (qsizetype index = 0; index < stored.size(); ++index) {
        // Texts that moved along with their workspace are found again beside it. Format 1 had absolute paths.
        const QString own = QDir::cleanPath(folder.absoluteFilePath(stored[index]));
        const QString last = remembered.value(index, own);
        const QStringList tries{stored[index].startsWith("./") ? own : last, last,
                                folder.filePath(own.section('/', -1))};
        const auto found =
            std::ranges::find_if(tries, [](const QString& path) { return QFileInfo::exists(path); });
        sources.append(found != tries.end() ? *found : last);
    }
    return sources;
}

} // namespace stylomap
