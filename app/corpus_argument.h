#pragma once

#include "app/console.h"
#include "app/corpus_options.h"
#include "app/library_argument.h"
#include "app/spec_options.h"
#include "core/corpus/import.h"
#include "core/store/bundled.h"

namespace stylomap {

/// A CORPUS on the command line. It reads texts only when they are needed.
class CorpusArgument {
public:
    CorpusArgument(const QString& argument, const Arguments& arguments,
                   Inspection inspection = Inspection::Quick);

    [[nodiscard]] const CorpusRecord& record() const { return m_corpus.record; }
    /// Of the user's workspace that it is in, or empty.
    [[nodiscard]] const QString& workspacePath() const { return m_workspacePath; }
    /// As that workspace has it, whatever the options leave out.
    [[nodiscard]] const CorpusRecord& storedRecord() const { return m_stored; }
    /// With its texts, or its own table. Throws if they are not on this computer.
    const Corpus& loaded();
    /// The same, or failing that with the stored frequencies of one setting.
    Corpus withFeatures(const FeatureSetting& setting);
    /// From the workspace if it is there, else computed.
    GridPtr grid(const GridSpec& spec);
    /// The whole texts' frequencies as the options select them.
    FrequencyTable wholeTexts(int usualCount);

private:
    void takeFromLibrary(const QString& name);
    [[nodiscard]] bool hasTexts() const;

    const Arguments& m_arguments;
    Library m_library;
    QString m_workspacePath;
    CorpusRecord m_stored;
    bool m_bundled = false;
    Corpus m_corpus;
};

/// Says what import found that changes results without being asked.
void reportSurprises(const CorpusRecord& record);

} // namespace stylomap
