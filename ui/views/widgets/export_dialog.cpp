#include "ui/views/widgets/export_dialog.h"

#include "ui/figures/export.h"
#include "ui/state/preferences.h"
#include "ui/views/widgets/figure_widget.h"
#include "ui/views/widgets/form_dialog.h"
#include "ui/views/widgets/publishing.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace stylomap {
namespace {

/// The page as it will be printed, as large as there is room for.
class PagePreview : public Figure {
public:
    PagePreview(FigurePtr figure, const PrintOptions& options)
        : m_figure(std::move(figure)), m_options(options) {
        title = Tr::tr("Preview");
    }

    void paint(Canvas& canvas, QRectF area) const override {
        const FigurePage page(*m_figure, m_options);
        const double scale =
            std::min({area.width() / page.size().width(), area.height() / page.size().height(), 2.0});
        canvas.painter.fillRect(area.adjusted(-canvas.em(), -canvas.em(), canvas.em(), canvas.em()),
                                canvas.theme.ground);
        canvas.painter.save();
        canvas.painter.translate(area.center().x() - (scale * page.size().width() / 2), area.top());
        canvas.painter.scale(scale, scale);
        page.paint(canvas.painter);
        canvas.painter.restore();
    }
    [[nodiscard]] bool isSlowToPaint() const override { return m_figure->isSlowToExport(); }

private:
    FigurePtr m_figure;
    PrintOptions m_options;
};

/// After its title, so that one figure is not offered the place of the last.
QString fileNameFor(const Figure& figure) {
    static const QRegularExpression others(R"([^\p{L}\p{M}\p{N}]+)");
    constexpr int mostLetters = 60;
    const QString name = QString(figure.title).replace(others, " ").left(mostLetters).simplified();
    return name.isEmpty() ? "figure" : QString(name).replace(' ', '-');
}

} // namespace

void askToExportFigure(QWidget* parent, const FigurePtr& figure) {
    auto* dialog = new FormDialog(parent, "exportDialog", Tr::tr("Export figure"));
    auto* format = new ChoiceBox;
    format->setEntries({{"pdf", "PDF"}, {"svg", "SVG"}, {"png", "PNG"}});
    auto* size = new ChoiceBox;
    size->setEntries(
        {{QString::number(PrintOptions::twoColumns), Tr::tr("page, %1 mm").arg(PrintOptions::twoColumns)},
         {QString::number(PrintOptions::oneColumn), Tr::tr("one column, %1 mm").arg(PrintOptions::oneColumn)},
         {"own", Tr::tr("another width")},
         {"0", Tr::tr("for a screen or a slide")}});
    QSpinBox* width = numberBox(PrintOptions::narrowest, PrintOptions::widest, PrintOptions::twoColumns);
    QSpinBox* resolution = numberBox(48, 1200, PrintOptions().dotsPerInch);
    auto* colours = new ChoiceBox(colourChoices);
    colours->setCurrentIndex(static_cast<int>(preferences::colours()));
    auto* withCaption = new QCheckBox(Tr::tr("Print the title and the caption in the figure"));
    nameControl(withCaption, "withCaption", withCaption->text());
    withCaption->setChecked(true);
    auto* caption = new QPlainTextEdit(captionText(*figure));
    nameControl(caption, "caption", Tr::tr("Caption"));
    caption->setTabChangesFocus(true);

    const auto options = [=] {
        return PrintOptions{static_cast<Colours>(colours->currentIndex()), resolution->value(),
                            size->key() == "own" ? width->value() : size->key().toDouble(),
                            withCaption->isChecked()};
    };
    auto* preview = new FigureWidget;
    preview->setObjectName("preview");
    preview->setFocusPolicy(Qt::NoFocus);
    preview->setContextMenuPolicy(Qt::PreventContextMenu);
    preview->setMinimumSize(QSize(26, 12) * preview->fontMetrics().height());
    QWidget* widthRow = captioned("width", Tr::tr("Width in millimetres"), width);
    QWidget* resolutionRow = captioned("resolution", Tr::tr("Dots per inch"), resolution);
    QPushButton* copy = button("copyCaption", Tr::tr("Copy the caption"),
                               [caption] { QGuiApplication::clipboard()->setText(caption->toPlainText()); });
    QWidget* choices = stackOf(
        {rowOf({captioned("format", Tr::tr("Format"), format), resolutionRow, nullptr}),
         rowOf({captioned("size", Tr::tr("Width"), size), widthRow, nullptr}),
         captioned("colours", Tr::tr("Colours"), colours), withCaption, caption, rowOf({copy, nullptr})},
        4);
    QWidget* both = rowOf({choices, preview}, 1);
    both->layout()->setSpacing(space::page);
    dialog->addWide(both);
    const auto follow = [=] {
        widthRow->setVisible(size->key() == "own");
        resolutionRow->setVisible(format->key() == "png");
        preview->setFigure(std::make_shared<PagePreview>(figure, options()));
    };
    for (ChoiceBox* box : {format, size, colours}) {
        box->whenChosen(follow);
    }
    QObject::connect(width, &QSpinBox::valueChanged, preview, follow);
    QObject::connect(withCaption, &QCheckBox::toggled, preview, follow);
    follow();
    dialog->resize(parent->window()->size() * 0.92);
    dialog->ask(Tr::tr("Export…"), [=] {
        saveAs(parent, Tr::tr("Export figure"), fileNameFor(*figure) + '.' + format->key(),
               [parent, figure, chosen = options()](const QString& path) {
                   paintForExport(parent, *figure, Tr::tr("Export figure"),
                                  [=](const Job& job) { saveFigure(*figure, path, chosen, job); });
               });
    });
}

} // namespace stylomap
