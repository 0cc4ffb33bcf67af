#pragma once

// Texts whose author and title are hidden, for a class to find out.

#include "core/corpus/corpus.h"
#include "core/experiment/grid.h"

namespace stylomap {

/// The real names of the hidden texts, by the id of their corpus.
using Mysteries = QMap<QString, QStringList>;

/// What the hidden texts are called meanwhile, by their real names. The rest of each one's work is hidden
/// with it.
QMap<QString, QString> aliasesIn(const CorpusRecord& real, const QStringList& hidden);

/// Those that have an author and take part.
QStringList textsThatCanBeHidden(const CorpusRecord& shown);

/// The corpus in which those texts have their aliases, and no metadata but their language.
CorpusRecord masked(const CorpusRecord& real, const QStringList& hidden);
Corpus masked(const Corpus& real, const QStringList& hidden);
/// It keeps its numbers, since a heatmap names no text.
Grid masked(Grid grid, const QMap<QString, QString>& aliases);

} // namespace stylomap
