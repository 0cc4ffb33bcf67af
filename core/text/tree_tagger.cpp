#include "core/base/encoding.h"
#include "core/text/annotation_builder.h"
#include "core/text/entities.h"
#include "core/text/lines.h"
#include "core/text/readers.h"

namespace stylomap {
namespace {

/// TreeTagger writes form, tag and lemma, and passes markup through on lines of its own.
template <class Visit>
void forEachTaggedToken(const QByteArray& utf8, const Visit& visit) {
    forEachLine(utf8, [&](std::string_view line, int number) {
        if (line.empty() || (line.front() == '<' && line.find('\t') == std::string_view::npos)) {
            return;
        }
        Token token;
        token.form = takeUntil(line, '\t');
        token.tag = takeUntil(line, '\t');
        token.lemma = takeUntil(line, '\t');
        if (token.tag.empty()) {
            throw Error(
                Tr::tr("Line %1 is not in TreeTagger's columns: form, tag and lemma, separated by tabs.")
                    .arg(number));
        }
        visit(token);
    });
}

} // namespace

Documents readTreeTagger(const QByteArray& bytes, const ReadOptions& options) {
    const QByteArray utf8 = withoutReferences(toUtf8(bytes, options.encoding));
    Document document;
    forEachTaggedToken(utf8, [&](const Token& token) {
        // The tagger cuts "don't" into "do" and "n't"; the text has one token.
        if ((token.form == "n't" || token.form == "n’t") && document.text.endsWith(' ')) {
            document.text.chop(1);
        }
        document.text.append(token.form).append(' ');
    });
    document.annotation = [utf8, spelling = options.spelling] {
        AnnotationBuilder builder(spelling);
        forEachTaggedToken(utf8, [&](const Token& token) { builder.add(token); });
        return builder.finish();
    };
    return {document};
}

} // namespace stylomap
