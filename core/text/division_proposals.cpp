#include "core/text/division_proposals.h"

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/text/divisions.h"
#include "core/text/numerals.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace stylomap {
namespace {

// How well each kind of sign speaks for a new text. A numbered series rises by up to 2 as its numbers count
// up.
constexpr double byOpeningWord = 0.5;
constexpr double byCapitals = 1;
constexpr double byGap = 1.2;
constexpr double byNumber = 1.3;
constexpr double bySeparator = 1.5;
constexpr double byLevel = 2.5;
constexpr double byType = 3.5;

struct Sign {
    QString description;
    double weight = 0;
    int count = 0;
    int lastNumber = 0;
    int countingUp = 0;

    [[nodiscard]] double score() const { return weight + (2.0 * countingUp / count); }
};

class SignTally {
public:
    void add(const Document& document) {
        for (const Heading& heading : document.headings) {
            note(QString("heading:%1").arg(heading.level), byLevel,
                 [&] { return Tr::tr("Headings of level %1").arg(heading.level); });
            if (!heading.type.isEmpty()) {
                static const QStringList ofTexts{"poem",   "letter", "story",   "essay", "sonnet",
                                                 "ode",    "song",   "tale",    "fable", "speech",
                                                 "sermon", "play",   "article", "entry"};
                note("division:" + heading.type,
                     ofTexts.contains(heading.type, Qt::CaseInsensitive) ? byType : byLevel + 0.2,
                     [&] { return Tr::tr("Divisions of the type “%1”").arg(heading.type); });
            }
        }
        // In markup and in print, empty lines are only what blocks and pages leave behind.
        const bool isTyped = document.hasPrintedLines && !document.text.contains('\f');
        const std::vector<TextLine> lines = filledLinesOf(document.text);
        for (size_t index = 0; index < lines.size(); ++index) {
            const auto [start, end, gap] = lines[index];
            if (gap == 0 || end - start > 200) {
                continue;
            }
            const bool standsAlone = index + 1 < lines.size() && lines[index + 1].gap > 0;
            addLine(QString::fromUtf8(document.text.sliced(start, end - start)).simplified(), standsAlone);
            for (int least = 2; isTyped && least <= std::min(gap, 5); ++least) {
                note(QString("gap:%1").arg(least), byGap,
                     [&] { return Tr::tr("Lines after %1 empty ones").arg(least); });
            }
        }
    }

    [[nodiscard]] const std::map<QString, Sign>& byRule() const { return m_signs; }

private:
    void note(const QString& rule, double weight, const std::function<QString()>& describe, int number = 0) {
        Sign& sign = m_signs[rule];
        if (sign.count++ == 0) {
            sign.description = describe();
            sign.weight = weight;
        }
        sign.countingUp += number > 0 && number == sign.lastNumber + 1 ? 1 : 0;
        sign.lastNumber = number;
    }

    void addLine(const QString& line, bool standsAlone) {
        constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
        static const QString numeral = R"((\d{1,4}|[IVXLCDM]+))";
        static const QRegularExpression numbered(R"(^\W*((?:\p{L}+\W+){1,3}?))" + numeral + R"(\b)", unicode);
        static const QRegularExpression numberAlone(R"(^\W*)" + numeral + R"(\W*$)", unicode);
        static const QRegularExpression numberFirst(
            R"(^\s*(?:\p{Lu}{2,}\s+)?)" + numeral + R"([.)]\s+\S.{0,60}$)", unicode);
        static const QRegularExpression separator(R"(^\s*(?:[*=_~#⁂-]\s*){3,200}$)", unicode);
        static const QRegularExpression capitals(R"(^(?=.{0,80}$)(?=.*\p{Lu}{3})\P{Ll}*$)", unicode);
        static const QRegularExpression opening(R"(^(\p{Lu}\p{L}*)\b.{0,60}(?<![?!"”’»])$)", unicode);
        static const QRegularExpression noLetters(R"(\P{L}+)");
        const auto like = [&] { return Tr::tr("Lines like “%1”").arg(line.left(40)); };
        if (const auto match = numbered.match(line); match.hasMatch()) {
            const QString words = match.captured(1).split(noLetters, Qt::SkipEmptyParts).join(R"(\W+)");
            note(R"(alone:^\W*)" + words + R"(\W+)" + numeral + R"(\b)", byNumber, like,
                 valueOfNumeral(match.captured(2)));
        }
        for (const QRegularExpression* pattern : {&numberAlone, &numberFirst}) {
            if (const auto match = pattern->match(line); match.hasMatch()) {
                note("alone:" + pattern->pattern(), byNumber, like, valueOfNumeral(match.captured(1)));
            }
        }
        if (line.contains(separator)) {
            note("alone:" + separator.pattern(), bySeparator, like);
        }
        if (line.contains(capitals)) {
            note("alone:" + capitals.pattern(), byCapitals, [] { return Tr::tr("Lines in capitals"); });
        }
        if (const auto match = opening.match(line); match.hasMatch() && standsAlone) {
            note(R"(alone:^\s*)" + match.captured(1) + R"(\b.{0,60}$)", byOpeningWord, like);
        }
    }

    std::map<QString, Sign> m_signs;
};

struct TriedRule {
    DivisionProposal proposal;
    double score = 0;
    std::vector<qsizetype> starts{};
};

TriedRule tryRule(const Documents& documents, const QString& rule, const Sign& sign) {
    TriedRule tried{{rule, sign.description}};
    qsizetype whole = 0;
    qsizetype covered = 0;
    qsizetype longest = 0;
    int chapters = 0;
    for (const Document& document : documents) {
        for (const Division& division : divisionsOf(document, rule)) {
            tried.starts.push_back(whole + division.start);
            covered += division.end - division.start;
            longest = std::max(longest, division.end - division.start);
            chapters += isChapter(titleOf(document, division), rule) ? 1 : 0;
        }
        whole += document.text.size();
    }
    tried.proposal.texts = countOf(tried.starts);
    // A numbered list somewhere in a book leaves most of it before its first item or after its last.
    tried.score = sign.score() * std::min(1.0, 1.5 * static_cast<double>(covered - longest) /
                                                   static_cast<double>(std::max<qsizetype>(whole, 1)));
    tried.proposal.convincing =
        tried.score >= 2.2 && tried.proposal.texts >= 3 && 2 * chapters < tried.proposal.texts;
    return tried;
}

} // namespace

std::vector<DivisionProposal> proposeDivisions(const Documents& documents) {
    SignTally tally;
    for (const Document& document : documents) {
        tally.add(document);
    }
    std::vector<std::pair<QString, Sign>> signs(tally.byRule().begin(), tally.byRule().end());
    std::erase_if(signs, [](const auto& each) {
        // "When I" and "As I" are no series.
        const Sign& sign = each.second;
        return sign.count < 2 || (sign.weight == byNumber && 2 * sign.countingUp < sign.count);
    });
    std::ranges::stable_sort(
        signs, {}, [](const auto& sign) { return -sign.second.score() * std::log(sign.second.count); });
    signs.resize(std::min<size_t>(signs.size(), 20));

    std::vector<TriedRule> rules;
    rules.reserve(signs.size());
    for (const auto& [rule, sign] : signs) {
        rules.push_back(tryRule(documents, rule, sign));
    }
    std::erase_if(rules, [](const TriedRule& tried) { return tried.score < 0.3; });
    std::ranges::stable_sort(rules, {}, [](const TriedRule& tried) {
        return std::pair(-std::round(4 * tried.score), -tried.proposal.texts);
    });
    std::vector<DivisionProposal> proposals;
    for (auto tried = rules.begin(); tried != rules.end() && proposals.size() < 8; ++tried) {
        if (tried->proposal.texts >= 2 &&
            std::ranges::find(rules.begin(), tried, tried->starts, &TriedRule::starts) == tried) {
            proposals.push_back(tried->proposal);
        }
    }
    return proposals;
}

} // namespace stylomap
