#include "core/base/archives.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/memory.h"

#include <QDir>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <memory>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#endif

namespace stylomap {
namespace {

const QRegularExpression& archiveExtension() {
    static const QRegularExpression pattern(R"(\.(zip|tgz|tbz2?|txz|tar(\.(gz|bz2|xz|zst))?)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// libarchive gives names in the thread's locale, and none at all where that cannot spell them.
class Utf8Locale {
#ifndef Q_OS_WIN
public:
    Utf8Locale() {
        static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        m_before = uselocale(utf8);
    }
    Q_DISABLE_COPY_MOVE(Utf8Locale)
    ~Utf8Locale() { uselocale(m_before); }

private:
    locale_t m_before;
#endif
};

using Supports = std::initializer_list<int (*)(archive*)>;

class ArchiveReader {
public:
    ArchiveReader(const QByteArray& bytes, Supports supports) {
        for (const auto support : supports) {
            support(get());
        }
#ifdef Q_OS_WIN
        archive_read_set_format_option(m_archive.get(), nullptr, "hdrcharset", "CP437");
#endif
        check(archive_read_open_memory(get(), bytes.constData(), bytes.size()));
    }

    /// Null at the end.
    [[nodiscard]] archive_entry* next() const {
        archive_entry* entry = nullptr;
        return check(archive_read_next_header(get(), &entry), ARCHIVE_WARN) == ARCHIVE_EOF ? nullptr : entry;
    }

    [[nodiscard]] bool isZip() const {
        return (archive_format(get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
    }

    /// Calls `take` with each block of the entry, and returns the entry's size.
    qint64 read(const std::function<void(QByteArrayView)>& take) const { // NOLINT(modernize-use-nodiscard)
        qint64 total = 0;
        const void* block = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        while (check(archive_read_data_block(get(), &block, &size, &offset)) != ARCHIVE_EOF) {
            total += static_cast<qint64>(size);
            refuseOversizeFile(total);
            take(QByteArrayView(static_cast<const char*>(block), static_cast<qsizetype>(size)));
        }
        return total;
    }

    [[nodiscard]] QByteArray content(qint64 statedSize) const {
        QByteArray bytes;
        bytes.reserve(statedSize);
        read([&](QByteArrayView block) {
            if (bytes.size() + block.size() > statedSize) {
                refuse(Tr::tr("it is longer than the archive says"));
            }
            bytes += block;
        });
        return bytes;
    }

private:
    [[nodiscard]] archive* get() const { return m_archive.get(); }

    [[noreturn]] static void refuse(const QString& cause) {
        throw Error(Tr::tr("It cannot be unpacked; it may be damaged, cut short or locked (%1).").arg(cause));
    }

    // NOLINTNEXTLINE(modernize-use-nodiscard): most callers want only the throw
    int check(int status, int worstAllowed = ARCHIVE_OK) const {
        if (status < worstAllowed) {
            refuse(QString(archive_error_string(get())).simplified());
        }
        return status;
    }

    [[maybe_unused]] Utf8Locale m_locale;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
};

ArchiveReader openArchive(const QByteArray& bytes) {
    return {bytes,
            {archive_read_support_format_zip, archive_read_support_format_tar,
             archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
             archive_read_support_filter_xz, archive_read_support_filter_zstd}};
}

QString pathOfEntry(archive_entry* entry, [[maybe_unused]] bool inZip) {
#ifdef Q_OS_WIN
    const wchar_t* wide = archive_entry_pathname_w(entry);
    QString path = wide != nullptr ? QString::fromWCharArray(wide) : QString();
    // A name that states no encoding was read as code page 437, which loses nothing. It may well be UTF-8.
    QByteArray raw(path.size(), '\0');
    BOOL lossy = FALSE;
    WideCharToMultiByte(437, WC_NO_BEST_FIT_CHARS, wide, static_cast<int>(path.size()), raw.data(),
                        static_cast<int>(raw.size()), nullptr, &lossy);
    if (lossy == FALSE && raw.isValidUtf8()) {
        path = QString::fromUtf8(raw);
    }
#else
    // APPNOTE.TXT, appendix D: a zip's names are UTF-8, or else code page 437.
    const QByteArray raw = archive_entry_pathname(entry);
    QString path = raw.isValidUtf8() ? QString::fromUtf8(raw)
                   : inZip           ? QString::fromUtf8(toUtf8(raw, "IBM437"))
                                     : QString();
#endif
    if (path.isEmpty()) {
        throw Error(Tr::tr("The file names in this archive are not in the UTF-8 encoding. Unpack it and "
                           "open the folder."));
    }
    static const QRegularExpression leavingTheRoot(R"(^(\.\./|/)+)");
    return QDir::cleanPath(path.replace('\\', '/')).remove(leavingTheRoot);
}

struct ListedEntry {
    QString path; ///< empty for what is not a regular file
    bool wanted = false;
    qint64 size = 0;
};

/// Checks every limit and keeps no content, so that a refusal costs little time and no memory.
std::vector<ListedEntry> listEntries(const QByteArray& bytes,
                                     const std::function<bool(const QString&)>& wanted, Packed packed) {
    const ArchiveReader reader = openArchive(bytes);
    std::vector<ListedEntry> entries;
    qint64 unpacked = 0;
    qint64 held = 0;
    while (archive_entry* entry = reader.next()) {
        if (entries.size() >= maxFiles) {
            throw Error(Tr::tr("It holds more than %1 files, which is the limit.").arg(maxFiles));
        }
        ListedEntry& listed = entries.emplace_back();
        listed.size = std::clamp<qint64>(archive_entry_size(entry), 0, maxUnpackedBytes + 1);
        if (archive_entry_filetype(entry) == AE_IFREG) {
            listed.path = pathOfEntry(entry, reader.isZip());
            listed.wanted = wanted(listed.path);
        }
        if (listed.wanted) {
            inFile(listed.path, [&] {
                if (archive_entry_size_is_set(entry) == 0) {
                    listed.size = reader.read([](QByteArrayView) {});
                }
                refuseOversizeFile(listed.size);
            });
            held += listed.size;
            refuseOversizeFile(packed == Packed::Document ? held : 0);
        }
        // A zip can step over a file; a tar has to unpack it.
        unpacked += listed.wanted || !reader.isZip() ? listed.size : 0;
        if (unpacked > maxUnpackedBytes) {
            throw Error(
                Tr::tr("It unpacks to more than %1 MB, which is the limit.").arg(maxUnpackedBytes >> 20));
        }
    }
    refuseWhatCannotFit(static_cast<double>(held));
    return entries;
}

} // namespace

bool isArchiveName(const QString& fileName) {
    return fileName.contains(archiveExtension());
}

QString withoutArchiveExtension(const QString& fileName) {
    return QString(fileName).remove(archiveExtension());
}

QMap<QString, QByteArray> unpackArchive(const QByteArray& bytes,
                                        const std::function<bool(const QString&)>& wanted, Packed packed) {
    const std::vector<ListedEntry> entries = listEntries(bytes, wanted, packed);
    const ArchiveReader reader = openArchive(bytes);
    QMap<QString, QByteArray> files;
    for (const ListedEntry& entry : entries) {
        if (reader.next() != nullptr && !entry.path.isEmpty()) {
            files[entry.path] =
                entry.wanted ? inFile(entry.path, [&] { return reader.content(entry.size); }) : QByteArray();
        }
    }
    return files;
}

QByteArray decompress(const QByteArray& bytes) {
    const Supports supports{archive_read_support_filter_xz, archive_read_support_filter_gzip,
                            archive_read_support_format_raw};
    // These formats do not state their size, so a large file is measured before it is kept.
    constexpr qsizetype keptAtOnce = 64 << 20;
    QByteArray opening;
    const auto keep = [&](QByteArrayView block) {
        if (opening.size() < keptAtOnce) {
            opening += block;
        }
    };
    const ArchiveReader first(bytes, supports);
    const qint64 size = first.next() != nullptr ? first.read(keep) : 0;
    if (size == opening.size()) {
        return opening;
    }
    const ArchiveReader again(bytes, supports);
    return again.next() != nullptr ? again.content(size) : QByteArray();
}

} // namespace stylomap
