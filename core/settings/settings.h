#pragma once

// The values that one analysis is asked with.

#include "core/settings/setting.h"

#include <QJsonObject>

namespace stylomap {

/// Values in the spelling of the command line. One that is not set has its default. The typed readers check
/// the range again, since values also come from files.
class Settings {
public:
    Settings() = default;
    explicit Settings(QString kind) : m_kind(std::move(kind)) {}

    [[nodiscard]] const QString& kind() const { return m_kind; }
    [[nodiscard]] std::span<const TakenSetting> taken() const { return settingsTakenBy(m_kind); }
    [[nodiscard]] bool takes(const QString& name) const { return find(name) != nullptr; }
    [[nodiscard]] const Setting& about(const QString& name) const;

    /// Throws if it is no value of that setting. An empty one brings back the default.
    Settings& set(const QString& name, const QString& typed);
    Settings& set(const QString& name, int value) { return set(name, QString::number(value)); }
    /// As it stands: for lists, and for values that are checked when they are read.
    Settings& setList(const QString& name, const QStringList& values);
    /// Takes over the values that are set in another analysis's settings, where they mean the same here.
    Settings& adopt(const Settings& others);

    [[nodiscard]] bool isSet(const QString& name) const { return m_values.contains(name); }
    [[nodiscard]] bool isUsual(const QString& name) const;
    /// Whether the other settings let it have an effect.
    [[nodiscard]] bool applies(const QString& name) const;

    [[nodiscard]] QStringList list(const QString& name) const;
    /// Empty for a setting that this analysis does not take.
    [[nodiscard]] QString text(const QString& name) const { return list(name).value(0); }
    [[nodiscard]] bool flag(const QString& name) const { return text(name) == "yes"; }
    /// 0 where there is no value.
    [[nodiscard]] int whole(const QString& name) const { return checkedText(name).toInt(); }
    [[nodiscard]] double real(const QString& name) const { return checkedText(name).toDouble(); }
    [[nodiscard]] uint64_t seed(const QString& name = "seed") const {
        return checkedText(name).toULongLong();
    }
    [[nodiscard]] std::vector<int> numbers(const QString& name) const;
    /// Its position among the choices.
    [[nodiscard]] int choice(const QString& name) const;
    /// As people read it.
    [[nodiscard]] QString shown(const QString& name) const;

    /// With the defaults that depend on the corpus filled in.
    [[nodiscard]] Settings completedFor(const CorpusRecord& corpus) const;
    /// Only what the numbers depend on, so that requests which mean the same are equal.
    [[nodiscard]] Settings essence() const;

    /// With the defaults spelled out, since a later version may have others.
    [[nodiscard]] QJsonObject toJson() const;
    static Settings fromJson(const QString& kind, const QJsonObject& json);

    bool operator==(const Settings&) const = default;

private:
    [[nodiscard]] const TakenSetting* find(const QString& name) const;
    [[nodiscard]] QString checkedText(const QString& name) const;

    QString m_kind;
    QMap<QString, QStringList> m_values;
};

/// What a front end asks the project for.
struct Request {
    QString corpusId;
    Settings settings;
    std::vector<Request> inputs{}; ///< the grids that it compares, or the texts that it asks about

    [[nodiscard]] const QString& kind() const { return settings.kind(); }
    [[nodiscard]] Request essence() const;
    [[nodiscard]] QJsonObject toJson() const;
    static Request fromJson(const QJsonObject& json);

    bool operator==(const Request&) const;
};

} // namespace stylomap
