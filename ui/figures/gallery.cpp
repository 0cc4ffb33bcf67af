#include "ui/figures/gallery.h"

#include "core/base/numbers.h"

#include <cmath>

namespace stylomap {

QSizeF Gallery::naturalSize() const {
    if (perRow == 0) {
        return {1100, 640};
    }
    double height = 0;
    for (const FigurePtr& figure : figures) {
        height = std::max(height, figure->naturalSize().height());
    }
    return {700.0 * perRow, height + 110};
}

void Gallery::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    const int count = std::max(countOf(figures), 1);
    const int across = perRow > 0 ? perRow : std::clamp(static_cast<int>(area.width() / (16 * em)), 1, 6);
    const int down = (count + across - 1) / across;
    const QSizeF tile((area.width() + (1.5 * em)) / across, (area.height() + (0.6 * em)) / down);
    const TextStyle titleStyle{perRow > 0 ? 1.1 : 0.92, {}, perRow > 0};
    const TextStyle captionStyle{0.88, canvas.theme.faint};
    double captionHeight = 0;
    for (const FigurePtr& figure : figures) {
        if (withCaptions) {
            captionHeight = std::max(
                captionHeight,
                canvas.heightOf(figure->caption, tile.width() - (1.5 * em), captionStyle) + (0.5 * em));
        }
    }
    std::vector<Layout::Spot> spots;
    for (int index = 0; index < countOf(figures); ++index) {
        const auto [row, column] = std::div(index, across);
        const QRectF box(area.topLeft() + QPointF(column * tile.width(), row * tile.height()),
                         tile - QSizeF(1.5 * em, 0.6 * em));
        const double titleHeight = canvas.lineHeight(titleStyle) * 1.1;
        canvas.text({box.left(), box.top(), box.width(), titleHeight}, Qt::AlignLeft, figures[index]->title,
                    titleStyle);
        figures[index]->paint(canvas, box.adjusted(0, titleHeight, 0, -captionHeight));
        if (withCaptions) {
            canvas.paragraph(box.adjusted(0, box.height() - captionHeight + (0.5 * em), 0, 0), Qt::AlignLeft,
                             figures[index]->caption, captionStyle);
        }
        spots.push_back({box, index});
    }
    canvas.layout.latticeSize = {0, 0};
    canvas.layout.spots = spots;
}

FigurePtr sideBySide(const FigurePtr& left, const FigurePtr& right, const QString& caption) {
    auto gallery = std::make_shared<Gallery>();
    gallery->figures = {left, right};
    gallery->perRow = 2;
    gallery->withCaptions = true;
    gallery->caption = caption;
    gallery->table = [left, right] {
        Table both = left->table();
        both.rows += right->table().rows;
        return both;
    };
    return gallery;
}

} // namespace stylomap
