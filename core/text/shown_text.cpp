#include "core/text/shown_text.h"

#include <QRegularExpression>

namespace stylomap {
namespace {

class PieceWriter {
public:
    void add(QByteArrayView utf8, bool counts) {
        static const QRegularExpression lineEnd(R"(\r\n?|\f)");
        QString text;
        const QString lines = QString::fromUtf8(utf8).replace(lineEnd, "\n");
        for (const QChar unit : lines) {
            const bool isBlank = unit == ' ' || unit == '\t';
            if (unit == '\n' ? m_lineEnds >= 2 : isBlank && m_afterSpace) {
                continue;
            }
            // Laying out a line takes longer than in proportion to its length.
            const bool breaks = unit == '\n' || (isBlank && m_lineLength > 5000) ||
                                (m_lineLength > 10'000 && !unit.isLowSurrogate());
            if (breaks && !unit.isSpace()) {
                text += '\n';
            }
            text += breaks && isBlank ? '\n' : unit;
            m_lineEnds = unit == '\n' ? m_lineEnds + 1 : 0;
            m_lineLength = breaks ? 0 : m_lineLength + 1;
            m_afterSpace = isBlank || unit == '\n';
            if (breaks && text.size() > 10'000) {
                m_pieces.push_back({std::exchange(text, {}), counts});
            }
        }
        if (!text.isEmpty()) {
            m_pieces.push_back({text, counts});
        }
    }

    std::vector<ShownPiece> take() { return std::move(m_pieces); }

private:
    std::vector<ShownPiece> m_pieces;
    int m_lineEnds = 2;
    int m_lineLength = 0;
    bool m_afterSpace = true;
};

} // namespace

ShownText shownText(const Document& document) {
    ShownText shown;
    PieceWriter writer;
    QByteArray allDropped;
    qsizetype done = 0;
    for (const Dropped& part : document.dropped) {
        writer.add(QByteArrayView(document.text).sliced(done, part.at - done), true);
        writer.add(part.text, false);
        allDropped += part.text + ' ';
        done = part.at;
    }
    writer.add(QByteArrayView(document.text).sliced(done), true);
    shown.pieces = writer.take();
    shown.droppedWords = std::ssize(wordsOf(allDropped)->items);
    return shown;
}

} // namespace stylomap
