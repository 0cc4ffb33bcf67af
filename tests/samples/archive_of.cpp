#include "tests/samples/archive_of.h"

#include <archive.h>
#include <archive_entry.h>

namespace stylomap {

QByteArray archiveOf(const NamedFiles& files, const QString& format) {
    qsizetype room = 20'000;
    for (const auto& [name, bytes] : files) {
        room += (2 * bytes.size()) + (8 * name.size()) + 4096;
    }
    QByteArray packed(room, Qt::Uninitialized);
    size_t used = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, qPrintable('.' + format));
#ifdef Q_OS_WIN
    archive_write_set_format_option(writer, "pax", "hdrcharset", "BINARY"); // or it takes names for Latin-1
#endif
    archive_write_open_memory(writer, packed.data(), packed.size(), &used);
    for (const auto& [name, bytes] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.toUtf8().constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_perm(entry, 0644);
        archive_entry_set_size(entry, bytes.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, bytes.constData(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return packed.first(static_cast<qsizetype>(used));
}

} // namespace stylomap
