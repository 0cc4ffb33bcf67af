#include "core/text/entities.h"

#include "core/base/encoding.h"

#include <QHash>

#include <md4c-html.h>

#include <string_view>

namespace stylomap {
namespace {

bool isNameByte(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80 || QChar::isLetterOrNumber(byte) ||
           std::string_view("#._-:").find(byte) != std::string_view::npos;
}

/// MD4C has the HTML standard's table, and gives it out only by rendering a reference.
std::optional<QByteArray> lookUpEntity(const QByteArray& name) {
    const QByteArray reference = '&' + name + ';';
    QByteArray html;
    const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* target) {
        static_cast<QByteArray*>(target)->append(piece, size);
    };
    md_html(reference.constData(), static_cast<MD_SIZE>(reference.size()), append, &html, 0, 0);
    QByteArray characters = html.mid(qstrlen("<p>")).chopped(qstrlen("</p>\n"));
    characters.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
    if ((characters.size() > 1 && characters.startsWith('&')) || !characters.isValidUtf8()) {
        return std::nullopt;
    }
    // The HTML standard reads references to control codes as windows-1252.
    if (characters.size() == 2 && characters[0] == '\xc2' &&
        static_cast<unsigned char>(characters[1]) < 0xa0) {
        return toUtf8(characters.mid(1), "windows-1252");
    }
    return characters;
}

} // namespace

QByteArray withReferencesResolved(const QByteArray& markup, const EntityResolver& resolve, qsizetype from) {
    const std::string_view text(markup.constData(), markup.size());
    constexpr size_t none = std::string_view::npos;
    constexpr size_t longestName = 100;
    QByteArray resolved;
    size_t copied = 0;
    size_t at = text.find('&', from);
    size_t literal = at == none ? none : text.find("<!", from);
    while (at != none) {
        if (literal < at) {
            const std::string_view opening = text.substr(literal);
            const size_t end = text.find(opening.starts_with("<!--")        ? "-->"
                                         : opening.starts_with("<![CDATA[") ? "]]>"
                                                                            : "!",
                                         literal);
            literal = text.find("<!", end);
            at = end > at ? text.find('&', end) : at;
            continue;
        }
        size_t end = at + 1;
        while (end < text.size() && end - at < longestName && isNameByte(text[end])) {
            ++end;
        }
        if (end > at + 1 && end < text.size() && text[end] == ';') {
            const QByteArray name(&text[at + 1], static_cast<qsizetype>(end - at - 1));
            if (const std::optional<QByteArray> value = resolve(name, static_cast<qsizetype>(at))) {
                resolved.append(text.substr(copied, at - copied)).append(*value);
                copied = end + 1;
            }
        }
        at = text.find('&', end);
    }
    return copied == 0 ? markup : resolved.append(text.substr(copied));
}

std::optional<QByteArray> standardEntity(const QByteArray& name) {
    constexpr qsizetype mostKept = 4000;
    static thread_local QHash<QByteArray, std::optional<QByteArray>> known;
    if (known.size() > mostKept) {
        known.clear();
    }
    const auto found = known.constFind(name);
    return found != known.cend() ? *found : *known.insert(name, lookUpEntity(name));
}

std::optional<QByteArray> standardEntityByNumber(const QByteArray& name) {
    const std::optional<QByteArray> characters = standardEntity(name);
    if (!characters) {
        return std::nullopt;
    }
    QByteArray references;
    for (const uint point : QString::fromUtf8(*characters).toUcs4()) {
        references += "&#" + QByteArray::number(point) + ';';
    }
    return references;
}

QByteArray withoutReferences(const QByteArray& utf8) {
    return withReferencesResolved(utf8,
                                  [](const QByteArray& name, qsizetype) { return standardEntity(name); });
}

} // namespace stylomap
