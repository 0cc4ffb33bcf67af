#pragma once

// Between settings and the structs that the engine and the readers take.

#include "core/settings/settings.h"

namespace stylomap {

inline const QString gridKind = QStringLiteral("grid");

/// Normalised. Throws where the settings contradict each other.
GridSpec specOf(const Settings& settings);
Settings settingsOf(const GridSpec& spec, const QString& kind = gridKind);
inline Request gridRequest(const QString& corpusId, const GridSpec& spec) {
    return {corpusId, settingsOf(spec)};
}

/// The settings after a control has changed one. Others follow where they would no longer make sense.
Settings changedBy(Settings settings, const QString& name, const QString& value, const CorpusRecord& corpus);

/// With the corpus's first value for each setting that needs one of them and has none.
Settings withFirstValues(Settings settings, const CorpusRecord& corpus);

/// Whether a value that is set would go unheeded, given the others.
bool isIgnored(const Settings& settings, const QString& name);

FeatureSetting featuresIn(const Settings& settings);
Settings& setFeatures(Settings& settings, const FeatureSetting& features);
WordFilter filterIn(const Settings& settings);
Selection selectionIn(const Settings& settings);

/// Of the kind "reading", with only what differs from the defaults.
Settings settingsOf(const ImportOptions& options);
/// Changes the options that are set.
void applyReading(const Settings& reading, ImportOptions& options);

/// The settings that are not at their default and have no selector, each with its label.
QStringList unusualSettings(const Settings& settings);

} // namespace stylomap
