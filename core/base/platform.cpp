#include "core/base/platform.h"

#include <QDir>
#include <QRegularExpression>

namespace stylomap {

QString systemPath(const QString& path) {
#ifdef Q_OS_WIN
    const QString native = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.mid(1) : R"(\\?\)" + native;
#else
    return path;
#endif
}

QString shellWord(QString word) {
    // PowerShell cuts an option short at a dot or a colon.
    static const QRegularExpression harmless(R"(^([\w+=/][\w+=:,./@-]*|-[\w-]*)\z)");
    // What some shell acts on even between double quotes. To PowerShell, curly quotes are quotes too.
    static const QRegularExpression active(R"([\\"$`!%“”„\n]|^\z)");
    if (word.contains(harmless)) {
        return word;
    }
    if (!word.contains(active)) {
        return '"' + word + '"';
    }
#ifdef Q_OS_WIN
    // Double quotes, since cmd knows no others and would obey an & between single ones.
    static const QRegularExpression escaped("([$`“”„])");
    return '"' + word.replace(escaped, R"(`\1)").replace('"', R"("")").replace('\n', "`n") + '"';
#else
    return '\'' + word.replace('\'', R"('\'')") + '\'';
#endif
}

} // namespace stylomap
