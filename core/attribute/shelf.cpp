#include "core/attribute/shelf.h"

#include "core/text/written.h"

#include <map>

namespace stylomap {
namespace {

/// The ridge's time grows with the cube of this.
constexpr int mostExamples = 2500;
constexpr qint64 longestPiece = 1500;
constexpr qint64 shortestBook = 150;

void addToBook(Unit& book, const Unit& unit) {
    book.parts.insert(book.parts.end(), unit.parts.begin(), unit.parts.end());
    book.words += unit.words;
}

Roster inBooks(const Roster& texts) {
    std::vector<Units> works(texts.classes.size());
    std::map<std::pair<int, QString>, int> places;
    for (int text = 0; text < countOf(texts.units); ++text) {
        Units& own = works[texts.classOf[text]];
        const auto [place, isNew] =
            places.try_emplace({texts.classOf[text], texts.members[text].work}, countOf(own));
        isNew ? own.push_back(texts.units[text]) : addToBook(own[place->second], texts.units[text]);
    }
    Roster books{{}, texts.classes, {}, {}};
    for (int author = 0; author < countOf(works); ++author) {
        Units& own = works[author];
        const qint64 words = std::transform_reduce(own.begin(), own.end(), qint64{0}, std::plus(),
                                                   [](const Unit& work) { return work.words; });
        const auto room =
            std::max<qint64>(std::min<qint64>(words / shortestBook, mostExamples / countOf(works)), 2);
        for (int work = 0; work < countOf(own); ++work) {
            if (work >= room) {
                addToBook(own[work % room], own[work]);
            }
        }
        own.resize(std::min<size_t>(own.size(), room));
        for (const Unit& book : own) {
            books.units.push_back(book);
            books.members.push_back({book.name, book.work, book.work, author});
            books.classOf.push_back(author);
        }
    }
    return books;
}

} // namespace

Shelf::Shelf(const Inquiry& inquiry, const Job& job)
    : m_corpus(inquiry.corpus),
      m_known(inquiry.method() == Method::Ridge ? inBooks(inquiry.known) : inquiry.known),
      m_units(m_known.units) {
    m_units.insert(m_units.end(), inquiry.disputed.begin(), inquiry.disputed.end());
    if (!inquiry.hasTexts()) {
        return;
    }
    if (inquiry.method() == Method::Profile) {
        m_layers = layersOf(inquiry.corpus, m_units, inquiry.question.features, inquiry.question.filter, job);
        return;
    }
    m_layers = layersOf(inquiry.corpus, m_units, {}, job);
    std::vector<double> lengths;
    lengths.reserve(m_known.units.size());
    for (int text = 0; text < countOf(m_known.units); ++text) {
        lengths.push_back(static_cast<double>(whole(text).words));
    }
    m_pieceWords = std::clamp(static_cast<qint64>(medianOf(lengths)), shortestBook, longestPiece);
    if (inquiry.question.filter.punctuation) {
        m_written.resize(m_units.size());
        job.forEach(countOf(m_units),
                    [&](int text, int) { m_written[text] = asWritten(inquiry.corpus, m_units[text]); });
    }
}

Passage Shelf::whole(int text) const {
    return {text, 0, m_layers.empty() ? m_units[text].words : std::ssize(m_layers[text]->items)};
}

std::string Shelf::textOf(const Passage& passage) const {
    if (!m_written.empty()) {
        return withoutLayout(m_written[passage.text].bytes(passage.first, passage.first + passage.words));
    }
    const Layer& layer = *m_layers[passage.text];
    std::string text = " ";
    for (const uint32_t word : std::span(layer.items).subspan(passage.first, passage.words)) {
        text.append(layer.vocabulary[word]) += ' ';
    }
    return text;
}

std::vector<Passage> Shelf::piecesOf(const Passage& passage, int most) const {
    const qint64 parts = std::max<qint64>((passage.words + (m_pieceWords / 2)) / m_pieceWords, 1);
    const qint64 taken = std::min<qint64>(parts, most);
    // Neighbours are alike, so a trial that stands for one stretch of text needs pieces that are neighbours.
    const qint64 run = std::clamp<qint64>(taken / 4, 1, 2);
    const qint64 runs = (taken + run - 1) / run;
    std::vector<Passage> pieces;
    for (qint64 piece = 0; piece < taken; ++piece) {
        const qint64 part = piece + ((parts - taken) * ((2 * (piece / run)) + 1) / (2 * runs));
        const qint64 start = part * passage.words / parts;
        pieces.push_back({passage.text, passage.first + start, ((part + 1) * passage.words / parts) - start});
    }
    return pieces;
}

std::vector<std::vector<Passage>> Shelf::examples() const {
    constexpr int usualPerBook = 20;
    constexpr int usualInAll = 700;
    const int books = countOf(m_known.units);
    std::vector<int> booksOf(m_known.classes.size());
    for (const int author : m_known.classOf) {
        ++booksOf[author];
    }
    std::vector<std::vector<Passage>> pieces;
    for (int book = 0; book < books; ++book) {
        // An author with fewer works gives more of each, and so is at less of a disadvantage.
        const int shares = countOf(booksOf) * booksOf[m_known.classOf[book]];
        pieces.push_back(piecesOf(whole(book), std::min(std::max(usualPerBook, usualInAll / shares),
                                                        std::max(mostExamples / shares, 1))));
    }
    return pieces;
}

} // namespace stylomap
