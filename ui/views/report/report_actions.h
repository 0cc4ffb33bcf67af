#pragma once

// What can be done with a report or a mystery, from any view.

#include "ui/views/page.h"

namespace stylomap {

/// Asks for the form and the file, and writes at the window's foot. With no title, the workspace's name
/// serves.
void askToExportReport(Shell& shell, QWidget* parent, const Report& report, const QString& title = {});

/// Asks for a replication package and its texts, and shows what came of computing it again.
void askToVerify(Shell& shell, QWidget* parent);

/// Asks which text of a corpus to hide.
void askToHide(Shell& shell, QWidget* parent, const QString& corpusId);

/// Says what the hidden texts are, over the view as it stands. They are shown everywhere once that is closed.
void reveal(Shell& shell, QWidget* parent);

} // namespace stylomap
