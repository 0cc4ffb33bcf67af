#include "ui/figures/word_figures.h"

#include "core/store/provenance.h"
#include "ui/figures/bars.h"

namespace stylomap {

std::shared_ptr<Figure> wordBars(const WordUse& use, const CorpusRecord& corpus, bool byText) {
    const DisplayNames names(corpus);
    const Table& table = byText ? use.byText : use.byAuthor;
    auto figure = std::make_shared<Bars>();
    QStringList sources;
    figure->high = 0.01;
    for (const QVariantList& row : table.rows) {
        const QString name = row.first().toString();
        const QVariant& count = row[row.size() - 2];
        figure->bars.push_back({byText ? names.text(name) : names.author(name),
                                {row.last().toDouble()},
                                count.isNull() ? QString() : tickLabel(count.toDouble()) + u'×',
                                blank,
                                names.colourOf(row[byText ? 1 : 0].toString())});
        figure->high = std::max(figure->high, row.last().toDouble());
        sources.append((byText ? names.source(name) : name) + '\n' + decimal(row.last().toDouble()));
    }
    figure->axisTitle = Tr::tr("“%1” in every 10,000").arg(use.feature);
    figure->title = corpusTitle(corpus) + ": " + figure->axisTitle;
    figure->finding = findingOf(use, corpus);
    figure->describe = [sources](int spot) { return sources[spot]; };
    figure->table = [table] { return table; };
    return figure;
}

} // namespace stylomap
