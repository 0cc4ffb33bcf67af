#include "core/text/unicode.h"

#include "core/base/error.h"
#include "core/text/spelling.h"

#include <unicode/brkiter.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utext.h>

#include <algorithm>
#include <memory>
#include <numeric>

namespace stylomap {
namespace {

UChar32 nextCodePoint(std::string_view text, size_t& offset) {
    UChar32 point = 0;
    U8_NEXT_UNSAFE(text, offset, point);
    return point;
}

void checkIcu(UErrorCode status) {
    if (U_FAILURE(status) != 0) {
        throw Error(Tr::tr("The Unicode library failed: %1.").arg(u_errorName(status)));
    }
}

const icu::Normalizer2& composer() {
    static const icu::Normalizer2* const instance = [] {
        UErrorCode status = U_ZERO_ERROR;
        const icu::Normalizer2* found = icu::Normalizer2::getNFCInstance(status);
        checkIcu(status);
        return found;
    }();
    return *instance;
}

bool inCategories(UChar32 point, uint32_t mask) {
    return (U_GET_GC_MASK(point) & mask) != 0;
}

bool isCyrillicLetter(UChar32 point) {
    return inCategories(point, U_GC_L_MASK) && u_getIntPropertyValue(point, UCHAR_SCRIPT) == USCRIPT_CYRILLIC;
}

bool isWrittenWithoutSpaces(UChar32 point) {
    constexpr UChar32 firstThai = 0xe00;
    if (point < firstThai) {
        return false;
    }
    const int script = u_getIntPropertyValue(point, UCHAR_SCRIPT);
    return script == USCRIPT_HAN || script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA ||
           u_getIntPropertyValue(point, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT;
}

void segment(std::string_view run, const std::function<void(std::string_view)>& visit) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    const icu::LocalUTextPointer text(
        utext_openUTF8(nullptr, run.data(), static_cast<int64_t>(run.size()), &status));
    checkIcu(status);
    breaks->setText(text.getAlias(), status);
    int start = breaks->first();
    for (int end = breaks->next(); end != icu::BreakIterator::DONE; start = end, end = breaks->next()) {
        visit(run.substr(start, end - start));
    }
}

/// The soft hyphen, the marks of direction, and the word joiners.
bool isInvisible(UChar32 point) {
    return point == 0xad || point == 0x200e || point == 0x200f || point == 0x2060 || point == 0xfeff;
}

/// Whether a character that is no letter belongs to the word around it.
bool standsInsideWord(UChar32 before, UChar32 point, UChar32 after) {
    switch (point) {
    case '\'':
        return isCyrillicLetter(before) && isCyrillicLetter(after);
    case u'·':
        return before == 'l' && after == 'l';
    case 0x5f3:  // geresh
    case 0x5f4:  // gershayim
    case 0x200c: // zero-width non-joiner
    case 0x200d: // zero-width joiner
        return inCategories(before, U_GC_L_MASK | U_GC_M_MASK) &&
               inCategories(after, U_GC_L_MASK | U_GC_M_MASK);
    default:
        return false;
    }
}

std::string composed(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    icu::StringByteSink sink(&result);
    composer().normalizeUTF8(0, text, sink, nullptr, status);
    checkIcu(status);
    return result;
}

std::string withPlainTypography(std::string_view text) {
    std::string plain;
    for (size_t offset = 0; offset < text.size();) {
        const size_t start = offset;
        const UChar32 point = nextCodePoint(text, offset);
        if (point == u'’' || point == u'ʼ' || point == u'´' || point == u'`') {
            plain += '\'';
        } else if (!isInvisible(point)) {
            plain += text.substr(start, offset - start);
        }
    }
    return plain;
}

bool isAscii(std::string_view text) {
    return std::accumulate(text.begin(), text.end(), 0U,
                           [](unsigned bits, unsigned char byte) { return bits | byte; }) < 0x80;
}

} // namespace

std::string normalised(std::string_view text, const Spelling& spelling) {
    const bool isPlain =
        std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80 && byte != '`'; });
    std::string plain = isPlain ? std::string(text) : withPlainTypography(text);
    const std::string language =
        spelling.language.isEmpty() ? std::string() : spelling.language.toStdString();
    const bool hasTurkicI = (language == "tr" || language == "az") && plain.find('I') != std::string::npos;
    if ((isPlain || isAscii(plain)) && !hasTurkicI) {
        for (char& letter : plain) {
            letter = static_cast<char>(letter + (letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0));
        }
        if (!language.empty() && !spelling.keep) {
            foldSpelling(plain, language);
        }
        return plain;
    }
    UErrorCode status = U_ZERO_ERROR;
    std::string lower;
    icu::StringByteSink sink(&lower);
    icu::CaseMap::utf8ToLower(language.c_str(), 0, composed(plain), sink, nullptr, status);
    checkIcu(status);
    return !spelling.keep && foldSpelling(lower, language) ? composed(lower) : lower;
}

QString normalised(const QString& text, const Spelling& spelling) {
    return QString::fromStdString(normalised(std::string_view(text.toStdString()), spelling));
}

bool holdsLetter(std::string_view text) {
    for (size_t offset = 0; offset < text.size();) {
        if (inCategories(nextCodePoint(text, offset), U_GC_L_MASK)) {
            return true;
        }
    }
    return false;
}

void forEachWord(std::string_view text, const std::function<void(std::string_view)>& visit) {
    size_t start = 0;
    bool needsSegmenting = false;
    const auto endWord = [&](size_t end) {
        if (needsSegmenting) {
            segment(text.substr(start, end - start), visit);
        } else if (end > start) {
            visit(text.substr(start, end - start));
        }
        needsSegmenting = false;
    };
    UChar32 previous = 0;
    for (size_t offset = 0; offset < text.size();) {
        const size_t here = offset;
        const UChar32 point = nextCodePoint(text, offset);
        size_t ahead = offset;
        if ((point >= 'a' && point <= 'z') || inCategories(point, U_GC_L_MASK | U_GC_M_MASK)) {
            needsSegmenting = needsSegmenting || isWrittenWithoutSpaces(point);
        } else if (offset == text.size() || !standsInsideWord(previous, point, nextCodePoint(text, ahead))) {
            endWord(here);
            start = offset;
        }
        previous = point;
    }
    endWord(text.size());
}

void forEachSpacedWord(std::string_view text, const std::function<void(std::string_view)>& visit) {
    size_t start = 0;
    size_t end = 0;
    const auto endWord = [&] {
        if (holdsLetter(text.substr(start, end - start))) {
            visit(text.substr(start, end - start));
        }
        start = end;
    };
    for (size_t offset = 0; offset < text.size();) {
        const size_t here = offset;
        const UChar32 point = nextCodePoint(text, offset);
        if (u_isUWhiteSpace(point) != 0) {
            endWord();
        } else if (!inCategories(point, U_GC_P_MASK)) {
            start = start == end ? here : start;
            end = offset;
        }
    }
    endWord();
}

bool mixesLatinAndCyrillic(std::string_view word) {
    return !isAscii(word) &&
           std::ranges::any_of(word, [](char byte) { return byte >= 'a' && byte <= 'z'; }) &&
           std::ranges::any_of(codePointsOf(word), isCyrillicLetter);
}

std::u32string codePointsOf(std::string_view text) {
    std::u32string points;
    for (size_t offset = 0; offset < text.size();) {
        points += static_cast<char32_t>(nextCodePoint(text, offset));
    }
    return points;
}

} // namespace stylomap
