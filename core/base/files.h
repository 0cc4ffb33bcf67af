#pragma once

// Reads and writes files, and finds the program's folders.

#include <QByteArray>
#include <QString>

#include <functional>

namespace stylomap {

/// The most that one file may hold, also after unpacking.
constexpr qint64 maxFileBytes = 512LL << 20;

// These throw an Error with the cause alone; the caller knows what to call the file.

void refuseOversizeFile(qint64 bytes);
QByteArray readFile(const QString& path);
/// Replaces the file in one step, so a failure leaves the old one.
void writeFile(const QString& path, const QByteArray& bytes);
/// Takes bytes as they are made.
using Sink = std::function<void(const QByteArray&)>;
/// As writeFile(), with whatever `write` gives to its sink: for what is too large to be held in memory.
void writeFileInPieces(const QString& path, const std::function<void(const Sink&)>& write);

/// A folder for what Stylomap keeps for this user. It may not exist yet.
QString dataFolder(const QString& name);
/// A file that ships with the program. It is found relative to the executable, so the program can be moved.
QString installedFile(const QString& name);
/// A text's name as a path that stays inside the folder it is joined to.
QString safeRelativePath(QString name);
void makeFolder(const QString& path);

/// The line, from 1, that holds the byte at `offset`.
qsizetype lineAt(QByteArrayView text, qsizetype offset);

} // namespace stylomap
