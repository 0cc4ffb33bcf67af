#pragma once

// Saves and copies figures and tables.

#include "ui/figures/figure.h"

#include <QMenu>

namespace stylomap {

/// Adds Export and Copy for a figure and its table. `current` gives the figure, or null if there is none.
void addPublishingActions(QMenu& menu, QWidget* parent, const std::function<FigurePtr()>& current);

/// As UTF-8 with a byte order mark, without which Excel garbles accents.
void saveTable(QWidget* parent, const Table& table);
/// With tabs, so that it pastes into a spreadsheet's cells.
void copyTable(const Table& table);

/// `paint` runs on another thread, behind a dialog with Cancel, if the figure is slow to paint.
void paintForExport(
    QWidget* parent, const Figure& figure, const QString& title, const std::function<void(const Job&)>& paint,
    const std::function<void()>& done = [] {});

/// Asks where, and says what went wrong if writing throws.
void saveAs(QWidget* parent, const QString& title, const QString& suggestion,
            const std::function<void(const QString&)>& write);

} // namespace stylomap
