#include "core/base/error.h"

namespace stylomap {

QString someOf(const QStringList& names) {
    constexpr qsizetype shown = 8;
    const QString first = names.mid(0, shown).join(", ");
    return names.size() <= shown ? first
                                 : Tr::tr("%1 and %2 more").arg(first, QString::number(names.size() - shown));
}

} // namespace stylomap
