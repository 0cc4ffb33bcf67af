#include "core/base/encoding.h"
#include "core/text/lines.h"
#include "core/text/readers.h"

#include <algorithm>

namespace stylomap {
namespace {

/// Whether the text opens with lines of just so many columns, the second of them without spaces.
bool hasColumns(const QByteArray& utf8, int columns) {
    constexpr qsizetype opening = 4096;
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
            ++(fits && !second.empty() && second.find(' ') == std::string_view::npos ? matching : other);
        });
    return matching >= 3 && other * 20 <= matching;
}

} // namespace

Documents readPlainText(const QByteArray& bytes, const ReadOptions& options) {
    // Renamed files: their markup would count as words.
    if (bytes.startsWith("%PDF-") || bytes.startsWith("{\\rtf") || bytes.startsWith("PK\3\4")) {
        throw Error(Tr::tr("It is not plain text, although its name says so. Save it as plain text."));
    }
    const QByteArray utf8 = toUtf8(bytes, options.encoding);
    // Taggers' output is often saved as .txt. Read as prose, its tags and lemmas would count as words.
    if (hasColumns(utf8, 3)) {
        return readTreeTagger(utf8, options);
    }
    if (hasColumns(utf8, 10)) {
        return readConllu(utf8, options);
    }
    return {{utf8}};
}

} // namespace stylomap
