#pragma once

// A report as a document, whatever the format: numbered figures and tables, methods and references.

#include "core/report/bundle.h"
#include "ui/figures/figure.h"

namespace stylomap {

struct Article {
    struct Block {
        enum class Kind : uint8_t { Title, Heading, Paragraph, Figure, Table, Reference };

        Kind kind;
        QString text;    ///< of a figure or a table, its caption
        QString label{}; ///< "Figure" or "Table"
        int number = 0;
        FigurePtr figure{};
        QList<QStringList> rows{}; ///< the headings first
        QList<bool> isNumeric{};

        /// As in "Figure 2."
        [[nodiscard]] QString lead() const { return label + ' ' + QString::number(number) + '.'; }
    };

    QString title;
    std::vector<Block> blocks;
};

Article articleOf(const ReportBundle& bundle);

// Each has a file in this folder.
QByteArray articleAsHtml(const Article& article, Colours colours, const Job& job);
QByteArray articleAsPdf(const Article& article, Colours colours, const Job& job);
QByteArray articleAsOdt(const Article& article, Colours colours, const Job& job);

} // namespace stylomap
