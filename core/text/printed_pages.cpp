#include "core/text/printed_pages.h"

#include "core/base/numbers.h"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <set>

namespace stylomap {
namespace {

BodyType bodyTypeOf(const std::vector<PrintedPage>& pages) {
    std::map<double, qsizetype> lettersBySize;
    qsizetype letters = 0;
    std::vector<double> steps;
    for (const PrintedPage& page : pages) {
        const PrintedLine* above = nullptr;
        for (const PrintedLine& line : page.lines) {
            lettersBySize[line.size] += line.text.size();
            letters += line.text.size();
            if (above != nullptr && line.middle > above->middle + (line.size / 2)) {
                steps.push_back(line.middle - above->middle);
            }
            above = &line;
        }
    }
    BodyType body{0, medianOf(steps)};
    qsizetype smaller = 0;
    for (auto size = lettersBySize.begin(); size != lettersBySize.end() && 2 * smaller <= letters; ++size) {
        body.size = size->first;
        smaller += size->second;
    }
    return body;
}

bool startsParagraph(const PrintedLine& above, const PrintedLine& line, const BodyType& body) {
    const bool indented = line.left > above.left + (0.7 * body.size) && line.middle > above.middle &&
                          !above.text.back().isLetter() && above.text.back() != '-';
    return indented || line.middle - above.middle > 1.4 * std::max(body.pitch, 1.2 * line.size) ||
           body.isHeading(line) != body.isHeading(above);
}

/// A large initial stands beside several lines, and belongs to the first. Whether it is a word of its own, as
/// "A" may be, is the same question as for a word that is broken at a line's end.
void joinInitials(PrintedPage& page, const BodyType& body) {
    static const QRegularExpression initial(R"(^\p{P}?\p{Lu}$)");
    constexpr int mostInitials = 20;
    int initials = 0;
    for (PrintedLine& letter : page.lines) {
        if (!body.isHeading(letter) || !letter.text.contains(initial) || ++initials > mostInitials) {
            continue;
        }
        PrintedLine* first = nullptr;
        for (PrintedLine& line : page.lines) {
            if (!body.isHeading(line) && std::abs(line.left - letter.right) < 1.5 * body.size &&
                std::abs(line.middle - letter.middle) < 0.6 * letter.size &&
                (first == nullptr || line.middle < first->middle)) {
                first = &line;
            }
        }
        if (first != nullptr) {
            first->text.prepend(std::exchange(letter.text, {}) + "-\n");
        }
    }
    std::erase_if(page.lines, [](const PrintedLine& line) { return line.text.isEmpty(); });
}

/// Until now their level was their type's size.
void rankHeadings(std::vector<Heading>& headings) {
    std::set<int, std::greater<>> sizes;
    for (const Heading& heading : headings) {
        sizes.insert(heading.level);
    }
    for (Heading& heading : headings) {
        heading.level = static_cast<int>(std::distance(sizes.begin(), sizes.find(heading.level))) + 1;
    }
}

void addPrintedLine(Document& document, const PrintedLine& line, const PrintedLine* above,
                    const BodyType& body) {
    QByteArray& text = document.text;
    if (above != nullptr && startsParagraph(*above, line, body)) {
        text += '\n';
    }
    const qsizetype start = text.size();
    text += line.text.toUtf8();
    if (body.isHeading(line)) {
        const auto size = static_cast<int>(std::lround(std::min(line.size, 1000.0)));
        std::vector<Heading>& headings = document.headings;
        if (headings.empty() || headings.back().end + 1 != start || headings.back().level != size) {
            headings.push_back({start, start, size});
        }
        headings.back().end = text.size();
    }
    text += '\n';
}

} // namespace

Document textOfPages(std::vector<PrintedPage> pages) {
    const BodyType body = bodyTypeOf(pages);
    for (PrintedPage& page : pages) {
        joinInitials(page, body);
    }
    markPageFurniture(pages, body);
    Document document;
    document.hasPrintedLines = true;
    for (const PrintedPage& page : pages) {
        const PrintedLine* above = nullptr;
        for (const PrintedLine& line : page.lines) {
            if (line.counts) {
                addPrintedLine(document, line, std::exchange(above, &line), body);
            } else {
                document.dropped.push_back({document.text.size(), line.text.toUtf8() + '\n'});
            }
        }
        document.text += '\f';
    }
    rankHeadings(document.headings);
    return document;
}

} // namespace stylomap
