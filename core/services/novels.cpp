#include "core/services/novels.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/services/output_folder.h"
#include "core/store/json.h"

#include <QCryptographicHash>
#include <QDir>

namespace stylomap {
namespace {

bool isGenuine(const QByteArray& bytes, const NovelFile& file) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex() == file.sha256;
}

void download(const QUrl& url, const NovelFile& file, const QString& path, const Job& job,
              const Patience& patience) {
    QByteArray bytes = QFileInfo::exists(path) ? readFile(path) : QByteArray();
    if (isGenuine(bytes, file)) {
        return;
    }
    if (bytes.size() >= file.size) {
        bytes.clear();
    }
    const HttpReply last = withRetries(
        [&] {
            const bool resuming = !bytes.isEmpty();
            QNetworkRequest request(url);
            request.setRawHeader("Accept-Encoding", "identity"); // a range counts bytes as they are sent
            if (resuming) {
                request.setRawHeader("Range", "bytes=" + QByteArray::number(bytes.size()) + '-');
            }
            HttpReply reply = sendRequest(request, std::nullopt, job);
            if (reply.status != 200 && reply.status != 206) {
                return reply;
            }
            bytes = reply.status == 206 ? bytes + reply.body : reply.body;
            if ((reply.complete || bytes.size() >= file.size) && !isGenuine(bytes, file)) {
                bytes.clear();
                reply.complete = !resuming; // the part from before may have been at fault
                reply.failure = Tr::tr("what arrived does not have the expected hash");
            }
            writeFile(path, bytes);
            return reply;
        },
        patience, job);
    if (!isGenuine(bytes, file)) {
        throw Error(Tr::tr("It could not be downloaded from %1: %2. What has arrived is kept.")
                        .arg(url.host(), last.failure));
    }
}

} // namespace

qint64 NovelSet::bytes() const {
    return std::accumulate(files.begin(), files.end(), qint64{0},
                           [](qint64 sum, const NovelFile& file) { return sum + file.size; });
}

std::vector<NovelSet> novelSets() {
    const QString path = installedFile("novels.json");
    const QJsonObject manifest = inFile(path, [&] { return parseJsonObject(readFile(path)); });
    std::vector<NovelSet> sets;
    for (const QString& name : manifest.keys()) {
        NovelSet& set = sets.emplace_back(NovelSet{name, manifest[name]["path"].toString(), {}});
        const QJsonObject files = manifest[name]["files"].toObject();
        for (const QString& file : files.keys()) {
            const QStringList sizeAndHash = files[file].toString().split(' ');
            set.files.push_back({file, sizeAndHash.first().toLongLong(), sizeAndHash.last().toLatin1()});
        }
    }
    return sets;
}

QString downloadNovels(const NovelSet& set, const CorpusRecord& record, const QString& server,
                       const QString& folder, const Job& job, const Patience& patience) {
    // Only whole and genuine files leave this folder, so one that differs elsewhere was changed by the user.
    const QString partial = folder + ".partial";
    const bool first = !QFileInfo::exists(folder);
    makeFolder(partial);
    QStringList kept(countOf(set.files));
    job.forEach(countOf(set.files), [&, names = kept.data()](int index, int) {
        const NovelFile& file = set.files[index];
        const QString path = folder + '/' + file.name;
        inFile(file.name, [&] {
            if (QFileInfo::exists(path)) {
                names[index] = isGenuine(readFile(path), file) ? QString() : file.name;
                return;
            }
            const QString arriving = partial + '/' + file.name;
            download(QUrl(server + '/' + set.path + '/' + file.name), file, arriving, job, patience);
            if (!first) {
                writeFile(path, readFile(arriving));
                QFile::remove(arriving);
            }
        });
    });
    kept.removeAll(QString());
    if (!updateMetadataIn(first ? partial : folder, record.texts)) {
        kept.append("metadata.csv");
    }
    if (first && !QDir().rename(partial, folder)) {
        throw Error(Tr::tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(folder)));
    }
    QDir().rmdir(partial);
    return keptFilesNote(folder, kept);
}

} // namespace stylomap
