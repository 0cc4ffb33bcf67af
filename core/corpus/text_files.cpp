#include "core/corpus/text_files.h"

#include "core/base/archives.h"
#include "core/base/files.h"
#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/corpus/annotation_store.h"
#include "core/corpus/file_texts.h"
#include "core/corpus/traits.h"
#include "core/text/formats.h"

#include <QSet>

#include <map>

namespace stylomap {
namespace {

std::vector<TextFiles> pairFiles(CorpusRecord& record, const std::vector<SourceFile>& files) {
    std::map<QString, TextFiles> byName;
    for (const SourceFile& file : files) {
        const Format* format = formatOf(file.path);
        if (record.options.skippedFiles.contains(file.path)) {
            record.unreadFiles[file.path] = "skipped";
        } else if (!file.textColumn.isEmpty()) {
            if (!byName.try_emplace(file.name + '#', TextFiles{&file}).second) {
                record.unreadFiles[file.path] = "twin";
            }
        } else if (isTableFile(file.path) || file.passedOver == "part") {
            continue;
        } else if (format == nullptr || !file.passedOver.isEmpty()) {
            record.unreadFiles[file.path] = format == nullptr ? "format" : file.passedOver;
        } else {
            const SourceFile*& chosen = format->annotates || file.onlyAnnotates ? byName[file.name].annotation
                                                                                : byName[file.name].text;
            const SourceFile* other = &file;
            if (chosen == nullptr || format < formatOf(chosen->path)) {
                std::swap(chosen, other);
            }
            if (other != nullptr) {
                record.unreadFiles[other->path] = "twin";
            }
        }
    }
    std::vector<TextFiles> pairs;
    pairs.reserve(byName.size());
    for (const auto& [name, pair] : byName) {
        pairs.push_back({pair.text != nullptr ? pair.text : pair.annotation, pair.annotation});
    }
    return pairs;
}

/// The pairs' texts, but for those that are part of another. Such a piece need not be whole XML by itself.
std::vector<ReadText> readPairs(const std::vector<TextFiles>& pairs, const ImportOptions& options,
                                const CorpusRecord& previous, Fields& unreadFiles, const Job& job) {
    std::vector<std::vector<ReadText>> byPair(pairs.size());
    std::vector<std::exception_ptr> faults(pairs.size());
    job.forEach(countOf(pairs), [&](int index, int) {
        try {
            byPair[index] = readPair(pairs[index], options, previous, job.reportingTo({}));
        } catch (const Error&) {
            if (!pairs[index].text->path.endsWith(".xml", Qt::CaseInsensitive)) {
                throw;
            }
            faults[index] = std::current_exception();
        }
    });
    QSet<QString> included;
    for (const std::vector<ReadText>& some : byPair) {
        for (const QString& path : some.empty() ? QStringList() : some.front().includes) {
            included.insert(path);
            unreadFiles.remove(path);
        }
    }
    std::vector<ReadText> texts;
    for (size_t index = 0; index < pairs.size(); ++index) {
        if (included.contains(pairs[index].text->path)) {
            continue;
        }
        if (faults[index]) {
            std::rethrow_exception(faults[index]);
        }
        if (byPair[index].empty()) {
            unreadFiles[pairs[index].text->path] = "no text";
        }
        std::ranges::move(byPair[index], std::back_inserter(texts));
    }
    return texts;
}

/// The user's chosen annotator if it has done any of the texts; else whichever has done the most, the files'
/// own first.
std::optional<AnnotationStore> storeFor(const std::vector<TextRecord*>& texts, const QString& preferred) {
    auto most =
        std::ranges::count_if(texts, [](const TextRecord* text) { return !text->annotator.isEmpty(); });
    std::optional<AnnotationStore> best;
    if (most == std::ssize(texts) && preferred.isEmpty()) {
        return best;
    }
    for (const AnnotationStore& store : AnnotationStore::all()) {
        const auto count = std::ranges::count_if(
            texts, [&](const TextRecord* text) { return store.has(text->wordsDigest); });
        if (count > 0 && store.annotator() == preferred) {
            return store;
        }
        if (count > most) {
            most = count;
            best = store;
        }
    }
    return best;
}

} // namespace

std::vector<TextContent> readTextFiles(CorpusRecord& record, const std::vector<SourceFile>& files,
                                       const CorpusRecord& previous, const Job& job) {
    std::vector<TextFiles> pairs = pairFiles(record, files);
    // As numbers, a plain file's words take about as many bytes. Other files can be mostly tags or pictures.
    double bytes = 0;
    for (const TextFiles& pair : pairs) {
        bytes += static_cast<double>(pair.text->size) /
                 (pair.text->path.endsWith(".txt", Qt::CaseInsensitive) ? 1 : 50);
    }
    refuseWhatCannotFit(bytes);
    // The longest first, so that the threads finish together.
    std::ranges::stable_sort(pairs, {}, [](const TextFiles& pair) { return -pair.text->size; });
    std::vector<ReadText> texts =
        readPairs(pairs, withNeighbours(record.options, files), previous, record.unreadFiles, job);
    if (!record.options.newTextAt.isEmpty() && std::ranges::none_of(texts, &ReadText::isDivision)) {
        throw Error(Tr::tr("No text starts at “%1”.").arg(record.options.newTextAt));
    }
    const auto nameOf = [](const ReadText& text) -> const QString& { return text.record.name; };
    std::ranges::sort(texts, {}, nameOf);
    if (const auto twin = std::ranges::adjacent_find(texts, {}, nameOf); twin != texts.end()) {
        throw Error(Tr::tr("Two texts are both called %1.").arg(twin->record.name));
    }

    std::vector<TextContent> contents;
    for (ReadText& text : texts) {
        record.texts.push_back(std::move(text.record));
        contents.push_back(std::move(text.content));
    }
    return contents;
}

void attachStoredAnnotations(CorpusRecord& record, std::vector<TextContent>& contents) {
    QMap<QString, std::vector<TextRecord*>> byLanguage;
    const bool mixed = record.languages().size() > 1;
    for (TextRecord& text : record.texts) {
        byLanguage[mixed ? languageCode(text.value(field::language)) : QString()].push_back(&text);
    }
    for (const std::vector<TextRecord*>& texts : std::as_const(byLanguage)) {
        const std::optional<AnnotationStore> store = storeFor(texts, record.options.annotator);
        if (!store) {
            continue;
        }
        for (TextRecord* text : texts) {
            TextContent& content = contents[text - record.texts.data()];
            const QString path = store->pathOf(text->wordsDigest);
            text->annotator = store->has(text->wordsDigest) ? store->annotator() : QString();
            content.readAnnotation = {};
            if (!text->annotator.isEmpty()) {
                ImportOptions options;
                options.reading.spelling = spellingOf(record, *text);
                attachAnnotation(content, {path, text->name, {}, 0, [path] { return readFile(path); }},
                                 options, 0);
            }
        }
    }
}

QString unreadReason(const QString& path, const QString& code) {
    const auto endsIn = [&](const QStringList& extensions) {
        return extensions.contains(path.section('.', -1), Qt::CaseInsensitive);
    };
    if (code == "skipped") {
        return Tr::tr("You chose to go without it.");
    }
    if (code == "twin") {
        return Tr::tr("Another file of the same name is read instead.");
    }
    if (code == "no text") {
        return Tr::tr("It holds no text, or is XML but not TEI with a <body>.");
    }
    if (code == "table") {
        return Tr::tr("It is a table without columns for file name and author.");
    }
    if (isArchiveName(path)) {
        return Tr::tr("It is an archive inside the corpus. Unpack it, or open it on its own.");
    }
    if (code == "about") {
        return Tr::tr(
            "It stands apart from the texts, and seems to be about them. If it is one, move it among them.");
    }
    if (endsIn({"xls", "ods", "numbers"})) {
        return Tr::tr("If it holds metadata, save it as CSV.");
    }
    if (endsIn({"doc", "pages", "mobi"})) {
        return Tr::tr("Save it as DOCX, ODT, EPUB or plain text.");
    }
    return Tr::tr("Its name does not end as a text file's does.");
}

} // namespace stylomap
