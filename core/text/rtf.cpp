// After Microsoft's Rich Text Format Specification 1.9.1. No well-kept library reads it.
#include "core/base/encoding.h"
#include "core/text/readers.h"
#include "core/text/rtf_words.h"
#include "core/text/xml.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace stylomap {
namespace {

/// What a group passes on to the groups inside it.
struct RtfGroup {
    RtfDestination destination = RtfDestination::Text;
    bool hidden = false;
    bool deleted = false;
    int font = -1;
    int substitutes = 1; ///< the characters after \u that stand for it in older programs
    int headingLevel = 0;
};

[[noreturn]] void refuseCutShortRtf() {
    throw Error(Tr::tr("The document is damaged: it is cut short."));
}

class RtfReader {
public:
    explicit RtfReader(const QByteArray& bytes) : m_rest(bytes.constData(), bytes.size()) {}

    Document read() {
        do {
            const char byte = take();
            if (byte == '{' || byte == '}') {
                changeGroup(byte == '{');
            } else if (byte == '\\') {
                readControl();
            } else if (byte != '\r' && byte != '\n') {
                addByte(byte);
            }
        } while (m_groups.size() > 1);
        return std::move(m_document);
    }

private:
    RtfGroup& group() { return m_groups.back(); }
    [[nodiscard]] char peek() const { return m_rest.empty() ? '\0' : m_rest.front(); }

    std::string_view take(size_t count) {
        if (count > m_rest.size()) {
            refuseCutShortRtf();
        }
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }
    char take() { return take(1).front(); }

    void changeGroup(bool opens) {
        flush();
        m_toSkip = 0;
        m_starred = false;
        if (opens) {
            const RtfGroup inherited = group();
            m_groups.push_back(inherited);
            refuseDeepNesting(static_cast<int>(m_groups.size()) - 1);
        } else {
            m_groups.pop_back();
        }
    }

    void readControl() {
        const auto isLetter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
        if (!isLetter(peek())) {
            readSymbol(take());
            return;
        }
        const std::string_view word = take(std::ranges::find_if_not(m_rest, isLetter) - m_rest.begin());
        const std::string_view digits = take(m_rest.find_first_not_of("0123456789", peek() == '-' ? 1 : 0));
        if (peek() == ' ') {
            take();
        }
        const int number = digits.empty() ? 1 : QByteArrayView(digits).toInt();
        if (word == "bin") {
            take(std::max(number, 0));
        } else if (!skipsOne()) {
            obey(word, number);
        }
    }

    void readSymbol(char symbol) {
        if (symbol == '\'') {
            addByte(static_cast<char>(QByteArrayView(take(2)).toInt(nullptr, 16)));
        } else if (symbol == '\\' || symbol == '{' || symbol == '}') {
            addByte(symbol);
        } else if (symbol == '*') {
            m_starred = true;
        } else if (!skipsOne()) {
            obey(symbol == '\n' || symbol == '\r' ? "par" : std::string_view(&symbol, 1), 1);
        }
    }

    void obey(std::string_view word, int number) {
        if (word == "u") {
            decodeBytes();
            m_characters += QChar(static_cast<char16_t>(number)); // those past 32,767 are written as negative
            m_toSkip = group().substitutes;
            return;
        }
        flush();
        const bool starred = std::exchange(m_starred, false);
        if (const std::optional<RtfDestination> destination = rtfDestinationOf(word)) {
            enter(*destination);
        } else if (starred) {
            enter(RtfDestination::Data);
        } else if (const char* characters = rtfCharactersOf(word)) {
            write(characters);
        } else if (word == "field") {
            m_instruction.clear();
        } else if (word == "fldrslt") {
            static const QRegularExpression generated(
                R"(^\s*(TOC|INDEX|TOA|PAGE|PAGEREF|NOTEREF|BIBLIOGRAPHY)\b)");
            enter(QString(m_instruction).contains(generated) ? RtfDestination::Apparatus
                                                             : RtfDestination::Text);
        } else {
            setProperty(word, number);
            setEncoding(word, number);
        }
    }

    void enter(RtfDestination destination) {
        group().destination = std::max(group().destination, destination);
    }

    void setProperty(std::string_view word, int number) {
        if (word == "v") {
            group().hidden = number != 0;
        } else if (word == "deleted" || word == "mvf") {
            group().deleted = number != 0;
        } else if (word == "plain") {
            group().hidden = group().deleted = false;
            group().font = -1;
        } else if (word == "pard") {
            group().headingLevel = 0;
        } else if (word == "outlinelevel") {
            group().headingLevel = number >= 0 && number < 9 ? number + 1 : 0;
        } else if (word == "uc") {
            group().substitutes = number;
        }
    }

    void setEncoding(std::string_view word, int number) {
        if (word == "f") {
            group().font = number;
        } else if (word == "deff") {
            m_defaultFont = number;
        } else if (word == "cpg" || (word == "fcharset" && codePageOfCharset(number) != 0)) {
            m_fontCodePages[group().font] = word == "cpg" ? number : codePageOfCharset(number);
        } else if (word == "ansicpg" && number > 0) {
            m_codePage = number;
        } else if (word == "mac" || word == "pc" || word == "pca") {
            m_codePage = word == "mac" ? 10'000 : word == "pc" ? 437 : 850;
        }
    }

    bool skipsOne() { return std::exchange(m_toSkip, std::max(m_toSkip - 1, 0)) > 0; }

    void addByte(char byte) {
        if (!skipsOne() && byte != '\0' && group().destination <= RtfDestination::Instruction) {
            m_bytes += byte;
        }
    }

    // Bytes wait until their run ends, since a character may take two.
    void decodeBytes() {
        const QByteArray bytes = std::exchange(m_bytes, {});
        const int codePage =
            m_fontCodePages.value(group().font < 0 ? m_defaultFont : group().font, m_codePage);
        if (codePage == symbolCodePage) {
            m_characters += bytes.isEmpty() ? "" : " ";
        } else if (std::ranges::all_of(bytes, [](char byte) { return static_cast<uchar>(byte) < 0x80; })) {
            m_characters += QLatin1String(bytes);
        } else {
            try {
                m_characters += QString::fromUtf8(toUtf8(bytes, {}, encodingOfCodePage(codePage)));
            } catch (const EncodingError&) {
                throw Error(Tr::tr("The document is damaged: its letters are not those of code page %1.")
                                .arg(codePage));
            }
        }
    }

    void flush() {
        if (!m_bytes.isEmpty() || !m_characters.isEmpty()) {
            decodeBytes();
            write(std::exchange(m_characters, {}).remove(QChar::Null).toUtf8());
        }
    }

    void write(const QByteArray& utf8) {
        QByteArray& text = m_document.text;
        if (group().destination == RtfDestination::Instruction) {
            m_instruction += utf8.left(100 - m_instruction.size());
        } else if (group().destination == RtfDestination::Text && !group().hidden && !group().deleted) {
            if (utf8 == rtfParagraphEnd) {
                if (group().headingLevel > 0 && text.size() > m_paragraphStart) {
                    m_document.headings.push_back({m_paragraphStart, text.size(), group().headingLevel});
                }
                m_paragraphStart = text.size() + utf8.size();
            }
            text += utf8;
        } else if (group().destination <= RtfDestination::Apparatus) {
            if (m_document.dropped.empty() || m_document.dropped.back().at != text.size()) {
                m_document.dropped.push_back({text.size()});
            }
            m_document.dropped.back().text += utf8;
        }
    }

    std::string_view m_rest;
    std::vector<RtfGroup> m_groups{1};
    Document m_document;
    qsizetype m_paragraphStart = 0;
    QByteArray m_bytes;
    QString m_characters;
    QByteArray m_instruction; ///< the start of the current field's
    int m_toSkip = 0;
    bool m_starred = false;
    int m_codePage = 1252;
    int m_defaultFont = 0;
    QHash<int, int> m_fontCodePages;
};

} // namespace

Documents readRtf(const QByteArray& bytes, const ReadOptions& /*options*/) {
    const qsizetype start = bytes.left(100).indexOf("{\\rtf");
    if (start < 0) {
        throw Error(Tr::tr("It is not %1, although its name says so.").arg("RTF"));
    }
    const QByteArray rtf = bytes.sliced(start);
    return {RtfReader(rtf).read()};
}

} // namespace stylomap
