#pragma once

#include "core/explore/tree.h"
#include "ui/figures/figure.h"
#include <set>

namespace stylomap {

/// A tree with its root at the left. Each text is a spot.
class Dendrogram : public Figure {
public:
    Tree tree;
    QStringList names;
    Grouping groups;
    bool isConsensus = false; ///< branches show their support, and have no length
    std::set<int> sought;     ///< the texts to make stand out

    void paint(Canvas& canvas, QRectF area) const override;
    [[nodiscard]] QSizeF naturalSize() const override { return {760, 130.0 + (17 * tree.leaves)}; }
};

} // namespace stylomap
