#include "core/base/encoding.h"
#include "core/text/annotation_builder.h"
#include "core/text/lines.h"
#include "core/text/readers.h"

#include <charconv>

namespace stylomap {
namespace {

struct TokenLine {
    std::string_view id;
    Token token;
    std::string_view misc;
};

bool holdsToken(std::string_view line) {
    return !line.empty() && line.front() != '#';
}

TokenLine parseTokenLine(std::string_view line, int number) {
    std::array<std::string_view, 10> columns{};
    size_t column = 0;
    for (size_t start = 0, at = 0; at <= line.size() && column < columns.size(); ++at) {
        if (at == line.size() || line[at] == '\t') {
            columns[column++] = line.substr(start, at - start);
            start = at + 1;
        }
    }
    if (column < 4 || columns[0].empty() || columns[0].front() < '0' || columns[0].front() > '9') {
        throw Error(
            Tr::tr("Line %1 is not CoNLL-U: it needs a number, a form, a lemma and a tag, separated by tabs.")
                .arg(number));
    }
    return {columns[0], {columns[1], columns[2], columns[3], columns[5], columns[7]}, columns[9]};
}

int leadingNumber(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

QByteArray runningText(const QByteArray& utf8) {
    QByteArray text;
    int rangeEnd = 0; // "du" stands in the text, and its parts "de le" do not
    forEachLine(utf8, [&](std::string_view line, int number) {
        if (!holdsToken(line)) {
            rangeEnd = 0;
            if (line.empty()) {
                text += "\n\n";
            }
            return;
        }
        const TokenLine parsed = parseTokenLine(line, number);
        if (parsed.id.find('.') != std::string_view::npos) {
            return;
        }
        if (const size_t dash = parsed.id.find('-'); dash != std::string_view::npos) {
            rangeEnd = leadingNumber(parsed.id.substr(dash + 1));
        } else if (leadingNumber(parsed.id) <= rangeEnd) {
            return;
        }
        text.append(parsed.token.form);
        if (parsed.misc.find("SpaceAfter=No") == std::string_view::npos) {
            text += ' ';
        }
    });
    return text;
}

} // namespace

Annotation readConlluAnnotation(const QByteArray& utf8, const Spelling& spelling) {
    AnnotationBuilder builder(spelling);
    forEachLine(utf8, [&](std::string_view line, int number) {
        if (!holdsToken(line)) {
            return;
        }
        const TokenLine parsed = parseTokenLine(line, number);
        const bool isRangeOrEmptyNode =
            std::ranges::any_of(parsed.id, [](char sign) { return sign == '-' || sign == '.'; });
        if (!isRangeOrEmptyNode) {
            builder.add(parsed.token);
        }
    });
    return builder.finish();
}

Documents readConllu(const QByteArray& bytes, const ReadOptions& options) {
    const QByteArray utf8 = toUtf8(bytes, options.encoding);
    return {
        {.text = options.annotationOnly ? QByteArray() : runningText(utf8),
         .annotation = [utf8, spelling = options.spelling] { return readConlluAnnotation(utf8, spelling); }}};
}

} // namespace stylomap
