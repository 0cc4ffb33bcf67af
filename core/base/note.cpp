#include "core/base/note.h"

#include <QRegularExpression>

namespace stylomap {

QString Note::filled(const QString& pattern) const {
    static const QRegularExpression place("%([1-9])");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : place.globalMatch(pattern)) {
        text += pattern.mid(done, match.capturedStart() - done) + values.value(match.captured(1).toInt() - 1);
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

} // namespace stylomap
