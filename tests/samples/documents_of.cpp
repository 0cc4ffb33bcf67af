#include "tests/samples/documents_of.h"

#include <QString>

namespace stylomap {

QByteArray pdfOf(const QList<QList<PlacedText>>& pages, const QByteArray& creator) {
    const auto number = [](qsizetype value) { return QByteArray::number(value); };
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>",
                           {},
                           "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
                           "<</Creator(" + creator + ")>>"};
    QByteArray kids;
    for (const QList<PlacedText>& page : pages) {
        QByteArray stream;
        for (const auto& [text, x, y, size] : page) {
            stream += "BT /F " + number(size) + " Tf " + number(x) + ' ' + number(842 - y) + " Td (" + text +
                      ") Tj ET\n";
        }
        objects.append("<</Length " + number(stream.size()) + ">>\nstream\n" + stream + "\nendstream");
        objects.append(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents " +
            number(objects.size()) + " 0 R>>");
        kids += number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Count " + number(pages.size()) + "/Kids[" + kids + "]>>";
    QByteArray pdf = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + number(objects.size() + 1) + "\n0000000000 65535 f \n";
    for (qsizetype index = 0; index < objects.size(); ++index) {
        table += number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += number(index + 1) + " 0 obj\n" + objects[index] + "\nendobj\n";
    }
    return pdf + table + "trailer\n<</Root 1 0 R/Info 4 0 R/Size " + number(objects.size() + 1) +
           ">>\nstartxref\n" + number(pdf.size()) + "\n%%EOF\n";
}

QList<std::pair<QString, QByteArray>> xlsxPartsOf(const QByteArrayList& sheets,
                                                  const QByteArray& sharedStrings) {
    QList<std::pair<QString, QByteArray>> parts{
        {"xl/strings.xml", "<sst>" + sharedStrings + "</sst>"},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[$-40E]yyyy\\. mm'/></numFmts>"
         "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></styleSheet>"}};
    QByteArray listed;
    QByteArray relations = "<Relationship Id='a' Type='/sharedStrings' Target='strings.xml'/>"
                           "<Relationship Id='b' Type='/styles' Target='/xl/styles.xml'/>";
    for (qsizetype index = 0; index < sheets.size(); ++index) {
        const QByteArray id = QByteArray::number(index);
        listed += "<sheet r:id='" + id + "'/>";
        relations += "<Relationship Id='" + id + "' Type='/worksheet' Target='" + id + ".xml'/>";
        parts.append(
            {"xl/" + id + ".xml", "<worksheet><sheetData>" + sheets[index] + "</sheetData></worksheet>"});
    }
    parts.append({"xl/workbook.xml", "<workbook><sheets>" + listed + "</sheets></workbook>"});
    parts.append({"xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>"});
    return parts;
}

QByteArray xlsxRowOf(const QByteArrayList& cells) {
    return "<row><c t='inlineStr'><is><t>" + cells.join("</t></is></c><c t='inlineStr'><is><t>") +
           "</t></is></c></row>";
}

} // namespace stylomap
