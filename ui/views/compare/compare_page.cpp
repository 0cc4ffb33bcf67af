#include "ui/views/compare/compare_page.h"

#include "core/analyses/comparisons.h"
#include "core/analyses/fair_difference.h"
#include "core/experiment/difference.h"
#include "core/settings/typed_settings.h"
#include "core/store/bundled.h"
#include "ui/figures/gallery.h"

#include <QKeyEvent>
#include <QMenu>

namespace stylomap {

ComparePage::ComparePage(Shell& shell)
    : Page(shell), m_panels{new Panel(shell, 0, this), new Panel(shell, 1, this)} {
    m_readout = new Readout([this](Score score) { change([score](View& view) { view.score = score; }); });
    m_lower = new Card({m_readout});
    m_top = rowOf({m_headline, backstage(makeTools())}, 0);
    m_caption->setObjectName("caption");
    QWidget* foot = stackOf({m_lower, m_caption, new ProgressRow(m_equaliser, 300)}, 0);
    foot->layout()->setSpacing(space::tight);
    QVBoxLayout* layout = fillPage(this, {m_top, makePanels(), foot}, 1);
    layout->setContentsMargins(pageMargins - QMargins(0, 0, 0, space::near));

    m_difference->widget()->leaveOutScales();
    connect(m_difference->widget(), &FigureWidget::pointedAt, this,
            [this](int spot) { this->shell().comparison.mark(0, m_differenceHeatmap->addressOf(spot)); });
    connect(m_difference->widget(), &FigureWidget::activated, this, [this] { openDetails(true); });
    connect(&shell.comparison, &Comparison::markChanged, this, &ComparePage::showMark);
    for (const FigureWidget* figure : findChildren<FigureWidget*>()) {
        connect(figure, &FigureWidget::chosen, &shell.comparison, &Comparison::pinMark);
        connect(figure, &FigureWidget::pointerLeft, &shell.comparison, &Comparison::returnToPin);
    }
    shell.banner.listenTo(m_equaliser, this);
    // Not only while it shows: a computation that no longer fits has to stop.
    connect(&shell.comparison, &Comparison::changed, this, &ComparePage::refresh);
    connect(&shell.session, &Session::changed, this, &ComparePage::refresh);
}

QWidget* ComparePage::makePanels() {
    auto* both = new QWidget;
    auto* layout = new QGridLayout(both);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(space::card);
    layout->setVerticalSpacing(0);
    layout->setRowStretch(1, 1);
    for (int side = 0; side < 2; ++side) {
        Panel* panel = m_panels[side];
        const std::array parts{panel->header(), panel->body(), panel->footer()};
        for (int row = 0; row < countOf(parts); ++row) {
            parts[row]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            layout->addWidget(parts[row], row, side);
        }
        layout->setColumnStretch(side, 1);
        connect(panel, &Panel::sourceChanged, this, &ComparePage::showComparison);
        connect(panel, &Panel::cellActivated, this, [this] { openDetails(true); });
        connect(panel->selectors()->fold(), &QPushButton::toggled, m_panels[1 - side]->selectors()->fold(),
                &QPushButton::setChecked);
    }
    QWidget* below = stackOf({m_differenceCard}, 0);
    below->layout()->setContentsMargins(0, space::card * 3 / 4, 0, 0);
    layout->addWidget(below, 1, 0, 1, 2);
    return both;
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
    m_link->setIcon(iconOf(Icon::Link));
    nameControl(m_link, "link", Tr::tr("Link"), Tr::tr("A linked selector changes in both panels at once."));
    m_showDifference->setEntries({{"both", Tr::tr("side by side")},
                                  {"difference", Tr::tr("difference"),
                                   Tr::tr("Shows left minus right, and where that difference is real.")}});
    nameControl(m_showDifference, "arrangement", Tr::tr("Show"));
    m_showDifference->whenChosen(
        [this] { change([this](View& view) { view.difference = m_showDifference->currentIndex() == 1; }); });
    nameControl(m_equalNumbers, "equalNumbers", m_equalNumbers->text(),
                Tr::tr("Fewer candidates, or more works to learn from, make any corpus easier. This takes "
                       "that out of the difference."));
    m_equalNumbers->hide();
    connect(m_equalNumbers, &QCheckBox::clicked, this,
            [this](bool equal) { change([equal](View& view) { view.asIs = !equal; }); });
    return rowOf(
        {m_equalNumbers, m_showDifference, m_link,
         iconButton("swap", Icon::Swap, Tr::tr("Swap panels"), [this] { shell().comparison.swapPanels(); })});
}

void ComparePage::change(const std::function<void(View&)>& edit) {
    View view = shell().comparison.view();
    edit(view);
    shell().comparison.setView(view);
}

void ComparePage::refresh() {
    const View& view = shell().comparison.view();
    m_showDifference->setCurrentIndex(view.difference ? 1 : 0);
    m_link->setText(view.links.isEmpty() ? QString() : QString::number(view.links.size()));
    for (int index = 0; index < countOf(linkChoices); ++index) {
        m_link->menu()->actions().at(index)->setChecked(view.links.contains(linkChoices[index].name));
    }
    for (Panel* panel : m_panels) {
        const QSignalBlocker once(panel); // the comparison follows when both have changed
        panel->refresh();
    }
    showComparison();
}

QString ComparePage::makeDifference(const GridSource& left, const GridSource& right) {
    const FairPair pair = fairPairOf(session().library(), {left.corpus.id, right.corpus.id}, *left.grid,
                                     *right.grid, shell().comparison.view().asIs);
    m_footing = pair.footing;
    if (!pair.missing.empty()) {
        if (positionOf(m_equalising, pair.missing.front()) < 0) {
            m_equalising = pair.missing;
            shell().computeOrAsk(m_equaliser, pair.missing);
        }
        return Tr::tr("The difference shows once both sides are computed at equal numbers.");
    }
    m_subtracted = {left, right};
    for (int side = 0; side < 2 && m_footing.kind == Footing::Kind::Equalised; ++side) {
        m_subtracted[side] = shell().sourceOf({pair.grids[side].corpusId, specOf(pair.grids[side].settings)});
    }
    m_differenceHeatmap =
        differenceHeatmap(m_subtracted[0].value_or(left), m_subtracted[1].value_or(right), m_footing);
    return m_differenceHeatmap
               ? QString()
               : Tr::tr("The panels have no cell in common, so there is no difference to show. "
                        "Sizes in words and in characters are never matched.");
}

void ComparePage::showComparison() {
    const View& view = shell().comparison.view();
    const std::optional<GridSource>& left = m_panels[0]->source();
    const std::optional<GridSource>& right = m_panels[1]->source();
    const bool computing = m_panels[0]->isComputing() || m_panels[1]->isComputing();
    QStringList caption;
    m_differenceHeatmap.reset();
    m_footing = {};
    if (left && right) {
        caption.append(comparisonCaveat(*left, *right));
        if (view.difference && !computing) {
            caption.append(makeDifference(*left, *right));
        }
    } else {
        caption.append(protocolCaveat(view.panels[0].spec, view.panels[1].spec));
    }
    // Before anything is hidden: that moves the pointer or the focus, and so the mark in every heatmap.
    m_difference->setFigure(m_differenceHeatmap);
    if (m_footing.kind != Footing::Kind::Equalised) {
        m_equalising.clear();
        m_equaliser.cancel();
    }
    m_equalNumbers->setVisible(m_footing.kind != Footing::Kind::Even);
    m_equalNumbers->setChecked(!view.asIs);
    for (const auto& [source, other] : {std::pair(&left, &right), std::pair(&right, &left)}) {
        if (*source && (*source)->reconstructed) {
            const bool alone = !*other || !(*other)->reconstructed;
            caption.append((alone ? (*source)->title() + ": " : QString()) + reconstructionNotice());
        }
    }
    std::vector<const Heatmap*> shown;
    for (const Panel* panel : m_panels) {
        panel->header()->setOpenEdges(m_differenceHeatmap ? Qt::Edges() : Qt::BottomEdge);
        panel->body()->setVisible(!m_differenceHeatmap);
        panel->footer()->setVisible(!m_differenceHeatmap);
        if (m_differenceHeatmap) {
            caption.append(panel->notes());
        } else if (panel->figure()) {
            shown.push_back(panel->figure().get());
        }
    }
    caption.removeDuplicates();
    m_caption->say(caption.join(' ').simplified());
    m_caption->setVisible(!m_caption->text().isEmpty());
    m_differenceCard->parentWidget()->setVisible(m_differenceHeatmap != nullptr);
    if (m_differenceHeatmap) {
        shown = {m_differenceHeatmap.get()};
    }
    m_readout->showScale(shown, view.score, m_differenceHeatmap != nullptr);
    showHeadline();
    showMark();
}

void ComparePage::showHeadline() {
    const auto finished = [this](int side) {
        const std::optional<GridSource>& source = shownSource(side);
        return source && !m_panels[side]->isComputing() ? source->named() : NamedGrid{nullptr, {}};
    };
    Statement said = m_differenceHeatmap
                         ? countDifferences(finished(0), finished(1), m_differenceHeatmap->difference)
                         : compareGrids(finished(0), finished(1));
    if (m_differenceHeatmap && m_footing.kind != Footing::Kind::Even) {
        said.remark = m_footing.sentences();
    }
    for (const Panel* panel : m_panels) {
        if (const std::optional<GridSource>& source = panel->source(); source && panel->isComputing()) {
            said = whileComputing(source->named());
        }
    }
    m_headline->say(
        said.finding, said.remark,
        {{Tr::tr("classifier"), Tr::tr("A classifier learns each author's habits from the other texts, and "
                                       "gives the hidden text to the author whom it fits best.")}});
}

void ComparePage::showMark() {
    const View& view = shell().comparison.view();
    std::array<Readout::Side, 2> sides;
    for (int side = 0; side < 2; ++side) {
        const std::optional<GridSource>& source = shownSource(side);
        sides[side] = {source ? &*source : nullptr, m_panels[side]->markedCell()};
        m_panels[side]->showMark();
    }
    if (m_differenceHeatmap) {
        m_difference->mark(m_differenceHeatmap->spotOf(view.marked));
    }
    const bool detailed = m_details != nullptr && !m_details->isHidden();
    m_readout->showCells(sides, view.markedSide, detailed);
    if (detailed) {
        const int side = sides[view.markedSide].address ? view.markedSide : 1 - view.markedSide;
        m_details->showCell(sides[side].address ? sides[side].source : nullptr,
                            m_panels[1 - side]->isComputing() ? nullptr : sides[1 - side].source,
                            view.marked);
    }
}

void ComparePage::openDetails(bool open) {
    if (m_details == nullptr) {
        m_details = new DetailsDock(shell(), [this] { openDetails(false); });
        dynamic_cast<QBoxLayout*>(m_lower->layout())->addWidget(m_details, 1);
    }
    if (!open && m_details->isAncestorOf(focusWidget())) {
        m_panels[shell().comparison.view().markedSide]->figureWidget()->setFocus();
    }
    for (Panel* panel : m_panels) {
        panel->setCramped(open);
    }
    m_details->setVisible(open);
    shareHeight();
    showMark();
}

void ComparePage::shareHeight() {
    const bool detailed = m_details != nullptr && !m_details->isHidden();
    const double ems = height() / screenTheme().textSize;
    m_top->setVisible(!detailed || ems > 56); // on a laptop the heatmaps need its room
    constexpr double readoutEms = 6;
    const double wanted = std::clamp(0.34 * ems, std::min(15.6, 0.38 * ems), 24.0);
    const double underBanner = std::max(ems - 31.5, 12.5); // what the panels leave on a laptop
    const int lower = qRound((readoutEms + (isPresenting() ? wanted : std::min(wanted, underBanner))) *
                             screenTheme().textSize);
    m_lower->setMinimumHeight(detailed ? lower : 0);
    m_lower->setMaximumHeight(detailed ? lower : QWIDGETSIZE_MAX);
}

void ComparePage::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape&& m_details != nullptr ? openDetails(false) : Page::keyPressEvent(event);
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
    m_panels[side]->computeUnlessLong();
}

ResultPtr ComparePage::currentResult() const {
    View view = shell().comparison.view();
    view.difference = m_differenceHeatmap != nullptr;
    return session().ensure(comparisonRequest(session().library(), view));
}

} // namespace stylomap
