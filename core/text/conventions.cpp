#include "core/text/conventions.h"

#include "core/text/cuts.h"

#include <QRegularExpression>

#include <array>

namespace stylomap {
namespace {

struct Convention {
    const char* archive;
    std::array<const char*, 2> marks; ///< one of them stands near the start or the end of each file
    const char* notTheText; ///< this and the next two are regular expressions, with ^ and $ at lines
    const char* author = nullptr;
    const char* title = nullptr;
    const char* language = "";
    const char* work = nullptr; ///< where one has several files
    const char* encoding = nullptr;
    const char* encodedMark = nullptr; ///< the second mark in that encoding
};

constexpr std::array conventions{
    // The title lines and legend; the colophon; ruby and its start; the typist's notes.
    Convention{"Aozora Bunko",
               {"【テキスト中に現れる記号について】", "\n底本："},
               R"(\A(?s:.{0,400}?)^-{20,}\R(?s:.{0,4000}?)^-{20,}$|\A(?:.+\R){2,5}(?=\R)|^底本：(?s:.*))"
               R"(|《[^《》\n]*》|｜|※?［＃(?:[^［］\n]|［[^［］\n]*］)*+］)",
               R"(\A(?:.+\R){1,3}?(.+)\R(?:.+訳\R)?\R)",
               R"(\A(.+))",
               "ja",
               nullptr,
               "Shift_JIS",
               "\n\x92\xea\x96\x7b\x81\x46"},
    // The header; page marks; the ends of columns, which fall inside words; commentary in half-width columns.
    Convention{"Kanripo",
               {"mode: mandoku", "<pb:KR"},
               R"(^#.*\R?|<(?:pb|md):[^<>\n]*>¶?\R?|¶\R?|&KR\d+;|\([^()\n]*\))",
               nullptr,
               R"(^#\+TITLE: *(.+))",
               "zh",
               R"(^#\+PROPERTY: ID *(.+))"},
    // The header; editorial sections; page marks and milestones; tags of structure and names.
    Convention{
        "OpenITI",
        {"######OpenITI#", "#META#Header#End#"},
        R"(\A(?s:.*?)#META#Header#End#|^#META#.*|^#+OpenITI#|^### \|(?:EDITOR|PARATEXT)\|(?s:.*?)(?=^### |\z))"
        R"(|(?:Page|Folio)(?:Beg|End)?V\w+P\w+|\bms[A-Z]?\d+|Milestone\d+|[@$][A-Z][A-Z_]*\d*[@$]?|^~~|!\[[^\]\n]*\]\([^)\n]*\))",
        R"(^#META# 010\.AuthorNAME\s*:: *(?!NODATA)(.+))",
        R"(^#META# 020\.BookTITLE\s*:: *(?!NODATA)(.+))"},
    // Project Gutenberg's first Shakespeare. The header; the cast; notices; speakers; entrances and exits.
    Convention{
        "World Library",
        {"World Library, Inc., from their Library of the", "<<THIS ELECTRONIC VERSION OF THE COMPLETE WORKS"},
        R"(\A(?s:.{0,20000}?)^\["Small Print" V.*|<<THIS ELECTRONIC VERSION[^<>]*>>|^End of this Etext(?s:.*))"
        R"(|^(?i:Dramatis Personae)(?s:.{0,6000}?)(?=^ *(?:<<THIS|SCENE|ACT ))|^by William Shakespeare)"
        R"(|^  (?:\d\. )?(?:[A-Z][A-Za-z]+ ){0,2}[A-Z][A-Za-z]+\.(?= )|(?:^ *|  )(?:Enter|Re-enter|Exit|Exeunt)\b.*|\[[^\[\]]{0,300}\])",
        R"(^by (William Shakespeare))",
        R"(^\d{4}\s+^([A-Z].+))",
        "en"},
};

constexpr qsizetype markReach = 3000;

QRegularExpression linePattern(const char* pattern) {
    return QRegularExpression(QString("(*ANYCRLF)") + pattern, QRegularExpression::MultilineOption);
}

bool bearsMark(const QByteArray& bytes, const QByteArray& mark) {
    const std::string_view text(bytes.constData(), bytes.size());
    const size_t tail = std::max<qsizetype>(bytes.size() - markReach, 0);
    return text.substr(0, markReach).find(mark.constData()) != std::string_view::npos ||
           (tail > 0 && text.find(mark.constData(), tail) != std::string_view::npos);
}

} // namespace

bool applyConventions(Document& document) {
    const auto* const row = std::ranges::find_if(conventions, [&](const Convention& convention) {
        return std::ranges::any_of(convention.marks,
                                   [&](const char* mark) { return bearsMark(document.text, mark); });
    });
    if (row == conventions.end()) {
        return false;
    }
    const QString opening = QString::fromUtf8(document.text.left(30'000));
    const auto stated = [&](const char* pattern) {
        return pattern != nullptr ? linePattern(pattern).match(opening).captured(1).trimmed() : QString();
    };
    document.source = row->archive;
    document.byline = stated(row->author);
    document.title = stated(row->title);
    document.language = row->language;
    if (const QString work = stated(row->work); !work.isEmpty()) {
        document.fields["work"] = work;
    }
    cutMatches(document, linePattern(row->notTheText));
    return true;
}

QString conventionalEncoding(const QByteArray& bytes) {
    const auto* const row = std::ranges::find_if(conventions, [&](const Convention& convention) {
        return convention.encoding != nullptr && bearsMark(bytes, convention.encodedMark);
    });
    return row != conventions.end() ? row->encoding : QString();
}

} // namespace stylomap
