#include "core/base/encoding.h"
#include "core/text/gutenberg.h"
#include "core/text/readers.h"

#include <QRegularExpression>

#include <md4c-html.h>

namespace stylomap {

Documents readMarkdown(const QByteArray& bytes, const ReadOptions& options) {
    // CommonMark knows neither front matter nor footnotes, so they would read as prose.
    static const QRegularExpression notTheText(
        R"(\A---[ \t]*\R(?=[\w-]+:)(?s:.*?)\R(---|\.\.\.)[ \t]*(\R|\z))"
        R"(|(?m:^)\[\^[^\]\s]+\]:.*(\R+(\t| {2,}).*)*|\[\^[^\]\s]+\]|\^\[[^\]]*\])");
    QByteArray markdown = QString::fromUtf8(toUtf8(bytes, options.encoding)).remove(notTheText).toUtf8();
    stripGutenbergFrame(markdown); // its asterisks are emphasis to Markdown
    QByteArray html;
    const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* target) {
        static_cast<QByteArray*>(target)->append(piece, size);
    };
    // Novelists indent paragraphs, and write no code.
    constexpr unsigned dialect = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_NOINDENTEDCODEBLOCKS;
    if (md_html(markdown.constData(), static_cast<MD_SIZE>(markdown.size()), append, &html, dialect, 0) !=
        0) {
        throw Error(Tr::tr("It cannot be read as Markdown."));
    }
    return {textOfHtml(html)};
}

} // namespace stylomap
