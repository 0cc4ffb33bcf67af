#include "ui/figures/attribution_figures.h"

#include "ui/figures/grid_figures.h"

namespace stylomap {

FigurePtr winnersHeatmap(const Inquiry& inquiry, const Winners& winners, int disputed) {
    auto figure = std::make_shared<Heatmap>();
    std::vector<int> wins(inquiry.known.classes.size());
    for (int row = 0; row < countOf(winners.rows); ++row) {
        figure->rows.labels.append(winners.rows[row].features.label() + "; " +
                                   winners.rows[row].classifier.label());
        for (int column = 0; column < winners.rows[row].columnsWithData; ++column) {
            ++wins[winners.at(disputed, row, column)];
        }
    }
    std::vector<int> order = orderBy(countOf(wins), [&](int author) { return -wins[author]; });
    std::erase_if(order, [&](int author) { return wins[author] == 0; });
    for (const int author : order) {
        figure->categories.append(inquiry.known.classes[author]);
    }

    figure->scale = Heatmap::Scale::Categories;
    figure->columns = {{}, featuresAxisTitle(), featuresExplanation()};
    figure->values.reset(countOf(winners.rows), countOf(winners.columns));
    for (int column = 0; column < countOf(winners.columns); ++column) {
        figure->columns.labels.append(QString::number(winners.columns[column]));
        for (int row = 0; row < countOf(winners.rows); ++row) {
            const int author = winners.at(disputed, row, column);
            figure->values(row, column) = author < 0 ? blank : positionOf(order, author);
        }
    }
    figure->title = inquiry.disputed[disputed].name;
    figure->caption = figure->key =
        Tr::tr("Whom each setting names. These classifiers always name someone, so agreement here is no "
               "proof that the author is among the known.");
    figure->table = [table = winnersTable(inquiry, winners)] { return table; };
    figure->describe = [map = figure.get()](int spot) {
        const auto [row, column] = std::div(spot, map->values.columns());
        const double value = map->valueAt(spot);
        return Tr::tr("%1, %2 features").arg(map->rows.labels[row], map->columns.labels[column]) + ": " +
               (std::isnan(value) ? Tr::tr("no data") : map->categories[static_cast<int>(value)]);
    };
    return figure;
}

} // namespace stylomap
