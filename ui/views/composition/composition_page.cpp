#include "ui/views/composition/composition_page.h"

#include "core/settings/typed_settings.h"
#include "core/store/provenance.h"
#include "ui/figures/result_figures.h"
#include "ui/views/widgets/card.h"

namespace stylomap {

CompositionPage::CompositionPage(Shell& shell)
    : AnalysisPage(shell, {"difficulty", "effects"}),
      m_selectors(new SelectorBar(
          shell, SelectorBar::Extent::FeaturesAndMethod,
          [this](const PanelSetting& setting) { choose(setting); }, Qt::Vertical)),
      m_controls(new QueryControls([this](const QueryControls::Edit& change) { edit(change); })) {
    for (int side = 0; side < 2; ++side) {
        m_cards[side] = new AnswerCard(
            shell, side == 0 ? "answer" : "besideAnswer", [this] { showFindings(); },
            [this](const PanelSetting& setting) { choose(setting); });
        connect(m_cards[side]->figureWidget(), &FigureWidget::chosen, this,
                [this, side] { m_current = side; });
    }
    nameControl(m_topic, "topic", Tr::tr("Show"));
    nameControl(m_asTable, "asTable", m_asTable->text());
    QWidget* sidebar =
        sidebarOf({m_topic, m_selectors,
                   captioned("beside", Tr::tr("Beside"), m_beside,
                             Tr::tr("Asks the same of another corpus, such as a translation's original.")),
                   m_controls, m_asTable});
    fillPage(
        this,
        {cardsAcross({sidebar, cardsDown({m_headline, cardsAcross({m_cards[0], m_cards[1]}, {1, 1})}, 1)},
                     {0, 1})},
        0);

    m_topic->whenChosen([this] {
        m_query.topic = static_cast<CompositionTopic>(m_topic->currentIndex());
        m_exact = false;
        present();
    });
    m_beside->whenChosen([this] { present(); });
    connect(m_asTable, &QCheckBox::toggled, this, [this](bool table) {
        m_cards[0]->showTable(table);
        m_cards[1]->showTable(table);
    });
}

void CompositionPage::open(const PanelSetting& setting, CellAddress cell) {
    m_query = {.topic = cell ? CompositionTopic::Breakdown : CompositionTopic::Difficulty,
               .spec = setting.spec,
               .cell = cell};
    m_exact = false;
    m_opened = setting.corpusId;
    chooseCorpus(setting.corpusId);
}

void CompositionPage::start() {
    // Conditions and sizes suit only the corpus that they were chosen for.
    if (std::exchange(m_opened, corpusId()) != corpusId()) {
        m_query = {.topic = m_query.topic, .spec = m_query.spec, .distances = m_query.distances};
        m_exact = false;
        if (const std::optional<Request> last = lastRequest("effects")) {
            m_query.columns = columnsIn(last->settings, corpus());
        }
    }
    m_beside->setEntries(QList<ChoiceBox::Entry>{{{}, Tr::tr("no other corpus")}} + shell().corpusEntries());
    m_beside->setKey(
        corpus().languages().size() == 1 && session().library().corpus(corpus().originId) != nullptr &&
                session().library().corpus(corpus().originId)->languages() != corpus().languages()
            ? corpus().originId
            : QString());
}

void CompositionPage::choose(const PanelSetting& setting) {
    if (setting.corpusId != corpusId()) {
        chooseCorpus(setting.corpusId);
        return;
    }
    edit([&](CompositionQuery& query) {
        if (setting.spec.features.level != query.spec.features.level ||
            setting.spec.rows != query.spec.rows || setting.spec.columns != query.spec.columns) {
            query.cell = {};
        }
        query.spec = setting.spec;
    });
}

void CompositionPage::edit(const QueryControls::Edit& change) {
    // The user changes what is on show, which may be a stand-in.
    if (!std::exchange(m_exact, true)) {
        m_query = answerable(session().library(), corpus(), m_query);
    }
    change(m_query);
    present();
}

void CompositionPage::ask(AnswerCard& card, const CorpusRecord& about, const CompositionQuery& query,
                          bool control) {
    std::vector<Remedy> remedies;
    if (m_exact && !session().hasTexts(about.id)) {
        remedies.push_back({"usualSettings", Tr::tr("Back to the usual settings"), [this] {
                                m_query = {.topic = m_query.topic};
                                m_exact = false;
                                present();
                            }});
    }
    try {
        const Request request = requestFor(about, query);
        card.ask(control ? controlOf(request) : request, remedies);
    } catch (const Error& error) {
        card.refuse(error.message());
    }
}

void CompositionPage::present() {
    const CompositionQuery query =
        m_exact ? completedFor(corpus(), m_query) : answerable(session().library(), corpus(), m_query);
    m_topic->setCurrentIndex(static_cast<int>(query.topic));
    m_selectors->setSetting({corpusId(), query.spec});
    m_selectors->fold()->setVisible(query.topic > CompositionTopic::Effects);
    if (m_selectors->fold()->isHidden()) {
        m_selectors->fold()->setChecked(false);
    }
    m_beside->setEntries(QList<ChoiceBox::Entry>{{{}, Tr::tr("no other corpus")}} + shell().corpusEntries());
    m_controls->setQuery(query, corpus());

    ask(*m_cards[0], corpus(), query, false);
    const bool hasControl =
        query.topic == CompositionTopic::Split && !(query.trainOn + query.testOn).isEmpty();
    if (beside() != nullptr) {
        ask(*m_cards[1], *beside(), completedFor(*beside(), query), false);
    } else if (hasControl) {
        ask(*m_cards[1], corpus(), query, true);
    } else {
        m_cards[1]->refuse({});
    }
    showFindings();
}

void CompositionPage::showFindings() {
    const Choice& topic = compositionTopics[m_topic->currentIndex()];
    const Statement& said = m_cards[0]->statement();
    const std::array results{m_cards[0]->result(), m_cards[1]->result()};
    const bool withControl = beside() == nullptr && results[0] && results[0]->kind() == gridKind &&
                             m_query.topic == CompositionTopic::Split;
    m_cards[1]->setVisible(beside() != nullptr || withControl);
    m_current = results[1] && !m_cards[1]->isHidden() ? m_current : 0;
    if (beside() != nullptr) {
        m_headline->say(
            Tr::tr("%1: %2 beside %3").arg(topic.labelText(), corpusTitle(corpus()), corpusTitle(*beside())),
            topic.helpText());
        for (int side = 0; side < 2; ++side) {
            m_cards[side]->setHeading(corpusTitle(side == 0 ? corpus() : *beside()),
                                      sentencesOf(m_cards[side]->statement()).join(' '));
        }
        if (results[0] && results[1]) {
            shareAxes(*m_cards[0]->figure(), *m_cards[1]->figure());
            update();
        }
        return;
    }
    m_cards[0]->setHeading(withControl ? Tr::tr("As chosen") : QString(), {});
    m_cards[1]->setHeading(Tr::tr("Control: as many works, at random"), {});
    const QString verdict = withControl && results[1]
                                ? verdictOnControl(results[0]->heatmap(), results[1]->heatmap())
                                : QString();
    m_headline->say(
        said.finding.isEmpty() ? topic.labelText() : said.finding,
        said.finding.isEmpty() ? topic.helpText() : QString(verdict + ' ' + said.remark).trimmed(),
        {{Tr::tr("margin"), Tr::tr("A text's margin compares its distance to the nearest rival with that to "
                                   "the nearest other work of its "
                                   "author. At 0 they are equal; the higher it is, the safer the text.")}});
}

} // namespace stylomap
