#include "ui/figures/figure.h"

#include "core/base/numbers.h"

#include <QLocale>

#include <cmath>

namespace stylomap {

int Layout::spotAt(QPointF point) const {
    if (!latticeSize.isEmpty() && lattice.contains(point)) {
        const auto index = [](double share, int count) {
            return std::min(static_cast<int>(share * count), count - 1);
        };
        return (index((point.y() - lattice.top()) / lattice.height(), latticeSize.height()) *
                latticeSize.width()) +
               index((point.x() - lattice.left()) / lattice.width(), latticeSize.width());
    }
    const auto found =
        std::ranges::find_if(spots, [&](const Spot& spot) { return spot.area.contains(point); });
    return found != spots.end() ? found->id : noSpot;
}

QRectF Layout::areaOf(int spot) const {
    if (spot >= 0 && spot < latticeSize.width() * latticeSize.height()) {
        const QSizeF cell(lattice.width() / latticeSize.width(), lattice.height() / latticeSize.height());
        const auto [row, column] = std::div(spot, latticeSize.width());
        return {lattice.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell};
    }
    const auto found = std::ranges::find(spots, spot, &Spot::id);
    return found != spots.end() ? found->area : QRectF();
}

int Layout::neighbour(int spot, QPoint direction) const {
    if (!latticeSize.isEmpty()) {
        const auto [row, column] = std::div(std::max(spot, 0), latticeSize.width());
        return spot == noSpot
                   ? 0
                   : (std::clamp(row + direction.y(), 0, latticeSize.height() - 1) * latticeSize.width()) +
                         std::clamp(column + direction.x(), 0, latticeSize.width() - 1);
    }
    if (spots.empty()) {
        return noSpot;
    }
    const auto current = std::ranges::find(spots, spot, &Spot::id);
    return current == spots.end() ? spots.front().id
                                  : spots[std::clamp<int>(static_cast<int>(current - spots.begin()) +
                                                              direction.x() + direction.y(),
                                                          0, countOf(spots) - 1)]
                                        .id;
}

double Figure::heightAt(const Canvas& canvas, double width) const {
    const QSizeF natural = naturalSize() * canvas.em() / 14;
    // What grows by a line for each name keeps its height. Anything else follows its width a little.
    const bool isList = leastHeight() * canvas.em() > 0.6 * natural.height();
    const double height = natural.height() * (isList ? 1 : std::clamp(width / natural.width(), 0.7, 1.15));
    return std::max(height, leastHeight() * canvas.em());
}

Grouping::Grouping(const QStringList& values) : names(values) {
    names.removeDuplicates();
    names.removeAll(QString());
    names.sort();
    for (const QString& value : values) {
        groupOf.push_back(
            value.isEmpty() ? -1 : static_cast<int>(std::ranges::lower_bound(names, value) - names.begin()));
    }
}

Grouping::Grouping(const QStringList& authors, const DisplayNames& display) : names(display.authorCount()) {
    for (const QString& author : authors) {
        groupOf.push_back(display.colourOf(author));
        if (groupOf.back() >= 0) {
            names[groupOf.back()] = display.author(author);
        }
    }
}

QString decimal(double value, int digits) {
    return std::isnan(value)
               ? QString("–")
               : QLocale()
                     .toString(std::abs(value) < 0.5 * std::pow(10, -digits) ? 0 : value, 'f', digits)
                     .replace('-', u'−');
}

QString signedDecimal(double value) {
    return (value >= 0.005 ? "+" : "") + decimal(value);
}

QString signedPoints(double difference) {
    return std::isnan(difference)
               ? decimal(difference)
               : (wholePerCent(difference) > 0 ? "+" : "") + decimal(wholePerCent(difference), 0);
}

std::vector<double> roundTicks(double low, double high, int count) {
    if (!(high > low)) {
        return {low};
    }
    const double rough = (high - low) / std::max(count, 1);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
    std::vector<double> ticks;
    for (auto multiple = static_cast<qint64>(std::ceil((low / step) - 1e-9));
         static_cast<double>(multiple) * step <= high + (1e-9 * step); ++multiple) {
        ticks.push_back(static_cast<double>(multiple) * step);
    }
    return ticks;
}

QString tickLabel(double value) {
    return QLocale().toString(value, 'g', 8).replace('-', u'−');
}

} // namespace stylomap
