#include "core/corpus/source_files.h"

#include "core/base/archives.h"
#include "core/base/digest.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/corpus/passed_over.h"
#include "core/text/formats.h"
#include "core/text/table_files.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace stylomap {
namespace {

using Files = std::vector<SourceFile>;

bool isClutter(const QString& fileName) {
    static const QRegularExpression clutter(
        R"(^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)|^(read[-_ ]?me|licen[cs]e|copying|citation)([-_.](\w\w|cc.*))?(\.\w+)?$)"
        R"(|^(wordlist|\w+_config|final_results|features_analyzed\w*|frequencies_analyzed\w*|distance_table\w*|words_(preferred|avoided))"
        R"(|freq_table_\w+_set|cross_validation_summary)\.txt$|(^|_)(edges|nodes)\.csv$|_MFWs?_Culled_.*\.pdf$)"
        R"(|\.stylomap(-journal|-wal|-shm|\.lock)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return fileName.contains(clutter);
}

SourceFile diskFile(const QFileInfo& info, const QString& path) {
    return {.path = path.normalized(QString::NormalizationForm_C),
            .name = {},
            .stamp = QString("%1 %2").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch()),
            .size = info.size(),
            .read = [location = info.absoluteFilePath()] { return readFile(location); }};
}

void addFolder(const QDir& folder, const QString& prefix, Files& files, QSet<QString>& visited) {
    if (visited.contains(folder.canonicalPath())) {
        return; // links can form a loop
    }
    visited.insert(folder.canonicalPath());
    if (!folder.isReadable()) {
        throw Error(Tr::tr("The folder %1 cannot be read.").arg(QDir::toNativeSeparators(folder.path())));
    }
    for (const QFileInfo& info :
         folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
        if (isClutter(info.fileName())) {
            continue;
        }
        if (info.isDir()) {
            addFolder(info.filePath(), prefix + info.fileName() + '/', files, visited);
        } else if (info.isFile() || !info.exists()) { // a dead link must be reported, and a pipe never opened
            files.push_back(diskFile(info, prefix + info.fileName()));
        }
        if (files.size() > maxFiles) {
            throw Error(Tr::tr("It holds more than %1 files, which is the limit.").arg(maxFiles));
        }
    }
}

Files filesOnDisk(const QFileInfo& source) {
    if (!source.exists()) {
        throw Error(Tr::tr("There is no such file or folder."));
    }
    if (!source.isDir()) {
        return {diskFile(source, source.fileName())};
    }
    Files files;
    QSet<QString> visited;
    addFolder(source.filePath(), {}, files, visited);
    return files;
}

Files filesInArchive(const QString& path) {
    const auto counts = [](const QString& entry) {
        return std::ranges::none_of(entry.split('/'), isClutter);
    };
    const auto entries = unpackArchive(readFile(path), [&](const QString& entry) {
        return counts(entry) && (formatOf(entry) != nullptr || isTableFile(entry));
    });
    Files files;
    for (const auto [entry, bytes] : entries.asKeyValueRange()) {
        if (counts(entry)) {
            files.push_back(
                {entry.normalized(QString::NormalizationForm_C), {}, {}, bytes.size(), [content = bytes] {
                     return content;
                 }});
        }
    }
    // People pack the folder itself; the texts are named as if it had been opened.
    const QString top = files.empty() ? QString() : files.front().path.section('/', 0, 0) + '/';
    if (std::ranges::all_of(files, [&](const SourceFile& file) { return file.path.startsWith(top); })) {
        for (SourceFile& file : files) {
            file.path.remove(0, top.size());
        }
    }
    return files;
}

/// The ELTeC level of a text file, or -1.
int eltecLevel(const SourceFile& file) {
    static const QRegularExpression level(R"(^level[-_ ]?(\d)[^/]*/)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = level.match(file.path);
    return match.hasMatch() && formatOf(file.path) != nullptr ? match.captured(1).toInt() : -1;
}

/// Each novel once: its words from level 1, else 0, else 2, and its lemmas and tags from level 2.
Files eltecFiles(Files all) {
    const auto preference = [](const SourceFile& file) {
        return eltecLevel(file) == 1 ? -1 : eltecLevel(file);
    };
    std::ranges::stable_sort(all, {}, preference);
    static const QRegularExpression identifier(R"(^[A-Za-z]+[-_]?\d+)");
    static const QRegularExpression levelSuffix(R"([-_.](l|level)[-_]?\d$)",
                                                QRegularExpression::CaseInsensitiveOption);
    QHash<QString, std::pair<QString, int>> firstById;
    QSet<QString> names;
    Files kept;
    for (SourceFile& file : all) {
        const int level = eltecLevel(file);
        if (level < 0) {
            if (!file.path.contains('/') && isTableFile(file.path) &&
                file.path.contains("metadata", Qt::CaseInsensitive)) {
                kept.push_back(file);
            }
            continue;
        }
        file.name = file.name.section('/', 1).remove(levelSuffix);
        const QString id = identifier.match(file.name.section('/', -1)).captured();
        if (!id.isEmpty() && !firstById.contains(id)) {
            firstById[id] = {file.name, level};
        }
        if (firstById.contains(id) && firstById[id].second != level && !names.contains(file.name)) {
            file.name = firstById[id].first;
        }
        file.onlyAnnotates = level >= 2 && names.contains(file.name);
        if (level != 0 || !names.contains(file.name)) {
            kept.push_back(file);
        }
        names.insert(file.name);
    }
    return kept;
}

Files filesThatCount(Files files) {
    for (SourceFile& file : files) {
        file.name = withoutKnownExtension(file.path);
    }
    passOverOtherFiles(files);
    if (std::ranges::any_of(files, [](const SourceFile& file) {
            return eltecLevel(file) >= 0 && file.path.endsWith(".xml", Qt::CaseInsensitive);
        })) {
        return eltecFiles(std::move(files));
    }
    // stylo leaves its table beside the texts. Alone, the table is the corpus.
    const auto isStyloTable = [](const SourceFile& file) {
        return file.path.section('/', -1) == "table_with_frequencies.txt";
    };
    if (std::ranges::any_of(files, [&](const SourceFile& file) {
            return formatOf(file.path) != nullptr && file.passedOver.isEmpty() && !isStyloTable(file);
        })) {
        std::erase_if(files, isStyloTable);
    }
    return files;
}

} // namespace

QString prefixAmongSeveral(const QString& source) {
    const QFileInfo info(source);
    return info.isDir() || isArchiveName(source) ? withoutArchiveExtension(info.fileName()) + '/' : QString();
}

bool isTableFile(const QString& path) {
    return tableExtensions().contains(path.mid(path.lastIndexOf('.')), Qt::CaseInsensitive) ||
           path.section('/', -1).compare("metadata.txt", Qt::CaseInsensitive) == 0;
}

bool isStyloFolder(const QString& folderName) {
    static const QStringList names{"corpus",   "primary_set",   "secondary_set",
                                   "test_set", "reference_set", "training_set"};
    return names.contains(folderName, Qt::CaseInsensitive);
}

std::vector<SourceFile> listSourceFiles(const QStringList& sources, bool firstKeepsNames) {
    Files all;
    QHash<QString, QString> folderOfName;
    for (const QString& source : sources) {
        const QFileInfo info(source);
        const bool isArchive = info.isFile() && isArchiveName(source);
        const Files files = inFile(QDir::toNativeSeparators(source), [&] {
            return filesThatCount(isArchive ? filesInArchive(source) : filesOnDisk(info));
        });
        const bool isAlone = sources.size() == 1 || (firstKeepsNames && source == sources.first());
        const QString folder = info.isDir() ? source : info.path();
        QString prefix = isAlone ? QString() : prefixAmongSeveral(source);
        for (SourceFile file : files) {
            // A loose text must not push aside its namesake from another folder.
            if (const Format* format = formatOf(file.path); prefix.isEmpty() && format != nullptr &&
                                                            !format->annotates &&
                                                            folderOfName.value(file.name, folder) != folder) {
                prefix = info.dir().dirName() + '/';
            }
            folderOfName.insert(prefix + file.name, folder);
            file.path.prepend(prefix);
            file.name.prepend(prefix);
            all.push_back(std::move(file));
        }
    }
    std::ranges::stable_sort(all, {}, &SourceFile::path);
    if (const auto twin = std::ranges::adjacent_find(all, {}, &SourceFile::path); twin != all.end()) {
        throw Error(Tr::tr("Two files are both called %1. Open the folder that holds them both instead.")
                        .arg(twin->path));
    }
    return all;
}

QString signatureOf(const QStringList& sources) {
    QByteArray stamps;
    for (const QString& source : sources) {
        for (const SourceFile& file :
             inFile(QDir::toNativeSeparators(source), [&] { return filesOnDisk(QFileInfo(source)); })) {
            stamps += (file.path + '\n' + file.stamp + '\n').toUtf8();
        }
    }
    return digestOf({stamps});
}

} // namespace stylomap
