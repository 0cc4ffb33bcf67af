// Burrows's Zeta as bars, and Craig's as a point for each segment.

#include "core/analyses/exploration.h"
#include "ui/figures/bars.h"
#include "ui/figures/result_figures.h"
#include "ui/figures/scatter.h"

namespace stylomap {

ResultFigure zetaFigure(const Result& result) {
    const Settings& settings = result.settings();
    const Contrast contrast = contrastIn(result);
    const DisplayNames display(result.corpus);
    const QString first = display.author(settings.text("first"));
    const QString second =
        settings.isSet("second") ? display.author(settings.text("second")) : Tr::tr("all others");
    if (settings.text("plot") == "markers" || contrast.segments.empty()) {
        auto figure = std::make_shared<Bars>();
        const Table shown = contrastTable(contrast, 12);
        for (const QVariantList& row : shown.rows) {
            figure->bars.push_back(
                {row[0].toString(), {row[3].toDouble()}, "(Craig " + decimal(row[4].toDouble()) + ')'});
        }
        figure->low = -1;
        figure->italic = true;
        figure->axisTitle = "← " + second + "   |   " + first + " →";
        figure->key = Tr::tr("The share of one group's segments that hold the feature, less the other's.");
        figure->describe = [shown](int spot) {
            return shown.rows[spot][0].toString() + ": " + decimal(shown.rows[spot][1].toDouble()) + " − " +
                   decimal(shown.rows[spot][2].toDouble());
        };
        return figure;
    }
    auto figure = std::make_shared<Scatter>();
    const Units units = unitsOf(result.corpus);
    const QStringList valueOfUnit = valuesOfUnits(units, settings.text("by"));
    QStringList values;
    QStringList texts;
    for (const Contrast::Segment& segment : contrast.segments) {
        figure->points.append({segment.firstMarkers, segment.secondMarkers});
        values.append(valueOfUnit[segment.unit]);
        texts.append(units[segment.unit].name);
    }
    figure->groups = settings.text("by") == field::author ? Grouping(values, display) : Grouping(values);
    figure->xTitle = Tr::tr("share of the markers of %1").arg(first);
    figure->yTitle = Tr::tr("share of the markers of %1").arg(second);
    figure->key = Tr::tr("Each point is a segment. The markers were chosen on these same segments, so the "
                         "groups part more than new texts would.");
    figure->describe = [display, texts](int spot) { return display.text(texts[spot]); };
    return figure;
}

} // namespace stylomap
