// The pictures of a verdict.

#include "core/analyses/attribute_analysis.h"
#include "ui/figures/bars.h"
#include "ui/figures/grid_figures.h"
#include "ui/figures/result_figures.h"
#include "ui/figures/strip.h"

namespace stylomap {
namespace {

/// Who wins, by setting and number of features.
ResultFigure winnersHeatmap(const Table& winners) {
    enum Column : uint8_t { Features, Classifier, Count, Author };
    auto figure = std::make_shared<Heatmap>();
    QMap<QString, int> wins;
    const auto rowLabel = [](const QVariantList& row) {
        return FeatureSetting::fromPath(row[Features].toString()).label() + "; " +
               ClassifierSetting{row[Classifier].toString()}.label();
    };
    for (const QVariantList& row : winners.rows) {
        figure->rows.labels.append(rowLabel(row));
        ++wins[row[Author].toString()];
    }
    figure->rows.labels.removeDuplicates();
    figure->categories = wins.keys();
    std::ranges::stable_sort(figure->categories, {}, [&](const QString& author) { return -wins[author]; });
    figure->scale = Heatmap::Scale::Categories;
    figure->columns = {{}, featuresAxisTitle(), featuresExplanation()};
    for (const int count : defaultColumns()) {
        figure->columns.labels.append(QString::number(count));
    }
    figure->values.reset(countOf(figure->rows.labels), countOf(figure->columns.labels));
    for (int row = 0; row < figure->values.rows(); ++row) {
        std::fill_n(figure->values.row(row), figure->values.columns(), blank);
    }
    for (const QVariantList& row : winners.rows) {
        figure->values(positionOf(figure->rows.labels, rowLabel(row)),
                       storedIndex(positionOf(defaultColumns(), row[Count].toInt()), INT_MAX)) =
            positionOf(figure->categories, row[Author].toString());
    }
    figure->key = Tr::tr("Whom each setting names. These classifiers always name someone, so agreement here "
                         "is no proof that the author is among the known.");
    figure->describe = [map = figure.get()](int spot) {
        const auto [row, column] = std::div(spot, map->values.columns());
        const double value = map->valueAt(spot);
        return Tr::tr("%1, %2 features").arg(map->rows.labels[row], map->columns.labels[column]) + ": " +
               (std::isnan(value) ? Tr::tr("no data") : map->categories[static_cast<int>(value)]);
    };
    return figure;
}

ResultFigure candidateBars(const Table& candidates) {
    auto figure = std::make_shared<Bars>();
    for (const QVariantList& row : candidates.rows) {
        figure->bars.push_back({row[1].toString(), {row[2].toDouble()}});
    }
    figure->low = -1;
    figure->axisTitle = Tr::tr("Similarity");
    return figure;
}

} // namespace

ResultFigure attributeFigure(const Result& result) {
    const QString text = result.names("disputed").value(result.settings().whole("text") - 1);
    if (text.isEmpty()) {
        throw UsageError("--text: There are fewer disputed texts.");
    }
    const QString show = result.settings().text("show");
    if (show == "evidence") {
        return nullptr;
    }
    const ResultFigure figure = show == "map" ? winnersHeatmap(rowsAbout(result.table(show, 5), text))
                                : show == "rolling"
                                    ? std::make_shared<Strip>(rowsAbout(result.table(show, 5), text))
                                    : candidateBars(rowsAbout(result.table("candidates", 4), text));
    figure->title = text;
    return figure;
}

} // namespace stylomap
