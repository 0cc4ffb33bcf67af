#pragma once

// Writing zip files.

#include <QByteArray>
#include <QList>
#include <QString>

namespace stylomap {

using NamedBytes = QList<std::pair<QString, QByteArray>>;

/// In this order. OpenDocument wants its first file as it is, so that one is not compressed.
QByteArray packZip(const NamedBytes& files);

} // namespace stylomap
