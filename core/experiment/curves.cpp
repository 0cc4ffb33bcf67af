#include "core/experiment/curves.h"

#include "core/experiment/details.h"

namespace stylomap {
namespace {

void addPoint(Curve& curve, const Grid& grid, const Cell& cell, int position) {
    if (!cell.hasValue()) {
        return;
    }
    curve.positions.push_back(position);
    curve.points.push_back(accuracyOf(grid, cell));
}

} // namespace

Curve curveAlongRow(const Grid& grid, int row) {
    Curve curve;
    for (int column = 0; column < countOf(grid.columns); ++column) {
        addPoint(curve, grid, grid.at(row, column), grid.columns[column]);
    }
    return curve;
}

Curve curveAlongColumn(const Grid& grid, int column) {
    Curve curve;
    for (int row = 0; row < countOf(grid.rows); ++row) {
        addPoint(curve, grid, grid.at(row, column), grid.rows[row]);
    }
    return curve;
}

std::optional<int> levelsOffAt(const Grid& grid, int column) {
    constexpr int fewestSizes = 12;
    constexpr double tolerance = 0.02;
    std::vector<int> sizes;
    std::vector<double> accuracies;
    for (int row = 0; row < countOf(grid.rows); ++row) {
        if (grid.rows[row] == wholeText || !grid.at(row, column).hasValue()) {
            continue;
        }
        sizes.push_back(grid.rows[row]);
        accuracies.push_back(grid.at(row, column).accuracy);
    }
    const int count = countOf(sizes);
    if (grid.spec.rowAxis != RowAxis::SampleSize || count < fewestSizes) {
        return std::nullopt;
    }
    const auto meanFrom = [&](int first, int end) {
        return meanOf({accuracies.begin() + std::max(first, 0), accuracies.begin() + std::min(end, count)});
    };
    const int lastQuarter = count - (count / 4);
    const double level = meanFrom(lastQuarter, count);
    int first = count;
    while (first > 0 && meanFrom(first - 3, first + 2) >= level - tolerance) {
        --first;
    }
    return first < lastQuarter ? std::optional(sizes[first]) : std::nullopt;
}

Table curvesTable(const Grid& grid, int row, int column) {
    Table table{{"along", grid.spec.rowAxisChoice().name, "mff", "accuracy", "low", "high", "levels_off"},
                {}};
    const std::optional<int> level = levelsOffAt(grid, column);
    for (const bool alongRow : {true, false}) {
        const Curve curve = alongRow ? curveAlongRow(grid, row) : curveAlongColumn(grid, column);
        for (size_t index = 0; index < curve.points.size(); ++index) {
            const int position = curve.positions[index];
            const Estimate& point = curve.points[index];
            table.rows.append({alongRow ? "row" : "column",
                               grid.spec.rowValue(alongRow ? grid.rows[row] : position),
                               alongRow ? position : grid.columns[column], point.value, point.low, point.high,
                               !alongRow && level == position ? "here" : ""});
        }
    }
    return table;
}

} // namespace stylomap
