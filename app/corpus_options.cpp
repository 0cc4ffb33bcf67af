#include "app/corpus_options.h"

#include "app/console.h"
#include "core/base/encoding.h"
#include "core/corpus/authors.h"
#include "core/corpus/dictionary.h"
#include "core/corpus/edits.h"

namespace stylomap {

Options corpusOptions() {
    return {
        {"encoding", "Of files that are not UTF-8 and do not say what they are, as in windows-1252.", "NAME"},
        {"authors",
         "Take authors only from: " + namesOf(authorRules).join(", ") +
             ". By default, from the first that gives one.",
         "RULE"},
        {"split-at-spaces", "The texts are divided into words already."},
        {"skip-elements",
         "The TEI elements that do not count (default " + ReadOptions().skippedElements.join(',') + ").",
         "LIST"},
        {"annotator", "Use the lemmas and tags with this label, which annotate prints.", "LABEL"},
        {"glossary", "For pseudolemmas: a table of two columns, or a FreeDict dictionary such as fra-eng.",
         "FILE_OR_NAME"},
        {"corrections", "A table of two columns that overrules the glossary.", "FILE"},
        {"add", "Another folder, archive or file for the same corpus. May be repeated.", "PATH"},
        {"exclude", "Leave out this text. May be repeated.", "TEXT"},
        {"only", "Keep only the texts with this metadata, as in author-gender=F. May be repeated.",
         "COLUMN=VALUE"},
        {"join", "Join each author's shorter texts into samples of about this many words.", "WORDS"},
        threadsOption()};
}

void applyReadingOptions(const Arguments& arguments, CorpusRecord& record) {
    ImportOptions& options = record.options;
    options.reading.encoding = arguments.text("encoding", options.reading.encoding);
    if (arguments.has("encoding")) {
        aboutOption("encoding", [&] { return toUtf8({}, {}, options.reading.encoding); });
    }
    if (arguments.has("skip-elements")) {
        options.reading.skippedElements =
            arguments.text("skip-elements").remove(' ').split(',', Qt::SkipEmptyParts);
    }
    options.annotator = arguments.text("annotator", options.annotator);
    if (arguments.has("split-at-spaces")) {
        options.splitting = Splitting::Spaces;
    }
    if (arguments.has("authors")) {
        options.authorRule = authorRules[arguments.choice("authors", authorRules)].name;
    }
}

void applySelectingOptions(const Arguments& arguments, CorpusRecord& record) {
    applyEdits(record, leavingOut(arguments.each("exclude")));
    QMap<QString, QStringList> kept;
    for (const QString& value : arguments.each("only")) {
        const auto [column, wanted] = assignmentIn("only", value);
        kept[column.toLower()].append(wanted);
    }
    for (const auto [column, values] : kept.asKeyValueRange()) {
        record = subCorpus(record, column, values);
    }
    if (arguments.has("join")) {
        applyEdits(record, joiningShortTexts(record, arguments.whole("join", 0)));
    }
}

void applyGlossaryOptions(const Arguments& arguments, Corpus& corpus) {
    const auto dictionary = [&](const QString& option) {
        return readDictionary(arguments.text(option), arguments.text("encoding"));
    };
    if (arguments.has("glossary")) {
        corpus.record.glossary =
            glossaryFor(corpus, dictionary("glossary"), consoleJob(arguments, "Reading lemmas"));
    }
    if (!arguments.has("corrections")) {
        return;
    }
    const Dictionary corrections = dictionary("corrections");
    for (const auto [lemma, senses] : corrections.senses.asKeyValueRange()) {
        corpus.record.glossary.corrections[lemma] = senses.first();
    }
}

} // namespace stylomap
