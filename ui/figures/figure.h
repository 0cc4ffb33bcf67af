#pragma once

// The base of all figures, and the canvas that they paint on.

#include "core/base/number_table.h"
#include "core/base/wording.h"
#include "core/corpus/display_names.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <memory>

namespace stylomap {

/// Where a figure put its parts when it was last painted. A spot is a part that can be pointed at.
struct Layout {
    static constexpr int noSpot = -1;

    struct Spot {
        QRectF area;
        int id;
    };

    struct Term {
        QRectF area;
        QString explanation;
    };

    struct Lettering {
        QRectF area;
        QString words;
        QColor colour;
        int pixels;
        bool shortened = false;
    };

    std::vector<Spot> spots;
    QRectF lattice; ///< a heatmap's cells, which are spots numbered row by row
    QSize latticeSize{0, 0};
    std::vector<Term> terms;
    std::vector<Lettering> texts;

    [[nodiscard]] int spotAt(QPointF point) const;
    [[nodiscard]] QRectF areaOf(int spot) const;
    /// The next spot in a direction, or the first where there is no current one.
    [[nodiscard]] int neighbour(int spot, QPoint direction) const;
};

struct TextStyle {
    double scale = 1;
    QColor colour{}; ///< the theme's ink unless set
    bool bold = false;
    bool italic = false; ///< emphasised parts are so in any case
};

/// A painter on screen or on paper, with the few things that all figures draw.
class Canvas {
public:
    Canvas(QPainter& on, Theme style);

    QPainter& painter;
    Theme theme;
    Layout layout;
    int marked = Layout::noSpot; ///< the spot that is pointed at
    bool withScales = true;      ///< false where one colour bar serves several figures
    bool withCaptions = true;    ///< false where those are printed apart

    [[nodiscard]] double em() const { return theme.textSize; }
    [[nodiscard]] double widthOf(const QString& text, const TextStyle& style = {}) const;
    [[nodiscard]] double widestOf(const QStringList& texts, const TextStyle& style = {}) const;
    [[nodiscard]] double lineHeight(const TextStyle& style = {}) const;
    [[nodiscard]] double heightOf(const QString& paragraph, double width, const TextStyle& style = {}) const;

    /// One line, shortened to fit the width.
    void text(const QRectF& box, Qt::Alignment alignment, const QString& line, const TextStyle& style = {});
    /// The same, reading upwards.
    void upwardText(const QRectF& box, Qt::Alignment alignment, const QString& line,
                    const TextStyle& style = {});
    void paragraph(const QRectF& box, Qt::Alignment alignment, const QString& words,
                   const TextStyle& style = {});
    void line(QPointF from, QPointF to, const QColor& colour, double width = 1);
    /// A number under a horizontal axis.
    void tickBelow(QPointF onAxis, const QString& label);
    /// Under the plot's numbers. It reaches into the area where the plot is too narrow.
    void titleBelow(const QRectF& plot, const QRectF& area, const QString& title);
    /// A group's mark. Shapes differ as colours do, so that nothing is told by colour alone.
    void marker(QPointF centre, int group, double radius);
    /// The groups' marks and names along the bottom of `area`, which shrinks. Empty names are skipped.
    void legend(QRectF& area, const QStringList& groups);

private:
    [[nodiscard]] QFont fontOf(const TextStyle& style, bool emphasised = false) const;
    [[nodiscard]] double advanceOf(const QString& line, const TextStyle& style) const;
    void use(const TextStyle& style, bool emphasised = false);
};

/// Something that paints itself on any painter, and has a table behind it.
class Figure {
public:
    Figure() = default;
    Q_DISABLE_COPY_MOVE(Figure)
    virtual ~Figure() = default;

    QString title;
    QString finding; ///< what it shows, in a sentence that can be its view's headline; may be empty
    QString key;     ///< how to read it, shown below it on screen
    QString caption; ///< its settings, printed below it on export
    std::function<Table()> table;
    std::function<NumberTable()> hugeTable; ///< the same, only where it is too large to be made at once
    std::function<QString(int spot)> describe;

    virtual void paint(Canvas& canvas, QRectF area) const = 0;
    /// If so, a window paints it on another thread, and with no spot marked.
    [[nodiscard]] virtual bool isSlowToPaint() const { return false; }
    /// Whole, where a window shows only the lines in view.
    [[nodiscard]] bool isSlowToExport() const { return isSlowToPaint() || leastHeight() > 1000; }
    /// On export, with type of 14 pixels.
    [[nodiscard]] virtual QSizeF naturalSize() const { return {760, 460}; }
    /// In ems: less than this, and it cannot be read.
    [[nodiscard]] virtual double leastHeight() const { return 0; }
    [[nodiscard]] virtual double leastWidth() const { return 0; }
    /// On paper, at this width and in the canvas's type.
    [[nodiscard]] virtual double heightAt(const Canvas& canvas, double width) const;
    /// Of the figures that it is put together from.
    [[nodiscard]] virtual QString captionsOfParts() const { return {}; }
};

using FigurePtr = std::shared_ptr<const Figure>;

/// Texts sorted into named groups, for colours and shapes. A text without a value is in group -1.
struct Grouping {
    Grouping() = default;
    explicit Grouping(const QStringList& values);
    /// By author, each with the short name and the colour that they have in every view.
    Grouping(const QStringList& authors, const DisplayNames& display);

    QStringList names;
    std::vector<int> groupOf;
};

/// In the user's locale.
QString decimal(double value, int digits = 2);
QString signedDecimal(double value);
/// A difference between two shares in whole percentage points, as in "+12".
QString signedPoints(double difference);
/// Round values that span a range, about so many.
std::vector<double> roundTicks(double low, double high, int count);
QString tickLabel(double value);

} // namespace stylomap
