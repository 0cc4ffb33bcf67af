#include "core/base/wording.h"

#include "core/base/error.h"

#include <QLocale>

#include <cmath>

namespace stylomap {
namespace {

constexpr QChar emphasisStart(0x2068);
constexpr QChar emphasisEnd(0x2069);

} // namespace

int wholePerCent(double share) {
    constexpr double slack = 1e-9; // 0.565 is stored as a little less
    const int rounded = qRound((100 * share) + std::copysign(slack, share));
    return rounded == 100 && share < 1 - slack ? 99 : rounded;
}

QString perCent(double share) {
    return std::isnan(share) ? QString("–")
                             : Tr::tr("%1%").arg(QLocale().toString(wholePerCent(share)).replace('-', u'−'));
}

QString emphasised(const QString& title) {
    return emphasisStart + withoutEmphasis(title) + emphasisEnd;
}

QStringList runsOf(const QString& text) {
    return QString(text).replace(emphasisEnd, emphasisStart).split(emphasisStart);
}

QString withoutEmphasis(const QString& text) {
    return runsOf(text).join(QString());
}

} // namespace stylomap
