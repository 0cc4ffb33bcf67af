#include "ui/figures/export.h"

#include "core/base/files.h"

#include <QBuffer>
#include <QDir>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace stylomap {
namespace {

constexpr double pixelsPerInch = 96;
constexpr double margin = 18;
constexpr TextStyle titleStyle{1.15, {}, true};

class Page {
public:
    Page(const Figure& figure, Colours colours) : m_figure(figure), m_theme(Theme::forPrint(colours)) {
        QImage scratch(1, 1, QImage::Format_RGB32);
        QPainter painter(&scratch);
        const Canvas canvas(painter, m_theme);
        const QSizeF natural = figure.naturalSize();
        m_body = {QPointF(margin, margin + canvas.heightOf(figure.title, natural.width(), titleStyle) + 4),
                  natural};
        m_size = QSizeF(m_body.right() + margin,
                        m_body.bottom() + 8 +
                            canvas.heightOf(figure.caption, natural.width(), captionStyle()) + margin)
                     .toSize();
    }

    [[nodiscard]] QSize size() const { return m_size; }

    void paint(QPaintDevice& device, double scale = 1) const {
        QPainter painter(&device);
        painter.scale(scale, scale);
        painter.fillRect(QRect({}, m_size), m_theme.paper);
        Canvas canvas(painter, m_theme);
        canvas.paragraph({margin, margin, m_body.width(), m_body.top()}, Qt::AlignLeft, m_figure.title,
                         titleStyle);
        m_figure.paint(canvas, m_body);
        canvas.paragraph(m_body.translated(0, m_body.height() + 8), Qt::AlignLeft, m_figure.caption,
                         captionStyle());
    }

private:
    [[nodiscard]] TextStyle captionStyle() const { return {0.88, m_theme.faint}; }

    const Figure& m_figure;
    Theme m_theme;
    QRectF m_body;
    QSize m_size;
};

} // namespace

QImage figureImage(const Figure& figure, Colours colours, int dotsPerInch) {
    const Page page(figure, colours);
    const double scale = dotsPerInch / pixelsPerInch;
    const QSize pixels = page.size() * scale;
    if (std::max(pixels.width(), pixels.height()) > 32'000 ||
        qint64{pixels.width()} * pixels.height() > 250'000'000) {
        throw Error(Tr::tr("The picture would be too large. Choose a lower resolution, or PDF."));
    }
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(Qt::white);
    page.paint(image, scale);
    constexpr double inchesPerMetre = 39.3701;
    image.setDotsPerMeterX(qRound(dotsPerInch * inchesPerMetre));
    image.setDotsPerMeterY(qRound(dotsPerInch * inchesPerMetre));
    return image;
}

void saveFigure(const Figure& figure, const QString& path, Colours colours, int dotsPerInch) {
    const QString format = QFileInfo(path).suffix().toLower();
    const Page page(figure, colours);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "png") {
        figureImage(figure, colours, dotsPerInch).save(&buffer, "PNG");
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(static_cast<int>(pixelsPerInch));
        svg.setSize(page.size());
        svg.setViewBox(QRect({}, page.size()));
        svg.setTitle("Stylomap"); // Qt 6.4 does not escape this, so it gets no user's text
        svg.setDescription("Stylomap " STYLOMAP_VERSION);
        page.paint(svg);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Stylomap " STYLOMAP_VERSION);
        pdf.setTitle(figure.title);
        pdf.setResolution(static_cast<int>(pixelsPerInch));
        pdf.setPageSize(
            QPageSize(QSizeF(page.size()) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        page.paint(pdf);
    } else {
        throw Error(Tr::tr("The file's name must end in .png, .svg or .pdf."));
    }
    inFile(QDir::toNativeSeparators(path), [&] { writeFile(path, buffer.data()); });
}

} // namespace stylomap
