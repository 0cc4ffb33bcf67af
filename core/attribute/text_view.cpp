#include "core/attribute/text_view.h"

#include "core/base/numbers.h"
#include "core/text/unicode.h"
#include "core/text/written.h"

#include <map>

namespace stylomap {
namespace {

enum Mask : uint8_t { SmallWord, CapitalWord, Digits, NewMark };

Mask maskFor(std::string_view token) {
    const char32_t first = codePointsOf(token).front();
    if (QChar::isDigit(first)) {
        return Digits;
    }
    if (!holdsLetter(token)) {
        return NewMark;
    }
    return QChar::isUpper(first) ? CapitalWord : SmallWord;
}

Symbols shapeOf(const std::u32string& points) {
    Symbols shape;
    for (const char32_t point : points) {
        if (QChar::isUpper(point)) {
            shape.push_back('A');
        } else if (!QChar::isLetter(point) && !QChar::isMark(point)) {
            shape.push_back(QChar::isDigit(point) ? U'0' : point);
        } else if (shape.empty() || shape.back() != 'a') {
            shape.push_back('a');
        }
    }
    return shape;
}

} // namespace

TextView::TextView(ViewKind kind, bool punctuation, const std::vector<std::string>& known)
    : m_kind(kind), m_punctuation(punctuation) {
    if (kind != ViewKind::Words && kind != ViewKind::Frame) {
        return;
    }
    for (const char* name : maskNames) {
        m_tokens.append(name);
    }
    m_tokens.append("");
    std::vector<int> spread(m_tokens.size());
    std::vector<int> lastText(m_tokens.size());
    for (int text = 0; text < countOf(known); ++text) {
        split(known[text], [&](std::string_view token) {
            auto number = m_numbers.find(token);
            if (number == m_numbers.end()) {
                number = m_numbers.emplace(std::string(token), m_tokens.append(token)).first;
                spread.push_back(0);
                lastText.push_back(-1);
            }
            spread[number->second] += static_cast<int>(std::exchange(lastText[number->second], text) != text);
        });
    }
    if (kind == ViewKind::Frame) {
        mask(spread);
    }
}

void TextView::mask(const std::vector<int>& spread) {
    std::map<std::string, int> spreadOfWord;
    std::vector<std::map<std::string, int>::iterator> wordOf(m_tokens.size());
    for (const auto& [token, number] : m_numbers) {
        wordOf[number] = spreadOfWord.try_emplace(m_punctuation ? normalised(token) : token).first;
        wordOf[number]->second += holdsLetter(token) ? spread[number] : 0;
    }
    std::vector<std::pair<const std::string, int>*> ranked;
    ranked.reserve(spreadOfWord.size());
    for (auto& word : spreadOfWord) {
        ranked.push_back(&word);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto* word) { return -word->second; });
    for (auto* word : ranked) {
        if (word->second > 0 && m_unmasked.size() < commonWords) {
            m_unmasked.append(QString::fromStdString(word->first));
        } else {
            word->second = 0;
        }
    }
    for (auto token = m_numbers.begin(); token != m_numbers.end(); ++token) {
        if (const Mask masked = maskFor(token.key());
            masked != NewMark && wordOf[token->second]->second == 0) {
            token.value() = masked;
        }
    }
}

void TextView::split(std::string_view text, const std::function<void(std::string_view)>& visit) const {
    if (m_punctuation) {
        forEachToken(text, visit);
        return;
    }
    for (size_t start = 1, end = 0; start < text.size(); start = end + 1) {
        end = text.find(' ', start);
        visit(text.substr(start, end - start));
    }
}

Symbols TextView::symbolsOf(std::string_view text) const {
    if (m_tokens.size() == 0) {
        const std::u32string points = codePointsOf(text);
        return m_kind == ViewKind::Shape ? shapeOf(points) : Symbols(points.begin(), points.end());
    }
    Symbols symbols;
    split(text, [&](std::string_view token) {
        const auto number = m_numbers.find(token);
        if (number != m_numbers.end()) {
            symbols.push_back(number->second);
        } else {
            symbols.push_back(m_kind == ViewKind::Frame ? maskFor(token) : NewMark);
        }
    });
    return symbols;
}

QString TextView::nameOf(std::span<const uint32_t> symbols) const {
    QStringList items;
    for (const char32_t symbol : symbols) {
        items.append(m_tokens.size() == 0 ? QString::fromUcs4(&symbol, 1) : m_tokens.text(symbol));
    }
    return items.join(m_tokens.size() == 0 ? "" : " ").replace('\n', u'¶');
}

} // namespace stylomap
