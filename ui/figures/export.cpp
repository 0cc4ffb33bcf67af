#include "ui/figures/export.h"

#include "core/base/files.h"

#include <QBuffer>
#include <QDir>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace stylomap {
namespace {

constexpr TextStyle printedTitle{1.15, {}, true};
constexpr double printedCaptionScale = 0.88;

Theme themeFor(const PrintOptions& options) {
    Theme theme = Theme::forPrint(options.colours);
    theme.smallestText = 10; // 7.5 points
    if (options.millimetres > 0) {
        theme.textSize = std::clamp(std::round(9.5 + (options.millimetres / 100)), 10.0, 24.0);
    }
    return theme;
}

} // namespace

FigurePage::FigurePage(const Figure& figure, const PrintOptions& options)
    : m_figure(figure), m_options(options), m_theme(themeFor(options)) {
    QImage scratch(1, 1, QImage::Format_RGB32);
    QPainter painter(&scratch);
    Canvas canvas(painter, m_theme);
    canvas.withCaptions = options.withCaption;
    const bool isSized = options.millimetres > 0;
    const double margin = isSized ? 2 : 18;
    const double width = isSized ? (options.millimetres * printUnitsPerMillimetre) - (2 * margin)
                                 : figure.naturalSize().width();
    const double above = options.withCaption ? canvas.heightOf(figure.title, width, printedTitle) + 4 : 0;
    const double below =
        options.withCaption ? canvas.heightOf(figure.caption, width, {printedCaptionScale}) + 8 : 0;
    m_body = QRectF(margin, margin + above, width, figure.heightAt(canvas, width));
    m_size = QSizeF(m_body.right() + margin, std::ceil(m_body.bottom() + below + margin));
}

Layout FigurePage::paint(QPainter& painter) const {
    painter.fillRect(QRectF({}, m_size), m_theme.paper);
    Canvas canvas(painter, m_theme);
    canvas.withCaptions = m_options.withCaption;
    if (m_options.withCaption) {
        canvas.paragraph({m_body.left(), m_body.left(), m_body.width(), m_body.top()}, Qt::AlignLeft,
                         m_figure.title, printedTitle);
        canvas.paragraph(m_body.translated(0, m_body.height() + 8), Qt::AlignLeft, m_figure.caption,
                         {printedCaptionScale, m_theme.faint});
    }
    m_figure.paint(canvas, m_body);
    return canvas.layout;
}

QImage FigurePage::image() const {
    const double mostDots =
        printUnitsPerInch * std::min(32'000 / std::max(m_size.width(), m_size.height()),
                                     std::sqrt(250'000'000 / (m_size.width() * m_size.height())));
    if (m_options.dotsPerInch > mostDots && !m_options.mayLowerResolution) {
        throw Error(Tr::tr("The picture would be too large. Choose a lower resolution, or PDF."));
    }
    const double dotsPerInch = std::min<double>(m_options.dotsPerInch, mostDots);
    const double scale = dotsPerInch / printUnitsPerInch;
    QImage image((m_size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    constexpr double inchesPerMetre = 39.3701;
    image.setDotsPerMeterX(qRound(dotsPerInch * inchesPerMetre));
    image.setDotsPerMeterY(qRound(dotsPerInch * inchesPerMetre));
    return image;
}

QByteArray FigurePage::file(const QString& format) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "png") {
        image().save(&buffer, "PNG");
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(static_cast<int>(printUnitsPerInch));
        svg.setSize(m_size.toSize());
        svg.setViewBox(QRect({}, m_size.toSize()));
        svg.setTitle("Stylomap"); // Qt 6.4 does not escape this, so it gets no user's text
        svg.setDescription("Stylomap " STYLOMAP_VERSION);
        QPainter painter(&svg);
        paint(painter);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Stylomap " STYLOMAP_VERSION);
        pdf.setTitle(withoutEmphasis(m_figure.title));
        pdf.setResolution(static_cast<int>(printUnitsPerInch));
        pdf.setPageSize(QPageSize(m_size / printUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QPainter painter(&pdf);
        paint(painter);
    } else {
        throw Error(Tr::tr("The file's name must end in .png, .svg or .pdf."));
    }
    return buffer.data();
}

QString captionText(const Figure& figure) {
    const QString title = figure.title.isEmpty() ? QString() : figure.title + ". ";
    return withoutEmphasis(title + figure.captionsOfParts() + ' ' + figure.caption).simplified();
}

void saveFigure(const Figure& figure, const QString& path, const PrintOptions& options, const Job& job) {
    const QByteArray bytes = FigurePage(figure, options).file(QFileInfo(path).suffix().toLower());
    job.throwIfCancelled();
    inFile(QDir::toNativeSeparators(path), [&] { writeFile(path, bytes); });
}

} // namespace stylomap
