#include "core/text/divisions.h"

#include "core/base/archives.h"
#include "core/base/error.h"
#include "core/text/cuts.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace stylomap {
namespace {

constexpr qsizetype longestHeading = 200; // in bytes

std::string_view bytesBetween(const Document& document, qsizetype start, qsizetype end) {
    return {document.text.constData() + start, static_cast<size_t>(end - start)};
}

QString stringBetween(const Document& document, qsizetype start, qsizetype end) {
    return QString::fromUtf8(document.text.constData() + start, end - start);
}

/// Each runs to the next heading that is not inside it.
std::vector<Division> divisionsAtHeadings(const Document& document,
                                          const std::function<bool(const Heading&)>& starts) {
    std::vector<Division> divisions;
    int openLevel = 0;
    for (const Heading& heading : document.headings) {
        if ((openLevel > 0 && heading.level > openLevel) ||
            (!divisions.empty() && heading.start < divisions.back().body)) {
            continue;
        }
        if (openLevel > 0) {
            divisions.back().end = heading.start;
        }
        openLevel = starts(heading) ? heading.level : 0;
        if (openLevel > 0) {
            divisions.push_back({heading.start, heading.end, document.text.size()});
        }
    }
    return divisions;
}

std::vector<Division> divisionsAtLines(const Document& document, int gap, const QString& pattern) {
    const QRegularExpression matcher(pattern, QRegularExpression::UseUnicodePropertiesOption);
    if (!matcher.isValid()) {
        throw Error(Tr::tr("“%1” is not a regular expression: %2.").arg(pattern, matcher.errorString()));
    }
    const auto textOf = [&](const TextLine& line) {
        return stringBetween(document, line.start, line.end).normalized(QString::NormalizationForm_C);
    };
    std::vector<Division> divisions;
    const std::vector<TextLine> lines = filledLinesOf(document.text);
    for (const TextLine& line : lines) {
        if (line.gap < gap) {
            continue;
        }
        const QString text = textOf(line);
        const TextLine* next = &line != &lines.back() ? &line + 1 : nullptr;
        const bool mayOpenList = gap > 0 && !pattern.isEmpty() && next != nullptr && next->gap == 0;
        if (!text.contains(matcher) || (mayOpenList && textOf(*next).contains(matcher))) {
            continue;
        }
        static const QRegularExpression named(R"([\p{L}\p{N}])");
        if (divisions.empty() &&
            !text.contains(named)) { // a row of stars stands between texts, not before each
            divisions.push_back({});
        }
        if (!divisions.empty()) {
            divisions.back().end = line.start;
        }
        // A whole paragraph is no heading, whatever it starts with.
        const bool isHeading = line.end - line.start <= longestHeading;
        divisions.push_back({line.start, isHeading ? line.end : line.start, document.text.size()});
    }
    return divisions;
}

/// The piece of the document, with the dropped parts that stand in it.
Document pieceOf(const Document& document, qsizetype start, qsizetype end) {
    Document piece{document.text.sliced(start, end - start)};
    const auto last = end == document.text.size()
                          ? document.dropped.end()
                          : std::ranges::lower_bound(document.dropped, end, {}, &Dropped::at);
    for (auto part = std::ranges::lower_bound(document.dropped, start, {}, &Dropped::at); part < last;
         ++part) {
        piece.dropped.push_back({part->at - start, part->text});
    }
    return piece;
}

/// Those of the people whom the line names, if it holds nothing else.
QStringList signatories(const QString& line, const QStringList& people) {
    static const QRegularExpression between(R"(\P{L}+)");
    const QStringList words = line.toLower().split(between, Qt::SkipEmptyParts);
    QStringList allowed{"by", "and", "or", "with", "von", "und", "par", "et"};
    QStringList named;
    for (const QString& person : people) {
        const QStringList names = person.toLower().section(',', 0, 0).split(between, Qt::SkipEmptyParts);
        if (!names.isEmpty() && words.contains(names.last())) {
            named.append(person);
            allowed += person.toLower().split(between);
        }
    }
    return std::ranges::all_of(words, [&](const QString& word) { return allowed.contains(word); })
               ? named
               : QStringList();
}

/// In a collection by several, a line near a text's start may say whose it is. Counted, it would give them
/// away.
void readSignature(Document& text) {
    QString& authors = text.author.isEmpty() ? text.byline : text.author;
    const QStringList people = peopleIn(authors);
    if (people.size() < 2) {
        return;
    }
    constexpr qsizetype reach = 600;
    for (const TextLine& line : filledLinesOf(text.text.left(reach))) {
        const QStringList named = signatories(stringBetween(text, line.start, line.end), people);
        if (line.gap > 0 && line.end < reach && !named.isEmpty()) {
            authors = named.join("; ");
            cut(text, {{line.start, line.end}});
            return;
        }
    }
}

} // namespace

std::vector<TextLine> filledLinesOf(const QByteArray& text) {
    constexpr int wide = 1000;
    std::vector<TextLine> lines;
    const std::string_view bytes(text.constData(), text.size());
    int gap = wide;
    for (size_t start = 0; start < bytes.size();) {
        const size_t end =
            std::find_if(bytes.begin() + start, bytes.end(),
                         [](char byte) { return byte == '\n' || byte == '\r' || byte == '\f'; }) -
            bytes.begin();
        if (bytes.substr(start, end - start).find_first_not_of(" \t") != std::string_view::npos) {
            lines.push_back(
                {static_cast<qsizetype>(start), static_cast<qsizetype>(end), std::exchange(gap, 0)});
        } else {
            ++gap;
        }
        gap = bytes.substr(end).starts_with('\f') ? wide : gap;
        start = end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return lines;
}

QString ruleForOpening(const QString& words) {
    if (words.trimmed().isEmpty()) {
        return {};
    }
    QStringList escaped = words.simplified().normalized(QString::NormalizationForm_C).split(' ');
    std::ranges::transform(escaped, escaped.begin(),
                           [](const QString& word) { return QRegularExpression::escape(word); });
    return "^\\s*" + escaped.join("\\s+") + (words.trimmed().back().isLetter() ? "\\b" : "");
}

std::vector<Division> divisionsOf(const Document& document, const QString& rule) {
    const QString kind = rule.contains(':') ? rule.section(':', 0, 0) : QString();
    const QString value = rule.section(':', 1);
    if ((kind == "gap" || kind == "heading") && value.toInt() < 1) {
        throw Error(Tr::tr("“%1” is not a whole number for %2.").arg(value, kind));
    }
    std::vector<Division> divisions =
        kind == "division"
            ? divisionsAtHeadings(document, [&](const Heading& heading) { return heading.type == value; })
        : kind == "heading"
            ? divisionsAtHeadings(document,
                                  [&](const Heading& heading) { return heading.level == value.toInt(); })
        : kind == "gap"   ? divisionsAtLines(document, value.toInt(), {})
        : kind == "alone" ? divisionsAtLines(document, 1, value)
                          : divisionsAtLines(document, 0, rule);
    // The lines of a table of contents have no words after them, but for the last, which has a few.
    QHash<QString, qsizetype> lastByTitle;
    for (const Division& division : divisions) {
        lastByTitle[titleOf(document, division)] = division.start;
    }
    bool inContents = false;
    std::vector<Division> texts;
    for (const Division& division : divisions) {
        const bool isEmpty = !holdsLetter(bytesBetween(document, division.body, division.end));
        if (!isEmpty && !(inContents && lastByTitle[titleOf(document, division)] != division.start &&
                          division.end - division.body < longestHeading)) {
            texts.push_back(division);
        }
        inContents = isEmpty;
    }
    return texts;
}

QString titleOf(const Document& document, const Division& division) {
    static const QRegularExpression named(R"([\p{L}\p{N}])");
    if (const QString heading = stringBetween(document, division.start, division.body);
        heading.contains(named)) {
        return heading.simplified().normalized(QString::NormalizationForm_C);
    }
    const QString opening =
        stringBetween(document, division.body, std::min(division.body + 1000, division.end));
    return opening.simplified().section(' ', 0, 5).left(60).normalized(QString::NormalizationForm_C) + "…";
}

bool isChapter(const QString& title, const QString& rule) {
    static const QRegularExpression chapter(
        R"(^\W*(chap(ter|itre)?|kapitel|cap[ií]t[uo]lo|розділ|глава)\b|\b(kapitel|fejezet)\W*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return rule == "division:chapter" || title.contains(chapter);
}

void refuseTooManyTexts(qint64 texts) {
    if (texts > maxFiles) {
        throw Error(Tr::tr("It holds more than %1 texts, which is the limit.").arg(maxFiles));
    }
}

QString partNumber(size_t number, size_t parts) {
    return QString::number(number).rightJustified(QString::number(parts).size(), '0');
}

Documents divided(Document document, const QString& rule) {
    const std::vector<Division> divisions =
        rule.isEmpty() ? std::vector<Division>() : divisionsOf(document, rule);
    if (divisions.empty()) {
        return {std::move(document)};
    }
    refuseTooManyTexts(std::ssize(divisions));
    Document shared = document;
    shared.text.clear();
    shared.headings = {};
    shared.dropped = {};
    shared.annotation = {}; // it is of the whole, and cannot be cut at the same places
    shared.isDivision = true;
    const QString prefix = document.part.isEmpty() ? QString() : document.part + '.';
    Documents texts;
    Document rest = shared;
    qsizetype done = 0;
    for (const Division& division : divisions) {
        const qsizetype end = &division == &divisions.back() ? document.text.size() : division.end;
        Document& text = texts.emplace_back(shared);
        append(text, pieceOf(document, done, end));
        std::vector<Cut> cuts{{0, division.body - done}, {division.end - done, end - done}};
        std::erase_if(cuts, [](const Cut& piece) { return piece.start == piece.end; });
        cut(text, cuts);
        rest.text.append(bytesBetween(document, done, division.start))
            .append(bytesBetween(document, division.end, end));
        text.title = titleOf(document, division);
        text.part = prefix + partNumber(texts.size(), divisions.size());
        readSignature(text);
        text.isChapter = isChapter(text.title, rule);
        done = end;
    }
    constexpr size_t titlePageWords = 100;
    if (wordsOf(rest.text)->items.size() > titlePageWords) {
        rest.part = prefix + "rest";
        rest.fields["excluded"] = "yes";
        texts.push_back(std::move(rest));
    }
    return texts;
}

} // namespace stylomap
