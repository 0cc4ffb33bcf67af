#include "app/setting_options.h"

#include "app/console.h"
#include "core/base/encoding.h"
#include "core/settings/typed_settings.h"

namespace stylomap {
namespace {

using Type = Setting::Type;

QString operandOf(const Setting& setting) {
    static const std::map<Type, const char*> operands{
        {Type::Flag, ""},         {Type::Whole, "N"},   {Type::Real, "X"},        {Type::Seed, "N"},
        {Type::Numbers, "LIST"},  {Type::Text, "TEXT"}, {Type::Column, "COLUMN"}, {Type::Value, "VALUE"},
        {Type::Language, "LANG"}, {Type::Words, "FILE"}};
    return setting.operand != nullptr        ? setting.operand
           : operands.contains(setting.type) ? operands.at(setting.type)
                                             : "NAME";
}

/// As in "--show features or context".
QString conditionOf(const Setting& setting) {
    return setting.when.isEmpty() ? QString()
                                  : "--" + QString(setting.when)
                                               .remove("=yes")
                                               .replace("=|", "=")
                                               .replace('=', ' ')
                                               .replace('|', " or ");
}

QString descriptionOf(const TakenSetting& taken, const Settings& settings) {
    const Setting& setting = *taken.setting;
    QStringList parts{setting.help};
    if (settings.takes(setting.when.section('=', 0, 0))) {
        parts.append("With " + conditionOf(setting) + '.');
    }
    if (setting.type == Type::Choice) {
        parts.append("One of: " + namesOf(setting.choices).join(", ") + '.');
    }
    if (setting.axis) {
        parts.append("Several values give the rows.");
    }
    if (setting.type == Type::Names) {
        parts.append("May be repeated.");
    }
    if (!taken.usual.isEmpty()) {
        parts.append("Default: " + taken.usual + '.');
    }
    return parts.join(' ');
}

} // namespace

Options optionsOf(const QString& kind, const QStringList& without) {
    Options options;
    for (const TakenSetting& taken : settingsTakenBy(kind)) {
        if (!without.contains(taken.setting->name)) {
            options.append(
                {taken.setting->name, descriptionOf(taken, Settings(kind)), operandOf(*taken.setting)});
        }
    }
    return options;
}

Options corpusOptions() {
    return optionsOf("reading") + optionsOf("selection") << threadsOption();
}

void setFromOption(Settings& settings, const QString& name, const QStringList& typed,
                   const QString& encoding) {
    const Setting& setting = settings.about(name);
    if (setting.type == Type::Words) {
        const QStringList words = parseWordList(readTextFile(typed.value(0), encoding));
        if (words.isEmpty()) {
            throw Error(typed.value(0) + ": The list is empty.");
        }
        settings.setList(name, words);
        return;
    }
    aboutOption(name, [&] {
        if (setting.type == Type::Names) {
            std::ranges::for_each(typed, [&](const QString& value) { std::ignore = setting.checked(value); });
            settings.setList(name, typed);
        } else if (setting.type == Type::Flag) {
            settings.set(name, typed.value(0, "yes"));
        } else if (typed.join(QString()).trimmed().isEmpty()) {
            throw Error("It needs a value.");
        } else {
            settings.set(name, typed.join(';'));
        }
    });
}

Settings settingsFrom(const Arguments& arguments, const QString& kind, const QStringList& without) {
    Settings settings(kind);
    for (const auto& [setting, usual] : settings.taken()) {
        const QString name = setting->name;
        if (!arguments.has(name) || without.contains(name)) {
            continue;
        }
        const bool mayRepeat =
            setting->type == Type::Names || setting->type == Type::Numbers || setting->type == Type::Flag;
        if (setting->type == Type::Choice && arguments.text(name).contains(',')) {
            throw UsageError("--" + name +
                             ": This command takes one value for each setting. stylomap study takes lists.");
        }
        setFromOption(settings, name, mayRepeat ? arguments.each(name) : QStringList{arguments.text(name)},
                      setting->type == Type::Words ? arguments.text("encoding") : QString());
    }
    return settings;
}

CorpusChoice corpusChoiceFrom(const Arguments& arguments) {
    return {settingsFrom(arguments, "reading"), settingsFrom(arguments, "selection")};
}

void checkUsage(const std::vector<Settings>& variants, const Arguments& arguments) {
    // Any corpus will do for the defaults that depend on one.
    CorpusRecord any;
    any.texts.emplace_back().found[field::language] = "en";
    for (const Settings& settings : variants) {
        if (settings.takes("row-axis")) {
            aboutOption({}, [&] { specOf(settings.completedFor(any)); });
        }
    }
    for (const auto& [setting, usual] : variants.front().taken()) {
        const QString name = setting->name;
        const bool alsoReads = Settings("reading").takes(name) && arguments.knows("encoding");
        if (variants.front().isSet(name) && !alsoReads &&
            std::ranges::all_of(variants, [&](const Settings& settings) {
                return isIgnored(settings.completedFor(any), name);
            })) {
            refuseIgnored(name, conditionOf(*setting));
        }
    }
}

} // namespace stylomap
