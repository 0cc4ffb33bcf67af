#include "ui/figures/dendrogram.h"

#include "core/base/numbers.h"

#include <QtMath>

#include <map>
#include <numbers>

namespace stylomap {
namespace {

constexpr double leafPitch = 1.08; ///< in ems
constexpr double leafScale = 0.92;
constexpr double radialNameEms = 11;

double innerRadiusInEms(int leaves) {
    return std::max(leaves * leafPitch / (2 * std::numbers::pi), 6.0);
}

} // namespace

double Dendrogram::diameterInEms() const {
    return 2 * (innerRadiusInEms(tree.leaves) + radialNameEms + 0.3);
}

double Dendrogram::leastHeight() const {
    return (radial ? diameterInEms() : (leafPitch * tree.leaves) + 2) + (needsLegend() ? 4 : 0);
}

QSizeF Dendrogram::naturalSize() const {
    return radial ? QSizeF(1, 1) * (14 * (leastHeight() + 14)) : QSizeF(760, 130.0 + (17 * tree.leaves));
}

bool Dendrogram::needsLegend() const {
    return std::ranges::any_of(indices(tree.leaves), [&](int leaf) {
        return !names[leaf].startsWith(groups.names.value(groups.groupOf[leaf]));
    });
}

void Dendrogram::paintLeaf(Canvas& canvas, int leaf, const QRectF& row, bool fromRight) const {
    const double em = canvas.em();
    const int group = groups.groupOf[leaf];
    if (canvas.painter.hasClipping() && !canvas.painter.clipBoundingRect().intersects(row)) {
        return;
    }
    if (sought.contains(leaf)) {
        canvas.painter.fillRect(row, canvas.theme.tintOf(Tone::Doubtful));
    }
    if (row.height() < canvas.theme.smallestText) {
        canvas.painter.fillRect(
            QRectF(fromRight ? row.right() - em : row.left(), row.top(), em, row.height()),
            canvas.theme.category(group));
        return;
    }
    const double scale = std::min(row.height() >= 1.35 * em ? 1 : leafScale, row.height() / (1.1 * em));
    canvas.marker({fromRight ? row.right() - (0.5 * em) : row.left() + (0.5 * em), row.center().y()}, group,
                  0.28 * em * scale);
    canvas.text(row.adjusted(fromRight ? 0 : 1.1 * em, 0, fromRight ? -1.1 * em : 0, 0),
                fromRight ? Qt::AlignRight : Qt::AlignLeft, names[leaf],
                {scale, canvas.theme.category(group), sought.contains(leaf) || leaf == canvas.marked});
}

void Dendrogram::paintSupport(Canvas& canvas, const QList<QPointF>& places,
                              const QList<QPointF>& from) const {
    const TextStyle style{0.8, canvas.theme.faint};
    std::multimap<double, QRectF> taken; // by their tops
    const auto isFree = [&](const QRectF& box) {
        return std::none_of(taken.lower_bound(box.top() - box.height()), taken.upper_bound(box.bottom()),
                            [&](const auto& other) { return other.second.intersects(box); });
    };
    std::vector<int> inner(tree.root() - tree.leaves);
    std::iota(inner.begin(), inner.end(), tree.leaves);
    // The weakest first: where room is short, those are the ones that a reader needs.
    std::ranges::stable_sort(inner, {}, [&](int node) { return tree.nodes[node].support; });
    QString label;
    QRectF box;
    for (const int node : inner) {
        if (const QString next = QString::number(wholePerCent(tree.nodes[node].support)); next != label) {
            label = next;
            box.setSize(
                {canvas.widthOf(label, style) + 2, 1.0 * canvas.theme.fontAt(style.scale).pixelSize()});
        }
        const QLineF branch(places[node], from[node]);
        for (const double along : {std::min(0.8 * box.width() / branch.length(), 0.5), 0.5, 0.75}) {
            box.moveCenter(branch.pointAt(along));
            if (isFree(box)) {
                canvas.painter.fillRect(box, canvas.theme.paper);
                canvas.text(box, Qt::AlignHCenter, label, style);
                taken.emplace(box.top(), box);
                break;
            }
        }
    }
}

void Dendrogram::paintAcross(Canvas& canvas, const QRectF& area) const {
    const double em = canvas.em();
    const double labelWidth = std::min(canvas.widestOf(names, {1, {}, true}), area.width() * 0.5);
    QRectF plot = area.adjusted(em, 0, -labelWidth - (1.4 * em), isConsensus ? 0 : -1.4 * em);
    const double pitch = std::min(plot.height() / tree.leaves, 3 * em);
    plot.setHeight(pitch * tree.leaves);
    const double tallest = std::max(tree.nodes.back().height, 1e-12);
    const auto xOf = [&](double height) { return std::lerp(plot.right(), plot.left(), height / tallest); };
    for (const double tick :
         isConsensus ? std::vector<double>()
                     : roundTicks(0, tallest, std::min(static_cast<int>(plot.width() / (5 * em)), 6))) {
        canvas.line({xOf(tick), plot.top()}, {xOf(tick), plot.bottom()}, canvas.theme.rule, 0.5);
        canvas.tickBelow({xOf(tick), plot.bottom()}, tickLabel(tick));
    }

    QList<QPointF> places(countOf(tree.nodes));
    QList<QPointF> from = places;
    int place = 0;
    for (const int leaf : tree.leavesUnder(tree.root())) {
        const QRectF row(plot.right() + (0.2 * em), plot.top() + (pitch * place++), labelWidth + (1.2 * em),
                         pitch);
        places[leaf] = {plot.right(), row.center().y()};
        canvas.layout.spots.push_back({row, leaf});
        paintLeaf(canvas, leaf, row, false);
    }
    QList<QLineF> lines;
    for (int index = tree.leaves; index <= tree.root(); ++index) {
        const std::vector<int>& children = tree.nodes[index].children;
        const double x = xOf(tree.nodes[index].height);
        places[index] = {x, (places[children.front()].y() + places[children.back()].y()) / 2};
        lines.append({x, places[children.front()].y(), x, places[children.back()].y()});
        for (const int child : children) {
            from[child] = {x, places[child].y()};
            lines.append({from[child], places[child]});
        }
    }
    if (canvas.painter.hasClipping()) { // a window shows a few dozen of thousands of rows
        const QRectF shown = canvas.painter.clipBoundingRect().adjusted(0, -em, 0, em);
        lines.removeIf([&](const QLineF& line) {
            return std::max(line.y1(), line.y2()) < shown.top() ||
                   std::min(line.y1(), line.y2()) > shown.bottom();
        });
    }
    canvas.painter.setPen(QPen(canvas.theme.faint, pitch > 4 ? em / 12 : 0.5, Qt::SolidLine, Qt::SquareCap));
    canvas.painter.drawLines(lines);
    if (isConsensus) {
        paintSupport(canvas, places, from);
    }
}

void Dendrogram::paintAround(Canvas& canvas, const QRectF& area) const {
    const double em = canvas.em();
    const double outer = std::min(area.width(), area.height()) / 2;
    const double inner = std::min(std::max(outer - canvas.widestOf(names, {leafScale, {}, true}) - (1.4 * em),
                                           1.15 * innerRadiusInEms(tree.leaves) * em),
                                  std::max(outer - (radialNameEms * em), outer / 3));
    const double step = 2 * std::numbers::pi / tree.leaves;
    const auto pointAt = [&](double angle, double radius) {
        return area.center() + (QPointF(std::cos(angle), std::sin(angle)) * radius);
    };

    std::vector<double> angles(tree.nodes.size());
    QList<QPointF> places(countOf(tree.nodes));
    QList<QPointF> from = places;
    int place = 0;
    for (const int leaf : tree.leavesUnder(tree.root())) {
        const double angle = angles[leaf] = (step * (0.5 + place++)) - (std::numbers::pi / 2);
        const bool onLeft = std::cos(angle) < 0; // where the name is turned, so as not to stand on its head
        const double height = std::min(step * inner, 1.3 * em);
        const size_t written = canvas.layout.texts.size();
        places[leaf] = pointAt(angle, inner);
        canvas.painter.save();
        canvas.painter.translate(area.center());
        canvas.painter.rotate(qRadiansToDegrees(angle) + (onLeft ? 180 : 0));
        // A name may reach as far as the figure's edge in its direction.
        const double reach =
            (std::min(area.width() / std::abs(std::cos(angle)), area.height() / std::abs(std::sin(angle))) /
             2) -
            (0.4 * em);
        paintLeaf(canvas, leaf, {onLeft ? -reach : inner, -height / 2, reach - inner, height}, onLeft);
        canvas.painter.restore();
        const QRectF handle(pointAt(angle, inner + (0.5 * em)) - QPointF(em, em) / 2, QSizeF(em, em));
        canvas.layout.spots.push_back({handle, leaf});
        if (canvas.layout.texts.size() > written) { // a slanted name has no upright box, only a far end
            canvas.layout.texts.back().area = {pointAt(angle, reach), QSizeF(0.01, 0.01)};
        }
    }
    const double tallest = std::max(tree.nodes.back().height, 1e-12);
    for (int index = tree.leaves; index <= tree.root(); ++index) {
        const Tree::Node& node = tree.nodes[index];
        angles[index] = (angles[node.children.front()] + angles[node.children.back()]) / 2;
        places[index] = pointAt(angles[index], inner * (1 - (node.height / tallest)));
        for (const int child : node.children) {
            from[child] = places[index];
            canvas.line(from[child], places[child], canvas.theme.faint, em / 12);
        }
    }
    if (isConsensus) {
        paintSupport(canvas, places, from);
    }
}

void Dendrogram::paint(Canvas& canvas, QRectF area) const {
    if (needsLegend()) {
        canvas.legend(area, groups.names);
    }
    radial ? paintAround(canvas, area) : paintAcross(canvas, area);
}

} // namespace stylomap
