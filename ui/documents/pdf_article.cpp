// A4 pages, with the figures as vectors.

#include "ui/documents/article.h"
#include "ui/figures/export.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextLayout>

namespace stylomap {
namespace {

class PdfPages {
public:
    PdfPages(QPdfWriter& pdf, Colours colours)
        : m_pdf(pdf), m_painter(&pdf), m_canvas(m_painter, Theme::forPrint(colours)) {
        numberPage();
    }

    void add(const Article::Block& block, std::span<const Article::Block> following) {
        using enum Article::Block::Kind;
        switch (block.kind) {
        case Title:
            write(block.text, {1.7, {}, true}, 1);
            break;
        case Heading:
            m_y += m_y > m_area.top() ? m_canvas.em() : 0;
            makeRoom((4 * m_canvas.em()) + roomToFigureIn(following));
            write(block.text, {1.15, {}, true}, 0.4);
            break;
        case Figure:
            addFigure(block);
            break;
        case Table:
            addTable(block);
            break;
        default:
            write(block.text, body, 0.6, block.kind == Reference ? 2 * m_canvas.em() : 0);
        }
    }

private:
    static constexpr double widthInMillimetres = 170;
    static constexpr TextStyle body{0.95};
    static constexpr TextStyle small{0.8};

    void numberPage() {
        m_canvas.text({m_area.left(), m_area.bottom() + m_canvas.em(), m_area.width(), 2 * m_canvas.em()},
                      Qt::AlignHCenter, QString::number(++m_page), small);
    }

    /// Returns whether that took a new page.
    bool makeRoom(double height) {
        if (m_y + height <= m_area.bottom() || m_y <= m_area.top()) {
            return false;
        }
        m_pdf.newPage();
        m_y = m_area.top();
        numberPage();
        return true;
    }

    /// A paragraph, which may run on to the next page. Its first `lead` letters are bold.
    void write(const QString& words, const TextStyle& style, double emsAfter, double hanging = 0,
               int lead = 0) {
        QTextLayout layout(words, m_canvas.theme.fontAt(style.scale, style.bold), &m_pdf);
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        QTextCharFormat bold;
        bold.setFontWeight(QFont::DemiBold);
        layout.setFormats({{0, lead, bold}});
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(m_area.width() - (line.lineNumber() > 0 ? hanging : 0));
        }
        layout.endLayout();
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QTextLine line = layout.lineAt(index);
            makeRoom(line.height());
            m_painter.setPen(m_canvas.theme.ink);
            line.draw(&m_painter, {m_area.left() + (index > 0 ? hanging : 0), m_y});
            m_y += std::max(line.height(), 1.4 * layout.font().pixelSize());
        }
        m_y += emsAfter * m_canvas.em();
    }

    void writeCaption(const Article::Block& block, double emsAfter) {
        write(block.lead() + ' ' + block.text, small, emsAfter, 0, countOf(block.lead()));
    }

    [[nodiscard]] FigurePage pageOf(const Article::Block& block) const {
        return {*block.figure,
                {.colours = m_canvas.theme.colours, .millimetres = widthInMillimetres, .withCaption = false}};
    }

    [[nodiscard]] double roomFor(const Article::Block& figure) const {
        return pageOf(figure).size().height() +
               (1.2 * m_canvas.heightOf(figure.lead() + figure.text, m_area.width(), small)) + m_canvas.em();
    }

    /// What a heading keeps on its page: its figure, and the notes before that.
    [[nodiscard]] double roomToFigureIn(std::span<const Article::Block> blocks) const {
        double notes = 0;
        for (const Article::Block& block : blocks) {
            if (block.kind != Article::Block::Kind::Paragraph) {
                return block.kind == Article::Block::Kind::Figure ? notes + roomFor(block)
                                                                  : 2 * m_canvas.em();
            }
            notes += (1.2 * m_canvas.heightOf(block.text, m_area.width(), body)) + m_canvas.em();
        }
        return 2 * m_canvas.em();
    }

    // One that is higher than a page goes on over the next, since smaller type could not be read.
    void addFigure(const Article::Block& block) {
        const FigurePage page = pageOf(block);
        makeRoom(std::min(roomFor(block), m_area.height() - (8 * m_canvas.em())));
        for (double done = 0; done < page.size().height();) {
            makeRoom(std::min(page.size().height() - done, 4 * m_canvas.em()));
            const double part = std::min(page.size().height() - done, m_area.bottom() - m_y);
            m_painter.save();
            m_painter.setClipRect(QRectF(m_area.left(), m_y, m_area.width(), part));
            m_painter.translate(m_area.left(), m_y - done);
            page.paint(m_painter);
            m_painter.restore();
            m_y += part;
            done += part;
        }
        m_y += m_canvas.em() / 2;
        writeCaption(block, 1);
    }

    void addTable(const Article::Block& block) {
        const double pitch = 1.2 * m_canvas.em();
        const TextStyle heading{small.scale, {}, true};
        std::vector<double> widths;
        for (qsizetype column = 0; column < block.isNumeric.size(); ++column) {
            QStringList cells;
            std::ranges::transform(block.rows, std::back_inserter(cells),
                                   [&](const QStringList& row) { return row[column]; });
            widths.push_back(std::min(m_canvas.widestOf(cells, heading), m_area.width() / 2) + m_canvas.em());
        }
        const double stretch = m_area.width() / std::accumulate(widths.begin(), widths.end(), 1.0);
        const auto rule = [&] {
            m_canvas.line({m_area.left(), m_y}, {m_area.right(), m_y}, m_canvas.theme.ink, 0.6);
        };
        const auto drawRow = [&](const QStringList& cells, const TextStyle& style) {
            double left = m_area.left();
            for (int column = 0; column < cells.size(); ++column) {
                const double width = widths[column] * stretch;
                m_canvas.text({left + 5, m_y, width - 10, pitch},
                              block.isNumeric[column] ? Qt::AlignRight : Qt::AlignLeft, cells[column], style);
                left += width;
            }
            m_y += pitch;
        };
        makeRoom(7 * pitch);
        writeCaption(block, 0.3);
        for (qsizetype row = 1; row < block.rows.size(); ++row) {
            if (makeRoom(pitch) || row == 1) {
                rule();
                drawRow(block.rows.first(), heading);
                rule();
                m_y += 2;
            }
            drawRow(block.rows[row], small);
        }
        rule();
        m_y += m_canvas.em();
    }

    QPdfWriter& m_pdf;
    QPainter m_painter;
    Canvas m_canvas;
    QRectF m_area{QPointF(20, 20) * printUnitsPerMillimetre,
                  QSizeF(widthInMillimetres, 255) * printUnitsPerMillimetre};
    double m_y = m_area.top();
    int m_page = 0;
};

} // namespace

QByteArray articleAsPdf(const Article& article, Colours colours, const Job& job) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Stylomap " STYLOMAP_VERSION);
        pdf.setTitle(article.title);
        pdf.setResolution(static_cast<int>(printUnitsPerInch));
        pdf.setPageSize(QPageSize(QPageSize::A4));
        pdf.setPageMargins({});
        PdfPages pages(pdf, colours);
        for (size_t index = 0; index < article.blocks.size(); ++index) {
            job.throwIfCancelled();
            pages.add(article.blocks[index], std::span(article.blocks).subspan(index + 1));
        }
    }
    return buffer.data();
}

} // namespace stylomap
