#pragma once

// What a command line's options do to a corpus. They hold until the next command line on that corpus, while
// edits made in the window stay.

#include "core/corpus/corpus.h"
#include "core/settings/settings.h"

namespace stylomap {

/// Undoes what the last command line's options did.
void withdrawOverrides(CorpusRecord& record);

/// An override that the user has changed since is one no more.
void forgetOverruled(CorpusRecord& record);

void overrideReading(CorpusRecord& record, const Settings& reading);

/// Leaves out, filters and joins texts, as settings of the kind "selection" say. A filter makes a new corpus.
void overrideSelection(CorpusRecord& record, const Settings& selection);

/// Gives the corpus the glossary and the corrections that those settings name.
void applyGlossary(Corpus& corpus, const Settings& selection, const Job& job);

/// A new reading, with the id, the name and the window's edits of the stored corpus that it turned out to be.
CorpusRecord asSuccessorOf(CorpusRecord stored, CorpusRecord read);

} // namespace stylomap
