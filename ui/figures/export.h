#pragma once

// Figures on paper.

#include "ui/figures/figure.h"

#include <QImage>

namespace stylomap {

struct PrintOptions {
    /// The usual widths of a journal's column and of its page.
    static constexpr int oneColumn = 89;
    static constexpr int twoColumns = 183;
    static constexpr int narrowest = 40;
    static constexpr int widest = 1000;

    Colours colours = Colours::Standard;
    int dotsPerInch = 300;
    double millimetres = 0;          ///< the width; 0 for the figure's own
    bool withCaption = true;         ///< the title above and the caption below; else those are separate text
    bool mayLowerResolution = false; ///< where a PNG would be too large, as that of a long tree is
};

/// A figure laid out for print, on white, with no type under 7 points. Its unit is 1/96 inch.
class FigurePage {
public:
    FigurePage(const Figure& figure, const PrintOptions& options);

    [[nodiscard]] QSizeF size() const { return m_size; }
    /// At the painter's origin. Returns where its parts went.
    Layout paint(QPainter& painter) const;

    [[nodiscard]] QImage image() const;
    /// "png", "svg" or "pdf". The last two keep text as text, and shapes as vectors.
    [[nodiscard]] QByteArray file(const QString& format) const;

private:
    const Figure& m_figure;
    PrintOptions m_options;
    Theme m_theme;
    QRectF m_body;
    QSizeF m_size;
};

constexpr double printUnitsPerInch = 96;
constexpr double printUnitsPerMillimetre = printUnitsPerInch / 25.4;

/// Its title, and all that would stand below it.
QString captionText(const Figure& figure);

/// The extension picks the format.
void saveFigure(const Figure& figure, const QString& path, const PrintOptions& options,
                const Job& job = Job());

} // namespace stylomap
