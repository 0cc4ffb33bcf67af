#include "core/base/archives.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace stylomap {
namespace {

const QRegularExpression& archiveExtension() {
    static const QRegularExpression pattern(R"(\.(zip|tgz|tbz2?|txz|tar(\.(gz|bz2|xz|zst))?)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

class ArchiveReader {
public:
    [[nodiscard]] archive* get() const { return m_archive.get(); }

    void open(const QByteArray& bytes) const {
        check(archive_read_open_memory(get(), bytes.constData(), bytes.size()));
    }

    /// Null at the end.
    [[nodiscard]] archive_entry* next() const {
        archive_entry* entry = nullptr;
        return check(archive_read_next_header(get(), &entry), ARCHIVE_WARN) == ARCHIVE_EOF ? nullptr : entry;
    }

    [[nodiscard]] QByteArray content() const {
        QByteArray bytes;
        const void* block = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        while (check(archive_read_data_block(get(), &block, &size, &offset)) != ARCHIVE_EOF) {
            refuseOversizeFile(offset + static_cast<qint64>(size));
            bytes.append(static_cast<const char*>(block), static_cast<qsizetype>(size));
        }
        return bytes;
    }

private:
    // NOLINTNEXTLINE(modernize-use-nodiscard): most callers want only the throw
    int check(int status, int worstAllowed = ARCHIVE_OK) const {
        if (status < worstAllowed) {
            throw Error(Tr::tr("It cannot be unpacked; it may be damaged, cut short or locked (%1).")
                            .arg(QString(archive_error_string(get())).simplified()));
        }
        return status;
    }

    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
};

} // namespace

bool isArchiveName(const QString& fileName) {
    return fileName.contains(archiveExtension());
}

QString withoutArchiveExtension(const QString& fileName) {
    return QString(fileName).remove(archiveExtension());
}

QMap<QString, QByteArray> unpackArchive(const QByteArray& bytes,
                                        const std::function<bool(const QString&)>& wanted) {
    const ArchiveReader reader;
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
        support(reader.get());
    }
    reader.open(bytes);
    QMap<QString, QByteArray> files;
    qint64 unpacked = 0;
    int entries = 0;
    while (archive_entry* entry = reader.next()) {
        if (++entries > maxFiles) {
            throw Error(Tr::tr("It holds more than %1 files, which is the limit.").arg(maxFiles));
        }
        if (archive_entry_filetype(entry) != AE_IFREG) {
            continue;
        }
        const QByteArray rawPath = archive_entry_pathname(entry);
        if (rawPath.isEmpty() || !rawPath.isValidUtf8()) {
            throw Error(Tr::tr("The file names in this archive are not in the UTF-8 encoding. Unpack it and "
                               "open the folder."));
        }
        static const QRegularExpression leavingTheRoot(R"(^(\.\./|/)+)");
        const QString path =
            QDir::cleanPath(QString::fromUtf8(rawPath).replace('\\', '/')).remove(leavingTheRoot);
        if (!wanted(path)) {
            files[path] = {};
            continue;
        }
        inFile(path, [&] {
            refuseOversizeFile(archive_entry_size(entry));
            files[path] = reader.content();
        });
        unpacked += files[path].size();
        if (unpacked > maxUnpackedBytes) {
            throw Error(
                Tr::tr("It unpacks to more than %1 MB, which is the limit.").arg(maxUnpackedBytes >> 20));
        }
    }
    return files;
}

QByteArray decompress(const QByteArray& bytes) {
    const ArchiveReader reader;
    archive_read_support_filter_xz(reader.get());
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_format_raw(reader.get());
    reader.open(bytes);
    return reader.next() != nullptr ? reader.content() : QByteArray();
}

QByteArray compressXz(const QByteArray& bytes, int level) {
    QByteArray packed;
    const auto append = [](archive*, void* target, const void* block, size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(block),
                                                 static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                         archive_write_free);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_write_add_filter_xz(writer.get());
    archive_write_set_filter_option(writer.get(), "xz", "compression-level",
                                    QByteArray::number(level).constData());
    archive_write_set_format_raw(writer.get());
    archive_write_set_bytes_per_block(writer.get(), 0);
    if (archive_write_open(writer.get(), &packed, nullptr, append, nullptr) != ARCHIVE_OK ||
        archive_write_header(writer.get(), entry.get()) != ARCHIVE_OK ||
        archive_write_data(writer.get(), bytes.constData(), bytes.size()) < 0 ||
        archive_write_close(writer.get()) != ARCHIVE_OK) {
        throw Error(QString(archive_error_string(writer.get())));
    }
    return packed;
}

} // namespace stylomap
