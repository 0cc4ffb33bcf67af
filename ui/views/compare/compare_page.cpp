#include "ui/views/compare/compare_page.h"

#include "core/store/bundled.h"
#include "core/store/provenance.h"
#include "ui/figures/gallery.h"

#include <QMenu>

namespace stylomap {

ComparePage::ComparePage(Shell& shell)
    : Page(shell), m_panels{new Panel(shell, 0, this), new Panel(shell, 1, this)} {
    m_tools = makeTools();
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    layout->setVerticalSpacing(4);
    for (int side = 0; side < 2; ++side) {
        const std::array<QWidget*, 3> parts{m_panels[side]->selectors(), m_panels[side]->body(),
                                            m_panels[side]->footer()};
        for (int row = 0; row < countOf(parts); ++row) {
            layout->addWidget(parts[row], row, side, row == 0 ? Qt::AlignTop : Qt::Alignment());
        }
        layout->setColumnStretch(side, 1);
        connect(m_panels[side], &Panel::sourceChanged, this, &ComparePage::showComparison);
        connect(m_panels[side], &Panel::cellActivated, this, [this, side] { showDetails(side); });
        connect(&shell.comparison, &Comparison::markChanged, m_panels[side], &Panel::showMark);
    }
    layout->addWidget(m_difference, 1, 0, 1, 2);
    layout->addWidget(m_caption, 3, 0, 1, 2);
    layout->addWidget(m_tools, 4, 0, 1, 2);
    layout->setRowStretch(1, 1);
    m_caption->setObjectName("caption");

    connect(m_difference->widget(), &FigureWidget::pointedAt, this,
            [this](int spot) { this->shell().comparison.mark(0, m_differenceHeatmap->addressOf(spot)); });
    connect(m_difference->widget(), &FigureWidget::activated, this, [this] { showDetails(0); });
    for (const FigureWidget* figure : findChildren<FigureWidget*>()) {
        connect(figure, &FigureWidget::chosen, &shell.comparison, &Comparison::pinMark);
        connect(figure, &FigureWidget::pointerLeft, &shell.comparison, &Comparison::returnToPin);
    }
    // Not only while it shows: a computation that no longer fits has to stop.
    connect(&shell.comparison, &Comparison::changed, this, &ComparePage::refresh);
    connect(&shell.session, &Session::changed, this, &ComparePage::refresh);
}

QWidget* ComparePage::makeTools() {
    auto* links = new QMenu(m_link);
    for (const Choice& choice : linkChoices) {
        QAction* action = links->addAction(choice.labelText(), this, [this, name = choice.name](bool linked) {
            shell().comparison.setLinked(name, linked);
        });
        action->setObjectName(QString("link-") + choice.name);
        action->setCheckable(true);
    }
    m_link->setMenu(links);
    nameControl(m_link, "link", Tr::tr("Link"),
                Tr::tr("A linked selector changes in both panels at once, and is shown in italics."));
    nameControl(m_showDifference, "difference", m_showDifference->text(),
                Tr::tr("Shows left minus right, and where that difference is real."));
    m_score->whenChosen(
        [this] { change([this](View& view) { view.score = static_cast<Score>(m_score->currentIndex()); }); });
    connect(m_showDifference, &QCheckBox::clicked, this,
            [this](bool on) { change([on](View& view) { view.difference = on; }); });
    return flowOf({labelled("score", Tr::tr("Colour shows"), m_score,
                            scoreChoices[0].helpText() + '\n' + scoreChoices[1].helpText()),
                   m_showDifference, m_link,
                   button("swap", Tr::tr("Swap panels"), [this] { shell().comparison.swapPanels(); })});
}

void ComparePage::change(const std::function<void(View&)>& edit) {
    View view = shell().comparison.view();
    edit(view);
    shell().comparison.setView(view);
}

void ComparePage::refresh() {
    const View& view = shell().comparison.view();
    m_score->setCurrentIndex(static_cast<int>(view.score));
    m_score->setEnabled(!view.difference);
    m_showDifference->setChecked(view.difference);
    m_link->setText(view.links.isEmpty() ? Tr::tr("Link")
                                         : Tr::tr("Link") + QString(" (%1)").arg(view.links.size()));
    for (int index = 0; index < countOf(linkChoices); ++index) {
        m_link->menu()->actions().at(index)->setChecked(view.links.contains(linkChoices[index].name));
    }
    for (Panel* panel : m_panels) {
        panel->refresh();
    }
    showComparison();
}

void ComparePage::showComparison() {
    const View& view = shell().comparison.view();
    const std::optional<GridSource>& left = m_panels[0]->source();
    const std::optional<GridSource>& right = m_panels[1]->source();
    const bool computing = m_panels[0]->isComputing() || m_panels[1]->isComputing();
    QStringList caption;
    m_differenceHeatmap.reset();
    if (left && right) {
        caption.append(comparisonCaveat(*left, *right));
        if (view.difference && !computing) {
            m_differenceHeatmap = differenceHeatmap(*left, *right);
            if (!m_differenceHeatmap) {
                caption.append(Tr::tr("The panels have no cell in common, so there is no difference to show. "
                                      "Sizes in words and in characters are never matched."));
            }
        }
    } else {
        caption.append(protocolCaveat(view.panels[0].spec, view.panels[1].spec));
    }
    for (const auto& [source, other] : {std::pair(&left, &right), std::pair(&right, &left)}) {
        if (*source && (*source)->bundled) {
            const bool alone = !*other || !(*other)->bundled;
            caption.append((alone ? (*source)->title() + ": " : QString()) + reconstructionNotice());
        }
    }
    caption.removeDuplicates();
    m_caption->setText(caption.join(' ').trimmed());
    m_caption->setVisible(!m_caption->text().isEmpty());

    m_difference->setFigure(m_differenceHeatmap);
    m_difference->setVisible(m_differenceHeatmap != nullptr);
    if (m_differenceHeatmap) {
        m_difference->widget()->setSpot(m_differenceHeatmap->spotOf(view.marked));
    }
    for (const Panel* panel : m_panels) {
        panel->body()->setVisible(!m_differenceHeatmap);
    }
    if (!m_details.isNull() && !m_details->describes(left, right)) {
        m_details->close();
    }
}

void ComparePage::showDetails(int side) {
    const std::optional<GridSource>& source = m_panels[side]->source();
    const CellAddress address = shell().comparison.view().marked;
    const Cell* cell = source ? source->grid->find(address.row, address.features) : nullptr;
    if (!source || cell == nullptr || !cell->hasValue()) {
        return;
    }
    if (m_details.isNull()) {
        m_details = new DetailsDialog(shell(), this);
    }
    m_details->showCell(*source, m_panels[1 - side]->source(), address);
}

FigurePtr ComparePage::currentFigure() const {
    const std::optional<GridSource>& left = m_panels[0]->source();
    const std::optional<GridSource>& right = m_panels[1]->source();
    if (m_differenceHeatmap) {
        return m_differenceHeatmap;
    }
    if (left && right) {
        return sideBySide(m_panels[0]->figure(), m_panels[1]->figure(), comparisonCaveat(*left, *right));
    }
    return m_panels[left ? 0 : 1]->figure();
}

void ComparePage::setPresenting(bool presenting) {
    m_tools->setVisible(!presenting);
    for (Panel* panel : m_panels) {
        panel->selectors()->setPresenting(presenting);
        panel->showMark();
    }
}

void ComparePage::computeBoth() {
    m_panels[0]->compute();
    if (shell().comparison.panel(0) != shell().comparison.panel(1)) {
        m_panels[1]->compute();
    }
}

void ComparePage::runExperiment(int experiment) {
    // The user's own corpus, if only one of the two can be computed.
    int side = shell().comparison.view().markedSide;
    if (!session().hasTexts(shell().comparison.panel(side).corpusId)) {
        side = session().hasTexts(shell().comparison.panel(1 - side).corpusId) ? 1 - side : side;
    }
    PanelSetting setting = shell().comparison.panel(side);
    setting.spec = withEderExperiment(setting.spec, experiment);
    shell().comparison.setPanel(side, setting);
    m_panels[side]->compute();
}

QString ComparePage::methodsParagraphs() const {
    QStringList paragraphs;
    for (const Panel* panel : m_panels) {
        const std::optional<GridSource>& source = panel->source();
        if (!source || source->corpus.kind == CorpusKind::Results) {
            continue;
        }
        paragraphs.append(
            methodsParagraph(source->corpus, *source->grid,
                             corpusArgumentFor(source->corpus, source->bundled, session().path())));
    }
    paragraphs.removeDuplicates();
    if (paragraphs.isEmpty()) {
        throw Error(Tr::tr("Neither panel shows a result that was computed here."));
    }
    return paragraphs.join('\n');
}

} // namespace stylomap
