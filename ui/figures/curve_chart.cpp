#include "ui/figures/curve_chart.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

namespace stylomap {
namespace {

/// Where axis values stand along x. The whole text stands a step past the largest size.
class Positions {
public:
    explicit Positions(const CurveChart& chart) : m_chart(chart) {
        for (const CurveChart::Series& series : chart.series) {
            for (const int position : series.curve.positions) {
                m_hasWhole = m_hasWhole || isWhole(position);
                if (!isWhole(position) && positionOf(m_values, position) < 0) {
                    m_values.push_back(position);
                }
            }
        }
        std::ranges::sort(m_values);
    }

    [[nodiscard]] double xOf(int value) const {
        if (!isWhole(value)) {
            return m_chart.evenSteps ? positionOf(m_values, value) : value;
        }
        return m_values.empty()
                   ? 0
                   : xOf(m_values.back()) + std::max((xOf(m_values.back()) - xOf(m_values.front())) / 4, 1.0);
    }

    void label(QCategoryAxis& axis, int count) const {
        const double first = m_values.empty() ? 0 : xOf(m_values.front());
        const double last = m_values.empty() ? 0 : xOf(m_values.back());
        const double end = m_hasWhole ? xOf(wholeText) : last;
        const double margin = std::max((end - first) * 0.07, 0.3);
        axis.setRange(first - margin, end + margin);
        axis.setStartValue(first - margin);
        if (m_chart.evenSteps || m_values.size() == 1) {
            for (int index = 0; index < countOf(m_values); index += 1 + ((countOf(m_values) - 1) / count)) {
                axis.append(tickLabel(m_values[index]), xOf(m_values[index]));
            }
        } else if (!m_values.empty()) {
            for (const double tick : roundTicks(first, last, count)) {
                axis.append(tickLabel(tick), tick);
            }
        }
        if (m_hasWhole) {
            axis.append(Tr::tr("whole text"), end);
        }
    }

private:
    [[nodiscard]] bool isWhole(int value) const { return m_chart.zeroIsWholeText && value == wholeText; }

    const CurveChart& m_chart;
    std::vector<int> m_values;
    bool m_hasWhole = false;
};

QCategoryAxis* addAxis(QChart& chart, Qt::Alignment side, const QString& title, const Theme& theme) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(theme.fontAt(0.92));
    axis->setLabelsColor(theme.faint);
    axis->setTitleText(title.toHtmlEscaped());
    axis->setTitleFont(theme.fontAt(0.92));
    axis->setTitleBrush(theme.faint);
    axis->setGridLinePen(QPen(theme.rule, 0.6));
    axis->setLinePen(QPen(theme.rule));
    chart.addAxis(axis, side);
    return axis;
}

void attach(QChart& chart, QAbstractSeries* series) {
    chart.addSeries(series);
    for (QAbstractAxis* axis : chart.axes()) {
        series->attachAxis(axis);
    }
}

void addCurve(QChart& chart, const CurveChart::Series& series, const Positions& positions, const QPen& pen) {
    auto* line = new QLineSeries;
    auto* band = new QAreaSeries;
    band->setLowerSeries(new QLineSeries(band));
    band->setUpperSeries(new QLineSeries(band));
    for (size_t index = 0; index < series.curve.points.size(); ++index) {
        const double x = positions.xOf(series.curve.positions[index]);
        const Estimate& point = series.curve.points[index];
        line->append(x, point.value);
        if (std::isnan(point.low)) {
            continue;
        }
        band->lowerSeries()->append(x, point.low);
        band->upperSeries()->append(x, point.high);
    }
    attach(chart, band);
    attach(chart, line);
    QColor shade = pen.color();
    shade.setAlphaF(0.14F);
    band->setBrush(shade);
    band->setPen(QPen(Qt::transparent));
    line->setPen(pen);
}

} // namespace

void CurveChart::paint(Canvas& canvas, QRectF area) const {
    const Theme& theme = canvas.theme;
    QStringList names;
    for (const Series& one : series) {
        names.append(one.levelsOff ? Tr::tr("%1 (levels off at %2)").arg(one.name, tickLabel(*one.levelsOff))
                                   : one.name);
    }
    canvas.legend(area, names);

    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({0, qRound(0.5 * canvas.em()), 8, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    const Positions positions(*this);
    positions.label(*addAxis(*chart, Qt::AlignBottom, axisTitle, theme),
                    std::clamp(static_cast<int>(area.width() / (7.5 * canvas.em())), 2, 6));
    QCategoryAxis* accuracy = addAxis(*chart, Qt::AlignLeft, scoreChoices[0].labelText(), theme);
    accuracy->setRange(-0.02, 1.02);
    accuracy->setStartValue(-1);
    for (const double tick : roundTicks(0, 1, area.height() > 16 * canvas.em() ? 5 : 2)) {
        accuracy->append(perCent(tick), tick);
    }
    for (int index = 0; index < countOf(series); ++index) {
        addCurve(*chart, series[index], positions,
                 QPen(theme.category(index), 2, index == 0 ? Qt::SolidLine : Qt::DashLine));
    }
    chart->setGeometry(area);
    chart->layout()->activate();
    canvas.painter.setBrush(Qt::NoBrush); // Qt Charts would fill a dashed line with the last one
    scene.render(&canvas.painter, area, area);

    for (int index = 0; index < countOf(series); ++index) {
        const Series& one = series[index];
        const auto placeOf = [&](int position, double value) {
            return area.topLeft() + chart->mapToPosition({positions.xOf(position), value});
        };
        const size_t step = 1 + (one.curve.points.size() / 25);
        for (size_t point = 0; point < one.curve.points.size(); point += step) {
            canvas.marker(placeOf(one.curve.positions[point], one.curve.points[point].value), index,
                          0.2 * canvas.em());
        }
        if (one.levelsOff) {
            canvas.line(placeOf(*one.levelsOff, 0), placeOf(*one.levelsOff, 1), theme.category(index), 1.2);
        }
    }
}

} // namespace stylomap
