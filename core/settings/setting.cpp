#include "core/settings/setting.h"

#include "core/base/numbers.h"
#include "core/base/sheet.h"

#include <QLocale>

namespace stylomap {
namespace {

void requireInRange(const Setting& setting, double value) {
    if (!(value >= setting.least && value <= setting.most)) {
        const auto shown = [](double number) { return QString::number(number, 'g', 12); };
        throw Error(Tr::tr("%1 is not between %2 and %3.")
                        .arg(shown(value), shown(setting.least), shown(setting.most)));
    }
}

QString checkedWhole(const Setting& setting, const QString& typed) {
    if (setting.zeroIsFull && typed.compare("full", Qt::CaseInsensitive) == 0) {
        return "full";
    }
    bool valid = false;
    const int number = typed.toInt(&valid);
    if (!valid) {
        throw Error(Tr::tr("“%1” is not a whole number.").arg(typed));
    }
    requireInRange(setting, number);
    return QString::number(number);
}

QString checkedNumbers(const Setting& setting, const QString& typed) {
    std::vector<int> values = parseAxisValues(typed, setting.zeroIsFull);
    const auto isFull = [&](int value) { return setting.zeroIsFull && value == wholeText; };
    for (const int value : values) {
        if (!isFull(value)) {
            requireInRange(setting, value);
        }
    }
    std::ranges::sort(values, {}, [&](int value) { return isFull(value) ? INT_MAX : value; });
    values.erase(std::ranges::unique(values).begin(), values.end());
    return formatAxisValues(values, setting.zeroIsFull);
}

} // namespace

QString Setting::checked(const QString& typed) const {
    const QString text = typed.trimmed();
    switch (type) {
    case Type::Flag:
        return text.isEmpty() || text == "no" ? QString() : "yes";
    case Type::Whole:
        return checkedWhole(*this, text);
    case Type::Numbers:
        return checkedNumbers(*this, text);
    case Type::Choice:
        return choices[indexOfChoice(choices, text)].name;
    case Type::Column:
        return text.toLower();
    case Type::Language:
        return languageCode(text);
    case Type::Real: {
        const std::optional<double> number = parseNumber(text);
        if (!number) {
            throw Error(Tr::tr("“%1” is not a number.").arg(text));
        }
        requireInRange(*this, *number);
        return QString::number(*number, 'g', QLocale::FloatingPointShortest);
    }
    case Type::Seed: {
        bool valid = false;
        const qulonglong seed = text.toULongLong(&valid);
        if (!valid) {
            throw Error(Tr::tr("“%1” is not a whole number.").arg(text));
        }
        return QString::number(seed);
    }
    default:
        return parse ? parse(text) : text;
    }
}

std::pair<QString, QString> assignmentIn(const QString& typed) {
    if (!typed.contains('=')) {
        throw Error(Tr::tr("“%1” needs an equals sign.").arg(typed));
    }
    return {typed.section('=', 0, 0).trimmed(), typed.section('=', 1).trimmed()};
}

std::span<const TakenSetting> settingsTakenBy(const QString& kind) {
    static const std::map<QString, std::vector<TakenSetting>> byKind = [] {
        std::map<QString, std::vector<TakenSetting>> all;
        for (const Setting& setting : settingTable()) {
            for (const QString& taker : setting.takenBy.split(' ', Qt::SkipEmptyParts)) {
                std::vector<TakenSetting>& taken = all[taker.section('=', 0, 0)];
                std::erase_if(taken, [&](const TakenSetting& one) { return one.setting == &setting; });
                taken.push_back({&setting, taker.contains('=') ? taker.section('=', 1) : setting.usual});
            }
        }
        return all;
    }();
    const auto found = byKind.find(kind);
    return found != byKind.end() ? std::span(found->second) : std::span<const TakenSetting>();
}

} // namespace stylomap
