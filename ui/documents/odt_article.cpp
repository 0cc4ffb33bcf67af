// OpenDocument 1.2, with named styles and numbered captions, to go on editing in Word or LibreOffice.

#include "core/base/archive_writing.h"
#include "ui/documents/article.h"
#include "ui/figures/export.h"

namespace stylomap {
namespace {

constexpr auto odtType = "application/vnd.oasis.opendocument.text";

constexpr auto odtStyles =
    R"(<office:styles><style:default-style style:family="paragraph"><style:paragraph-properties fo:orphans="2" fo:widows="2"/><style:text-properties fo:font-size="11pt"/></style:default-style>)"
    R"(<style:style style:name="Standard" style:family="paragraph"/>)"
    R"(<style:style style:name="Text_20_body" style:display-name="Text body" style:family="paragraph" style:parent-style-name="Standard"><style:paragraph-properties fo:margin-bottom="2.5mm"/></style:style>)"
    R"(<style:style style:name="Note" style:family="paragraph" style:parent-style-name="Text_20_body"><style:paragraph-properties fo:keep-with-next="always"/></style:style>)"
    R"(<style:style style:name="Title" style:family="paragraph" style:parent-style-name="Standard"><style:paragraph-properties fo:margin-bottom="5mm"/><style:text-properties fo:font-size="20pt" fo:font-weight="bold"/></style:style>)"
    R"(<style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph" style:parent-style-name="Standard" style:default-outline-level="1">)"
    R"(<style:paragraph-properties fo:margin-top="6mm" fo:margin-bottom="2mm" fo:keep-with-next="always"/><style:text-properties fo:font-size="14pt" fo:font-weight="bold"/></style:style>)"
    R"(<style:style style:name="Picture" style:family="paragraph" style:parent-style-name="Standard"><style:paragraph-properties fo:text-align="center" fo:keep-with-next="always"/></style:style>)"
    R"(<style:style style:name="Caption" style:family="paragraph" style:parent-style-name="Standard"><style:paragraph-properties fo:margin-top="2mm" fo:margin-bottom="3mm"/><style:text-properties fo:font-size="9pt"/></style:style>)"
    R"(<style:style style:name="Table" style:family="paragraph" style:parent-style-name="Caption"><style:paragraph-properties fo:keep-with-next="always" fo:margin-bottom="1mm"/></style:style>)"
    R"(<style:style style:name="Cell" style:family="paragraph" style:parent-style-name="Standard"><style:text-properties fo:font-size="9pt"/></style:style>)"
    R"(<style:style style:name="Number" style:family="paragraph" style:parent-style-name="Cell"><style:paragraph-properties fo:text-align="end"/></style:style>)"
    R"(<style:style style:name="Bibliography" style:family="paragraph" style:parent-style-name="Text_20_body"><style:paragraph-properties fo:margin-left="7mm" fo:text-indent="-7mm"/></style:style>)"
    R"(<style:style style:name="Strong" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style></office:styles>)"
    R"(<office:automatic-styles><style:page-layout style:name="A4"><style:page-layout-properties fo:page-width="210mm" fo:page-height="297mm" )"
    R"(fo:margin-top="20mm" fo:margin-bottom="20mm" fo:margin-left="20mm" fo:margin-right="20mm"/></style:page-layout></office:automatic-styles>)"
    R"(<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="A4"/></office:master-styles>)";

constexpr auto odtCellStyles =
    R"(<style:style style:name="Rows" style:family="table"><style:table-properties style:width="170mm" table:align="margins" fo:margin-bottom="4mm"/></style:style>)"
    R"(<style:style style:name="Head" style:family="table-cell"><style:table-cell-properties fo:padding="0.8mm" fo:border-top="0.5pt solid #000000" fo:border-bottom="0.5pt solid #000000"/></style:style>)"
    R"(<style:style style:name="Body" style:family="table-cell"><style:table-cell-properties fo:padding="0.8mm"/></style:style>)"
    R"(<style:style style:name="Words" style:family="table-column"><style:table-column-properties style:rel-column-width="1300*"/></style:style>)"
    R"(<style:style style:name="Numbers" style:family="table-column"><style:table-column-properties style:rel-column-width="1000*"/></style:style>)";

QByteArray odtPart(const QString& root, const QString& inside) {
    QString prefixes =
        R"( xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:dc="http://purl.org/dc/elements/1.1/")";
    for (const QString name : {"office", "style", "text", "table", "meta", "draw=drawing",
                               "fo=xsl-fo-compatible", "svg=svg-compatible"}) {
        prefixes += QString(R"( xmlns:%1="urn:oasis:names:tc:opendocument:xmlns:%2:1.0")")
                        .arg(name.section('=', 0, 0), name.section('=', -1));
    }
    return QString(
               R"(<?xml version="1.0" encoding="UTF-8"?><office:%1%2 office:version="1.2">%3</office:%1>)")
        .arg(root, prefixes, inside)
        .toUtf8();
}

QString odtParagraph(const QString& style, const QString& markup) {
    return QString(R"(<text:p text:style-name="%1">%2</text:p>)").arg(style, markup);
}

QString odtStrong(const QString& markup) {
    return R"(<text:span text:style-name="Strong">)" + markup + "</text:span>";
}

/// Its number is a field, so it follows when figures are moved.
QString odtCaption(const Article::Block& block, const QString& sequence) {
    const QString number =
        QString(
            R"(<text:sequence text:name="%1" text:formula="%1+1" style:num-format="1">%2</text:sequence>)")
            .arg(sequence)
            .arg(block.number);
    return odtParagraph(sequence == "Table" ? "Table" : "Caption",
                        odtStrong(block.label.toHtmlEscaped() + ' ' + number + '.') + ' ' +
                            block.text.toHtmlEscaped());
}

QString odtFigure(const Article::Block& block, Colours colours, NamedBytes& pictures) {
    constexpr double highest = 225; // millimetres, which leaves room for the caption
    const FigurePage page(
        *block.figure,
        {.colours = colours, .millimetres = 170, .withCaption = false, .mayLowerResolution = true});
    const QString name = QString("Pictures/figure%1.png").arg(block.number);
    pictures.append({name, page.file("png")});
    QSizeF size = page.size() / printUnitsPerMillimetre;
    size *= std::min(highest / size.height(), 1.0);
    const QString frame =
        QString(
            R"(<draw:frame draw:name="Figure %1" text:anchor-type="as-char" svg:width="%2mm" svg:height="%3mm">)"
            R"(<draw:image xlink:href="%4" xlink:type="simple" xlink:show="embed" xlink:actuate="onLoad"/><svg:desc>%5</svg:desc></draw:frame>)")
            .arg(QString::number(block.number), QString::number(size.width(), 'f', 1),
                 QString::number(size.height(), 'f', 1), name, block.text.toHtmlEscaped());
    return odtParagraph("Picture", frame) + odtCaption(block, "Figure");
}

QString odtTable(const Article::Block& block) {
    QString table =
        odtCaption(block, "Table") +
        QString(R"(<table:table table:name="Table%1" table:style-name="Rows">)").arg(block.number);
    for (const bool numeric : block.isNumeric) {
        table += QString(R"(<table:table-column table:style-name="%1"/>)").arg(numeric ? "Numbers" : "Words");
    }
    for (qsizetype row = 0; row < block.rows.size(); ++row) {
        QString cells;
        for (qsizetype column = 0; column < block.rows[row].size(); ++column) {
            const QString text = block.rows[row][column].toHtmlEscaped();
            cells +=
                QString(
                    R"(<table:table-cell table:style-name="%1" office:value-type="string">%2</table:table-cell>)")
                    .arg(row == 0 ? "Head" : "Body", odtParagraph(block.isNumeric[column] ? "Number" : "Cell",
                                                                  row == 0 ? odtStrong(text) : text));
        }
        cells = "<table:table-row>" + cells + "</table:table-row>";
        table += row == 0 ? "<table:table-header-rows>" + cells + "</table:table-header-rows>" : cells;
    }
    return table + "</table:table>";
}

QByteArray odtManifest(const NamedBytes& files) {
    const QString entry = R"(<manifest:file-entry manifest:full-path="%1" manifest:media-type="%2"/>)";
    QString entries = entry.arg("/", odtType);
    for (const auto& [name, bytes] : files) {
        entries += entry.arg(name, name.endsWith(".png") ? "image/png" : "text/xml");
    }
    return (R"(<?xml version="1.0" encoding="UTF-8"?><manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">)" +
            entries + "</manifest:manifest>")
        .toUtf8();
}

} // namespace

QByteArray articleAsOdt(const Article& article, Colours colours, const Job& job) {
    using enum Article::Block::Kind;
    NamedBytes files;
    QString body =
        R"(<text:sequence-decls><text:sequence-decl text:display-outline-level="0" text:name="Figure"/>)"
        R"(<text:sequence-decl text:display-outline-level="0" text:name="Table"/></text:sequence-decls>)";
    for (const Article::Block& block : article.blocks) {
        job.throwIfCancelled();
        const bool isNote = &block != &article.blocks.back() && std::next(&block)->kind == Figure;
        const QString text = block.text.toHtmlEscaped();
        body += block.kind == Figure  ? odtFigure(block, colours, files)
                : block.kind == Table ? odtTable(block)
                : block.kind == Heading
                    ? R"(<text:h text:style-name="Heading_20_1" text:outline-level="1">)" + text + "</text:h>"
                    : odtParagraph(block.kind == Title       ? "Title"
                                   : block.kind == Reference ? "Bibliography"
                                   : isNote                  ? "Note"
                                                             : "Text_20_body",
                                   text);
    }
    files.append(
        {"content.xml",
         odtPart("document-content",
                 QString("<office:automatic-styles>%1</office:automatic-styles><office:body><office:text>%2</"
                         "office:text></office:body>")
                     .arg(odtCellStyles, body))});
    files.append({"styles.xml", odtPart("document-styles", odtStyles)});
    files.append({"meta.xml",
                  odtPart("document-meta", "<office:meta><meta:generator>Stylomap " STYLOMAP_VERSION
                                           "</meta:generator><dc:title>" +
                                               article.title.toHtmlEscaped() + "</dc:title></office:meta>")});
    files.append({"META-INF/manifest.xml", odtManifest(files)});
    files.prepend({"mimetype", odtType});
    return packZip(files);
}

} // namespace stylomap
