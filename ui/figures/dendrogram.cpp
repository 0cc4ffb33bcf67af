#include "ui/figures/dendrogram.h"

#include "core/base/numbers.h"

#include <cmath>

namespace stylomap {

void Dendrogram::paint(Canvas& canvas, QRectF area) const {
    const double em = canvas.em();
    const Theme& theme = canvas.theme;
    canvas.legend(area, groups.names);
    const double labelWidth = std::min(canvas.widestOf(names, {1, {}, true}), area.width() * 0.45);
    const QRectF plot =
        area.adjusted(em, 0, -labelWidth - (1.6 * em), isConsensus ? 0 : -canvas.lineHeight());
    const double pitch = plot.height() / tree.leaves;
    const double tallest = std::max(tree.nodes.back().height, 1e-12);
    const auto xOf = [&](double height) { return std::lerp(plot.right(), plot.left(), height / tallest); };
    for (const double tick :
         isConsensus ? std::vector<double>()
                     : roundTicks(0, tallest, std::min(static_cast<int>(plot.width() / (5 * em)), 6))) {
        canvas.line({xOf(tick), plot.top()}, {xOf(tick), plot.bottom()}, theme.rule, 0.5);
        canvas.text({xOf(tick) - (2.5 * em), plot.bottom(), 5 * em, canvas.lineHeight()}, Qt::AlignHCenter,
                    tickLabel(tick), {0.92, theme.faint});
    }

    std::vector<double> ys(tree.nodes.size());
    const double textScale = std::min(1.0, pitch / (1.15 * em));
    const bool named = pitch >= 1.1 * theme.smallestText;
    int place = 0;
    for (const int leaf : tree.leavesUnder(tree.root())) {
        const QRectF row(plot.right() + (0.2 * em), plot.top() + (pitch * place++), labelWidth + (1.4 * em),
                         pitch);
        ys[leaf] = row.center().y();
        canvas.layout.spots.push_back({row, leaf});
        const bool found = sought.contains(leaf);
        if (found) {
            canvas.painter.fillRect(row.adjusted(0, -0.5, 0, 0.5), QColor(255, 200, 0, named ? 90 : 255));
        }
        if (!named) {
            canvas.painter.fillRect(QRectF(row.left(), row.top(), em, pitch),
                                    theme.category(groups.groupOf[leaf]));
        } else if (!canvas.painter.hasClipping() || canvas.painter.clipBoundingRect().intersects(row)) {
            canvas.marker({row.left() + (0.5 * em), ys[leaf]}, groups.groupOf[leaf], 0.28 * em * textScale);
            canvas.text(row.adjusted(1.2 * em, 0, 0, 0), Qt::AlignLeft, names[leaf],
                        {textScale, theme.category(groups.groupOf[leaf]), found});
        }
    }

    QList<QLineF> lines;
    for (int index = tree.leaves; index <= tree.root(); ++index) {
        const Tree::Node& node = tree.nodes[index];
        const double x = xOf(node.height);
        ys[index] = (ys[node.children.front()] + ys[node.children.back()]) / 2;
        lines.append({x, ys[node.children.front()], x, ys[node.children.back()]});
        for (const int child : node.children) {
            lines.append({x, ys[child], xOf(tree.nodes[child].height), ys[child]});
        }
        if (isConsensus && named && index < tree.root() && plot.width() / tallest > 3 * em) {
            canvas.text({x - (3.2 * em), ys[index] - (0.95 * em), 3 * em, 0.9 * em}, Qt::AlignRight,
                        QString::number(qRound(100 * node.support)), {0.75, theme.faint});
        }
    }
    canvas.painter.setPen(QPen(theme.ink, pitch > 4 ? 1.1 : 0.5, Qt::SolidLine, Qt::SquareCap));
    canvas.painter.drawLines(lines);
}

} // namespace stylomap
