#include "ui/views/attribute/evidence_pane.h"

#include "core/analyses/attribute_analysis.h"
#include "core/analyses/stored_verdicts.h"
#include "core/attribute/clue_context.h"
#include "core/settings/typed_settings.h"
#include "ui/figures/attribution_figures.h"
#include "ui/figures/result_figures.h"
#include "ui/views/widgets/card.h"

namespace stylomap {

Session::Loader loaderOfVerdict(Session& session, const Request& request) {
    return [bench = std::make_shared<Workbench>(session.workbench()), turn = std::make_shared<std::mutex>(),
            request](const Job& job) {
        const std::scoped_lock lock(*turn); // a cancelled job may still be at work
        Result unused{{request}};
        return inquiryFor(*bench, unused, job).corpus;
    };
}

EvidencePane::EvidencePane(Session& session) : m_session(session) {
    nameControl(m_view, "view", Tr::tr("Show"));
    m_title->setObjectName("evidenceTitle");
    m_title->setWordWrap(true);
    m_candidates->leaveOutReading();
    m_clues->leaveOutReading();
    QPushButton* back =
        button("backToCandidates", Tr::tr("Back to the candidates"), [this] { m_left->setCurrentIndex(0); });
    m_left->addWidget(new Card({heading(Tr::tr("How near each candidate is")), m_candidates}, 1));
    m_left->addWidget(new Card({m_context, rowOf({back, nullptr})}, 0));
    stackIn(this,
            {cardsAcross(
                {m_left,
                 new Card({rowOf({m_title, backstage(m_view)}, 0), m_clues, new ProgressRow(m_runner)}, 1)},
                {11, 9})},
            0);

    m_view->whenChosen([this] { askForEvidence(); });
    connect(m_candidates->widget(), &FigureWidget::activated, this, [this](int spot) {
        m_rank = spot + 1;
        askForEvidence();
    });
    connect(m_clues->widget(), &FigureWidget::activated, this, &EvidencePane::openInContext);
    connect(&m_runner, &Runner::failed, m_clues, &FigurePane::setNotice);
}

void EvidencePane::setResult(const ResultPtr& result) {
    m_result = result;
    const Settings& settings = result->settings();
    const std::vector<StoredVerdict> all = verdictsIn(*result);
    const std::vector<StoredVerdict::Candidate>& candidates =
        all[storedIndex(settings.whole("text") - 1, countOf(all))].candidates;
    m_rank = 1 + static_cast<int>((std::ranges::find(candidates, settings.text("suspect"),
                                                     &StoredVerdict::Candidate::author) -
                                   candidates.begin()) %
                                  countOf(candidates));
    QList<ChoiceBox::Entry> views;
    for (const ViewKind kind : {ViewKind::Words, ViewKind::Characters, ViewKind::Frame, ViewKind::Shape}) {
        const ViewSpec& view = viewSpecs[static_cast<int>(kind)];
        if ((view.isMasked || !settings.flag("style-only")) &&
            (kind != ViewKind::Shape || settings.flag("punctuation"))) {
            views.append({view.name, view.labelText(), view.helpText()});
        }
    }
    m_view->setEntries(settings.text("method") == "profile" ? views.first(1) : views);
    m_view->setVisible(m_view->count() > 1);
    m_left->setCurrentIndex(0);
    m_candidates->setFigure(figureOf(result));
    askForEvidence();
}

void EvidencePane::askForEvidence() {
    m_runner.cancel();
    auto asked = std::make_shared<Result>(*m_result);
    asked->request.settings.set("show", "evidence").set("candidate", m_rank).set("view", m_view->key());
    if (asked->tables.contains(evidenceName(m_rank))) {
        showEvidence(asked);
        return;
    }
    m_evidence.reset();
    m_title->clear();
    m_clues->setNotice(Tr::tr("Reading…"));
    m_session.compute(m_runner, asked->request,
                      [this](const ResultPtr& evidence) { showEvidence(evidence); });
}

void EvidencePane::showEvidence(const ResultPtr& evidence) {
    m_evidence = evidence;
    const std::shared_ptr<Figure> figure = figureOf(evidence);
    figure->key = Tr::tr("Click one to read it in context.") + ' ' +
                  (viewShownIn(*evidence) >= ViewKind::Frame
                       ? viewSpecs[static_cast<int>(viewShownIn(*evidence))].helpText()
                       : QString());
    m_title->setText(figure->finding);
    m_clues->setFigure(figure);
}

void EvidencePane::openInContext(int spot) {
    if (!m_evidence) {
        return;
    }
    const Settings& settings = m_evidence->settings();
    const StoredVerdict verdict = verdictsIn(*m_evidence)[settings.whole("text") - 1];
    const ContextPane::Wanted wanted = [text = verdict.text,
                                        author = verdict.candidates[m_rank - 1].author](const Unit& unit) {
        return unit.name == text || unit.author() == author;
    };
    FeatureSetting features = featuresIn(settings.essence());
    const Sought sought{cluesShownIn(*m_evidence).rows[spot][0].toString(), viewShownIn(*m_evidence),
                        features.type, settings.flag("punctuation"), m_evidence->names("unmasked")};
    features.level = sought.view == ViewKind::Characters ? Level::Chars : Level::Words;
    if (sought.view == ViewKind::Words && settings.text("method") == "ridge") {
        features.n = static_cast<int>(sought.feature.count(' ')) + 1;
    }
    m_context->offer(loaderOfVerdict(m_session, m_evidence->request), features);
    m_context->find(
        sought.feature, wanted,
        sought.isPlain() ? ContextPane::Finder()
                         : [sought](const Corpus& corpus, const Units& units, int most, const Job& job) {
                               return placesOf(sought, corpus, units, most, job);
                           });
    m_left->setCurrentIndex(1);
}

} // namespace stylomap
