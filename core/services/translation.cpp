#include "core/services/translation.h"

#include "core/base/digest.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/corpus/source_files.h"
#include "core/corpus/units.h"
#include "core/services/language_variants.h"
#include "core/services/output_folder.h"
#include "core/services/paragraphs.h"
#include "core/store/json.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QLockFile>
#include <QSet>

namespace stylomap {
namespace {

constexpr auto hiddenFolder = "/.translation/";

// In each text's progress folder, these say from which paragraphs its file was written, which contents we
// gave that file, and from which corpus.
constexpr auto paragraphsNote = "/paragraphs.txt";
constexpr auto contentsNote = "/contents.txt";
constexpr auto corpusNote = "/corpus.txt";

QString noteAt(const QString& path) {
    return QFileInfo::exists(path) ? QString::fromUtf8(readTextFile(path)) : QString();
}

/// No engine translates words into nothing, unless it has failed.
bool isLost(const QString& paragraph, const QString& translation) {
    return translation.trimmed().isEmpty() && holdsLetter(paragraph.toStdString());
}

} // namespace

Translation::Translation(Corpus corpus, const TranslatorSetting& setting, const QString& folder,
                         const Job& job)
    : m_corpus(std::move(corpus)), m_translator(makeTranslator(setting)), m_language(languageTag(setting.to)),
      m_folder(QDir::cleanPath(QFileInfo(folder).absoluteFilePath())),
      m_identity(QString("%1, %2 to %3\n").arg(m_translator.label, setting.from, m_language).toUtf8()) {
    const CorpusRecord& record = m_corpus.record;
    if (record.kind != CorpusKind::Texts || !m_corpus.contents) {
        throw Error(Tr::tr("The texts of %1 are not on this computer.").arg(record.label()));
    }
    checkFolder();
    for (int index = 0; index < countOf(record.texts); ++index) {
        if (!record.texts[index].excluded()) {
            m_texts.push_back({index, record.texts[index].name});
        }
    }
    job.forEach(countOf(m_texts), [&](int text, int) { read(m_texts[text]); });
}

void Translation::checkFolder() const {
    const QString shown = QDir::toNativeSeparators(m_folder);
    if (std::ranges::any_of(m_corpus.record.sources, [&](const QString& source) {
            return (m_folder + '/').startsWith(source + '/');
        })) {
        throw Error(Tr::tr("%1 is inside the corpus, where the translations would count as its texts. Choose "
                           "another folder.")
                        .arg(shown));
    }
    const QString mark = m_folder + hiddenFolder + "engine.txt";
    if (QFileInfo::exists(mark) ? readTextFile(mark) != m_identity
                                : QDir(m_folder).exists() && !QDir(m_folder).isEmpty()) {
        throw Error(
            Tr::tr("%1 holds other files, or another translation. Choose an empty folder.").arg(shown));
    }
}

QString Translation::progressFolder(const Text& text) const {
    return m_folder + hiddenFolder + digestOf({text.name.toUtf8()});
}

QString Translation::Text::digest() const {
    return digestOf({keys.join(QString()).toLatin1()});
}

QByteArray Translation::Text::translated() const {
    QStringList parts;
    for (const QString& key : keys) {
        parts.append(done[key]);
    }
    return QString(parts.join("\n\n") + '\n').toUtf8();
}

QString Translation::Text::fileName() const {
    return safeRelativePath(name) + ".txt";
}

QString Translation::corpusMark() const {
    return digestOf({m_corpus.record.sources.value(0).toUtf8()});
}

void Translation::read(Text& text) const {
    text.paragraphs =
        paragraphsOf(m_corpus.contents->text(text.index).readDocument().text, m_translator.longestParagraph);
    QHash<QString, int> repeats;
    for (const QString& paragraph : text.paragraphs) {
        text.keys.append(digestOf({paragraph.toUtf8(), QByteArray::number(repeats[paragraph]++)}));
    }
    for (const QFileInfo& file :
         QDir(progressFolder(text)).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        const QJsonObject batch =
            inFile(file.filePath(), [&] { return parseJsonObject(readFile(file.filePath())); });
        for (auto entry = batch.begin(); entry != batch.end(); ++entry) {
            if (text.done.value(entry.key()).trimmed().isEmpty()) {
                text.done[entry.key()] = entry.value().toString();
            }
        }
    }
    const auto found =
        std::ranges::count_if(text.keys, [&](const QString& key) { return text.done.contains(key); });
    // A corpus that has moved still has most of its paragraphs.
    if (!text.done.isEmpty() && 2 * found < std::min(text.done.size(), text.keys.size()) &&
        noteAt(progressFolder(text) + corpusNote) != corpusMark()) {
        throw Error(Tr::tr("%1 holds the translation of another text called %2. Choose an empty folder.")
                        .arg(QDir::toNativeSeparators(m_folder), text.name));
    }
    text.ownContents = noteAt(progressFolder(text) + contentsNote).split(' ', Qt::SkipEmptyParts);
    if (found == text.keys.size()) {
        text.ownContents.append(digestOf({text.translated()}));
    }
    for (qsizetype index = 0; index < text.keys.size(); ++index) {
        if (isLost(text.paragraphs[index], text.done.value(text.keys[index]))) {
            text.done.remove(text.keys[index]);
        }
    }
}

qint64 Translation::charactersLeft() const {
    qint64 left = 0;
    for (const Text& text : m_texts) {
        for (qsizetype index = 0; index < text.keys.size(); ++index) {
            const QString& paragraph = text.paragraphs[index];
            if (!text.done.contains(text.keys[index])) {
                left += std::ranges::count_if(paragraph, [](QChar unit) { return !unit.isLowSurrogate(); });
            }
        }
    }
    return left;
}

// An engine may look across paragraphs. So a text is always cut at the same places, whatever is done already,
// and a resumed translation equals an unbroken one.
std::vector<Translation::Batch> Translation::batchesOf(Text& text) const {
    std::vector<qsizetype> sizes;
    for (const QString& paragraph : text.paragraphs) {
        sizes.push_back(compactJson({{"", paragraph}}).size());
    }
    // Batches of even size: a last small one would cost a whole start of the engine.
    const qsizetype total = std::accumulate(sizes.begin(), sizes.end(), qsizetype{0});
    const qsizetype even = total / ((total / (m_translator.batchBytes * 9 / 10)) + 1);

    std::vector<Batch> batches;
    qsizetype bytes = 0;
    qsizetype count = 0;
    for (qsizetype index = 0; index < text.keys.size(); ++index) {
        if (batches.empty() || bytes > even || bytes + sizes[index] > m_translator.batchBytes ||
            count == m_translator.batchParagraphs) {
            batches.push_back({&text, {}, {}});
            bytes = count = 0;
        }
        bytes += sizes[index];
        count += 1;
        if (text.done.contains(text.keys[index])) {
            continue;
        }
        batches.back().paragraphs.append(text.paragraphs[index]);
        batches.back().keys.append(text.keys[index]);
    }
    std::erase_if(batches, [](const Batch& batch) { return batch.keys.isEmpty(); });
    return batches;
}

bool Translation::writeMetadata() const {
    const QStringList works = worksOf(m_corpus.record);
    std::vector<TextRecord> records;
    for (const Text& text : m_texts) {
        TextRecord& record = records.emplace_back(m_corpus.record.texts[text.index]);
        record.name = safeRelativePath(record.name);
        record.edits.insert({{field::work, works[text.index]},
                             {field::language, m_language},
                             {field::engine, m_translator.label}});
        // Left blank, the file's name would be taken for an author.
        if (record.author().isEmpty()) {
            record.edits[field::author] = "unknown";
        }
    }
    return updateMetadataIn(m_folder, records);
}

bool Translation::writeText(const Text& text) const {
    const QByteArray bytes = text.translated();
    const QString progress = progressFolder(text);
    // Noted first, so that the file is known for ours wherever the program is stopped.
    QStringList contents = text.ownContents + QStringList{digestOf({bytes})};
    contents.removeDuplicates();
    writeNamed(progress + contentsNote, contents.join(' ').toLatin1());
    if (!writeUnlessChanged(m_folder + '/' + text.fileName(), bytes, contents)) {
        return false;
    }
    writeNamed(progress + paragraphsNote, text.digest().toLatin1());
    return true;
}

bool Translation::isWritten(const Text& text) const {
    return QFileInfo::exists(m_folder + '/' + text.fileName()) &&
           noteAt(progressFolder(text) + paragraphsNote) == text.digest();
}

QStringList Translation::otherTexts() const {
    QSet<QString> own;
    for (const Text& text : m_texts) {
        own.insert(text.fileName());
    }
    QStringList others;
    for (const SourceFile& file : listSourceFiles({m_folder})) {
        if (file.path.endsWith(".txt") && !own.contains(file.path)) {
            others.append(file.path);
        }
    }
    return others;
}

QJsonObject Translation::translate(const Batch& batch, const Job& job) const {
    const QStringList translated = m_translator.translate(batch.paragraphs, job);
    if (translated.size() != batch.keys.size()) {
        throw Error(Tr::tr("%1 did not give one translation for each paragraph.").arg(m_translator.label));
    }
    QJsonObject finished;
    QString lost;
    for (qsizetype at = 0; at < translated.size(); ++at) {
        if (isLost(batch.paragraphs[at], translated[at])) {
            lost = batch.paragraphs[at];
        } else {
            finished[batch.keys[at]] = translated[at];
        }
    }
    const QByteArray json = compactJson(finished);
    writeNamed(progressFolder(*batch.text) + '/' + digestOf({json}) + ".json", json);
    if (!lost.isEmpty()) {
        throw Error(Tr::tr("%1 gave an empty translation of “%2” in %3. What is translated is kept: run this "
                           "again to go on.")
                        .arg(m_translator.label, lost.left(60), batch.text->name));
    }
    return finished;
}

QString Translation::run(const Job& job) {
    writeNamed(m_folder + hiddenFolder + "engine.txt", m_identity);
    QLockFile lock(m_folder + hiddenFolder + "lock");
    lock.setStaleLockTime(0); // stale only once its process has gone
    if (!lock.tryLock()) {
        throw Error(
            Tr::tr("Another program is translating into %1.").arg(QDir::toNativeSeparators(m_folder)));
    }
    QStringList kept;
    if (!writeMetadata()) {
        kept.append("metadata.csv");
    }
    const auto finish = [&](const Text& text) {
        if (!writeText(text)) {
            kept.append(text.fileName());
        }
    };

    std::vector<Batch> batches;
    for (Text& text : m_texts) {
        const std::vector<Batch> own = batchesOf(text);
        batches.insert(batches.end(), own.begin(), own.end());
        text.batchesLeft = countOf(own);
        writeNamed(progressFolder(text) + corpusNote, corpusMark().toLatin1());
        if (own.empty() && !isWritten(text)) {
            finish(text);
        }
    }
    std::mutex mutex;
    job.forEach(countOf(batches), [&](int index, int) {
        const QJsonObject finished = translate(batches[index], job);
        const std::scoped_lock guard(mutex);
        Text& text = *batches[index].text;
        for (const QString& key : std::as_const(batches[index].keys)) {
            text.done[key] = finished[key].toString();
        }
        if (--text.batchesLeft == 0) {
            finish(text);
        }
    });
    QStringList notes{keptFilesNote(m_folder, kept)};
    if (const QStringList others = otherTexts(); !others.isEmpty()) {
        notes.append(Tr::tr("%1 also holds texts that are not part of this translation: %2.")
                         .arg(QDir::toNativeSeparators(m_folder), someOf(others)));
    }
    return notes.join(' ').trimmed();
}

} // namespace stylomap
