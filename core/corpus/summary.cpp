#include "core/corpus/summary.h"

#include "core/base/numbers.h"

#include <QLocale>
#include <QSet>

namespace stylomap {

QString sizeOfCorpus(const Units& units) {
    QSet<QString> authors;
    int attributed = 0;
    for (const Unit& unit : units) {
        authors.insert(unit.author());
        attributed += unit.author().isEmpty() ? 0 : 1;
    }
    authors.remove({});
    if (attributed == 0) {
        return Tr::tr("%n text(s) without an author", nullptr, countOf(units));
    }
    const QString known = Tr::tr("%1 by %n author(s)", nullptr, countOf(authors))
                              .arg(Tr::tr("%n text(s)", nullptr, attributed));
    return attributed == countOf(units)
               ? known
               : Tr::tr("%1, and %n without an author", nullptr, countOf(units) - attributed).arg(known);
}

QString makeupOfCorpus(const Units& units) {
    QSet<QString> works;
    std::vector<double> lengths;
    for (const Unit& unit : units) {
        works.insert(unit.work);
        lengths.push_back(static_cast<double>(unit.words));
    }
    QString line = Tr::tr("%n work(s).", nullptr, countOf(works));
    if (!lengths.empty() && std::ranges::max(lengths) > 0) {
        const auto whole = [](double words) { return QLocale().toString(qRound64(words)); };
        line += ' ' + Tr::tr("From %1 to %2 words; the median is %3.")
                          .arg(whole(std::ranges::min(lengths)), whole(std::ranges::max(lengths)),
                               whole(medianOf(lengths)));
    }
    return line;
}

} // namespace stylomap
