#pragma once

// Bindings for the table of settings, from a function that picks a member.

#include "core/settings/settings.h"

#include <QLocale>

namespace stylomap {

template <class Value>
QStringList spelled(const Value& value, const Setting& setting) {
    if constexpr (std::is_same_v<Value, QStringList>) {
        return value;
    } else if constexpr (std::is_same_v<Value, QString>) {
        return {value};
    } else if constexpr (std::is_same_v<Value, std::vector<int>>) {
        return {formatAxisValues(value, setting.zeroIsFull)};
    } else if constexpr (std::is_same_v<Value, bool>) {
        return {value ? "yes" : ""};
    } else if constexpr (std::is_enum_v<Value>) {
        return {setting.choices[static_cast<size_t>(value)].name};
    } else if constexpr (std::is_floating_point_v<Value>) {
        return {QString::number(value, 'g', QLocale::FloatingPointShortest)};
    } else {
        return {value == 0 && setting.zeroIsFull                             ? "full"
                : value == 0 && setting.least > 0 && setting.usual.isEmpty() ? QString()
                                                                             : QString::number(value)};
    }
}

template <class Value>
void readSetting(Value& value, const Settings& settings, const Setting& setting) {
    if constexpr (std::is_same_v<Value, QStringList>) {
        value = settings.list(setting.name);
    } else if constexpr (std::is_same_v<Value, QString>) {
        value = settings.text(setting.name);
    } else if constexpr (std::is_same_v<Value, std::vector<int>>) {
        value = settings.numbers(setting.name);
    } else if constexpr (std::is_same_v<Value, bool>) {
        value = settings.flag(setting.name);
    } else if constexpr (std::is_enum_v<Value>) {
        value = static_cast<Value>(settings.choice(setting.name));
    } else if constexpr (std::is_floating_point_v<Value>) {
        value = settings.real(setting.name);
    } else if constexpr (std::is_same_v<Value, uint64_t>) {
        value = settings.seed(setting.name);
    } else {
        value = settings.whole(setting.name);
    }
}

/// `member` is as in [](auto& spec) -> auto& { return spec.seed; }.
template <class Owner, class Member>
Binding<Owner> boundTo(Member member) {
    return {[member](const Owner& owner, const Setting& setting) { return spelled(member(owner), setting); },
            [member](Owner& owner, const Settings& settings, const Setting& setting) {
                readSetting(member(owner), settings, setting);
            }};
}

/// For a setting that can give a grid's rows: `member` picks from a RowSetting. specOf() sets all of those.
template <class Member>
Binding<GridSpec> boundToRows(Member member) {
    return {[member](const GridSpec& spec, const Setting& setting) {
        return spec.rowAxis == setting.axis ? spelled(spec.rows, setting)
                                            : spelled(member(spec.fixed), setting);
    }};
}

} // namespace stylomap
