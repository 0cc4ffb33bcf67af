#pragma once

#include "core/experiment/grid.h"

namespace stylomap {

/// The corpus as a selector or a title names it.
QString corpusTitle(const CorpusRecord& corpus);

/// A grid's settings in a line.
QString settingsLine(const CorpusRecord& corpus, const GridSpec& spec);

/// What a reader should know about where the texts and their annotation come from.
QStringList caveatsFor(const CorpusRecord& corpus, const FeatureSetting& features);

/// What to give a command as CORPUS: the folder's name where that is all it takes, else the corpus in its
/// workspace.
QString corpusArgumentFor(const CorpusRecord& corpus, bool bundled, const QString& workspacePath);

/// The command that computes the same grid, for a POSIX shell.
QString commandFor(const CorpusRecord& corpus, const GridSpec& spec, const QString& corpusArgument);

/// For a paper's methods section, with citations. It is in English, whatever the interface's language.
QString methodsParagraph(const CorpusRecord& corpus, const Grid& grid, const QString& corpusArgument);

} // namespace stylomap
