#include "app/commands.h"
#include "app/panel_argument.h"
#include "ui/figures/export.h"
#include "ui/figures/gallery.h"
#include "ui/figures/grid_figures.h"

#include <QFileInfo>

namespace stylomap {
namespace {

void runFigure(const Arguments& arguments) {
    const QString output = arguments.required("output");
    if (!QStringList{"png", "svg", "pdf"}.contains(QFileInfo(output).suffix().toLower())) {
        throw UsageError("The file's name must end in .png, .svg or .pdf.");
    }
    const auto score = static_cast<Score>(arguments.choice("score", scoreChoices));
    const auto colours = static_cast<Colours>(arguments.choice("palette", colourChoices));
    const int resolution = arguments.whole("dpi", 300, 48, 1200);
    const QString path = arguments.positional(0, 1).value(0);
    const Library library = libraryAt(path, arguments);
    const auto sourceOf = [&](const QString& side) {
        const PanelArgument panel = panelFrom(library, side, arguments);
        return GridSource{panel.corpus, panel.grid, path.isEmpty()};
    };

    FigurePtr figure;
    if (arguments.has("difference")) {
        figure = differenceHeatmap(sourceOf("left"), sourceOf("right"));
        if (!figure) {
            throw Error(
                "The two grids have no cell in common. Sizes in words and in characters are never matched.");
        }
    } else if (arguments.has("left") && arguments.has("right")) {
        const GridSource left = sourceOf("left");
        const GridSource right = sourceOf("right");
        figure =
            sideBySide(gridHeatmap(left, score), gridHeatmap(right, score), comparisonCaveat(left, right));
    } else {
        figure = gridHeatmap(sourceOf(arguments.has("right") ? "right" : "left"), score);
    }
    saveFigure(*figure, output, colours, resolution);
}

} // namespace

Command figureCommand() {
    return {"figure",
            "[FILE.stylomap] --left PANEL -o FILE",
            "Draw one heatmap or two to PNG, SVG or PDF, with no display. With no file, it reads the bundled "
            "study.",
            {"--left eltec-hun/words/plain/1 --right eltec-eng/chars/lemma/5 -o figure.pdf",
             "study.stylomap --left novels/words/plain/1 --palette grey -o figure.png"},
            Options{{{"o", "output"}, "Its extension picks the format.", "FILE"},
                    choiceOption("score", "What colour shows", scoreChoices),
                    choiceOption("palette", "The colours", colourChoices),
                    {"dpi", "Of a PNG (default 300).", "N"},
                    {"difference", "Draw left minus right."}} +
                panelOptions(),
            runFigure,
            true};
}

} // namespace stylomap
