#include "ui/views/compare/panel.h"

#include "core/experiment/short_texts.h"
#include "core/settings/typed_settings.h"
#include "core/store/provenance.h"
#include "ui/views/compare/no_data.h"

namespace stylomap {

Panel::Panel(Shell& shell, int side, QWidget* page)
    : QObject(page), m_shell(shell), m_side(side), m_page(page),
      m_selectors(new SelectorBar(shell, SelectorBar::Extent::FeaturesAndMethod,
                                  [this](const PanelSetting& setting) { choose(setting); })) {
    m_header = new Card({backstage(m_selectors), onstage(stackOf({m_title, m_settings}))});
    m_bodyCard = new Card({m_body}, 0);
    m_footer = new Card({new ProgressRow(m_runner), m_notes, m_noteRemedies});
    m_bodyCard->setOpenEdges(Qt::TopEdge | Qt::BottomEdge);
    m_footer->setOpenEdges(Qt::TopEdge);
    const QString name = side == 0 ? "left" : "right";
    m_selectors->setObjectName(name + "Selectors");
    m_selectors->setAccessibleName(side == 0 ? Tr::tr("Left panel") : Tr::tr("Right panel"));
    m_body->setObjectName(name + "Body");
    m_footer->setObjectName(name + "Footer");
    m_figure->setObjectName(name + "Heatmap");
    m_notes->setObjectName("notes");
    m_title->parentWidget()->layout()->setSpacing(0);
    m_header->layout()->setAlignment(Qt::AlignTop);
    m_footer->layout()->setAlignment(Qt::AlignTop);
    m_bodyCard->layout()->setContentsMargins(0, space::tight, 0, 0);
    m_figure->leaveOutScales();
    m_body->addWidget(m_figure);
    m_body->addWidget(m_absence);

    connect(m_figure, &FigureWidget::pointedAt, this,
            [this](int spot) { m_shell.comparison.mark(m_side, m_heatmap->addressOf(spot)); });
    connect(m_figure, &FigureWidget::activated, this, &Panel::cellActivated);
    connect(&m_runner, &Runner::changed, this, [this] {
        // Queued, so that a finished grid is in the library by then.
        if (!m_runner.isRunning()) {
            QMetaObject::invokeMethod(this, &Panel::refresh, Qt::QueuedConnection);
        }
    });
    shell.banner.listenTo(m_runner, page);
}

void Panel::choose(const PanelSetting& setting) {
    m_shell.comparison.setPanel(m_side, setting);
}

void Panel::refresh() {
    const PanelSetting& setting = m_shell.comparison.panel(m_side);
    const Library& library = m_shell.session.library();
    if (setting != m_computing || (m_partial && !library.fits(GridEntry::of(setting.corpusId, *m_partial)))) {
        m_runner.cancel();
    }
    if (!m_runner.isRunning()) {
        m_partial.reset();
    }
    m_selectors->setSetting(setting);
    m_selectors->setLinks(m_shell.comparison.view().links);
    const CorpusRecord* corpus = library.corpus(setting.corpusId);
    m_title->say(corpus != nullptr ? corpusTitle(*corpus) : QString());
    m_settings->say(corpus != nullptr ? settingsLine(*corpus, setting.spec) : QString());
    show(m_partial ? GridSource{*library.corpus(setting.corpusId), m_partial} : m_shell.sourceOf(setting));
}

void Panel::show(const std::optional<GridSource>& source) {
    const Score score = m_shell.comparison.view().score;
    const bool same = source && m_source && source->grid == m_source->grid &&
                      source->title() == m_source->title() && score == m_score;
    if (!same) {
        m_source = source;
        m_score = score;
        m_heatmap = source ? gridHeatmap(*source, score) : nullptr;
        m_figure->setFigure(m_heatmap);
    }
    m_body->setCurrentIndex(source || isComputing() ? 0 : 1);
    if (m_body->currentIndex() == 1) {
        showAbsence();
    } else {
        m_absence->say({}, {}); // or it would claim its room from behind the heatmap
    }
    showNotes();
    showMark();
    if (!same) {
        emit sourceChanged();
    }
}

std::optional<LongWait> Panel::longWait() const {
    const PanelSetting& setting = m_shell.comparison.panel(m_side);
    return longWaitFor(m_shell.session.library(), {gridRequest(setting.corpusId, setting.spec)},
                       Job().threads());
}

void Panel::offerShortcuts(QString& text, std::vector<Remedy>& remedies) {
    const std::optional<LongWait> wait = longWait();
    if (!wait) {
        return;
    }
    text += ' ' + wait->notice;
    for (const LongWait::Shortcut& shortcut : wait->shortcuts) {
        remedies.push_back({"shortcut", shortcut.label, [this, spec = shortcut.spec] {
                                choose({m_shell.comparison.panel(m_side).corpusId, spec});
                                computeUnlessLong();
                            }});
    }
}

void Panel::showAbsence() {
    Absence absence = absenceOf(m_shell, m_page, m_shell.comparison.panel(m_side),
                                [this](const PanelSetting& setting) { choose(setting); });
    if (absence.computable) {
        absence.remedies.insert(absence.remedies.begin(),
                                {"compute", Tr::tr("Compute"), [this] { compute(); }});
        offerShortcuts(absence.reason, absence.remedies);
    }
    m_absence->say(absence.computable ? Tr::tr("No data yet: it can be computed from your texts")
                                      : Tr::tr("No data available for these selectors"),
                   absence.reason, absence.remedies);
}

void Panel::showNotes() {
    QStringList notes;
    std::vector<Remedy> remedies;
    if (m_source) {
        const Grid& grid = *m_source->grid;
        notes = caveatsFor(m_source->corpus, grid.spec.features);
        if (!grid.isFinished()) {
            notes.prepend(roughNotice());
        }
        if (grid.revision < methodRevision) {
            notes.prepend(earlierRevisionNotice(grid.revision));
            if (absenceOf(m_shell, m_page, m_shell.comparison.panel(m_side), {}).computable) {
                remedies.push_back({"recompute", Tr::tr("Recompute"), [this] { compute(); }});
                offerShortcuts(notes.first(), remedies);
            }
        }
        for (const Gap::Kind kind : {Gap::Kind::TooFewFeatures, Gap::Kind::NoTexts, Gap::Kind::ShortText}) {
            const auto empty =
                std::ranges::find(grid.cells, kind, [](const Cell& cell) { return cell.gap.kind; });
            if (empty == grid.cells.end()) {
                continue;
            }
            notes.append(Tr::tr("Empty cells: %1").arg(grid.noteOn(*empty)));
            const int row = static_cast<int>(empty - grid.cells.begin()) / countOf(grid.columns);
            const QStringList texts =
                kind == Gap::Kind::ShortText ? textsTooShortFor(m_source->corpus, grid, row) : QStringList();
            if (!texts.isEmpty() && m_shell.session.hasTexts(m_source->corpus.id)) {
                remedies.push_back(leaveOutRemedy(m_shell, m_shell.comparison.panel(m_side), texts,
                                                  [this](const PanelSetting& setting) {
                                                      choose(setting);
                                                      computeUnlessLong();
                                                  }));
            }
        }
    }
    m_notes->say(notes.join(' '));
    m_notes->setVisible(!notes.isEmpty() && !(m_cramped && isComputing()));
    m_noteRemedies->setRemedies(m_cramped ? std::vector<Remedy>() : remedies);
}

void Panel::setCramped(bool cramped) {
    m_cramped = cramped;
    showNotes();
}

CellAddress Panel::markedCell() const {
    const View& view = m_shell.comparison.view();
    const GridSpec& own = view.panels[m_side].spec;
    const PanelSetting& pointed = view.panels[view.markedSide];
    // A size in words is not that size in characters. But a mark outlasts the grid that it was made in.
    const GridPtr origin = m_shell.session.grid(pointed.corpusId, pointed.spec);
    const bool comparable =
        (own.rowAxis == pointed.spec.rowAxis && (own.features.level == pointed.spec.features.level ||
                                                 own.rowSetting(view.marked.row).sampleSize == wholeText)) ||
        !origin || origin->find(view.marked.row, view.marked.features) == nullptr;
    return m_heatmap && comparable && m_heatmap->spotOf(view.marked) != Layout::noSpot ? view.marked
                                                                                       : CellAddress();
}

void Panel::showMark() {
    m_figure->setSpot(m_heatmap ? m_heatmap->spotOf(markedCell()) : Layout::noSpot);
}

void Panel::computeUnlessLong() {
    if (!longWait()) {
        compute();
    }
}

void Panel::compute() {
    m_computing = m_shell.comparison.panel(m_side);
    if (isComputing() || !absenceOf(m_shell, m_page, m_computing, {}).computable) {
        return;
    }
    const bool hadFocus = m_body->isAncestorOf(m_page->focusWidget());
    m_shell.session.compute(
        m_runner, gridRequest(m_computing.corpusId, m_computing.spec), [](const ResultPtr&) {},
        [this](const GridPtr& partial) {
            m_partial = partial;
            refresh();
        });
    refresh();
    if (hadFocus) {
        m_figure->setFocus();
    }
}

} // namespace stylomap
