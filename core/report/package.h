#pragma once

// The replication package: what a reviewer needs to compute a report again.

#include "core/base/archive_writing.h"
#include "core/report/bundle.h"

namespace stylomap {

constexpr int packageFormat = 1;
inline const QString manifestName = QStringLiteral("settings.json");
inline const QString packagedTexts = QStringLiteral("texts/");

/// An entry's figure as files, each by its extension.
using FigureFiles = std::function<NamedBytes(const ResultPtr& result)>;

QByteArray replicationPackage(const ReportBundle& bundle, bool withTexts, const FigureFiles& draw,
                              const Job& job);

/// The table that a package holds of a result.
QByteArray packagedTable(const Result& result);
QString sha256Of(const QByteArray& bytes);
/// The folder of a corpus's texts, below packagedTexts.
QString folderOf(const CorpusRecord& corpus);

} // namespace stylomap
