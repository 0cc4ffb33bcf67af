#pragma once

// What every analysis command does with its result.

#include "app/arguments.h"
#include "core/project/project.h"
#include "ui/figures/export.h"

namespace stylomap {

Options outputOptions();

/// It reads its options at once, so that a slip in them costs no computing.
class ResultOutput {
public:
    /// `figureOption` names the file to draw to.
    explicit ResultOutput(const Arguments& arguments, const QString& figureOption = "figure");

    [[nodiscard]] bool keeps() const { return !m_keepIn.isEmpty(); }
    /// Gets the result. Then it prints the table or the methods paragraph, draws the figure, and adds to a
    /// report. A command that only draws prints no table.
    void deliver(Project& project, const Request& request, const Job& job, bool printsTable = true) const;

private:
    QString m_figure;
    QString m_caption;
    PrintOptions m_print;
    bool m_methods;
    QString m_keepIn;
    QString m_title;
    QString m_note;
};

} // namespace stylomap
