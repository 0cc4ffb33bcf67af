// The commands that put stored grids beside each other.

#include "core/analyses/comparisons.h"
#include "app/commands.h"
#include "app/corpus_argument.h"
#include "app/result_output.h"
#include "core/analyses/analysis.h"
#include "core/settings/typed_settings.h"

namespace stylomap {
namespace {

const QStringList notOfPanels{"level", "type", "ngram", "score"};

Options panelOptions() {
    return Options{{"left", "A corpus and its features, as in eltec-hun/words/plain/1.", "PANEL"},
                   {"right", "The same for the other side.", "PANEL"}} +
           optionsOf(gridKind, notOfPanels) +
           Options{{"right-with",
                    "An option that differs on the right, as in protocol=stratified; with nothing after the "
                    "equals sign, its default. May be repeated.",
                    "OPTION=VALUE"},
                   threadsOption()};
}

struct PanelArgument {
    QString corpus;
    Settings settings;
};

PanelArgument panelFrom(const Arguments& arguments, const QString& side) {
    const QString panel = arguments.required(side);
    if (panel.count('/') < 3) {
        throw UsageError(QString("--%1: “%2” is not CORPUS/LEVEL/TYPE/N.").arg(side, panel));
    }
    Settings settings = settingsFrom(arguments, gridKind, notOfPanels);
    setFeatures(settings,
                aboutOption(side, [&] { return FeatureSetting::fromPath(panel.section('/', -3)); }));
    for (const QString& change : side == "right" ? arguments.each("right-with") : QStringList()) {
        const QString name = change.section('=', 0, 0);
        if (!settings.takes(name) || notOfPanels.contains(name)) {
            throw UsageError(QString("--right-with: “%1” is not an option of a panel.").arg(name));
        }
        change.endsWith('=')
            ? static_cast<void>(settings.setList(name, {}))
            : setFromOption(settings, name,
                            change.contains('=') ? QStringList{change.section('=', 1)} : QStringList());
    }
    return {panel.section('/', 0, -4), settings};
}

void comparePanels(const Arguments& arguments, const Settings& own, const QStringList& sides,
                   const ResultOutput& output, bool printsTable) {
    std::vector<PanelArgument> panels;
    std::vector<Settings> variants;
    for (const QString& side : sides) {
        variants.push_back(panels.emplace_back(panelFrom(arguments, side)).settings);
    }
    checkUsage(variants, arguments);
    Project project;
    openResults(project, arguments.positional(0, 1).value(0), arguments);
    arguments.refuseUnread();
    Request request{{}, own};
    for (const PanelArgument& panel : panels) {
        request.inputs.push_back(fittedToStored(
            project.library(), project.library().corpusNamed(panel.corpus).id, panel.settings));
    }
    request.corpusId = request.inputs.front().corpusId;
    output.deliver(project, request, consoleJob(arguments, "Comparing"), printsTable);
}

void runFigureCommand(const Arguments& arguments) {
    if (!arguments.has("methods") && !arguments.has("keep")) {
        std::ignore = arguments.required("output");
    }
    const bool subtracts = arguments.flag("difference");
    QStringList sides{"left", "right"};
    if (!subtracts && !(arguments.has("left") && arguments.has("right"))) {
        sides.removeAll(arguments.has("right") ? "left" : "right");
    }
    comparePanels(arguments, settingsFrom(arguments, subtracts ? "difference" : "figure"), sides,
                  ResultOutput(arguments, "output"), false);
}

void runDifferenceCommand(const Arguments& arguments) {
    comparePanels(arguments, settingsFrom(arguments, "difference"), {"left", "right"},
                  ResultOutput(arguments), true);
}

void runOverviewCommand(const Arguments& arguments) {
    const ResultOutput output(arguments);
    const Settings grid = settingsFrom(arguments, gridKind, {"score"});
    checkUsage({grid}, arguments);
    Settings own = settingsFrom(arguments, "overview");
    if (!own.isSet("rows-level")) {
        own.set("rows-level", grid.text("level"));
    }
    if (arguments.has("rank") && !own.isSet("show")) {
        own.set("show", "ranking");
    }
    const QString ranked = showsOneCorpus(own) ? arguments.required("rank") : QString();
    Project project;
    openResults(project, arguments.positional(0, 1).value(0), arguments);
    arguments.refuseUnread();
    const Library& library = project.library();
    output.deliver(project,
                   overviewRequest(library, own, project.ownCorpora(),
                                   ranked.isEmpty() ? ranked : library.corpusNamed(ranked).id, grid),
                   Job());
}

Command onResults(const QString& kind, const QString& operands, const Options& options,
                  void (*run)(const Arguments&)) {
    const Analysis& analysis = analysisNamed(kind);
    return {kind, operands, analysis.summary, analysis.examples, options + optionsOf(kind), run};
}

} // namespace

Command figureCommand() {
    const Options own{{{"o", "figure", "output"}, "Its extension picks the format.", "FILE"},
                      {"difference", "Draw left minus right."}};
    Command command =
        onResults("figure", "[FILE.stylomap] --left PANEL -o FILE",
                  own + outputOptions().mid(1) + panelOptions() + optionsOf("difference"), runFigureCommand);
    command.draws = true;
    return command;
}

Command differenceCommand() {
    return onResults("difference", "[FILE.stylomap]", panelOptions() + outputOptions(), runDifferenceCommand);
}

Command overviewCommand() {
    return onResults("overview", "[FILE.stylomap]",
                     Options{{"rank", "Rank the feature settings of this corpus.", "NAME"}} +
                         optionsOf(gridKind, {"score"}) + outputOptions(),
                     runOverviewCommand);
}

} // namespace stylomap
