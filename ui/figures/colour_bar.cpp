#include "ui/figures/colour_bar.h"

#include "core/base/error.h"

#include <cmath>

namespace stylomap {

QString guessingExplanation() {
    return Tr::tr("Guessing is what always naming the author with the most works would score.");
}

QString ColourBar::labelOf(double value) const {
    if (inPerCent) {
        return diverging ? signedPoints(value) : perCent(value);
    }
    return value == 0 ? decimal(0, 0) : decimal(value, top < 10 ? 2 : 0);
}

void ColourBar::paint(Canvas& canvas, QRectF area) const {
    const Theme& theme = canvas.theme;
    const double em = canvas.em();
    const TextStyle small{0.86, theme.faint};
    const double low = diverging ? -top : 0;
    canvas.layout.terms.push_back(
        {area,
         QString(explanation + '\n' + (guessing.empty() ? QString() : guessingExplanation())).trimmed()});
    const QRectF bar(area.left(), std::round(area.center().y() - (0.35 * em)), area.width(),
                     std::round(0.7 * em));
    constexpr int bands = 60; // every PDF reader draws bands alike, which is not so for gradients
    for (int band = 0; band < bands; ++band) {
        const double value = std::lerp(low, top, (band + 0.5) / bands) / top;
        canvas.painter.fillRect(bar.adjusted(bar.width() * band / bands, 0, 0, 0),
                                diverging ? theme.diverging(value) : theme.sequential(value));
    }
    const QRectF below(bar.left(), bar.bottom() + (0.1 * em), bar.width(), 1.15 * em);
    canvas.text(below, Qt::AlignLeft, labelOf(low), small);
    canvas.text(below, Qt::AlignHCenter, labelOf((low + top) / 2), small);
    canvas.text(below, Qt::AlignRight, labelOf(top), small);

    QStringList scores;
    double first = bar.right();
    for (const double score : guessing) {
        if (!std::isnan(score)) {
            const double x = bar.left() + std::max(bar.width() * score / top, 1.0);
            canvas.line({x, bar.top() - (0.12 * em)}, {x, bar.top()}, theme.ink, 0.12 * em);
            canvas.line({x, bar.top() + 1}, {x, bar.bottom() - 1}, inkOn(theme.sequential(score / top)),
                        0.12 * em);
            scores.append(labelOf(score));
            first = std::min(first, x);
        }
    }
    scores.removeDuplicates();
    QRectF above = below.translated(0, -bar.height() - (1.4 * em));
    if (!scores.isEmpty()) {
        const QString label = Tr::tr("guessing: %1").arg(scores.join(" | "));
        above.setLeft(
            std::max(bar.left(), std::min(first - (0.5 * em), bar.right() - canvas.widthOf(label, small))));
        canvas.text(above, Qt::AlignLeft, label, small);
    }
}

} // namespace stylomap
