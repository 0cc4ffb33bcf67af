#include "core/base/encoding.h"
#include "core/text/conventions.h"
#include "core/text/cuts.h"
#include "core/text/gutenberg.h"
#include "core/text/readers.h"

#include <QRegularExpression>

#include <md4c-html.h>

#include <locale>

namespace stylomap {
namespace {

/// The text with its dropped parts back in place, as deletions in which nothing is markup.
QByteArray withDeletions(const Document& source) {
    QByteArray markdown;
    qsizetype copied = 0;
    for (const auto& [at, text] : source.dropped) {
        markdown += source.text.sliced(copied, at - copied) + "<del>";
        for (const char byte : text.simplified()) {
            markdown += std::ispunct(byte, std::locale::classic()) ? "&#" + QByteArray::number(byte) + ';'
                                                                   : QByteArray(1, byte);
        }
        markdown += text.endsWith('\n') ? "</del>\n\n" : "</del>";
        copied = at;
    }
    return markdown + source.text.sliced(copied);
}

} // namespace

Documents readMarkdown(const QByteArray& bytes, const ReadOptions& options) {
    // CommonMark knows neither front matter nor footnotes, so they would read as prose.
    static const QRegularExpression notTheText(
        R"((*ANYCRLF)\A---[ \t]*\R(?=[\w-]+:)(?s:.*?)\R(---|\.\.\.)[ \t]*(\R|\z))"
        R"(|(?m:^)\[\^[^\]\s]+\]:.*(\R+(\t| {2,}).*)*|\[\^[^\]\s]+\]|\^\[[^\]]*\])");
    Document source{toUtf8(bytes, options.encoding)};
    if (applyConventions(source)) { // OpenITI's mARkdown is no Markdown
        return {source};
    }
    stripGutenbergFrame(source); // its asterisks are emphasis to Markdown
    cutMatches(source, notTheText);
    const QByteArray markdown = withDeletions(source);
    QByteArray html;
    const auto collect = [](const MD_CHAR* piece, MD_SIZE size, void* target) {
        static_cast<QByteArray*>(target)->append(piece, size);
    };
    // Novelists indent paragraphs, and write no code.
    constexpr unsigned dialect = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_NOINDENTEDCODEBLOCKS;
    if (md_html(markdown.constData(), static_cast<MD_SIZE>(markdown.size()), collect, &html, dialect, 0) !=
        0) {
        throw Error(Tr::tr("It cannot be read as Markdown."));
    }
    const Document rendered = textOfHtml(html, options.keepDropped);
    source.text.clear();
    source.dropped.clear();
    append(source, rendered);
    return {source};
}

} // namespace stylomap
