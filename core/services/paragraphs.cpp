#include "core/services/paragraphs.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace stylomap {
namespace {

qsizetype cutFor(const QString& start) {
    for (const auto kind :
         {QTextBoundaryFinder::Sentence, QTextBoundaryFinder::Line, QTextBoundaryFinder::Grapheme}) {
        QTextBoundaryFinder finder(kind, start);
        finder.toEnd();
        if (const qsizetype cut = finder.toPreviousBoundary(); cut > start.size() / 4) {
            return cut;
        }
    }
    return start.size() - (start.back().isHighSurrogate() ? 1 : 0);
}

} // namespace

QStringList splitAtEmptyLines(const QString& text) {
    static const QRegularExpression emptyLine(R"(\n[ \t\r]*\n)");
    return text.split(emptyLine);
}

QStringList paragraphsOf(const QByteArray& utf8, qsizetype longest) {
    QStringList paragraphs;
    for (const QString& block : splitAtEmptyLines(QString::fromUtf8(utf8).remove(QChar::SoftHyphen))) {
        const QString paragraph = block.simplified().normalized(QString::NormalizationForm_C);
        for (qsizetype start = 0; start < paragraph.size();) {
            const qsizetype length =
                paragraph.size() - start > longest ? cutFor(paragraph.mid(start, longest)) : longest;
            paragraphs.append(paragraph.mid(start, length).trimmed());
            start += length;
        }
    }
    return paragraphs;
}

} // namespace stylomap
