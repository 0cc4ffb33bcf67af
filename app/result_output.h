#pragma once

// What every analysis command does with its result.

#include "app/arguments.h"
#include "core/project/project.h"
#include "ui/theme/theme.h"

namespace stylomap {

Options outputOptions();

/// It reads its options at once, so that a slip in them costs no computing.
class ResultOutput {
public:
    /// `figureOption` names the file to draw to.
    explicit ResultOutput(const Arguments& arguments, const QString& figureOption = "figure");

    /// Prints the table or the methods paragraph, and draws the figure. A command that only draws prints no
    /// table.
    void deliver(const Project& project, const ResultPtr& result, bool printsTable = true) const;

private:
    QString m_figure;
    bool m_methods;
    Colours m_colours{};
    int m_dotsPerInch = 300;
};

} // namespace stylomap
