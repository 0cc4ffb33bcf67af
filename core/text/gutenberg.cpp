#include "core/text/gutenberg.h"

#include <QRegularExpression>

namespace stylomap {

void stripGutenbergFrame(QByteArray& text) {
    constexpr qsizetype reach = 40'000; // the longest licence is some 20,000 bytes
    const auto searched = [&](const QRegularExpression& pattern, qsizetype from) {
        const QByteArray piece = text.mid(from, reach);
        const bool worthIt = piece.contains("UTENBERG") || piece.contains("utenberg");
        return pattern.match(worthIt ? QString::fromLatin1(piece)
                                     : QString()); // Latin-1 keeps the byte offsets
    };
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;
    static const QRegularExpression header(
        R"((\*{3}\s*START\s+OF\s+(THE|THIS)\s+PROJECT\s+GUTENBERG[^*]*\*{3}|\*END\*?\s*THE SMALL PRINT.*$))"
        R"((\s*(Produced by|E-?text prepared by|This e-?(text|book) was (produced|prepared) by|Transcribed from)(.*\S.*\R)+)?)",
        options);
    static const QRegularExpression licence(
        R"((\*{3}\s*|^\s*)END\s+OF\s+(THE\s+|THIS\s+)?PROJECT\s+GUTENBERG)", options);

    const qsizetype tail = std::max<qsizetype>(text.size() - reach, 0);
    if (const auto end = searched(licence, tail); end.hasMatch()) {
        text.truncate(tail + end.capturedStart());
    }
    if (const auto start = searched(header, 0); start.hasMatch()) {
        text.remove(0, start.capturedEnd());
    }
}

} // namespace stylomap
