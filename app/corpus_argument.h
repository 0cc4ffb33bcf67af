#pragma once

// What a command's operands name: a corpus, or a file of results.

#include "app/console.h"
#include "app/setting_options.h"

namespace stylomap {

/// The parts of a CORPUS: a folder, FILE.stylomap:NAME, or bundled:NAME.
struct CorpusArgument {
    explicit CorpusArgument(const QString& argument);

    QString sources;   ///< the folder, archive or file, if it is one
    QString workspace; ///< empty for the bundled study
    QString name;

    [[nodiscard]] bool isStored() const { return sources.isEmpty(); }
    /// Opens what holds it, to be read, and returns its id there.
    QString findIn(Project& project, const Arguments& arguments) const;
    /// Gives the project the corpus as the options read and select it, and returns its id.
    QString takeInto(Project& project, const CorpusChoice& choice, const Arguments& arguments,
                     Inspection inspection = Inspection::Quick) const;
};

/// Opens a workspace to be read, a table of results or, for an empty path, the bundled study.
void openResults(Project& project, const QString& path, const Arguments& arguments);

/// Says what reading found that changes results without being asked.
void reportSurprises(const CorpusRecord& record);

} // namespace stylomap
