#pragma once

// Writes zip, xz and gzip files in memory.

#include <QByteArray>
#include <QList>
#include <QString>

namespace stylomap {

using NamedBytes = QList<std::pair<QString, QByteArray>>;

/// In this order. OpenDocument wants its first file as it is, so that one is not compressed.
QByteArray packZip(const NamedBytes& files);

QByteArray compressXz(const QByteArray& bytes, int level);
/// The bytes as they are, in a gzip file: for what would take long to compress, and hardly shrink.
QByteArray wrapInGzip(const QByteArray& bytes);

} // namespace stylomap
