#include "core/base/error.h"

namespace stylomap {

QString messageOf(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const std::bad_alloc&) {
        return Tr::tr("The computer has run out of memory.");
    } catch (const std::exception& other) {
        return QString::fromUtf8(other.what());
    }
}

QString someOf(const QStringList& names) {
    constexpr qsizetype shown = 8;
    const QString first = names.mid(0, shown).join(", ");
    return names.size() <= shown ? first
                                 : Tr::tr("%1 and %2 more").arg(first, QString::number(names.size() - shown));
}

} // namespace stylomap
