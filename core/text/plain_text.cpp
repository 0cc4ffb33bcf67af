#include "core/base/encoding.h"
#include "core/text/conventions.h"
#include "core/text/gutenberg.h"
#include "core/text/lines.h"
#include "core/text/readers.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <algorithm>

namespace stylomap {
namespace {

/// Whether the text opens with lines of just so many columns, the second of them without spaces.
bool hasColumns(const QByteArray& utf8, int columns) {
    constexpr qsizetype opening = 4096;
    if (!utf8.left(opening).contains('\t')) {
        return false;
    }
    int matching = 0;
    int other = 0;
    forEachLine(
        utf8.size() > opening
            ? utf8.left(std::max(utf8.lastIndexOf('\n', opening), utf8.lastIndexOf('\r', opening)) + 1)
            : utf8,
        [&](std::string_view line, int) {
            if (line.empty() || line.front() == '#' || line.front() == '<') {
                return;
            }
            const bool fits = std::ranges::count(line, '\t') + 1 == columns && !takeUntil(line, '\t').empty();
            const std::string_view second = takeUntil(line, '\t');
            const auto isLower = [](char byte) { return byte >= 'a' && byte <= 'z'; };
            // With no lemma to go by, the second column has to look like a tag, and not like "Anna\tYes."
            const bool isTag =
                columns > 2 || second.size() < 2 || std::ranges::none_of(second.substr(0, 2), isLower);
            ++(fits && isTag && !second.empty() && second.find(' ') == std::string_view::npos ? matching
                                                                                              : other);
        });
    return matching >= 3 && other * 20 <= matching;
}

/// Whether a file opens as a web page or as TEI does.
bool opensWith(const QByteArray& bytes, const QString& root) {
    static const QRegularExpression opening(
        R"(\A(?:\xef\xbb\xbf)?(?>\s+|<\?.*?\?>|<!--.*?-->)*+<(?:!DOCTYPE\s+)?([a-z]+))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    return opening.match(QString::fromLatin1(bytes.left(2048)))
        .captured(1)
        .startsWith(root, Qt::CaseInsensitive);
}

} // namespace

Documents readPlainText(const QByteArray& bytes, const ReadOptions& options) {
    // Renamed files: their markup would count as words.
    if (bytes.startsWith("%PDF-") || bytes.startsWith("{\\rtf") || bytes.startsWith("PK\3\4")) {
        throw Error(Tr::tr("It is not plain text, although its name says so. Save it as plain text."));
    }
    if (opensWith(bytes, "html")) {
        return readHtml(bytes, options);
    }
    if (opensWith(bytes, "TEI")) {
        return readTei(bytes, options);
    }
    const QString stated = gutenbergEncoding(bytes) + conventionalEncoding(bytes);
    const QByteArray utf8 = toUtf8(bytes, options.encoding.isEmpty() ? stated : options.encoding);
    // Taggers' output is often saved as .txt. Read as prose, its tags and lemmas would count as words.
    if (hasColumns(utf8, 3) || hasColumns(utf8, 2)) {
        return readTreeTagger(utf8, options);
    }
    if (hasColumns(utf8, 10)) {
        return readConllu(utf8, options);
    }
    Document document{.text = utf8, .hasPrintedLines = true};
    if (utf8.contains('\f')) { // a page may end where no line does
        document.text.replace("-\f", "-\n\f");
    }
    applyConventions(document);
    return {document};
}

Documents readUnnamed(const QByteArray& bytes, const ReadOptions& options) {
    const bool isProgram =
        bytes.startsWith("#!") || (bytes.contains('\0') && !QStringConverter::encodingForData(bytes));
    if (isProgram || bytes.startsWith("%PDF-")) {
        return {};
    }
    return bytes.startsWith("<?xml") ? readTei(bytes, options) : readPlainText(bytes, options);
}

} // namespace stylomap
