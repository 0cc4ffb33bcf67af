#pragma once

#include "core/attribute/attribution.h"
#include "ui/figures/figure.h"

namespace stylomap {

/// Rolling attribution: a lane for each author who wins somewhere. Each stretch is a spot.
class Strip : public Figure {
public:
    /// From the rows of stretchesTable().
    explicit Strip(const Table& stretches);

    void paint(Canvas& canvas, QRectF area) const override;
    [[nodiscard]] QSizeF naturalSize() const override {
        return {900, 110.0 + (34 * static_cast<double>(m_lanes.size()))};
    }
    [[nodiscard]] const Stretch& stretch(int spot) const { return m_stretches[spot]; }

private:
    std::vector<Stretch> m_stretches;
    std::vector<int> m_lanes; ///< authors, the commonest winner first
    QStringList m_authors;
};

} // namespace stylomap
