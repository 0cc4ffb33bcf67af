#pragma once

// A table's first rows, for a result that has no picture.

#include "ui/figures/figure.h"

namespace stylomap {

class TableFigure : public Figure {
public:
    explicit TableFigure(const Table& whole);

    void paint(Canvas& canvas, QRectF area) const override;
    [[nodiscard]] QSizeF naturalSize() const override {
        return {760, 22.0 * static_cast<double>(m_columns.value(0).size())};
    }
    [[nodiscard]] double leastHeight() const override {
        return 1.5 * static_cast<double>(m_columns.value(0).size());
    }

private:
    QList<QStringList> m_columns; ///< each under its heading
    QList<bool> m_isText;
};

} // namespace stylomap
