// One page that needs nothing else. Its figures say what is pointed at.

#include "ui/documents/article.h"
#include "ui/figures/export.h"

#include <QLocale>

namespace stylomap {
namespace {

constexpr auto pageStyle =
    "body{font:17px/1.55 system-ui,sans-serif;color:#1c2030;background:#fff;max-width:62rem;margin:3rem "
    "auto;padding:0 1.2rem}"
    "h2{margin:2.6rem 0 .6rem;font-size:1.35rem}p{max-width:46rem}figure{margin:1.4rem "
    "0}figure>svg{width:100%;height:auto}"
    "figcaption,caption{font-size:.88rem;color:#5a6072;text-align:left}caption{padding-bottom:.4rem}b{color:#"
    "1c2030}"
    "rect{fill:transparent}rect:hover{stroke:#1c2030;stroke-width:2}output{display:block;min-height:1.6em;"
    "font-weight:600;white-space:pre-line}"
    "table{border-collapse:collapse;font-size:.92rem;margin:1.4rem 0;min-width:28rem}th,td{padding:.15rem "
    ".7rem;text-align:left}"
    "th{border-top:1px solid;border-bottom:1px solid}tr:last-child td{border-bottom:1px "
    "solid}.number{text-align:right;font-variant-numeric:tabular-nums}"
    ".reference{padding-left:2em;text-indent:-2em}";

constexpr auto pageScript =
    "addEventListener('pointerover',function(e){var f=e.target.closest('figure');"
    "if(f&&e.target.tagName=='rect')f.querySelector('output').textContent=e.target.textContent})";

QString hoverAreas(const Figure& figure, const FigurePage& page) {
    constexpr int mostAreas = 20'000;
    QImage scratch(1, 1, QImage::Format_RGB32);
    QPainter painter(&scratch);
    const Layout layout = page.paint(painter);
    std::vector<Layout::Spot> spots = layout.spots;
    for (int cell = 0;
         cell < std::min(layout.latticeSize.width() * layout.latticeSize.height(), mostAreas + 1); ++cell) {
        spots.push_back({layout.areaOf(cell), cell});
    }
    QString areas;
    for (const auto& [area, id] :
         figure.describe&& countOf(spots) <= mostAreas ? spots : std::vector<Layout::Spot>()) {
        areas += QString(R"(<rect x="%1" y="%2" width="%3" height="%4"><title>)")
                     .arg(area.x(), 0, 'f', 1)
                     .arg(area.y(), 0, 'f', 1)
                     .arg(area.width(), 0, 'f', 1)
                     .arg(area.height(), 0, 'f', 1) +
                 withoutEmphasis(figure.describe(id)).toHtmlEscaped() + "</title></rect>\n";
    }
    return areas;
}

QString captionInHtml(const Article::Block& block) {
    return "<b>" + block.lead().toHtmlEscaped() + "</b> " + block.text.toHtmlEscaped();
}

// As an image, since the ids in one of Qt's drawings would clash with the next one's.
QString figureInHtml(const Article::Block& block, Colours colours) {
    const FigurePage page(*block.figure, {.colours = colours, .millimetres = 250, .withCaption = false});
    const QByteArray drawing =
        page.file("svg").replace("font-family=\"", R"(font-family="system-ui, sans-serif" data-font=")");
    const QSize size = page.size().toSize();
    return QString(
               R"(<figure><svg viewBox="0 0 %1 %2" role="img" aria-label="%3"><image width="%1" height="%2" href="data:image/svg+xml;base64,%4"/>)"
               "\n%5</svg><output></output><figcaption>%6</figcaption></figure>\n")
        .arg(QString::number(size.width()), QString::number(size.height()), block.text.toHtmlEscaped(),
             QString::fromLatin1(drawing.toBase64()), hoverAreas(*block.figure, page), captionInHtml(block));
}

QString tableInHtml(const Article::Block& block) {
    QString html = "<table><caption>" + captionInHtml(block) + "</caption>\n";
    for (qsizetype row = 0; row < block.rows.size(); ++row) {
        html += "<tr>";
        for (qsizetype column = 0; column < block.rows[row].size(); ++column) {
            html += QString("<%1%2>%3</%1>")
                        .arg(row == 0 ? "th" : "td", block.isNumeric[column] ? R"( class="number")" : "",
                             block.rows[row][column].toHtmlEscaped());
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

} // namespace

QByteArray articleAsHtml(const Article& article, Colours colours, const Job& job) {
    using enum Article::Block::Kind;
    QString html = QString("<!DOCTYPE html>\n<html lang=\"%1\"><head><meta charset=\"utf-8\"><meta "
                           "name=\"generator\" content=\"Stylomap " STYLOMAP_VERSION "\">"
                           "<meta name=\"viewport\" "
                           "content=\"width=device-width,initial-scale=1\">\n<title>%2</title>\n<style>%3</"
                           "style></head><body>\n")
                       .arg(QLocale().bcp47Name(), article.title.toHtmlEscaped(), pageStyle);
    for (const Article::Block& block : article.blocks) {
        job.throwIfCancelled();
        const QString tag = block.kind == Title ? "h1" : block.kind == Heading ? "h2" : "p";
        html += block.kind == Figure  ? figureInHtml(block, colours)
                : block.kind == Table ? tableInHtml(block)
                                      : QString("<%1%2>%3</%1>\n")
                                            .arg(tag, block.kind == Reference ? R"( class="reference")" : "",
                                                 block.text.toHtmlEscaped());
    }
    return (html + "<script>" + pageScript + "</script></body></html>\n").toUtf8();
}

} // namespace stylomap
