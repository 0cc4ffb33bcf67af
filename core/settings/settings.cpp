#include "core/settings/settings.h"

#include "core/base/numbers.h"

#include <QJsonArray>
#include <QLocale>

namespace stylomap {

const TakenSetting* Settings::find(const QString& name) const {
    for (const TakenSetting& one : taken()) {
        if (name == QLatin1String(one.setting->name)) {
            return &one;
        }
    }
    return nullptr;
}

const Setting& Settings::about(const QString& name) const {
    const TakenSetting* found = find(name);
    if (found == nullptr) {
        throw Error(Tr::tr("“%1” has no setting “%2”.").arg(m_kind, name));
    }
    return *found->setting;
}

Settings& Settings::set(const QString& name, const QString& typed) {
    return setList(name, {typed.trimmed().isEmpty() ? QString() : about(name).checked(typed)});
}

Settings& Settings::setList(const QString& name, const QStringList& values) {
    // A list may be empty where its default is not, and that has to be kept.
    if (about(name).isList() ? values.isEmpty() && find(name)->usual.isEmpty() : values.value(0).isEmpty()) {
        m_values.remove(name);
    } else {
        m_values[name] = values;
    }
    return *this;
}

Settings& Settings::adopt(const Settings& others) {
    for (const auto [name, values] : others.m_values.asKeyValueRange()) {
        if (takes(name) && &about(name) == &others.about(name)) {
            m_values[name] = values;
        }
    }
    return *this;
}

QStringList Settings::list(const QString& name) const {
    if (const auto value = m_values.constFind(name); value != m_values.constEnd()) {
        return *value;
    }
    const TakenSetting* found = find(name);
    return found == nullptr || found->usual.isEmpty() ? QStringList() : QStringList{found->usual};
}

bool Settings::isUsual(const QString& name) const {
    return !isSet(name) || m_values[name] == Settings(m_kind).list(name);
}

bool Settings::applies(const QString& name) const {
    const QString& condition = about(name).when;
    if (condition.isEmpty()) {
        return true;
    }
    const QString other = condition.section('=', 0, 0);
    const bool met =
        other == condition ? !isUsual(other) : condition.section('=', 1).split('|').contains(text(other));
    return !takes(other) || (met && applies(other));
}

QString Settings::checkedText(const QString& name) const {
    const QString value = text(name);
    return value.isEmpty() ? value : inFile(name, [&] { return about(name).checked(value); });
}

std::vector<int> Settings::numbers(const QString& name) const {
    return text(name).isEmpty() ? std::vector<int>()
                                : parseAxisValues(checkedText(name), about(name).zeroIsFull);
}

int Settings::choice(const QString& name) const {
    return text(name).isEmpty() ? 0 : indexOfChoice(about(name).choices, text(name));
}

QString Settings::shown(const QString& name) const {
    const Setting& setting = about(name);
    const auto chosen = namesOf(setting.choices).indexOf(text(name));
    if (setting.type == Setting::Type::Words) {
        return QLocale().toString(list(name).size());
    }
    if (setting.type == Setting::Type::Language) {
        return languageName(text(name));
    }
    return chosen >= 0 && *setting.choices[chosen].label != '\0' ? setting.choices[chosen].labelText()
                                                                 : someOf(list(name));
}

Settings Settings::completedFor(const CorpusRecord& corpus) const {
    Settings completed = *this;
    for (const auto& [setting, usual] : taken()) {
        if (setting->usualFor && !isSet(setting->name) && applies(setting->name)) {
            completed.set(setting->name, setting->usualFor(corpus));
        }
    }
    return completed;
}

Settings Settings::essence() const {
    Settings kept(m_kind);
    for (const auto [name, values] : m_values.asKeyValueRange()) {
        const QString& onlyShows = about(name).onlyShows;
        if (applies(name) && !isUsual(name) && onlyShows != "*" &&
            !onlyShows.split(' ').contains(values.value(0))) {
            kept.m_values[name] = values;
        }
    }
    return kept;
}

QJsonObject Settings::toJson() const {
    QJsonObject json;
    for (const auto& [setting, usual] : taken()) {
        if (const QStringList values = list(setting->name); !values.isEmpty() && applies(setting->name)) {
            json[setting->name] =
                setting->isList() ? QJsonValue(QJsonArray::fromStringList(values)) : values.first();
        }
    }
    return json;
}

Settings Settings::fromJson(const QString& kind, const QJsonObject& json) {
    Settings settings(kind);
    for (auto member = json.begin(); member != json.end(); ++member) {
        settings.setList(member.key(), member->toVariant().toStringList());
    }
    return settings;
}

bool Request::operator==(const Request&) const = default;

Request Request::essence() const {
    Request kept{corpusId, settings.essence()};
    for (const Request& input : inputs) {
        kept.inputs.push_back(input.essence());
    }
    return kept;
}

QJsonObject Request::toJson() const {
    QJsonObject json{{"kind", kind()}, {"corpus", corpusId}, {"settings", settings.toJson()}};
    QJsonArray others;
    for (const Request& input : inputs) {
        others.append(input.toJson());
    }
    if (!others.isEmpty()) {
        json["inputs"] = others;
    }
    return json;
}

Request Request::fromJson(const QJsonObject& json) {
    Request request{json["corpus"].toString(),
                    Settings::fromJson(json["kind"].toString(), json["settings"].toObject())};
    for (const auto input : json["inputs"].toArray()) {
        request.inputs.push_back(fromJson(input.toObject()));
    }
    return request;
}

} // namespace stylomap
