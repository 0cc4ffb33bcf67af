#include "core/base/archive_writing.h"

#include "core/base/error.h"

#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <functional>
#include <memory>

namespace stylomap {

namespace {

class ArchiveWriter {
public:
    /// `choose` sets the format and its options.
    explicit ArchiveWriter(const std::function<void(archive*)>& choose) {
        const auto append = [](archive*, void* bytes, const void* block, size_t size) {
            static_cast<QByteArray*>(bytes)->append(static_cast<const char*>(block),
                                                    static_cast<qsizetype>(size));
            return static_cast<la_ssize_t>(size);
        };
        choose(get());
        archive_write_set_bytes_per_block(get(), 0); // no padding
        require(archive_write_open(get(), &m_bytes, nullptr, append, nullptr) == ARCHIVE_OK);
    }
    Q_DISABLE_COPY_MOVE(ArchiveWriter)
    ~ArchiveWriter() = default;

    [[nodiscard]] archive* get() const { return m_archive.get(); }

    void add(const QString& name, const QByteArray& bytes) const {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname_utf8(entry.get(), name.toUtf8().constData());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), 0644);
        archive_entry_set_size(entry.get(), bytes.size());
        require(archive_write_header(get(), entry.get()) == ARCHIVE_OK);
        require(archive_write_data(get(), bytes.constData(), bytes.size()) == bytes.size());
        require(archive_write_finish_entry(get()) == ARCHIVE_OK);
    }

    QByteArray finish() {
        require(archive_write_close(get()) == ARCHIVE_OK);
        return m_bytes;
    }

private:
    void require(bool done) const {
        if (!done) {
            throw Error(
                Tr::tr("It cannot be written: %1.").arg(QString::fromUtf8(archive_error_string(get()))));
        }
    }

    QByteArray m_bytes; ///< first, since freeing the archive may still write to it
    std::unique_ptr<archive, decltype(&archive_write_free)> m_archive{archive_write_new(),
                                                                      archive_write_free};
};

QByteArray filtered(const QByteArray& bytes, int (*addFilter)(archive*), int level) {
    ArchiveWriter writer([&](archive* raw) {
        addFilter(raw);
        archive_write_set_filter_option(raw, nullptr, "compression-level",
                                        QByteArray::number(level).constData());
        archive_write_set_format_raw(raw);
    });
    writer.add({}, bytes);
    return writer.finish();
}

} // namespace

QByteArray packZip(const NamedBytes& files) {
    ArchiveWriter writer([&](archive* zip) {
        archive_write_set_format_zip(zip);
        archive_write_set_options(zip, "zip:hdrcharset=UTF-8");
        constexpr qsizetype large = 16 << 20;
        if (std::ranges::any_of(files, [](const auto& file) { return file.second.size() > large; })) {
            archive_write_set_options(zip, "zip:compression-level=1"); // several times as fast
        }
    });
    for (const auto& [name, bytes] : files) {
        &name == &files.first().first ? archive_write_zip_set_compression_store(writer.get())
                                      : archive_write_zip_set_compression_deflate(writer.get());
        writer.add(name, bytes);
    }
    return writer.finish();
}

QByteArray compressXz(const QByteArray& bytes, int level) {
    return filtered(bytes, archive_write_add_filter_xz, level);
}

QByteArray wrapInGzip(const QByteArray& bytes) {
    return filtered(bytes, archive_write_add_filter_gzip, 0);
}

} // namespace stylomap
