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

// In a journal's column, a pair stands one above the other.
int Gallery::acrossAt(const Canvas& canvas, double width) const {
    return std::clamp(static_cast<int>(width / ((perRow > 0 ? 24 : 16) * canvas.em())), 1,
                      perRow > 0 ? perRow : 6);
}

double Gallery::captionHeight(const Canvas& canvas, double width) const {
    double height = 0;
    for (const FigurePtr& figure : withCaptions&& canvas.withCaptions ? figures : std::vector<FigurePtr>()) {
        height = std::max(height, canvas.heightOf(figure->caption, width, {0.88}) + (0.5 * canvas.em()));
    }
    return height;
}

double Gallery::heightAt(const Canvas& canvas, double width) const {
    const int across = acrossAt(canvas, width);
    const double tile = ((width + (1.5 * canvas.em())) / across) - (1.5 * canvas.em());
    double height = 8 * canvas.em();
    for (const FigurePtr& figure : perRow > 0 ? figures : std::vector<FigurePtr>()) {
        height = std::max(height, figure->heightAt(canvas, tile));
    }
    const int down = (countOf(figures) + across - 1) / across;
    return down * (height + (2.3 * canvas.em()) + captionHeight(canvas, tile));
}

QString Gallery::captionsOfParts() const {
    QStringList captions;
    for (const FigurePtr& figure : withCaptions ? figures : std::vector<FigurePtr>()) {
        captions.append(figure->title + ": " + figure->caption);
    }
    return captions.join(' ');
}

void Gallery::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    const int count = std::max(countOf(figures), 1);
    const int across = acrossAt(canvas, area.width());
    const int down = (count + across - 1) / across;
    const QSizeF tile((area.width() + (1.5 * em)) / across, (area.height() + (0.6 * em)) / down);
    const TextStyle titleStyle{perRow > 0 ? 1.1 : 0.92, {}, perRow > 0};
    const TextStyle captionStyle{0.88, canvas.theme.faint};
    const double below = captionHeight(canvas, tile.width() - (1.5 * em));
    std::vector<Layout::Spot> spots;
    for (int index = 0; index < countOf(figures); ++index) {
        const auto [row, column] = std::div(index, across);
        const QRectF box(area.topLeft() + QPointF(column * tile.width(), row * tile.height()),
                         tile - QSizeF(1.5 * em, 0.6 * em));
        const double titleHeight = canvas.lineHeight(titleStyle) * 1.1;
        canvas.text({box.left(), box.top(), box.width(), titleHeight}, Qt::AlignLeft, figures[index]->title,
                    titleStyle);
        canvas.layout.spots.clear();
        canvas.layout.latticeSize = {0, 0};
        figures[index]->paint(canvas, box.adjusted(0, titleHeight, 0, -below));
        if (below > 0) {
            canvas.paragraph(box.adjusted(0, box.height() - below + (0.5 * em), 0, 0), Qt::AlignLeft,
                             figures[index]->caption, captionStyle);
        }
        const int cells = canvas.layout.latticeSize.width() * canvas.layout.latticeSize.height();
        for (int cell = 0; perRow > 0 && cell < cells; ++cell) {
            spots.push_back({canvas.layout.areaOf(cell), (cell * count) + index});
        }
        if (perRow == 0) {
            spots.push_back({box, index});
        }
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
    gallery->describe = [left, right](int spot) {
        const FigurePtr& part = spot % 2 == 0 ? left : right;
        return part->describe ? part->describe(spot / 2) : QString();
    };
    gallery->table = [left, right] {
        Table both = left->table();
        both.rows += right->table().rows;
        return both;
    };
    return gallery;
}

} // namespace stylomap
