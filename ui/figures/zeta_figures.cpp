#include "ui/figures/zeta_figures.h"

#include "ui/figures/bars.h"
#include "ui/figures/scatter.h"

namespace stylomap {
namespace {

Contrast contrastFor(const ExploreData& data, const ExploreSettings& settings, const Job& job) {
    constexpr int segment = 2000;
    return contrastGroups(data.corpus, data.units,
                          sidesBy(data.units, settings.colourBy, settings.firstGroup, settings.secondGroup),
                          data.table.setting, segment, job);
}

QString secondName(const ExploreSettings& settings) {
    return settings.secondGroup.isEmpty() ? Tr::tr("all others") : settings.secondGroup;
}

Explored zetaBars(const Contrast& contrast, const ExploreSettings& settings) {
    auto figure = std::make_shared<Bars>();
    const Table shown = contrastTable(contrast, 12);
    for (const QVariantList& row : shown.rows) {
        figure->bars.push_back(
            {row[0].toString(), {row[3].toDouble()}, "(Craig " + decimal(row[4].toDouble()) + ')'});
    }
    figure->low = -1;
    figure->axisTitle = "← " + secondName(settings) + "   |   " + settings.firstGroup + " →";
    figure->key =
        Tr::tr("The share of one group's segments of 2,000 that hold the feature, less the other's.");
    if (contrast.segments.empty()) {
        figure->key +=
            ' ' + Tr::tr("The texts are not at hand, so the shares are estimated from their frequencies.");
    }
    figure->table = [table = contrastTable(contrast, 500)] { return table; };
    figure->describe = [shown](int spot) {
        return shown.rows[spot][0].toString() + ": " + decimal(shown.rows[spot][1].toDouble()) + " − " +
               decimal(shown.rows[spot][2].toDouble());
    };
    return {figure};
}

} // namespace

Explored burrowsZeta(const ExploreData& data, const ExploreSettings& settings, const Job& job) {
    return zetaBars(contrastFor(data, settings, job), settings);
}

Explored craigsZeta(const ExploreData& data, const ExploreSettings& settings, const Job& job) {
    const Contrast contrast = contrastFor(data, settings, job);
    if (contrast.segments.empty()) {
        return zetaBars(contrast, settings);
    }
    auto figure = std::make_shared<Scatter>();
    Table table{{"text", "first_markers", "second_markers"}, {}};
    QStringList values;
    const QStringList valueOfUnit = valuesOfUnits(data.units, settings.colourBy);
    for (const Contrast::Segment& segment : contrast.segments) {
        figure->points.append({segment.firstMarkers, segment.secondMarkers});
        values.append(valueOfUnit[segment.unit]);
        table.rows.append({data.units[segment.unit].name, segment.firstMarkers, segment.secondMarkers});
    }
    figure->groups = Grouping(values);
    figure->xTitle = Tr::tr("share of the markers of %1").arg(settings.firstGroup);
    figure->yTitle = Tr::tr("share of the markers of %1").arg(secondName(settings));
    figure->key = Tr::tr("Each point is a segment of 2,000. The markers were chosen on these same segments, "
                         "so the groups part more than new texts would.");
    figure->table = [table] { return table; };
    figure->describe = [table](int spot) { return table.rows[spot][0].toString(); };
    return {figure};
}

} // namespace stylomap
