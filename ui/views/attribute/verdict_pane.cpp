#include "ui/views/attribute/verdict_pane.h"

#include "core/analyses/analysis.h"
#include "ui/figures/result_figures.h"

namespace stylomap {
namespace {

enum VerdictTab : uint8_t { CandidatesTab, MapTab, AlongTab, AllTab };

} // namespace

VerdictPane::VerdictPane(Session& session)
    : m_session(session), m_evidence(new EvidencePane(session)), m_along(new AlongPane(session)) {
    nameControl(m_text, "disputedText", Tr::tr("Text"));
    nameControl(m_tabs, "tabs", Tr::tr("Attribute"));
    m_all->leaveOutReading();
    m_table->hide();
    QPushButton* asTable = button("asTable", Tr::tr("As a table"), [this] {
        m_table->setVisible(m_table->isHidden());
        m_all->setVisible(m_table->isHidden());
    });
    asTable->setCheckable(true);
    QWidget* all = cardsAcross({m_all, m_table}, {1, 1});
    m_tabs->addTab(m_evidence, Tr::tr("Candidates and evidence"));
    m_tabs->addTab(new Card({m_map, new ProgressRow(m_runner)}, 0), Tr::tr("Other settings"));
    m_tabs->addTab(m_along, Tr::tr("Along the text"));
    m_tabs->addTab(new Card({all, backstage(rowOf({nullptr, asTable}))}, 0), Tr::tr("All disputed texts"));
    stackIn(this, {cardsDown({m_card, m_tabs}, 1)}, 0);

    m_text->whenChosen([this] { showText(); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &VerdictPane::fillTab);
    connect(m_all->widget(), &FigureWidget::activated, this, [this](int spot) {
        if (m_verdicts.size() > 1) {
            m_text->setCurrentIndex(spot);
            m_tabs->setCurrentIndex(CandidatesTab);
            showText();
        }
    });
    connect(&m_runner, &Runner::failed, m_map, &FigurePane::setNotice);
}

void VerdictPane::setResult(const ResultPtr& result) {
    if (m_result && result->request == m_result->request && result->content == m_result->content &&
        result->revision == m_result->revision) {
        return;
    }
    m_verdicts = verdictsIn(*result);
    m_result = result;
    const DisplayNames names(result->corpus);
    QList<ChoiceBox::Entry> texts;
    for (const StoredVerdict& verdict : m_verdicts) {
        texts.append({verdict.text, withoutEmphasis(names.title(verdict.text)), names.source(verdict.text)});
    }
    m_text->setEntries(texts);
    m_text->setVisible(texts.size() > 1);
    showText();
}

void VerdictPane::showText() {
    m_card->setVerdict(*m_result, m_verdicts[m_text->currentIndex()]);
    fillTab();
}

void VerdictPane::fillTab() {
    if (!m_result) {
        return;
    }
    m_runner.cancel();
    auto ofText = std::make_shared<Result>(*m_result);
    Request& request = ofText->request;
    request.settings.set("text", m_text->currentIndex() + 1);
    switch (m_tabs->currentIndex()) {
    case CandidatesTab:
        m_evidence->setResult(ofText);
        break;
    case MapTab:
        m_mapped.reset();
        m_map->setFigure({});
        request.settings.set("show", "map");
        m_session.compute(m_runner, request, [this](const ResultPtr& result) {
            m_mapped = result;
            m_map->setFigure(figureOf(result));
        });
        break;
    case AlongTab:
        m_along->setRequest(request);
        break;
    default:
        m_all->setFigure(figureOf(m_result));
        m_table->setTable(tableOf(*m_result), DisplayNames(m_result->corpus));
    }
}

ResultPtr VerdictPane::currentResult() const {
    return std::array{m_evidence->result(), m_mapped, m_along->result(), m_result}[m_tabs->currentIndex()];
}

} // namespace stylomap
