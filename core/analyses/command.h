#pragma once

// The command that computes a result again.

#include "core/store/result.h"

namespace stylomap {

/// Where a command finds the corpora. It never has more of a path than the last name.
struct Whereabouts {
    QString workspace{}; ///< the file's name
    /// In the place of a corpus's own folder, if it is set.
    std::function<QStringList(const CorpusRecord&)> corpusWords{};
    /// The file that a command reads a list of words from, if it is not called after its option.
    std::function<QString(const QString& option, const QStringList& words)> listFile{};

    /// The file or folder of texts that were brought in to be asked about.
    [[nodiscard]] QString disputedFile(const CorpusRecord& files) const;
    /// The CORPUS of a command, with the options that read it and select from it.
    [[nodiscard]] QStringList wordsFor(const Result& result) const;
};

/// The options that give these settings.
QStringList optionsFor(const Settings& settings, const Whereabouts& whereabouts = {});

QString commandFor(const Result& result, const Whereabouts& whereabouts);

} // namespace stylomap
