#include "ui/views/attribute/verdict_pane.h"

#include "core/features/concordance.h"
#include "ui/figures/attribution_figures.h"
#include "ui/figures/strip.h"

namespace stylomap {
namespace {

enum VerdictTab : uint8_t { CandidatesTab, EvidenceTab, MapTab, RollingTab };

} // namespace

VerdictPane::VerdictPane(Banner& banner) {
    QFont bold;
    bold.setBold(true);
    m_verdict->setFont(bold);
    m_verdict->setObjectName("verdict");
    m_reason->setObjectName("verdictReason");
    m_record->setObjectName("trackRecord");
    nameControl(m_text, "disputedText", Tr::tr("Text"));
    nameControl(m_tabs, "tabs", Tr::tr("Attribute"));
    nameControl(m_passage, "passage", Tr::tr("Passage"));
    m_passage->setReadOnly(true);
    m_passage->setTabChangesFocus(true);
    m_passage->setPlaceholderText(Tr::tr("Click the strip to read the passage."));
    QLabel* terms =
        quietLabel(Tr::tr("Similarity runs from −1 to 1. The imposters score is the share of trials "
                          "that an author wins, on random halves of the features and the rivals."));
    m_tabs->addTab(padded(stackOf({m_candidates, terms}, 0)), Tr::tr("Candidates"));
    m_tabs->addTab(
        padded(
            splitOf(Qt::Horizontal,
                    {stackOf({flowOf({labelled("candidate", Tr::tr("Author"), m_candidate)}), m_evidence}, 1),
                     m_context},
                    {1, 1})),
        Tr::tr("Evidence"));
    m_tabs->addTab(m_map, Tr::tr("Across settings"));
    m_tabs->addTab(splitOf(Qt::Vertical, {m_strip, m_passage}, {70, 30}), Tr::tr("Along the text"));
    stackIn(this, {flowOf({m_text}), m_verdict, m_reason, m_record, m_tabs, new ProgressRow(m_runner)}, 4);
    QSizePolicy keepingRoom = m_tabs->sizePolicy(); // so that the words above stay at the top
    keepingRoom.setRetainSizeWhenHidden(true);
    m_tabs->setSizePolicy(keepingRoom);

    m_text->whenChosen([this] { showText(); });
    m_candidate->whenChosen([this] { showEvidence(); });
    m_evidence->whenRowChosen([this](const QVariantList& row) {
        m_context->find([inquiry = m_inquiry](const Job&) { return inquiry->corpus; },
                        m_inquiry->question.features, row[0].toString(),
                        [text = current().text, author = m_candidate->key()](const Unit& unit) {
                            return unit.name == text || unit.author() == author;
                        });
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &VerdictPane::fillTab);
    connect(m_strip->widget(), &FigureWidget::activated, this, &VerdictPane::showPassage);
    connect(&m_runner, &Runner::failed, this, [this](const QString& message) {
        (m_tabs->currentIndex() == MapTab ? m_map : m_strip)->setNotice(message);
    });
    banner.listenTo(m_passageReader);
    setResults({}, {});
}

void VerdictPane::setResults(std::shared_ptr<const Inquiry> inquiry, std::vector<Attribution> results,
                             const ClassifierSetting& mapClassifier) {
    m_inquiry = std::move(inquiry);
    m_results = std::move(results);
    m_mapClassifier = mapClassifier;
    m_winners.reset();
    QList<ChoiceBox::Entry> texts;
    for (const Attribution& result : m_results) {
        texts.append(
            {result.text, result.text + ": " + verdicts[static_cast<int>(result.verdict)].labelText()});
    }
    m_text->setEntries(texts);
    m_text->setVisible(texts.size() > 1);
    m_tabs->setVisible(!texts.isEmpty());
    showText();
}

void VerdictPane::showText() {
    m_runner.cancel();
    m_passageReader.cancel();
    m_map->setFigure({});
    m_strip->setFigure({});
    m_passage->clear();
    if (m_results.empty()) {
        m_verdict->setText(Tr::tr("Who wrote it?"));
        m_reason->setText(
            Tr::tr("Tick the disputed texts, or add one from a file, and press Attribute. The verdict is "
                   "checked against the known texts, so it can also be that no author fits."));
        m_record->clear();
        return;
    }
    const Attribution& result = current();
    const QStringList& authors = m_inquiry->known.classes;
    m_verdict->setText(result.text + ": " +
                       (result.verdict == Verdict::Attributed
                            ? Tr::tr("attributed to %1").arg(authors[result.candidates.front().author])
                            : verdicts[static_cast<int>(result.verdict)].labelText()));
    m_reason->setText(result.reason);
    m_record->setText(QString(result.recordSentence() + ' ' + m_inquiry->setAsideNote()).trimmed());
    m_candidates->setTable(candidatesTable(*m_inquiry, result));
    QStringList names;
    for (size_t rank = 0; rank < result.evidence.size(); ++rank) {
        names.append(authors[result.candidates[rank].author]);
    }
    m_candidate->setEntries(ChoiceBox::entriesOfTexts(names));
    m_candidate->setCurrentIndex(0);
    showEvidence();
    fillTab();
}

// The strongest few for, then the strongest few against.
void VerdictPane::showEvidence() {
    constexpr qsizetype each = 25;
    Table evidence = current().evidence[m_candidate->currentIndex()];
    if (evidence.rows.size() > 2 * each) {
        evidence.rows.remove(each, evidence.rows.size() - (2 * each));
    }
    m_evidence->setTable(evidence);
    m_context->reset(m_inquiry->hasTexts());
}

void VerdictPane::fillTab() {
    if (m_results.empty()) {
        return;
    }
    const int text = m_text->currentIndex();
    m_runner.cancel();
    if (m_tabs->currentIndex() == MapTab && m_winners) {
        m_map->setFigure(winnersHeatmap(*m_inquiry, *m_winners, text));
    } else if (m_tabs->currentIndex() == MapTab) {
        m_runner.start(
            Tr::tr("Computing…"),
            [inquiry = m_inquiry, classifier = m_mapClassifier](const Job& job) {
                return winnersAcrossSettings(*inquiry, classifier, job);
            },
            [this](const Winners& winners) {
                m_winners = winners;
                fillTab();
            });
    } else if (m_tabs->currentIndex() == RollingTab && !m_strip->figure()) {
        m_runner.start(
            Tr::tr("Computing…"),
            [inquiry = m_inquiry, text](const Job& job) { return attributeAlong(*inquiry, text, 0, 0, job); },
            [this, text](const std::vector<Stretch>& stretches) {
                m_strip->setFigure(std::make_shared<Strip>(*m_inquiry, text, stretches));
            });
    }
}

void VerdictPane::showPassage(int spot) {
    const Stretch stretch = dynamic_cast<const Strip&>(*m_strip->figure()).stretch(spot);
    m_passageReader.start(
        {},
        [inquiry = m_inquiry, text = m_text->currentIndex(), stretch](const Job&) {
            return passageOf(inquiry->corpus, inquiry->disputed[text], inquiry->question.features.type,
                             stretch.firstWord, stretch.words);
        },
        [this](const QString& passage) { m_passage->setPlainText(passage); });
}

FigurePtr VerdictPane::currentFigure() const {
    return (m_tabs->currentIndex() == RollingTab ? m_strip : m_map)->figure();
}

} // namespace stylomap
