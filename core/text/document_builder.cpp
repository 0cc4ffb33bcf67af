#include "core/text/document_builder.h"

#include "core/base/error.h"
#include "core/text/broken_words.h"
#include "core/text/cuts.h"

#include <algorithm>
#include <cstring>

namespace stylomap {
namespace {

bool isSpace(char byte) {
    return static_cast<unsigned char>(byte) <= ' ';
}

} // namespace

void DocumentBuilder::addCharacters(QByteArrayView characters, bool keepLines) {
    while (m_joining && !characters.isEmpty() && isSpace(characters.front())) {
        characters = characters.sliced(1);
    }
    if (characters.isEmpty()) {
        return;
    }
    m_joining = false;
    if (!keepLines && characters.front() == '\n' && std::ranges::all_of(characters, isSpace)) {
        m_document.text += ' '; // for all of the source's indentation
        return;
    }
    m_document.text += characters;
    char* const end = m_document.text.data() + size();
    for (char* at = end - characters.size();
         !keepLines && (at = static_cast<char*>(std::memchr(at, '\n', end - at))) != nullptr;) {
        *at = ' ';
    }
}

void DocumentBuilder::addDocument(const Document& document) {
    endParagraph();
    append(m_document, document);
    endParagraph();
}

void DocumentBuilder::addDropped(const QByteArray& text) {
    if (!text.trimmed().isEmpty()) {
        m_document.dropped.push_back({size(), QString::fromUtf8(text).simplified().toUtf8()});
    }
}

void DocumentBuilder::endWord() {
    if (!m_joining) {
        m_document.text += ' ';
    }
}

void DocumentBuilder::endLine() {
    // A page's last line and the next page's first are often both marked, and make no empty line.
    if (!m_joining && std::exchange(m_lineEnd, trimmedSize()) != trimmedSize()) {
        m_document.text += '\n';
    }
}

void DocumentBuilder::endPage() {
    if (!m_joining && finalHyphenSize(QByteArrayView(m_document.text).first(trimmedSize())) > 0) {
        endLine();
        m_document.text += '\f';
    }
}

void DocumentBuilder::endParagraph() {
    m_document.text += "\n\n";
}

void DocumentBuilder::touchPrevious() {
    truncate(trimmedSize());
}

void DocumentBuilder::joinAcrossBreak() {
    touchPrevious();
    truncate(size() - finalHyphenSize(m_document.text));
    touchNext();
}

size_t DocumentBuilder::addDivision(int level, const QString& type) {
    m_document.headings.push_back({size(), size(), level, type});
    return m_document.headings.size() - 1;
}

void DocumentBuilder::setHeading(size_t division, qsizetype start) {
    Heading& heading = m_document.headings[division];
    start = std::min(start, size());
    // A second <head> continues the first; one after other text heads something else.
    constexpr qsizetype widestGap = 1000;
    const QByteArrayView gap =
        QByteArrayView(m_document.text).first(start).sliced(std::min(heading.end, start));
    if (gap.size() < widestGap && gap.trimmed().isEmpty()) {
        heading.end = size();
    }
}

Document DocumentBuilder::finish() {
    if (!m_document.text.isValidUtf8()) {
        throw Error(Tr::tr("One of its character references is not valid."));
    }
    return std::move(m_document);
}

qsizetype DocumentBuilder::trimmedSize() {
    qsizetype end = size();
    while (end > m_searched && isSpace(m_document.text.at(end - 1))) {
        --end;
    }
    m_trimmed = end > m_searched ? end : m_trimmed;
    m_searched = size();
    return m_trimmed;
}

void DocumentBuilder::truncate(qsizetype size) {
    m_document.text.truncate(size);
    m_searched = m_trimmed = size;
    m_lineEnd = -1;
    for (auto piece = m_document.dropped.rbegin(); piece != m_document.dropped.rend() && piece->at > size;
         ++piece) {
        piece->at = size;
    }
    for (auto heading = m_document.headings.rbegin();
         heading != m_document.headings.rend() && heading->end > size; ++heading) {
        heading->end = size;
        heading->start = std::min(heading->start, size);
    }
}

} // namespace stylomap
