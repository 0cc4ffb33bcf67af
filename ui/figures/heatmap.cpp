#include "ui/figures/heatmap.h"

#include "core/base/numbers.h"

#include <QLocale>

#include <cmath>

namespace stylomap {
namespace {

constexpr TextStyle axisStyle{0.92};
constexpr int mostDrawnCells = 40'000;

/// Every how many labels to show, if each needs `needed` and has `room`.
int labelStep(double needed, double room) {
    for (const int step : {1, 2, 5, 10, 20, 50, 100, 200, 500}) {
        if (step * room >= needed) {
            return step;
        }
    }
    return 1000;
}

/// Whole pixels, or neighbouring cells would show seams.
QRectF snapped(const QRectF& box) {
    return {QPointF(std::round(box.left()), std::round(box.top())),
            QPointF(std::round(box.right()), std::round(box.bottom()))};
}

} // namespace

QSizeF Heatmap::naturalSize() const {
    const double square = std::clamp(260.0 + (20 * values.rows()), 420.0, 1400.0);
    return rows.labels == columns.labels
               ? QSizeF(square + 80, square)
               : QSizeF(760, std::clamp(150.0 + (26 * values.rows()), 380.0, 620.0));
}

QColor Heatmap::colourOf(const Theme& theme, double value) const {
    if (scale == Scale::Categories) {
        return theme.category(static_cast<int>(value));
    }
    return scale == Scale::Diverging ? theme.diverging(value / top) : theme.sequential(value / top);
}

QStringList Heatmap::textOf(int spot) const {
    if (linesOf) {
        return linesOf(spot);
    }
    const double value = valueAt(spot);
    if (scale == Scale::Categories) {
        return {QString::number(static_cast<int>(value) + 1)};
    }
    // ".87" fits where "0.87" would not.
    QString text = std::abs(value) >= 0.995 ? decimal(value, std::abs(value) < 9.95 && top <= 1 ? 1
                                                             : top < 10                         ? 2
                                                                                                : 0)
                                            : decimal(value);
    if (std::abs(value) < 0.995) {
        text.remove(text.indexOf(QLocale().zeroDigit()), 1);
    }
    return {text};
}

void Heatmap::paintScale(Canvas& canvas, const QRectF& box, const QStringList& labels) const {
    const double em = canvas.em();
    const double low = scale == Scale::Diverging ? -top : 0;
    const QRectF bar(box.left() + (0.7 * em), box.top(), 0.9 * em, box.height());
    constexpr int bands = 50; // every PDF reader draws bands alike, which is not so for gradients
    for (int band = 0; band < bands; ++band) {
        QRectF part = bar;
        part.setBottom(bar.bottom() - (bar.height() * band / bands));
        canvas.painter.fillRect(snapped(part),
                                colourOf(canvas.theme, std::lerp(low, top, (band + 0.5) / bands)));
    }
    const double labelWidth = canvas.widestOf(labels, axisStyle);
    for (int tick = 0; tick < labels.size(); tick += box.height() < 6 * em ? 2 : 1) {
        const double y =
            std::clamp(bar.bottom() - (bar.height() * tick / (countOf(labels) - 1)), bar.top() + (0.4 * em),
                       std::max(bar.bottom() - (0.4 * em), bar.top() + (0.4 * em)));
        canvas.text({bar.right() + (0.3 * em), y - em, labelWidth, 2 * em}, Qt::AlignLeft, labels[tick],
                    axisStyle);
    }
    canvas.upwardText({box.right() - canvas.lineHeight(), box.top(), canvas.lineHeight(), box.height()},
                      Qt::AlignHCenter, scaleTitle, {0.92, canvas.theme.faint});
    canvas.layout.terms.push_back({box, scaleExplanation});
}

QRectF Heatmap::paintAxes(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    const double line = canvas.lineHeight();
    QStringList scaleLabels;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        scaleLabels.append(
            decimal(scale == Scale::Diverging ? top * ((2 * share) - 1) : top * share, top < 10 ? 2 : 0));
    }
    QStringList numbered;
    for (const QString& name : categories) {
        numbered.append(QString::number(numbered.size() + 1) + ' ' + name);
    }
    if (!numbered.isEmpty()) {
        canvas.legend(area, numbered);
    }

    const double scaleWidth =
        scale == Scale::Categories
            ? 0
            : (2 * em) + canvas.widestOf(scaleLabels, axisStyle) + (scaleTitle.isEmpty() ? 0 : line);
    const double titleWidth = rows.title.isEmpty() ? 0 : line;
    const double labelWidth = std::min(canvas.widestOf(rows.labels, axisStyle), area.width() * 0.3);
    QRectF cells = area.adjusted(titleWidth + labelWidth + (0.5 * em), 0.3 * em, -scaleWidth,
                                 columns.title.isEmpty() ? 0 : -line);
    const double cellWidth = cells.width() / values.columns();
    const double widest = canvas.widestOf(columns.labels, axisStyle);
    const bool upright = widest + (0.3 * em) <= cellWidth;
    const double labelHeight = upright ? line : std::min(widest, area.height() * 0.3);
    cells.setBottom(cells.bottom() - labelHeight - (0.4 * em));
    if (cells.width() < em || cells.height() < em) {
        return {};
    }

    const double cellHeight = cells.height() / values.rows();
    const double needed = canvas.theme.fontAt(axisStyle.scale).pixelSize() * 1.1;
    // Counted from the bottom, where 500, 600, 700 then gives the round 500, 1000, 1500.
    for (int row = values.rows() - 1; row >= 0; row -= labelStep(needed, cellHeight)) {
        canvas.text({area.left() + titleWidth, cells.top() + (row * cellHeight), labelWidth, cellHeight},
                    Qt::AlignRight, rows.labels[row], axisStyle);
    }
    for (int column = 0; column < values.columns(); column += labelStep(needed, cellWidth)) {
        const QRectF box(cells.left() + (column * cellWidth), cells.bottom() + (0.3 * em), cellWidth,
                         labelHeight);
        upright ? canvas.text(box, Qt::AlignHCenter, columns.labels[column], axisStyle)
                : canvas.upwardText(box, Qt::AlignRight, columns.labels[column], axisStyle);
    }
    const TextStyle titleStyle{0.92, canvas.theme.faint};
    const QRectF rowsTitle(area.left(), area.top(), titleWidth, area.height());
    const QRectF columnsTitle(area.left() + titleWidth, area.bottom() - line, area.width() - titleWidth,
                              line);
    const bool fitsBeside = canvas.widthOf(rows.title, titleStyle) <= cells.height();
    canvas.upwardText(fitsBeside ? QRectF(area.left(), cells.top(), titleWidth, cells.height()) : rowsTitle,
                      Qt::AlignHCenter, rows.title, titleStyle);
    canvas.text(columnsTitle, Qt::AlignHCenter, columns.title, titleStyle);
    canvas.layout.terms.push_back({rowsTitle, rows.explanation});
    canvas.layout.terms.push_back({columnsTitle, columns.explanation});
    if (scale != Scale::Categories) {
        paintScale(canvas, {cells.right(), cells.top(), scaleWidth, cells.height()}, scaleLabels);
    }
    return cells;
}

void Heatmap::paintAsImage(Canvas& canvas) const {
    if (m_image.isNull() || m_imageColours != colourOf(canvas.theme, top).rgb()) {
        m_imageColours = colourOf(canvas.theme, top).rgb();
        m_image = QImage(values.columns(), values.rows(), QImage::Format_Indexed8);
        constexpr int shades = 255;
        const double low = scale == Scale::Diverging ? -top : 0;
        for (int shade = 0; shade < shades; ++shade) {
            m_image.setColor(shade,
                             colourOf(canvas.theme, std::lerp(low, top, shade / (shades - 1.0))).rgb());
        }
        m_image.setColor(shades, canvas.theme.paper.rgb());
        for (int row = 0; row < values.rows(); ++row) {
            std::transform(values.row(row), values.row(row) + values.columns(), m_image.scanLine(row),
                           [&](double value) {
                               return std::isnan(value)
                                          ? shades
                                          : std::clamp(static_cast<int>((value - low) / (top - low) * shades),
                                                       0, shades - 1);
                           });
        }
        m_image.convertTo(QImage::Format_RGB32);
    }
    canvas.painter.drawImage(canvas.layout.lattice, m_image);
}

void Heatmap::paintCells(Canvas& canvas) const {
    const QSizeF size = canvas.layout.areaOf(0).size();
    const double gap = std::min(size.width(), size.height()) >= 12 ? 1 : 0;
    for (int spot = 0; spot < values.rows() * values.columns(); ++spot) {
        const QRectF box = snapped(canvas.layout.areaOf(spot)).adjusted(0, 0, -gap, -gap);
        if (!std::isnan(valueAt(spot))) {
            const QColor colour = colourOf(canvas.theme, valueAt(spot));
            canvas.painter.fillRect(box, colour);
            if (!isDoubtful || !isDoubtful(spot)) {
                continue;
            }
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(inkOn(colour));
            const double radius = std::min(0.16 * canvas.em(), box.height() / 4);
            canvas.painter.drawEllipse(
                QPointF(box.center().x(), box.bottom() - std::max(2 * radius, box.height() / 6)), radius,
                radius);
        } else if (isPending && isPending(spot)) {
            canvas.painter.setPen(QPen(canvas.theme.rule, 0.5));
            canvas.painter.setBrush(Qt::NoBrush);
            if (gap > 0) {
                canvas.painter.drawRect(box);
            }
        } else {
            canvas.line(box.bottomLeft() + QPointF(1, -1), box.topRight() + QPointF(-1, 1),
                        canvas.theme.rule);
        }
    }
}

void Heatmap::paintValues(Canvas& canvas) const {
    const QSizeF size = canvas.layout.areaOf(0).size();
    if (bare || size.height() < canvas.theme.smallestText * 1.15 ||
        size.width() < canvas.theme.smallestText) {
        return;
    }
    std::vector<QStringList> texts(static_cast<size_t>(values.rows()) * values.columns());
    QSet<QString> distinct;
    for (int spot = 0; spot < countOf(texts); ++spot) {
        if (!std::isnan(valueAt(spot))) {
            texts[spot] = textOf(spot);
        }
        for (const QString& line : texts[spot]) {
            distinct.insert(line);
        }
    }
    // Where ".87" would run into its neighbours, "87" leaves a gap.
    constexpr double smallest = 0.75;
    if (!linesOf && scale == Scale::Sequential && top == 1 &&
        canvas.widestOf(distinct.values(), {smallest}) > size.width() - (0.2 * canvas.em())) {
        for (QStringList& text : texts) {
            if (!text.isEmpty() && text[0].startsWith(QLocale().decimalPoint())) {
                text[0].remove(0, 1);
            }
        }
    }
    const int lines = countOf(std::ranges::max(texts, {}, &QStringList::size));
    // All in one size, or none: some cells with numbers and some without would seem to mean something.
    for (const double scaleOfText : {1.0, 0.92, 0.84, smallest}) {
        const double line = canvas.theme.fontAt(scaleOfText).pixelSize() * (lines > 1 ? 1.3 : 1.15);
        const double gap = scaleOfText == smallest ? 1 : 0.2 * canvas.em();
        if (canvas.widestOf(distinct.values(), {scaleOfText}) > size.width() - gap ||
            lines * line > size.height()) {
            continue;
        }
        for (int spot = 0; spot < countOf(texts); ++spot) {
            const QRectF box = canvas.layout.areaOf(spot);
            for (int index = 0; index < texts[spot].size(); ++index) {
                canvas.text({box.left() - 0.5,
                             box.center().y() + ((index - (countOf(texts[spot]) / 2.0)) * line) - 0.5,
                             box.width(), line},
                            Qt::AlignHCenter, texts[spot][index],
                            {scaleOfText, inkOn(colourOf(canvas.theme, valueAt(spot)))});
            }
        }
        return;
    }
}

void Heatmap::paint(Canvas& canvas, QRectF area) const {
    if (values.rows() == 0 || values.columns() == 0) {
        return;
    }
    canvas.layout.lattice = bare ? area : paintAxes(canvas, area);
    if (canvas.layout.lattice.isEmpty()) {
        return;
    }
    canvas.layout.latticeSize = {values.columns(), values.rows()};
    values.rows() * values.columns() > mostDrawnCells ? paintAsImage(canvas) : paintCells(canvas);
    paintValues(canvas);
}

} // namespace stylomap
