#include "core/base/files.h"

#include "core/base/error.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

#include <algorithm>

namespace stylomap {

void refuseOversizeFile(qint64 bytes) {
    if (bytes > maxFileBytes) {
        throw Error(Tr::tr("It is larger than %1 MB, the limit for one file.").arg(maxFileBytes >> 20));
    }
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        refuseOversizeFile(file.size());
        QByteArray bytes = file.readAll();
        if (file.error() == QFile::NoError) {
            return bytes;
        }
    }
    throw Error(Tr::tr("It cannot be read: %1.").arg(file.errorString()));
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        throw Error(Tr::tr("It cannot be written: %1.").arg(file.errorString()));
    }
}

QString dataFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/stylomap/" + name;
}

QString installedFile(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" STYLOMAP_DATA_FROM_BINARY "/" + name);
}

QString safeRelativePath(QString name) {
    static const QRegularExpression unsafe(R"((?<![^/])[./]|[\\:])");
    return name.replace(unsafe, "_");
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path)) {
        throw Error(Tr::tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(path)));
    }
}

qsizetype lineAt(QByteArrayView text, qsizetype offset) {
    return std::count(text.begin(), text.begin() + std::clamp<qsizetype>(offset, 0, text.size()), '\n') + 1;
}

} // namespace stylomap
