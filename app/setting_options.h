#pragma once

// The table of settings as options.

#include "app/arguments.h"
#include "core/project/corpus_choice.h"

namespace stylomap {

Options optionsOf(const QString& kind, const QStringList& without = {});
/// How a corpus is read, and which of its texts take part.
Options corpusOptions();

/// Sets one from its option's values, as they were typed. A list of words is read from its file.
void setFromOption(Settings& settings, const QString& name, const QStringList& typed,
                   const QString& encoding = {});

/// The settings whose options are given, but for those left out.
Settings settingsFrom(const Arguments& arguments, const QString& kind, const QStringList& without = {});
CorpusChoice corpusChoiceFrom(const Arguments& arguments);

/// Throws for bad usage now, before any corpus has been read: for settings that contradict each other, and
/// for one that is set but would have no effect in any of the variants.
void checkUsage(const std::vector<Settings>& variants, const Arguments& arguments);

} // namespace stylomap
