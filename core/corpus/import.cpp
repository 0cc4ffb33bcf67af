#include "core/corpus/import.h"

#include "core/base/archives.h"
#include "core/base/digest.h"
#include "core/base/numbers.h"
#include "core/corpus/authors.h"
#include "core/corpus/edits.h"
#include "core/corpus/inspection.h"
#include "core/corpus/metadata.h"
#include "core/corpus/text_files.h"
#include "core/corpus/text_tables.h"
#include "core/corpus/traits.h"
#include "core/text/conventions.h"
#include "core/text/formats.h"
#include "core/text/gutenberg.h"
#include "core/text/table_files.h"

#include <QDir>

#include <span>

namespace stylomap {
namespace {

QList<QByteArray> tablesOfFile(const SourceFile& file, const ImportOptions& options) {
    return tablesIn(file.path, file.read(), options.encodings.value(file.path, options.reading.encoding));
}

/// The frequency table, where the source is one.
std::optional<FrequencyTable> soleTable(const std::vector<SourceFile>& files, const ImportOptions& options) {
    const auto isPlain = [](const SourceFile& file) {
        return file.path.endsWith(".txt", Qt::CaseInsensitive) || isTableFile(file.path);
    };
    const auto isData = [&](const SourceFile& file) {
        return (isPlain(file) || (formatOf(file.path) != nullptr && !lacksExtension(file.path))) &&
               !isCalledMetadata(file.path);
    };
    const auto sole = std::ranges::find_if(files, isData);
    if (std::ranges::count_if(files, isData) != 1 || !isPlain(*sole) || !sole->textColumn.isEmpty()) {
        return std::nullopt;
    }
    return inFile(sole->path, [&]() -> std::optional<FrequencyTable> {
        if (const QByteArray bytes = sole->read();
            !(gutenbergEncoding(bytes) + conventionalEncoding(bytes)).isEmpty()) {
            return std::nullopt;
        }
        const QByteArray utf8 = tablesOfFile(*sole, options).value(0);
        if (!looksLikeFrequencyTable(utf8) && !(files.size() == 1 && isTableFile(sole->path))) {
            return std::nullopt;
        }
        return parseFrequencyTable(utf8);
    });
}

void describeTable(CorpusRecord& record, const FrequencyTable& table) {
    record.kind = CorpusKind::Frequencies;
    record.tableSetting = table.setting;
    const QByteArray features = table.features.join('\n').toUtf8();
    for (const int column : orderBy(countOf(table.texts), [&](int index) { return table.texts[index]; })) {
        std::vector<double> values;
        values.reserve(table.features.size());
        for (int feature = 0; feature < table.features.size(); ++feature) {
            values.push_back(table.frequencies.values(feature, column));
        }
        TextRecord& text = record.texts.emplace_back();
        text.name = table.texts[column];
        text.wordsDigest = digestOf({features, std::as_bytes(std::span(values))});
    }
}

void readMetadataFile(CorpusRecord& record, const SourceFile& file) {
    bool isMetadata = isCalledMetadata(file.path);
    const auto fits = [&](const QByteArray& table) { return looksLikeMetadata(table, record); };
    try { // whatever its encoding, and however broken if it is of no use
        isMetadata = isMetadata || std::ranges::any_of(tablesIn(file.path, file.read(), "ISO-8859-1"), fits);
    } catch (const Error&) {
        isMetadata = false;
    }
    if (isMetadata) {
        const QList<QByteArray> tables = tablesOfFile(file, record.options);
        const auto fitting = std::ranges::find_if(tables, fits);
        applyMetadata(record, file.path, fitting != tables.end() ? *fitting : tables.value(0));
    } else if (record.kind == CorpusKind::Texts) {
        record.unreadFiles[file.path] = "table";
    }
}

void readMetadata(CorpusRecord& record, const std::vector<SourceFile>& files) {
    // Read last, a table called "metadata" wins over any other.
    for (const bool named : {false, true}) {
        for (const SourceFile& file : files) {
            if (isTableFile(file.path) && file.textColumn.isEmpty() && isCalledMetadata(file.path) == named &&
                !record.options.skippedFiles.contains(file.path)) {
                inFile(file.path, [&] { readMetadataFile(record, file); });
            }
        }
    }
}

[[noreturn]] void refuseEmpty(const CorpusRecord& record) {
    QString message = Tr::tr("%1 holds no texts. Stylomap reads files that end in %2.")
                          .arg(QDir::toNativeSeparators(someOf(record.sources)), knownExtensions().join(' '));
    if (!record.unreadFiles.isEmpty()) {
        message += ' ' + Tr::tr("It cannot read %1.").arg(someOf(record.unreadFiles.keys()));
    }
    if (record.unreadFiles.values().contains("table")) {
        message += ' ' + Tr::tr("A table of texts needs a column called “text”.");
    }
    throw Error(message);
}

} // namespace

CorpusRecord recordFor(const QStringList& sources, const ImportOptions& options) {
    CorpusRecord record;
    record.id = newCorpusId();
    record.options = options;
    for (const QString& source : sources) {
        record.sources.append(QDir::cleanPath(QFileInfo(source).absoluteFilePath()));
    }
    record.sources.removeDuplicates();
    const QFileInfo first(record.sources.value(0));
    const bool looseFile = !first.isDir() && !isArchiveName(first.fileName());
    const bool namedByFolder =
        looseFile ? sources.size() > 1 || first.baseName() == "table_with_frequencies" : sources.size() > 2;
    record.name = namedByFolder ? first.dir().dirName()
                  : looseFile   ? first.completeBaseName()
                                : withoutArchiveExtension(first.fileName());
    if (!namedByFolder && record.sources.size() == 2) {
        record.name += '+' + withoutArchiveExtension(QFileInfo(record.sources[1]).fileName());
    }
    return record;
}

CorpusRecord withMoreSources(CorpusRecord record, const QStringList& sources) {
    const QStringList before = record.sources;
    record.sources = recordFor(before + sources).sources;
    record.firstKeepsNames = record.firstKeepsNames || before.size() == 1;
    return record;
}

namespace {

/// The texts with their metadata. Each is spelled for the language that `previous` has for it, else for its
/// own.
std::vector<TextContent> readAll(const CorpusRecord& previous, const std::vector<SourceFile>& files,
                                 Corpus& corpus, const Job& job) {
    CorpusRecord& record = corpus.record;
    record.kind = CorpusKind::Texts;
    record.texts.clear();
    record.unreadFiles.clear();
    record.unmatchedRows.clear();
    std::vector<TextContent> contents;
    if (std::optional<FrequencyTable> table = soleTable(files, record.options)) {
        describeTable(record, *table);
        corpus.contents = std::make_shared<Contents>(std::move(*table));
    } else {
        contents = readTextFiles(record, files, previous, job);
    }
    if (record.texts.empty()) {
        refuseEmpty(record);
    }

    readMetadata(record, files);
    readNames(record);
    applyAuthorRule(record);
    carryEdits(previous, record);
    return contents;
}

} // namespace

Corpus importCorpus(const CorpusRecord& previous, const Job& job, Inspection inspection) {
    Corpus corpus{previous, {}};
    CorpusRecord& record = corpus.record;
    // Taken first, so that a file written during the import makes it out of date.
    record.signature = signatureOf(record.sources);

    std::vector<SourceFile> files = listSourceFiles(record.sources, record.firstKeepsNames);
    findTextTables(files, record.options);
    std::vector<TextContent> contents = readAll(previous, files, corpus, job.part(0, 0.9));
    if (needsRereading(record)) { // a metadata table can only be matched to texts that have been read
        contents = readAll(CorpusRecord(record), files, corpus, job.part(0.9, 0.9));
    }
    if (record.kind == CorpusKind::Texts) {
        attachStoredAnnotations(record, contents);
        corpus.contents = std::make_shared<Contents>(std::move(contents));
    }
    findContainedTexts(corpus, job.part(0.9, 0.95));
    if (record.kind == CorpusKind::Texts) {
        inspectTexts(corpus, job.part(0.95, 0.98));
    }
    if (inspection == Inspection::Full && record.kind == CorpusKind::Texts) {
        digestAnnotations(corpus, job.part(0.98, 1));
    }
    return corpus;
}

bool sourcesExist(const CorpusRecord& record) {
    return !record.sources.isEmpty() &&
           std::ranges::all_of(record.sources, [](const QString& path) { return QFileInfo::exists(path); });
}

bool sourcesChanged(const CorpusRecord& record) {
    return sourcesExist(record) &&
           (signatureOf(record.sources) != record.signature || needsRereading(record));
}

} // namespace stylomap
