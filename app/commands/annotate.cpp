#include "app/commands.h"
#include "app/corpus_argument.h"
#include "app/service_options.h"
#include "core/services/annotation.h"

namespace stylomap {
namespace {

void runAnnotate(const Arguments& arguments) {
    const Annotator annotator = annotatorFrom(arguments, "with");
    const CorpusArgument source(arguments.positional(1, 1).first());
    const CorpusChoice choice = corpusChoiceFrom(arguments);
    const QString folder = arguments.text("output");
    arguments.refuseUnread();
    Project project;
    const Corpus corpus =
        project.loader(source.takeInto(project, choice, arguments))(consoleJob(arguments, "Reading"));
    const QString label =
        annotateCorpus(corpus, annotator, consoleJob(arguments, "Annotating " + corpus.record.name));
    say(QString("%1 is annotated by %2.").arg(corpus.record.name, label));
    if (!folder.isEmpty()) {
        sayIfAny(exportAnnotations(corpus.record, label, folder));
    }

    if (!source.workspace.isEmpty() && !project.isBundled(corpus.record.id)) {
        // Opened again, since the window may have edited the corpus meanwhile.
        Project stored;
        stored.open(source.workspace);
        CorpusRecord record = stored.editableCopy(project.library().wholeOf(corpus.record).id);
        record.options.annotator = label;
        stored.add(importCorpus(record, Job()));
        stored.requireSaved();
    } else if (std::ranges::all_of(corpus.record.texts,
                                   [](const TextRecord& text) { return text.annotator == "file"; })) {
        say(QString("The corpus has lemmas and tags of its own, which come first. To use the new ones, give "
                    "--annotator \"%1\".")
                .arg(label));
    }
}

} // namespace

Command annotateCommand() {
    return {
        "annotate",
        "CORPUS --with TOOL --model M",
        "Give the texts lemmas and tags with your own spaCy or UDPipe, or lemmas alone with a spelling "
        "dictionary. The result is kept for this user, and "
        "found by any later command; the "
        "corpus's files are not written to. Run again, it goes on where it stopped.",
        {"novels --with hunspell --model hu", "novels --with spacy --model en_core_web_sm",
         "novels --with udpipe --model hungarian.udpipe",
         "novels --with command --command \"tagger --conllu\""},
        Options{
            {"with", "The tool: " + namesOf(annotationTools).join(", ") + '.', "TOOL"},
            {"model", "spaCy's model by name, UDPipe's by file, or a dictionary by language or file.", "M"},
            {"command", "A program that reads text and prints CoNLL-U. It is not run through a shell.",
             "COMMAND"},
            {"program", "The Python that has spaCy, or the udpipe program, if it is not on the path.",
             "FILE"},
            {{"o", "output"}, "Also write NAME.conllu for each text into this folder.", "FOLDER"}} +
            corpusOptions(),
        runAnnotate};
}

} // namespace stylomap
