#include "ui/state/preferences.h"

#include "core/store/json.h"

#include <QFileInfo>
#include <QSettings>

namespace stylomap::preferences {
namespace {

QSettings settings() {
    return {QSettings::IniFormat, QSettings::UserScope, "stylomap", "stylomap"};
}

} // namespace

QString text(const QString& key, const QString& usual) {
    return settings().value(key, usual).toString();
}

void setText(const QString& key, const QString& value) {
    settings().setValue(key, value);
}

Colours colours() {
    return static_cast<Colours>(std::max<qsizetype>(namesOf(colourChoices).indexOf(text("colours")), 0));
}

QStringList recentFiles() {
    QStringList paths = settings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentFile(const QString& path) {
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    settings().setValue("recent", paths.mid(0, 10));
}

std::optional<View> lastView() {
    try {
        View view;
        fromJson(parseJsonObject(text("view").toUtf8()), view);
        return view;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void setLastView(const View& view) {
    setText("view", QString::fromUtf8(compactJson(toJson(view))));
}

} // namespace stylomap::preferences
