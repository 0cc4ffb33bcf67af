#pragma once

// Unpacks zip, tar, xz and gzip files, within limits.

#include <QByteArray>
#include <QMap>
#include <QString>

#include <functional>

namespace stylomap {

constexpr qint64 maxUnpackedBytes = 4096LL << 20;
/// The most files in an archive or a corpus folder.
constexpr int maxFiles = 200'000;

bool isArchiveName(const QString& fileName);
QString withoutArchiveExtension(const QString& fileName);

/// The parts of a document share the limit for one file.
enum class Packed : uint8_t { Files, Document };

/// The regular files of a zip or tar archive by path, in memory: nothing is written, and links are not
/// followed. Files that are not `wanted` are listed with no content.
QMap<QString, QByteArray> unpackArchive(const QByteArray& bytes,
                                        const std::function<bool(const QString&)>& wanted,
                                        Packed packed = Packed::Files);

/// The content of an xz or gzip file.
QByteArray decompress(const QByteArray& bytes);

} // namespace stylomap
