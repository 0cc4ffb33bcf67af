#include "app/commands.h"
#include "app/corpus_argument.h"
#include "app/service_options.h"
#include "core/services/annotation.h"

namespace stylomap {
namespace {

void runAnnotate(const Arguments& arguments) {
    const Annotator annotator = annotatorFrom(arguments, "with");
    CorpusArgument source(arguments.positional(1, 1).first(), arguments);
    const Corpus& corpus = source.loaded();
    const QString label =
        annotateCorpus(corpus, annotator, consoleJob(arguments, "Annotating " + corpus.record.name));
    say(QString("%1 is annotated by %2.").arg(corpus.record.name, label));
    if (arguments.has("output")) {
        exportAnnotations(corpus.record, label, arguments.text("output"));
    }

    if (!source.workspacePath().isEmpty()) {
        // Read again, since the window may have edited the corpus meanwhile.
        const Workspace workspace = Workspace::open(source.workspacePath());
        Library library;
        library.attach(workspace);
        CorpusRecord stored = library.corpusNamed(source.storedRecord().id);
        stored.options.annotator = label;
        storeCorpus(workspace, importCorpus(stored, Job()));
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
        "Give the texts lemmas and tags with your own spaCy or UDPipe. The result is kept for this user, and "
        "found by any later command; the "
        "corpus's files are not written to. Run again, it goes on where it stopped.",
        {"novels --with spacy --model en_core_web_sm", "novels --with udpipe --model hungarian.udpipe",
         "novels --with command --command \"tagger --conllu\""},
        Options{{"with", "The tool: " + namesOf(annotationTools).join(", ") + '.', "TOOL"},
                {"model", "spaCy's model by name, or UDPipe's by file.", "M"},
                {"command", "A program that reads text and prints CoNLL-U. It is not run through a shell.",
                 "COMMAND"},
                {"program", "The Python that has spaCy, or the udpipe program, if it is not on the path.",
                 "FILE"},
                {{"o", "output"}, "Also write NAME.conllu for each text into this folder.", "FOLDER"}} +
            corpusOptions(),
        runAnnotate};
}

} // namespace stylomap
