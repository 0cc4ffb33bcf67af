#include "core/project/corpus_choice.h"

#include "core/project/overrides.h"

namespace stylomap {

Corpus CorpusChoice::read(CorpusRecord record, const Job& job, Inspection inspection) const {
    withdrawOverrides(record);
    overrideReading(record, reading);
    Corpus corpus = importCorpus(record, job, inspection);
    overrideSelection(corpus.record, selection);
    applyGlossary(corpus, selection, job);
    return corpus;
}

QString CorpusChoice::selectIn(Project& project, const QString& id, const Job& job) const {
    if (changesNothing()) {
        return id;
    }
    if (selection.isSet("add")) {
        throw UsageError("--add goes with a folder, not with a corpus in a workspace.");
    }
    const CorpusRecord whole = *project.library().unmaskedCorpus(id);
    Corpus corpus{whole, {}};
    overrideReading(corpus.record, reading);
    if (corpus.record.options != whole.options) {
        if (!sourcesExist(whole)) {
            throw Error(whyNoTexts(project.library(), whole) + " So they cannot be read in another way.");
        }
        corpus = importCorpus(corpus.record, job);
        project.keepTexts(corpus);
    } else if (selection.isSet("glossary")) {
        corpus = project.workbench().unmaskedTexts(id, job);
    }
    overrideSelection(corpus.record, selection);
    applyGlossary(corpus, selection, job);
    project.addSelection(corpus.record, whole);
    return corpus.record.id;
}

} // namespace stylomap
