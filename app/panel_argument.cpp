#include "app/panel_argument.h"

namespace stylomap {

Options panelOptions() {
    Options options{{"left", "A corpus and its features, as in eltec-hun/words/plain/1.", "PANEL"},
                    {"right", "The same for the other side.", "PANEL"}};
    for (const QCommandLineOption& option : gridOptions()) {
        if (!QStringList{"level", "type", "ngram"}.contains(option.names().first())) {
            options.append(option);
        }
    }
    return options +
           Options{{"right-with",
                    "An option that differs on the right, as in protocol=stratified. May be repeated.",
                    "OPTION=VALUE"}};
}

GridSpec fittedToStored(const Library& library, const QString& corpusId, const GridSpec& spec,
                        const Arguments& arguments) {
    if (arguments.has("experiment") || library.gridOrPart(corpusId, spec)) {
        return spec;
    }
    for (const GridSpec& stored : library.currentSpecs(corpusId)) {
        GridSpec fitted = spec;
        fitted.rows =
            arguments.has("samples") || spec.rowAxis != RowAxis::SampleSize ? spec.rows : stored.rows;
        fitted.columns = arguments.has("mff") ? spec.columns : stored.columns;
        fitted.iterations = arguments.has("iterations") ? spec.iterations : stored.iterations;
        fitted.seed = arguments.has("seed") ? spec.seed : stored.seed;
        if (stored.features == spec.features && library.gridOrPart(corpusId, fitted)) {
            return fitted;
        }
    }
    return spec;
}

PanelArgument panelFrom(const Library& library, const QString& side, const Arguments& arguments) {
    const QString panel = arguments.required(side);
    if (panel.count('/') < 3) {
        throw UsageError(QString("--%1: “%2” is not CORPUS/LEVEL/TYPE/N.").arg(side, panel));
    }
    const FeatureSetting features =
        aboutOption(side, [&] { return FeatureSetting::fromPath(panel.section('/', -3)); });
    const CorpusRecord& corpus = library.corpusNamed(panel.section('/', 0, -4));

    QMap<QString, QString> words;
    for (const QCommandLineOption& option : gridOptions()) {
        const QString name = option.names().first();
        if (arguments.has(name)) {
            words[name] =
                option.valueName().isEmpty() ? "--" + name : "--" + name + '=' + arguments.text(name);
        }
    }
    for (const QString& change : side == "right" ? arguments.each("right-with") : QStringList()) {
        words[change.section('=', 0, 0)] = "--" + change;
    }
    const Arguments ofThisSide(words.values(), gridOptions());
    GridSpec spec = specFrom(ofThisSide, corpus);
    spec.features = features;
    spec = fittedToStored(library, corpus.id, spec, ofThisSide);

    GridPtr grid = library.gridOrPart(corpus.id, spec);
    if (!grid) {
        const QString reason = whyNoGrid(corpus, library.roster(corpus.id, spec.classColumn), spec);
        const QString stale = library.isOutdated(corpus.id, spec)
                                  ? "The corpus has changed since it was computed."
                                  : "It has not been computed.";
        throw Error(QString("No data for %1 (%2). %3")
                        .arg(panel, spec.methodLabel(), reason.isEmpty() ? stale : reason));
    }
    return {corpus, grid};
}

} // namespace stylomap
