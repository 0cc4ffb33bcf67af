#pragma once

// Controls that are made from the table of settings.

#include "core/settings/settings.h"

#include <QWidget>

#include <set>

namespace stylomap {

/// A control for each of an analysis's settings that has one of some places. Each is named after its setting,
/// and shows only while that applies.
class SettingsForm : public QWidget {
public:
    using Places = std::set<Setting::Place>;
    /// `changed` gets all settings whenever the user has changed one, and the name of that one.
    SettingsForm(Places places, std::function<void(const Settings&, const QString& name)> changed);

    void setSettings(const Settings& settings, const CorpusRecord& corpus);
    /// With what is still being typed. Throws if that is no value.
    [[nodiscard]] Settings settings() const;

private:
    struct Control {
        const Setting* setting;
        QWidget* row;
        std::function<void()> show;
        std::function<QStringList()> typed; ///< for those that take text
    };

    Control makeControl(const Setting& setting);
    QWidget* makeChoice(Control& control);
    QWidget* makeSlider(Control& control);
    QWidget* makeNumber(Control& control);
    QWidget* makeText(Control& control);
    void take(const Setting& setting, const QString& value);

    Places m_places;
    std::function<void(const Settings&, const QString&)> m_changed;
    Settings m_settings;
    CorpusRecord m_corpus;
    std::vector<Control> m_controls;
    bool m_showing = false;
};

/// The settings that stand one step back, in a dialog. It stays open, with the message, if `chosen` throws.
void askMoreSettings(QWidget* parent, const CorpusRecord& corpus, const Settings& settings,
                     const std::function<void(const Settings&)>& chosen);

} // namespace stylomap
