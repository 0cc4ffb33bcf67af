#include "app/result_output.h"

#include "app/console.h"
#include "core/analyses/analysis.h"
#include "core/base/files.h"
#include "ui/figures/result_figures.h"

#include <QFileInfo>

namespace stylomap {

Options outputOptions() {
    return {{"figure", "Also draw the result, as PNG, SVG or PDF by the name's extension.", "FILE"},
            {"width", "The figure's width in millimetres, such as 89 or 183. It is laid out for that size.",
             "MM"},
            choiceOption("palette", "The figure's colours", colourChoices),
            {"dpi", "Of a PNG (default 300).", "N"},
            {"caption",
             "Write the title and the caption to this text file, and leave them out of the figure.", "FILE"},
            {"methods", "Print the methods paragraph in place of the table."},
            {"keep", "Add the result to this workspace's report. The file is made if it does not exist.",
             "FILE.stylomap"},
            {"title", "With --keep: the entry's title.", "TEXT"},
            {"note", "With --keep: the entry's note.", "TEXT"}};
}

ResultOutput::ResultOutput(const Arguments& arguments, const QString& figureOption)
    : m_figure(arguments.text(figureOption)), m_methods(arguments.flag("methods")),
      m_keepIn(arguments.text("keep")) {
    if (arguments.has("keep")) {
        if (!m_keepIn.endsWith(".stylomap", Qt::CaseInsensitive)) {
            throw UsageError("--keep: The file's name must end in .stylomap.");
        }
        m_title = arguments.text("title");
        m_note = arguments.text("note");
    }
    if (!arguments.has(figureOption)) {
        return;
    }
    if (!QStringList{"png", "svg", "pdf"}.contains(QFileInfo(m_figure).suffix().toLower())) {
        throw UsageError("The file's name must end in .png, .svg or .pdf.");
    }
    m_caption = arguments.text("caption");
    m_print = {static_cast<Colours>(arguments.choice("palette", colourChoices)),
               arguments.whole("dpi", m_print.dotsPerInch, 48, 1200),
               1.0 * arguments.whole("width", 0, PrintOptions::narrowest, PrintOptions::widest),
               m_caption.isEmpty()};
}

void ResultOutput::deliver(Project& project, const Request& request, const Job& job, bool printsTable) const {
    Project target;
    if (keeps()) {
        target.openOrStart(m_keepIn);
    }
    warnOfLongWait(project.library(), {request}, job);
    Workbench bench = project.workbench(keeps());
    // Many millions of numbers take longer to write than to compute.
    const double computing = printsTable && analysisNamed(request.kind()).numbers != nullptr ? 0.3 : 1;
    const ResultPtr result = bench.ensure(request, job.part(0, computing));
    const Harvest harvest = bench.takeHarvest();
    project.keep(harvest);
    const QString methods = m_methods ? project.methodsParagraph(*result) : QString();
    if (keeps()) {
        target.addToReport(project, entryFor(result, m_title, m_note), harvest);
    }
    if (!m_figure.isEmpty()) {
        const FigurePtr figure = figureOf(result);
        saveFigure(*figure, m_figure, m_print);
        if (!m_caption.isEmpty()) {
            inFile(m_caption, [&] { writeFile(m_caption, captionText(*figure).toUtf8() + '\n'); });
        }
    }
    if (m_methods) {
        print(methods.toUtf8());
    } else if (printsTable) {
        printTo([](const QByteArray& piece) { print(piece); }, *result, job.part(computing, 1));
    }
    for (const QString& sentence : sentencesOn(*result)) {
        say(withoutEmphasis(sentence));
    }
}

} // namespace stylomap
