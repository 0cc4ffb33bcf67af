#include "ui/views/attribute/verdict_pane.h"

#include "core/analyses/analysis.h"
#include "core/analyses/attribute_analysis.h"
#include "core/attribute/calibration.h"
#include "core/features/concordance.h"
#include "core/settings/typed_settings.h"
#include "ui/figures/result_figures.h"
#include "ui/figures/strip.h"

namespace stylomap {
namespace {

enum VerdictTab : uint8_t { CandidatesTab, EvidenceTab, MapTab, RollingTab };

} // namespace

VerdictPane::VerdictPane(Shell& shell) : m_shell(shell) {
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
    m_candidate->whenChosen([this] { fillTab(); });
    m_evidence->whenRowChosen([this](const QVariantList& row) {
        m_context->find(row[0].toString(),
                        [text = m_text->key(), author = m_candidate->key()](const Unit& unit) {
                            return unit.name == text || unit.author() == author;
                        });
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &VerdictPane::fillTab);
    connect(m_strip->widget(), &FigureWidget::activated, this, &VerdictPane::showPassage);
    connect(&m_runner, &Runner::failed, this, [this](const QString& message) {
        (m_tabs->currentIndex() == MapTab ? m_map : m_strip)->setNotice(message);
    });
    shell.banner.listenTo(m_passageReader);
    showText();
}

Session::Loader VerdictPane::loader() const {
    return [bench = std::make_shared<Workbench>(m_shell.session.workbench()),
            request = m_result->request](const Job& job) {
        Result unused{{request}};
        return inquiryFor(*bench, unused, job).corpus;
    };
}

void VerdictPane::setResult(const ResultPtr& result) {
    if (result && m_result && result->request == m_result->request && result->content == m_result->content &&
        result->revision == m_result->revision) {
        return;
    }
    m_result = result;
    QList<ChoiceBox::Entry> texts;
    for (const QVariantList& row : result ? result->table("verdicts", 14).rows : QList<QVariantList>()) {
        texts.append(
            {row[0].toString(),
             row[0].toString() + ": " + verdicts[indexOfChoice(verdicts, row[1].toString())].labelText()});
    }
    m_text->setEntries(texts);
    m_text->setVisible(texts.size() > 1);
    showText();
}

void VerdictPane::showText() {
    m_runner.cancel();
    m_passageReader.cancel();
    m_passage->clear();
    m_shown.reset();
    m_tabs->setVisible(m_result != nullptr);
    if (!m_result) {
        m_verdict->setText(Tr::tr("Who wrote it?"));
        m_reason->setText(
            Tr::tr("Tick the disputed texts, or add one from a file, and press Attribute. The verdict is "
                   "checked against the known texts, so it can also be that no author fits."));
        m_record->clear();
        return;
    }
    const QVariantList row = m_result->table("verdicts").rows[m_text->currentIndex()];
    m_verdict->setText(row[2].toString().isEmpty()
                           ? m_text->currentText()
                           : m_text->key() + ": " + Tr::tr("attributed to %1").arg(row[2].toString()));
    m_reason->setText(row.last().toString());
    m_record->setText(
        (QStringList{rowsAbout(m_result->table("records"), m_text->key()).rows.value(0).value(0).toString()} +
         m_result->remarks())
            .join(' ')
            .trimmed());
    m_candidates->setTable(rowsAbout(m_result->table("candidates", 4), m_text->key()));
    QStringList names;
    for (const QVariantList& candidate : m_candidates->table().rows) {
        if (m_result->tables.contains(QString("evidence %1").arg(names.size() + 1))) {
            names.append(candidate[1].toString());
        }
    }
    m_candidate->setEntries(ChoiceBox::entriesOfTexts(names));
    m_candidate->setCurrentIndex(0);
    fillTab();
}

void VerdictPane::fillTab() {
    if (!m_result) {
        return;
    }
    m_shown.reset();
    m_map->setFigure({});
    m_strip->setFigure({});
    Request request = m_result->request;
    request.settings.set("show", std::array{"verdicts", "evidence", "map", "rolling"}[m_tabs->currentIndex()])
        .set("text", m_text->currentIndex() + 1)
        .set("candidate", m_candidate->currentIndex() + 1);
    if (m_tabs->currentIndex() > EvidenceTab) {
        m_shell.session.compute(m_runner, request, [this](const ResultPtr& result) { showInTab(result); });
        return;
    }
    m_runner.cancel();
    auto same = std::make_shared<Result>(*m_result);
    same->request = request;
    showInTab(same);
}

void VerdictPane::showInTab(const ResultPtr& result) {
    m_shown = result;
    if (m_tabs->currentIndex() > EvidenceTab) {
        (m_tabs->currentIndex() == MapTab ? m_map : m_strip)->setFigure(figureOf(result));
    } else if (m_tabs->currentIndex() == EvidenceTab) {
        // The strongest few for, then the strongest few against.
        constexpr qsizetype each = 25;
        Table evidence = rowsAbout(tableOf(*result), m_text->key());
        if (evidence.rows.size() > 2 * each) {
            evidence.rows.remove(each, evidence.rows.size() - (2 * each));
        }
        m_evidence->setTable(evidence);
        m_context->offer(loader(), featuresIn(result->settings()));
    }
}

void VerdictPane::showPassage(int spot) {
    m_passageReader.start(
        {},
        [load = loader(), text = m_text->key(), type = featuresIn(m_result->settings()).type,
         stretch = dynamic_cast<const Strip&>(*m_strip->figure()).stretch(spot)](const Job& job) {
            const Corpus corpus = load(job);
            const Units units = unitsOf(corpus.record);
            const auto unit = std::ranges::find(units, text, &Unit::name);
            return unit != units.end() ? passageOf(corpus, *unit, type, stretch.firstWord, stretch.words)
                                       : QString();
        },
        [this](const QString& passage) { m_passage->setPlainText(passage); });
}

FigurePtr VerdictPane::currentFigure() const {
    return m_shown ? figureOf(m_shown) : nullptr;
}

} // namespace stylomap
