// Running heads are told from text by three things: they are a page's outermost line, they recur on the pages
// around with only the number changed, and most lines at that height do so.
#include "core/base/numbers.h"
#include "core/text/numerals.h"
#include "core/text/printed_pages.h"

#include <QRegularExpression>

#include <cmath>
#include <span>

namespace stylomap {
namespace {

/// The lines of a page that are nearest to its top, or to its foot.
struct OuterRow {
    int page = 0;
    std::vector<PrintedLine*> lines{};
    double depth = 0;           ///< from the edge
    double gap = 0;             ///< to the next line inwards
    QString letters{};          ///< without its numbers
    std::vector<int> numbers{}; ///< at its ends, where a page's would stand
    bool isNumberAlone = false;
    bool recurs = false;
};

void readWordsOfRow(OuterRow& row) {
    std::ranges::sort(row.lines, {}, &PrintedLine::left);
    QString text;
    for (const PrintedLine* line : row.lines) {
        text += line->text + ' ';
    }
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    static const QRegularExpression noLetter(R"(\P{L})");
    const QStringList words = text.split(between, Qt::SkipEmptyParts);
    for (qsizetype at = 0; at < words.size(); ++at) {
        const int number = at == 0 || at + 1 == words.size() ? valueOfNumeral(words[at]) : 0;
        if (number > 0) {
            row.numbers.push_back(number);
        } else {
            row.letters += words[at].toLower().remove(noLetter);
        }
    }
    static const QRegularExpression alone(
        R"(^\W*(?:(?i:page|p|seite|стор)\W*)?(\d{1,4}|[ivxl]{2,7})(\W*(of|von|sur|de|/)\W*\d+)?\W*$)",
        QRegularExpression::UseUnicodePropertiesOption);
    row.isNumberAlone = text.contains(alone);
}

OuterRow outerRowOf(PrintedPage& page, bool atTop, const BodyType& body) {
    const auto depthOf = [&](const PrintedLine& line) {
        return atTop ? line.middle : page.height - line.middle;
    };
    OuterRow row{.depth = page.height, .gap = page.height};
    for (const PrintedLine& line : page.lines) {
        row.depth = line.counts ? std::min(row.depth, depthOf(line)) : row.depth;
    }
    for (PrintedLine& line : page.lines) {
        if (line.counts && depthOf(line) <= row.depth + (body.size / 2)) {
            row.lines.push_back(&line);
        } else if (line.counts) {
            row.gap = std::min(row.gap, depthOf(line) - row.depth);
        }
    }
    readWordsOfRow(row);
    return row;
}

bool repeatsRow(const OuterRow& row, const OuterRow& later) {
    const auto goesOn = [&](int number) {
        return positionOf(later.numbers, number + later.page - row.page) >= 0;
    };
    return (!row.letters.isEmpty() && row.letters == later.letters) ||
           std::ranges::any_of(row.numbers, goesOn);
}

void markRecurring(std::vector<OuterRow>& rows, const BodyType& body) {
    constexpr int reach = 4; // heads alternate between left and right pages, and a chapter's first has none
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        for (auto later = row + 1; later != rows.end() && later->page <= row->page + reach; ++later) {
            if (std::abs(row->depth - later->depth) < 1.5 * body.size && repeatsRow(*row, *later)) {
                row->recurs = later->recurs = true;
            }
        }
    }
}

/// `band` is the rows at one height. In a band of running heads, one that never recurs goes too if it stands
/// apart from the text: it is that of a short chapter, or was misread by OCR.
bool dropBand(std::span<const OuterRow> band, const BodyType& body) {
    const bool isFurniture = 2 * std::ranges::count(band, true, &OuterRow::recurs) > std::ssize(band);
    bool dropped = false;
    for (const OuterRow& row : band) {
        if (row.isNumberAlone || (isFurniture && (row.recurs || row.gap > 1.3 * body.pitch))) {
            dropped = true;
            for (PrintedLine* line : row.lines) {
                line->counts = false;
            }
        }
    }
    return dropped;
}

bool peelEdge(std::vector<PrintedPage>& pages, bool atTop, const BodyType& body) {
    std::vector<OuterRow> rows;
    for (int page = 0; page < countOf(pages); ++page) {
        OuterRow row = outerRowOf(pages[page], atTop, body);
        row.page = page;
        if (!std::ranges::all_of(row.lines, [&](const PrintedLine* line) { return body.isHeading(*line); })) {
            rows.push_back(std::move(row));
        }
    }
    markRecurring(rows, body);
    std::ranges::sort(rows, {}, &OuterRow::depth);
    bool dropped = false;
    for (auto first = rows.begin(); first != rows.end();) {
        auto end = first + 1;
        while (end != rows.end() && end->depth - (end - 1)->depth < 0.6 * body.size) {
            ++end;
        }
        dropped |= dropBand({first, end}, body);
        first = end;
    }
    return dropped;
}

/// Smaller type below all of the body, from its first line that starts with a note's mark.
void markFootnotes(PrintedPage& page, const BodyType& body) {
    static const QRegularExpression mark(R"(^[(\[]?[\p{N}*∗†‡§])");
    double bodyEnd = 0;
    for (const PrintedLine& line : page.lines) {
        bodyEnd = line.counts && line.size > 0.92 * body.size ? std::max(bodyEnd, line.middle) : bodyEnd;
    }
    bool inNotes = false;
    for (PrintedLine& line : page.lines) {
        if (line.counts && bodyEnd > 0 && line.middle > bodyEnd + body.size) {
            inNotes = inNotes || line.text.contains(mark);
            line.counts = !inNotes;
        }
    }
}

} // namespace

void markPageFurniture(std::vector<PrintedPage>& pages, const BodyType& body) {
    constexpr int mostRows = 4; // a library's stamp, in two or three lines, below the page number
    for (const bool atTop : {true, false}) {
        for (int row = 0; row < mostRows && peelEdge(pages, atTop, body); ++row) {
        }
    }
    for (PrintedPage& page : pages) {
        markFootnotes(page, body);
    }
}

} // namespace stylomap
