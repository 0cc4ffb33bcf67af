#pragma once

#include "core/store/view.h"
#include "ui/theme/theme.h"

/// What this user's copy of the program remembers between starts.
namespace stylomap::preferences {

QString text(const QString& key, const QString& usual = {});
void setText(const QString& key, const QString& value);

Colours colours();

QStringList recentFiles();
void addRecentFile(const QString& path);

std::optional<View> lastView();
void setLastView(const View& view);

} // namespace stylomap::preferences
