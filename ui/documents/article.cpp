#include "ui/documents/article.h"

#include "core/analyses/analysis.h"
#include "core/report/entries.h"
#include "ui/figures/export.h"
#include "ui/figures/result_figures.h"
#include "ui/state/table_model.h"

#include <QRegularExpression>

namespace stylomap {
namespace {

using Kind = Article::Block::Kind;

/// The columns that say something: at most so many, none that is blank throughout, and no sentence.
std::vector<int> columnsToPrint(const Table& table) {
    constexpr size_t mostColumns = 7;
    std::vector<int> columns = indices(countOf(table.header));
    std::erase_if(columns, [&](int column) {
        return table.header[column] == "reason" ||
               std::ranges::all_of(table.rows, [&](const QVariantList& row) {
                   return cellText(row.value(column), {}).isEmpty();
               });
    });
    columns.resize(std::min(columns.size(), mostColumns));
    return columns;
}

Article::Block tableBlock(const Result& result, const QString& title) {
    constexpr qsizetype mostRows = 40;
    const Table table = tableOf(result);
    const DisplayNames names(result.corpus);
    Article::Block block{Kind::Table, title + '.', Tr::tr("Table")};
    // Zeta has what matters at both ends.
    const bool hasTwoEnds = result.kind() == "zeta" && table.rows.size() > mostRows;
    const QList<QVariantList> rows = hasTwoEnds
                                         ? table.rows.first(mostRows / 2) + table.rows.last(mostRows / 2)
                                         : table.rows.mid(0, mostRows);
    block.rows.resize(rows.size() + 1);
    for (const int column : columnsToPrint(table)) {
        const QString name = table.header[column];
        block.rows[0].append(columnLabel(name));
        block.isNumeric.append(std::ranges::none_of(
            rows, [&](const QVariantList& row) { return row.value(column).typeId() == QMetaType::QString; }));
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const QString text = cellText(rows[row].value(column), name);
            block.rows[row + 1].append(name == "text" ? withoutEmphasis(names.text(text)) : text);
        }
    }
    if (table.rows.size() > rows.size()) {
        block.text += ' ' + Tr::tr("%1 of its %2 rows.").arg(rows.size()).arg(table.rows.size());
    }
    return block;
}

void addParagraphs(Article& article, const QString& words) {
    static const QRegularExpression breaks(R"(\R+)");
    for (const QString& paragraph : words.split(breaks, Qt::SkipEmptyParts)) {
        article.blocks.push_back({Kind::Paragraph, withoutEmphasis(paragraph)});
    }
}

} // namespace

Article articleOf(const ReportBundle& bundle) {
    Article article{bundle.title(), {{Kind::Title, bundle.title()}}};
    int figures = 0;
    int tables = 0;
    for (const ReportEntry& entry : bundle.entries()) {
        const QString title = withoutEmphasis(titleOf(entry));
        article.blocks.push_back({Kind::Heading, title});
        const ResultPtr result = shownResult(bundle.library(), entry);
        addParagraphs(article, result ? entry.note : whyNotShown(entry));
        if (!result) {
            continue;
        }
        const FigurePtr figure = figureOf(result);
        addParagraphs(article, figure->finding);
        article.blocks.push_back({Kind::Figure, captionText(*figure), Tr::tr("Figure"), ++figures, figure});
        if (analysisNamed(result->kind()).tableInDocuments) {
            article.blocks.push_back(tableBlock(*result, title));
            article.blocks.back().number = ++tables;
        }
    }
    const Methods methods = bundle.methods();
    article.blocks.push_back({Kind::Heading, "Methods"});
    addParagraphs(article, methods.paragraphs.join('\n'));
    article.blocks.push_back({Kind::Heading, "References"});
    for (const QString& reference : methods.fullReferences()) {
        article.blocks.push_back({Kind::Reference, reference});
    }
    // XML cannot hold these at all, and no document should.
    static const QRegularExpression controls(R"([\x{0}-\x{1f}\x{fffe}\x{ffff}])");
    article.title.replace(controls, " ");
    for (Article::Block& block : article.blocks) {
        block.text.replace(controls, " ");
        for (QStringList& row : block.rows) {
            row.replaceInStrings(controls, " ");
        }
    }
    return article;
}

} // namespace stylomap
