#include "app/corpus_argument.h"

#include "core/base/encoding.h"
#include "core/corpus/authors.h"
#include "core/corpus/checkup.h"
#include "core/corpus/dictionary.h"
#include "core/corpus/source_files.h"
#include "core/store/results_import.h"

#include <QDir>

namespace stylomap {
namespace {

std::pair<QString, QString> assignmentIn(const QString& option, const QString& value) {
    if (!value.contains('=')) {
        throw UsageError(QString("--%1: “%2” needs an equals sign.").arg(option, value));
    }
    return {value.section('=', 0, 0).trimmed(), value.section('=', 1).trimmed()};
}

Library libraryOfTable(const QString& path, const Arguments& arguments) {
    const QByteArray utf8 = readTextFile(path, arguments.text("encoding"));
    const Sheet sheet = inFile(path, [&] { return parseSheet(utf8, {}); });
    ColumnMatch columns = guessColumns(sheet);
    for (const QString& value : arguments.each("column")) {
        const auto [ours, theirs] = assignmentIn("column", value);
        if (!matchableColumns().contains(ours)) {
            throw UsageError("--column: The name before the equals sign is one of: " +
                             matchableColumns().join(", "));
        }
        if (!sheet.header.contains(theirs) && sheet.column({theirs}) < 0) {
            throw Error(QString("%1: There is no column “%2”.").arg(path, theirs));
        }
        columns[ours] = sheet.header.contains(theirs) ? static_cast<int>(sheet.header.indexOf(theirs))
                                                      : sheet.column({theirs});
    }
    if (!missingColumns(sheet, columns).isEmpty()) {
        say("Columns can be matched as in --column accuracy=HEADING.");
    }
    Library library;
    for (const ImportedResults& results :
         inFile(path, [&] { return importResults(sheet, columns, QFileInfo(path).completeBaseName()); })) {
        library.put(results.corpus);
        for (const GridPtr& grid : results.grids) {
            library.put(results.corpus.id, grid);
        }
    }
    return library;
}

} // namespace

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

Library libraryAt(const QString& path, const Arguments& arguments) {
    if (isTableFile(path) || path.endsWith(".txt", Qt::CaseInsensitive)) {
        return libraryOfTable(path, arguments);
    }
    Library library;
    for (const CorpusRecord& record :
         library.attach(path.isEmpty() ? bundledStudy() : Workspace::open(path)).corpora) {
        if (sourcesChanged(record)) {
            library.put(importCorpus(record, consoleJob(arguments, "Reading " + record.name)).record);
        }
    }
    return library;
}

void reportSurprises(const CorpusRecord& record) {
    using Kind = Finding::Kind;
    for (const Finding& finding : checkUp(record)) {
        if (finding.kind == Kind::Unread || finding.kind == Kind::Duplicate ||
            finding.kind == Kind::Disputed || finding.kind == Kind::Volumes || finding.kind == Kind::Slices) {
            say(finding.message);
        }
    }
}

CorpusArgument::CorpusArgument(const QString& argument, const Arguments& arguments, Inspection inspection)
    : m_arguments(arguments) {
    const QString bundled = "bundled:";
    const QString extension = ".stylomap";
    const qsizetype end = (argument + ':').indexOf(extension + ':', 0, Qt::CaseInsensitive);
    m_bundled = argument.startsWith(bundled);
    if (m_bundled || (end >= 0 && !QFileInfo(argument).isDir())) {
        m_workspacePath = m_bundled ? QString() : argument.left(end + extension.size());
        m_library = libraryAt(m_workspacePath, arguments);
        takeFromLibrary(argument.mid(m_bundled ? bundled.size() : end + extension.size() + 1));
        return;
    }
    CorpusRecord record = recordFor(QStringList{argument} + arguments.each("add"));
    applyReadingOptions(arguments, record);
    m_corpus = importCorpus(record, consoleJob(arguments, "Reading " + record.name), inspection);
    applySelectingOptions(arguments, m_corpus.record);
    applyGlossaryOptions(arguments, m_corpus);
}

void CorpusArgument::takeFromLibrary(const QString& name) {
    m_corpus.record = name.isEmpty() && m_library.corpora().size() == 1 ? m_library.corpora().front()
                                                                        : m_library.corpusNamed(name);
    const CorpusRecord& stored = m_stored = m_corpus.record;
    applyReadingOptions(m_arguments, m_corpus.record);
    if (m_arguments.has("add")) {
        throw UsageError("--add goes with a folder, not with a corpus in a workspace.");
    }
    if (m_corpus.record.options != stored.options) {
        loaded();
    }
    if (stored.kind == CorpusKind::Frequencies) {
        m_corpus = loadCorpus(m_corpus.record, m_library.tables().find(stored, stored.tableSetting), Job());
    }
    applySelectingOptions(m_arguments, m_corpus.record);
    if (m_arguments.has("glossary")) {
        loaded();
    }
    applyGlossaryOptions(m_arguments, m_corpus);
    if (m_corpus.record.id == stored.id) {
        m_library.put(m_corpus.record);
    }
}

bool CorpusArgument::hasTexts() const {
    return m_corpus.contents ||
           (m_bundled ? QFileInfo::exists(novelsFolder(record().name)) : sourcesExist(record()));
}

const Corpus& CorpusArgument::loaded() {
    if (!hasTexts()) {
        throw Error(QString("The texts of %1 are not on this computer.").arg(record().name) +
                    (m_bundled                    ? " stylomap novels downloads the four ELTeC corpora."
                     : record().sources.isEmpty() ? ""
                                                  : " They were in " + someOf(record().sources)));
    }
    if (!m_corpus.contents) {
        const Job job = consoleJob(m_arguments, "Reading " + record().name);
        m_corpus = m_bundled ? loadBundledNovels(record(), job) : importCorpus(record(), job);
    }
    return m_corpus;
}

Corpus CorpusArgument::withFeatures(const FeatureSetting& setting) {
    const bool lacksLayer = !hasTexts() || (m_bundled && setting.type != ItemType::Plain);
    if (const std::optional<FrequencyTable> table =
            lacksLayer ? m_library.tables().find(m_stored, setting) : std::nullopt) {
        return {record(), std::make_shared<Contents>(*table)};
    }
    return loaded();
}

GridPtr CorpusArgument::grid(const GridSpec& spec) {
    if (GridPtr stored = m_library.gridOrPart(record().id, spec)) {
        return stored;
    }
    if (!spec.features.isMeaningful() || record().kind == CorpusKind::Results) {
        throw Error("No data: " + whyNoFeatures(record(), {}, spec.features));
    }
    return std::make_shared<Grid>(Engine(loaded()).compute(spec, consoleJob(m_arguments, record().name)));
}

FrequencyTable CorpusArgument::wholeTexts(int usualCount) {
    const GridSpec spec = specFrom(m_arguments, record());
    const Selection selection = selectionFrom(m_arguments, usualCount);
    const Units units = unitsOf(record());
    const FeatureSourcePtr source = featuresOf(withFeatures(spec.features), units, spec.features, spec.filter,
                                               consoleJob(m_arguments, record().name));
    FrequencyTable table = wholeTextTable(*source, units, spec.features, selection);
    if (table.features.isEmpty()) {
        throw Error(record().name + ": No feature is left.");
    }
    if (table.features.size() < selection.count && m_arguments.has("mff")) {
        say(QString("Only %1 features are at hand, and all are used.").arg(table.features.size()));
    }
    return table;
}

} // namespace stylomap
