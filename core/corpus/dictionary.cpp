#include "core/corpus/dictionary.h"

#include "core/base/archives.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/sheet.h"
#include "core/text/table_files.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace stylomap {
namespace {

void addSenses(Dictionary& dictionary, const QString& lemma, QString line) {
    static const QRegularExpression notes(
        R"(^\s*\d+\.|\([^)]*\)|\[[^\]]*\]|<[^>]*>|\{[^}]*\}|(?<=^|[,;.])\s*to\s+(?=\p{L}))");
    static const QRegularExpression separators("[,;]");
    for (const QString& sense : line.remove(notes).split(separators)) {
        const QString word = normalised(sense).simplified();
        QStringList& known = dictionary.senses[normalised(lemma).simplified()];
        if (!word.isEmpty() && !word.contains(' ') && !known.contains(word)) {
            known.append(word);
        }
    }
}

/// An entry is a headword with its pronunciation or part of speech, and then lines of senses.
void readFreeDict(Dictionary& dictionary, const QByteArray& utf8) {
    static const QRegularExpression headword(R"(^(\S[^/<]*?)\s+(/[^/]+/|<[^>]+>\s*$))");
    QString lemma;
    for (const QString& line : QString::fromUtf8(utf8).split('\n')) {
        if (const auto match = headword.match(line); match.hasMatch()) {
            lemma = match.captured(1);
        } else if (!lemma.isEmpty() && !line.startsWith("  ")) { // examples and references are indented
            addSenses(dictionary, lemma, line);
        }
    }
}

void readPairs(Dictionary& dictionary, const QByteArray& utf8) {
    const Sheet sheet = parseSheet(utf8, {});
    // The first row is a header if it names two languages, and otherwise an entry.
    const auto namesLanguage = [](const QString& heading) {
        return heading.size() > 2 && QLocale::codeToLanguage(languageCode(heading)) > QLocale::C;
    };
    if (namesLanguage(sheet.header[0]) && namesLanguage(sheet.header[1])) {
        dictionary.language = languageCode(sheet.header[0]);
    } else {
        addSenses(dictionary, sheet.header[0], sheet.header[1]);
    }
    for (const Sheet::Row& row : sheet.rows) {
        addSenses(dictionary, row.cells[0], row.cells[1]);
    }
}

} // namespace

QStringList installedDictionaries() {
    QStringList names;
    for (const QString& folder : QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "dictd",
                                                           QStandardPaths::LocateDirectory)) {
        for (const QString& file : QDir(folder).entryList({"freedict-*.dict.dz"})) {
            names.append(file.section('.', 0, 0).section('-', 1));
        }
    }
    return names;
}

Dictionary readDictionary(const QString& pathOrName, const QString& encoding) {
    static const QRegularExpression pairName(R"(^(?:freedict-)?(([a-z]{3})-[a-z]{3})(\.dict\.dz)?$)");
    const auto pair = pairName.match(QFileInfo(pathOrName).fileName());
    QString path = pathOrName;
    if (pair.hasMatch() && !QFileInfo::exists(path)) {
        path = QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                      "dictd/freedict-" + pair.captured(1) + ".dict.dz");
        if (path.isEmpty()) {
            throw Error(Tr::tr("That dictionary is not installed. To install it, run: %1")
                            .arg("sudo apt install dict-freedict-" + pair.captured(1)));
        }
    }
    Dictionary dictionary{QFileInfo(path).baseName(), languageCode(pair.captured(2)), {}};
    inFile(path, [&] {
        const QByteArray bytes = readFile(path);
        path.endsWith(".dz") ? readFreeDict(dictionary, toUtf8(decompress(bytes)))
                             : readPairs(dictionary, tablesIn(path, bytes, encoding).value(0));
        dictionary.senses.removeIf(
            [](const QMap<QString, QStringList>::iterator& entry) { return entry->isEmpty(); });
        if (dictionary.senses.isEmpty()) {
            throw Error(Tr::tr("It holds no pairs of words."));
        }
    });
    return dictionary;
}

} // namespace stylomap
