#pragma once

#include "app/arguments.h"
#include "core/corpus/corpus.h"

namespace stylomap {

/// How a corpus is read, and which of its texts take part.
Options corpusOptions();

/// Applies those options that say how files are read.
void applyReadingOptions(const Arguments& arguments, CorpusRecord& record);
/// Applies those that leave out, filter or join texts.
void applySelectingOptions(const Arguments& arguments, CorpusRecord& record);

/// Gives the corpus the glossary and corrections that the options name.
void applyGlossaryOptions(const Arguments& arguments, Corpus& corpus);

} // namespace stylomap
