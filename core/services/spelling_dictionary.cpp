#include "core/services/spelling_dictionary.h"

#include "core/base/digest.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/corpus/record.h"

#include <QDir>
#include <QDirIterator>
#include <QLocale>
#include <QStandardPaths>

#include <hunspell.hxx>
#include <unicode/ucnv.h>

#include <mutex>

namespace stylomap {
namespace {

/// Hunspell's own search path, and where LibreOffice keeps the dictionaries that it ships and that a user
/// adds.
QStringList dictionaryFolders() {
    QStringList folders = qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders += QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "hunspell",
                                         QStandardPaths::LocateDirectory);
    const QString added = "/4/user/uno_packages/cache/uno_packages";
#if defined(Q_OS_WIN)
    folders << qEnvironmentVariable("ProgramFiles") + "/LibreOffice/share/extensions"
            << qEnvironmentVariable("APPDATA") + "/LibreOffice" + added;
#elif defined(Q_OS_MACOS)
    folders << "/Applications/LibreOffice.app/Contents/Resources/extensions"
            << QDir::homePath() + "/Library/Spelling"
            << QDir::homePath() + "/Library/Application Support/LibreOffice" + added;
#else
    folders << QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/libreoffice" +
                   added;
#endif
    return folders;
}

QString affixPathOf(const QString& path) {
    return path.chopped(4) + ".aff";
}

QByteArray pathForHunspell(const QString& path) {
#ifdef Q_OS_WIN
    return systemPath(path).toUtf8(); // only with that prefix does it take UTF-8
#else
    return QFile::encodeName(path);
#endif
}

/// Many dictionaries are older than Unicode.
std::string recoded(const std::string& word, const QString& from, const QString& to) {
    std::string bytes(4 * word.size(), 0);
    UErrorCode status = U_ZERO_ERROR;
    bytes.resize(ucnv_convert(qPrintable(to), qPrintable(from), bytes.data(),
                              static_cast<int32_t>(bytes.size()), word.data(),
                              static_cast<int32_t>(word.size()), &status));
    return bytes;
}

// All dictionaries share one table of letters, which the first makes and the last frees.
std::mutex hunspellTableMutex;

/// The paths of the .dic files on this computer, by names such as hu_HU.
QMap<QString, QString> installedDictionaries() {
    QMap<QString, QString> paths;
    for (const QString& folder : dictionaryFolders()) {
        for (QDirIterator file(folder, {"*.dic"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QFileInfo found = file.nextFileInfo();
            // Hyphenation patterns also end in .dic.
            if (QFileInfo::exists(affixPathOf(found.filePath())) &&
                !paths.contains(found.completeBaseName())) {
                paths[found.completeBaseName()] = found.absoluteFilePath();
            }
        }
    }
    return paths;
}

} // namespace

QString installedDictionaryFor(const QString& nameOrLanguage) {
    const QMap<QString, QString> installed = installedDictionaries();
    const QString language = languageCode(nameOrLanguage);
    // The British dictionary agrees better with taggers than the American does.
    QStringList names{QString(nameOrLanguage).replace('-', '_'),
                      language == "en" ? "en_GB" : QLocale(language).name()};
    names += installed.keys();
    const auto found = std::ranges::find_if(names, [&](const QString& name) {
        return installed.contains(name) && languageCode(name) == language;
    });
    return found != names.end() ? *found : QString();
}

QString dictionaryPath(const QString& nameOrPath) {
    const bool hasExtension = nameOrPath.endsWith(".dic") || nameOrPath.endsWith(".aff");
    const QFileInfo file((hasExtension ? nameOrPath.chopped(4) : nameOrPath) + ".dic");
    if (hasExtension || file.exists()) {
        return file.absoluteFilePath();
    }
    const QString name = installedDictionaryFor(nameOrPath);
    if (name.isEmpty()) {
        throw Error(howToGetDictionary(languageCode(nameOrPath)));
    }
    return installedDictionaries().value(name);
}

QString howToGetDictionary(const QString& language) {
    static const QMap<QString, QString> packages{
        {"en", "en-gb"}, {"de", "de-de"}, {"pt", "pt-pt"}, {"", "hu"}};
    return Tr::tr("No spelling dictionary for this language was found. In LibreOffice, add one under Tools > "
                  "Options > "
                  "Languages > Writing Aids > Get more dictionaries online; or on Debian run: %1")
        .arg("sudo apt install hunspell-" + packages.value(language, language));
}

QString dictionaryLabel(const QString& path) {
    const auto content = [](const QString& file) {
        return inFile(QDir::toNativeSeparators(file), [&] { return readFile(file); });
    };
    return QString("Hunspell, %1 (%2)")
        .arg(QFileInfo(path).completeBaseName(),
             digestOf({content(path), content(affixPathOf(path))}).left(6));
}

SpellingDictionary::SpellingDictionary(const QString& path) {
    const std::scoped_lock lock(hunspellTableMutex);
    m_hunspell = std::make_unique<Hunspell>(pathForHunspell(affixPathOf(path)).constData(),
                                            pathForHunspell(path).constData());
    m_encoding = QString::fromStdString(m_hunspell->get_dict_encoding()).replace("microsoft-cp", "windows-");
}

SpellingDictionary::~SpellingDictionary() {
    const std::scoped_lock lock(hunspellTableMutex);
    m_hunspell.reset();
}

QStringList SpellingDictionary::stemsOf(const QString& word) const {
    QStringList stems;
    for (const std::string& stem : m_hunspell->stem(recoded(word.toStdString(), "UTF-8", m_encoding))) {
        stems.append(QString::fromStdString(recoded(stem, m_encoding, "UTF-8")).toLower().simplified());
    }
    return stems;
}

QString SpellingDictionary::lemmaOf(const QString& word) const {
    QStringList stems = stemsOf(word);
    if (stems.isEmpty()) { // it may be a name
        stems = stemsOf(word.left(1).toUpper() + word.mid(1));
    }
    if (stems.isEmpty()) {
        return {};
    }
    // To save room, dictionaries also derive "into" from "to" and "his" from "hi". One that knows grammar
    // gives the word itself beside a short stem.
    const bool knowsWord = stems.contains(word);
    stems.removeIf([&](const QString& stem) {
        return stem != word &&
               (word.endsWith(stem) || (stem.size() <= 2 && !knowsWord && word.startsWith(stem)));
    });
    return stems.value(0, word);
}

QByteArray SpellingDictionary::conlluOf(const Layer& words, const Job& job) {
    QList<QByteArray> lines;
    size_t known = 0;
    for (uint32_t id = 0; id < words.vocabulary.size(); ++id) {
        job.throwIfCancelled();
        const QString word = words.vocabulary.text(id);
        if (!m_lemmas.contains(word)) {
            m_lemmas[word] = lemmaOf(word);
        }
        const QString lemma = m_lemmas[word];
        known += lemma.isEmpty() ? 0 : words.counts[id];
        lines.append(
            QString("\t%1\t%2\t_\t_\t_\t_\t_\t_\t_\n").arg(word, lemma.isEmpty() ? "_" : lemma).toUtf8());
    }
    if (constexpr size_t enoughToTell = 500;
        words.items.size() >= enoughToTell && 2 * known < words.items.size()) {
        throw Error(Tr::tr(
            "The dictionary knows under half of its words. Choose one for its language, or leave it out."));
    }
    constexpr size_t sentence = 100; // it knows no sentences either, and other tools fail on very long ones
    QByteArray conllu;
    for (size_t at = 0; at < words.items.size(); ++at) {
        conllu += QByteArray::number((at % sentence) + 1) + lines[words.items[at]];
        if ((at + 1) % sentence == 0 || at + 1 == words.items.size()) {
            conllu += '\n';
        }
    }
    return conllu;
}

} // namespace stylomap
