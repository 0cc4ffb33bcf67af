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
    writeFileInPieces(path, [&](const Sink& sink) { sink(bytes); });
}

void writeFileInPieces(const QString& path, const std::function<void(const Sink&)>& write) {
    QSaveFile file(path);
    const auto require = [&](bool done) {
        // Windows replaces no file that a spreadsheet or a PDF viewer has open, and says only "Access
        // denied".
        if (!done && file.error() == QFile::RenameError && QFileInfo::exists(path)) {
            throw Error(Tr::tr("It cannot be replaced. If it is open in another program, close it there."));
        }
        if (!done) {
            throw Error(Tr::tr("It cannot be written: %1.").arg(file.errorString()));
        }
    };
    require(file.open(QIODevice::WriteOnly));
    write([&](const QByteArray& piece) { require(file.write(piece) == piece.size()); });
    require(file.commit());
}

QString dataFolder(const QString& name) {
    const QString chosen = QDir::fromNativeSeparators(qEnvironmentVariable("STYLOMAP_DATA"));
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/stylomap";
    return (chosen.isEmpty() ? usual : QDir(chosen).absolutePath()) + '/' + name;
}

QString installedFile(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" STYLOMAP_DATA_FROM_BINARY "/" + name);
}

QString safeRelativePath(QString name) {
    static const QRegularExpression unsafe(R"((?<![^/])[./]|[\\:])");
#ifdef Q_OS_WIN
    // Windows refuses these characters, drops a final dot or space, and takes CON.txt for the console.
    static const QRegularExpression reserved(
        R"([<>"|?*\x00-\x1f]|[. ](?![^/])|(?<![^/])(?=(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\.|/|$)))",
        QRegularExpression::CaseInsensitiveOption);
    name.replace(reserved, "_");
#endif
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
