#include "ui/views/attribute/along_pane.h"

#include "core/features/concordance.h"
#include "core/settings/typed_settings.h"
#include "ui/figures/result_figures.h"
#include "ui/figures/strip.h"
#include "ui/views/attribute/evidence_pane.h"
#include "ui/views/widgets/card.h"

namespace stylomap {

AlongPane::AlongPane(Session& session) : m_session(session) {
    nameControl(m_passage, "passage", Tr::tr("Passage"));
    m_passage->setReadOnly(true);
    m_passage->setTabChangesFocus(true);
    m_passage->hide();
    for (QSpinBox* box : {m_window, m_step}) {
        box->setSpecialValueText(Tr::tr("automatic"));
        box->setSingleStep(box == m_window ? 500 : 100);
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &AlongPane::compute);
    }
    QWidget* lengths = backstage(flowOf({labelled("window", Tr::tr("Words in a window"), m_window),
                                         labelled("step", Tr::tr("Words between windows"), m_step),
                                         quietLabel(Tr::tr("Click the strip to read the passage."))}));
    stackIn(this,
            {new Card({lengths, cardsAcross({m_strip, m_passage}, {2, 1}), new ProgressRow(m_runner)}, 1)},
            0);
    connect(m_strip->widget(), &FigureWidget::activated, this, &AlongPane::showPassage);
    connect(&m_runner, &Runner::failed, m_strip, &FigurePane::setNotice);
    connect(&m_reader, &Runner::failed, m_passage, &QPlainTextEdit::setPlainText);
}

void AlongPane::setRequest(const Request& request) {
    m_request = request;
    compute();
}

void AlongPane::compute() {
    m_result.reset();
    m_reader.cancel();
    m_passage->hide();
    m_strip->setFigure({});
    const auto typed = [](const QSpinBox* box) {
        return box->value() > 0 ? QString::number(box->value()) : QString();
    };
    m_request.settings.set("show", "rolling").set("window", typed(m_window)).set("step", typed(m_step));
    m_session.compute(m_runner, m_request, [this](const ResultPtr& result) {
        m_result = result;
        m_strip->setFigure(figureOf(result));
    });
}

void AlongPane::showPassage(int spot) {
    if (!m_result) {
        return;
    }
    const Settings& settings = m_result->settings();
    m_passage->clear();
    m_passage->show();
    m_reader.start(
        {},
        [load = loaderOfVerdict(m_session, m_result->request),
         text = m_result->names("disputed").value(settings.whole("text") - 1),
         type = featuresIn(settings.essence()).type,
         stretch = dynamic_cast<const Strip&>(*m_strip->figure()).stretch(spot)](const Job& job) {
            const Corpus corpus = load(job);
            const Units units = unitsOf(corpus.record);
            const auto unit = std::ranges::find(units, text, &Unit::name);
            return unit != units.end() ? passageOf(corpus, *unit, type, stretch.firstWord, stretch.words)
                                       : QString();
        },
        [this](const QString& passage) { m_passage->setPlainText(passage); });
}

} // namespace stylomap
