#include "app/result_output.h"

#include "app/console.h"
#include "core/analyses/analysis.h"
#include "ui/figures/export.h"
#include "ui/figures/result_figures.h"

#include <QFileInfo>

namespace stylomap {

Options outputOptions() {
    return {{"figure", "Also draw the result, as PNG, SVG or PDF by the name's extension.", "FILE"},
            choiceOption("palette", "The figure's colours", colourChoices),
            {"dpi", "Of a PNG (default 300).", "N"},
            {"methods", "Print the methods paragraph in place of the table."}};
}

ResultOutput::ResultOutput(const Arguments& arguments, const QString& figureOption)
    : m_figure(arguments.text(figureOption)), m_methods(arguments.flag("methods")) {
    if (!arguments.has(figureOption)) {
        return;
    }
    const QString format = QFileInfo(m_figure).suffix().toLower();
    if (!QStringList{"png", "svg", "pdf"}.contains(format)) {
        throw UsageError("The file's name must end in .png, .svg or .pdf.");
    }
    m_colours = static_cast<Colours>(arguments.choice("palette", colourChoices));
    m_dotsPerInch = arguments.whole("dpi", m_dotsPerInch, 48, 1200);
}

void ResultOutput::deliver(const Project& project, const ResultPtr& result, bool printsTable) const {
    const QByteArray text = m_methods     ? project.methodsParagraph(*result).toUtf8()
                            : printsTable ? printed(*result)
                                          : QByteArray();
    if (!m_figure.isEmpty()) {
        saveFigure(*figureOf(result), m_figure, m_colours, m_dotsPerInch);
    }
    print(text);
    for (const QString& sentence : sentencesOn(*result)) {
        say(sentence);
    }
}

} // namespace stylomap
