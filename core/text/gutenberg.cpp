#include "core/text/gutenberg.h"

#include "core/text/cuts.h"

#include <QRegularExpression>

namespace stylomap {
namespace {

constexpr qsizetype frameReach = 40'000; // the longest licence is some 20,000 bytes

QRegularExpression framePattern(const char* pattern) {
    return QRegularExpression(QString("(*ANYCRLF)") + pattern, QRegularExpression::CaseInsensitiveOption |
                                                                   QRegularExpression::MultilineOption);
}

/// Some of the text in Latin-1, which keeps the byte offsets; empty where the project is not named in it.
QString framePiece(const QByteArray& text, qsizetype from, qsizetype size = frameReach) {
    const std::string_view piece = std::string_view(text.constData(), text.size()).substr(from, size);
    const bool named = piece.find("Gutenberg") != std::string_view::npos ||
                       piece.find("GUTENBERG") != std::string_view::npos;
    return named ? QString::fromLatin1(QByteArrayView(piece)) : QString();
}

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at) {
    return pattern.match(text, at, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption);
}

/// Where the volunteers' credit that stands at `start` ends; `start` if none does. A story may begin
/// "Produced by" too, and may follow a credit without an empty line.
qsizetype endOfCredit(const QString& opening, qsizetype start) {
    static const QRegularExpression credit = framePattern(
        R"(\s*(?:Produced|(?:This )?(?:e-?(?:text|book)|file|text) (?:was )?(?:produced|prepared|created|scanned|typed))"
        R"(|Transcribed|Scanned|Prepared|Digitized|Credits:)(?: and \w+)?(?: by| from| at)?\s+(?=((?:.*\S.*\R?){1,8})))");
    static const QRegularExpression trade = framePattern(
        R"(volunteer|proof-?read|pgdp|https?:|www\.|\w@\w|gutenberg|internet archive|\be-?(?:text|book|mail)|\bscan(?:s|ned)\b|\bhtml\b|edition by|made available)");
    static const QRegularExpression sentenceEnd(R"((\w\w[.!?]|\))\s*$)");
    const QRegularExpressionMatch match = matchAt(credit, opening, start);
    const QString paragraph = match.captured(1);
    if (!match.hasMatch() || (!paragraph.front().isUpper() && !paragraph.contains(trade))) {
        return start;
    }
    const QStringList lines = paragraph.split('\n');
    const bool isWhole = lines.size() <= 6;
    qsizetype end = match.capturedEnd() + lines.first().size();
    for (qsizetype line = 1; line < lines.size(); ++line) {
        if (!lines[line].contains(trade) && (!isWhole || lines[line - 1].contains(sentenceEnd))) {
            break;
        }
        end += 1 + lines[line].size();
    }
    return end;
}

qsizetype endOfHeader(const QString& opening) {
    static const QRegularExpression lastLine = framePattern(
        R"(\*{3}\s*START\s+OF\s+(?:THE\s+|THIS\s+)?PROJECT\s+GUTENBERG[^*]*\*{3}|\*\s?END\*?\s*THE SMALL PRINT.*|^.*SMALL PRINT.*\*END\*)");
    // Paragraphs in which the project names the book again, or points to its other files.
    static const QRegularExpression notice = framePattern(
        R"(\s*(?:[\[*]*(?:(?:The|This) )?Project Gutenberg(?:'s)? .*(?:\R.*\S.*)?(?=\R\s*\R)|[\[*]*(?:The )?Project Gutenberg.*)"
        R"(|Note: Project Gutenberg(?:.*\S.*\R){1,12}))");
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : lastLine.globalMatch(opening)) {
        end = match.capturedEnd();
    }
    for (qsizetype before = 0; end != before;) {
        before = end;
        end = std::max(endOfCredit(opening, end), matchAt(notice, opening, end).capturedEnd());
    }
    return end;
}

void readGutenbergHeader(const QString& header, Document& document) {
    static const QRegularExpression line =
        framePattern(R"(^[ \t]*(Title|Authors?|Language): *(.+(?:\R[ \t]+\S.*)*))");
    static const QRegularExpression oldTitle =
        framePattern(R"(Project Gutenberg(?:'s)? (?:E-?(?:text|book),? (?:of )?)?(.+?),? by ([^*\r\n]+))");
    QMap<QString, QStringList> stated;
    for (const QRegularExpressionMatch& match : line.globalMatch(header)) {
        stated[match.captured(1).toLower().left(6)] += match.captured(2).split('\n');
    }
    const QRegularExpressionMatch old = oldTitle.match(header.left(300));
    document.byline = stated.value("author", {old.captured(2)}).join(';');
    if (document.title.isEmpty()) {
        document.title = stated.value("title", {old.captured(1)}).join(' ');
    }
    if (document.language.isEmpty()) {
        document.language = stated.value("langua").value(0).trimmed();
    }
}

/// Captions and notes, which the volunteers put in brackets.
std::vector<Cut> bracketedNotes(const QByteArray& text, qsizetype from, qsizetype to) {
    static const QRegularExpression note = framePattern(
        R"(\[(?:Illustration|Footnote|Sidenote|Transcriber\S* Note|Picture:)(?:[^\[\]]++|\[[^\[\]]*+\])*+\])");
    constexpr qsizetype longest = 5000;
    std::vector<Cut> cuts;
    for (qsizetype at = text.indexOf('[', from); at >= 0 && at + 1 < to; at = text.indexOf('[', at + 1)) {
        if (QByteArrayView("IFSTP").contains(text[at + 1])) {
            const qsizetype size =
                matchAt(note, QString::fromLatin1(text.mid(at, std::min(longest, to - at))), 0)
                    .capturedLength();
            if (size > 0) {
                cuts.push_back({at, at + size});
                at += size - 1;
            }
        }
    }
    return cuts;
}

} // namespace

void stripGutenbergFrame(Document& document) {
    static const QRegularExpression licence =
        framePattern(R"((?:\*{3}\s*|^[ \t*]*)(?:THE )?END\s+OF\s+(?:THE\s+|THIS\s+)?PROJECT\s+GUTENBERG)");
    const QByteArray& text = document.text;
    const qsizetype tail = std::max<qsizetype>(text.size() - frameReach, 0);
    const QRegularExpressionMatch closing = licence.match(framePiece(text, tail));
    const qsizetype end = closing.hasMatch() ? tail + closing.capturedStart() : text.size();
    qsizetype start = endOfHeader(framePiece(text, 0, std::min(end, frameReach)));
    if (start == 0 && end == text.size()) {
        return;
    }
    while (start < end && (static_cast<unsigned char>(text[start]) & 0xc0U) == 0x80) {
        ++start; // a piece can end inside a character
    }
    if (start > 0) {
        readGutenbergHeader(QString::fromUtf8(text.left(start)), document);
    }
    document.source = "Project Gutenberg";
    std::vector<Cut> cuts = bracketedNotes(text, start, end);
    cuts.insert(cuts.begin(), {0, start});
    cuts.push_back({end, text.size()});
    std::erase_if(cuts, [](const Cut& piece) { return piece.start == piece.end; });
    cut(document, cuts);
}

QString gutenbergEncoding(const QByteArray& bytes) {
    // A file that says ASCII and is not leaves its encoding open.
    static const QRegularExpression line = framePattern(
        R"(^Character set encoding: *(?:(ISO-8859-1|(?:ISO[- ])?Latin-?1)|(ISO-8859-\d+|(?:CP|windows)-?125\d|Big-?5|KOI8-[RU]))\b)");
    const QRegularExpressionMatch stated = line.match(framePiece(bytes, 0, 3000));
    // Those in Latin-1 use the quotation marks of Windows.
    return stated.capturedLength(1) > 0 ? "windows-1252" : stated.captured(2);
}

} // namespace stylomap
