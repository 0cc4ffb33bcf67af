#include "core/services/translation.h"

#include "core/base/digest.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/corpus/metadata.h"
#include "core/corpus/units.h"
#include "core/services/paragraphs.h"
#include "core/store/json.h"

#include <QDir>
#include <QLockFile>

namespace stylomap {
namespace {

constexpr auto hiddenFolder = "/.translation/";

// In each text's progress folder, these say which file was written, and from which paragraphs.
constexpr auto outputNote = "/output.txt";
constexpr auto paragraphsNote = "/paragraphs.txt";

void writeNamed(const QString& path, const QByteArray& bytes) {
    makeFolder(QFileInfo(path).path());
    inFile(QDir::toNativeSeparators(path), [&] { writeFile(path, bytes); });
}

} // namespace

Translation::Translation(Corpus corpus, const TranslatorSetting& setting, const QString& folder,
                         const Job& job)
    : m_corpus(std::move(corpus)), m_translator(makeTranslator(setting)), m_language(setting.to),
      m_folder(QDir::cleanPath(QFileInfo(folder).absoluteFilePath())),
      m_identity(QString("%1, %2 to %3\n").arg(m_translator.label, setting.from, setting.to).toUtf8()) {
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

QByteArray Translation::Text::digest() const {
    return digestOf({keys.join(QString()).toLatin1()}).toLatin1();
}

QString Translation::outputPath(const QString& name) const {
    return m_folder + '/' + safeRelativePath(name) + ".txt";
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
            text.done[entry.key()] = entry.value().toString();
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

void Translation::writeMetadata() const {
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
    writeNamed(m_folder + "/metadata.csv", metadataCsv(records));
}

void Translation::writeText(const Text& text) const {
    QStringList paragraphs;
    for (const QString& key : text.keys) {
        paragraphs.append(text.done[key]);
    }
    writeNamed(progressFolder(text) + outputNote, text.name.toUtf8());
    writeNamed(outputPath(text.name), QString(paragraphs.join("\n\n") + '\n').toUtf8());
    writeNamed(progressFolder(text) + paragraphsNote, text.digest());
}

bool Translation::isWritten(const Text& text) const {
    const QString note = progressFolder(text) + paragraphsNote;
    return QFileInfo::exists(outputPath(text.name)) &&
           (!QFileInfo::exists(note) || readTextFile(note) == text.digest());
}

// Their paragraphs stay, so bringing a text back costs nothing.
void Translation::removeFormerTexts() const {
    for (const QFileInfo& progress :
         QDir(m_folder + hiddenFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!QFileInfo::exists(progress.filePath() + outputNote)) {
            continue;
        }
        const QString name = QString::fromUtf8(readTextFile(progress.filePath() + outputNote));
        if (const int index = m_corpus.record.indexOf(name);
            index < 0 || m_corpus.record.texts[index].excluded()) {
            QFile::remove(outputPath(name));
        }
    }
}

void Translation::run(const Job& job) {
    writeNamed(m_folder + hiddenFolder + "engine.txt", m_identity);
    QLockFile lock(m_folder + hiddenFolder + "lock");
    lock.setStaleLockTime(0); // stale only once its process has gone
    if (!lock.tryLock()) {
        throw Error(
            Tr::tr("Another program is translating into %1.").arg(QDir::toNativeSeparators(m_folder)));
    }
    removeFormerTexts();
    writeMetadata();

    std::vector<Batch> batches;
    for (Text& text : m_texts) {
        const std::vector<Batch> own = batchesOf(text);
        batches.insert(batches.end(), own.begin(), own.end());
        text.batchesLeft = countOf(own);
        if (!own.empty()) {
            QFile::remove(outputPath(text.name)); // of an earlier state of the text
        } else if (!isWritten(text)) {
            writeText(text);
        }
    }
    std::mutex mutex;
    job.forEach(countOf(batches), [&](int index, int) {
        const Batch& batch = batches[index];
        const QStringList translated = m_translator.translate(batch.paragraphs, job);
        if (translated.size() != batch.keys.size()) {
            throw Error(
                Tr::tr("%1 did not give one translation for each paragraph.").arg(m_translator.label));
        }
        QJsonObject finished;
        for (qsizetype at = 0; at < translated.size(); ++at) {
            finished[batch.keys[at]] = translated[at];
        }
        writeNamed(progressFolder(*batch.text) + '/' + batch.keys.first() + ".json", compactJson(finished));

        const std::scoped_lock guard(mutex);
        for (qsizetype at = 0; at < translated.size(); ++at) {
            batch.text->done[batch.keys[at]] = translated[at];
        }
        if (--batch.text->batchesLeft == 0) {
            writeText(*batch.text);
        }
    });
}

} // namespace stylomap
