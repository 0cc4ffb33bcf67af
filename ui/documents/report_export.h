#pragma once

// A report in any of its forms.

#include "core/report/bundle.h"
#include "ui/theme/theme.h"

namespace stylomap {

/// Each is named by its extension.
inline constexpr std::array reportForms{
    Choice{
        "pdf", QT_TRANSLATE_NOOP("stylomap::Tr", "Document (PDF)"),
        QT_TRANSLATE_NOOP("stylomap::Tr", "Numbered figures and tables, a methods section and references.")},
    Choice{
        "odt", QT_TRANSLATE_NOOP("stylomap::Tr", "Document to edit (Word, LibreOffice)"),
        QT_TRANSLATE_NOOP("stylomap::Tr", "Numbered figures and tables, a methods section and references.")},
    Choice{"html", QT_TRANSLATE_NOOP("stylomap::Tr", "Web page"),
           QT_TRANSLATE_NOOP("stylomap::Tr",
                             "One file for people without the program. Its figures say what is pointed at.")},
    Choice{"stylomap", QT_TRANSLATE_NOOP("stylomap::Tr", "Lesson"),
           QT_TRANSLATE_NOOP("stylomap::Tr",
                             "Every entry with its data, to play in Stylomap. It holds no texts.")},
    Choice{"zip", QT_TRANSLATE_NOOP("stylomap::Tr", "Replication package"),
           QT_TRANSLATE_NOOP("stylomap::Tr",
                             "Figures, tables, settings and a list of the texts, for a reviewer to verify.")},
};

struct ReportOptions {
    Colours colours = Colours::Standard;
    bool withTexts = false; ///< in a replication package
};

/// The form that a file's name asks for. Throws for any other.
QString reportFormOf(const QString& path);

/// `workspace` is the file that the report is in, which must not be written over.
void exportReport(const ReportBundle& bundle, const QString& path, const QString& workspace,
                  const ReportOptions& options, const Job& job);

} // namespace stylomap
