#include "ui/views/attribute/attribute_page.h"

#include "core/settings/typed_settings.h"
#include "ui/views/widgets/form_dialog.h"

#include <QFileInfo>

namespace stylomap {

AttributePage::AttributePage(Shell& shell)
    : AnalysisPage(shell, {"attribute"}),
      m_selectors(new SelectorBar(shell, SelectorBar::Extent::Features,
                                  [this](const PanelSetting& setting) {
                                      chooseCorpus(setting.corpusId);
                                      setFeatures(m_settings, setting.spec.features);
                                      present();
                                  })),
      m_verdicts(new VerdictPane(shell)) {
    nameControl(m_texts, "disputed", Tr::tr("Disputed texts"));
    nameControl(m_authors, "excludedAuthors", Tr::tr("Authors to leave out"));
    m_features->setSingleStep(100);
    QPushButton* addFile = button("addDisputed", Tr::tr("Add a file") + "…", [this] {
        chooseFiles(this, FileChoice::Files, Tr::tr("Disputed texts"), {}, [this](const QStringList& paths) {
            m_files = paths + m_files;
            m_files.removeDuplicates();
            list(paths + tickedKeys(m_texts), tickedKeys(m_authors));
            present();
        });
    });
    QWidget* question = stackOf(
        {plainLabel(m_texts->accessibleName()),
         splitOf(Qt::Vertical, {m_texts, stackOf({plainLabel(m_authors->accessibleName()), m_authors}, 1)},
                 {70, 30}),
         flowOf({labelled("features", Tr::tr("Features"), m_features, featuresExplanation()), addFile,
                 button("attribute", Tr::tr("Attribute"), [this] { run(); })})},
        1);
    stackIn(
        this,
        {m_selectors, splitOf(Qt::Horizontal, {question, m_verdicts}, {26, 74}), new ProgressRow(m_runner)},
        1)
        ->setContentsMargins(pageMargins);
    for (const QListWidget* ticks : {m_texts, m_authors}) {
        connect(ticks, &QListWidget::itemChanged, this, &AttributePage::present);
    }
    connect(m_features, &QSpinBox::valueChanged, this, [this](int features) {
        m_settings.set("mff", features);
        present();
    });
    shell.banner.listenTo(m_runner, this);
}

void AttributePage::useSetting(const PanelSetting& setting, int features) {
    const Settings cell = settingsOf(setting.spec);
    m_handedOver = Settings("attribute")
                       .adopt(cell)
                       .set("mff", features)
                       .set("classifier", cell.text("classifier"))
                       .set("culling", setting.spec.fixed.culling)
                       .set("start-rank", setting.spec.fixed.startRank);
    chooseCorpus(setting.corpusId);
}

void AttributePage::start() {
    const std::optional<Request> last = lastRequest();
    m_settings = last ? Settings(last->settings).set("show", "").set("text", "") : Settings("attribute");
    QStringList ticked = last ? session().disputedIn(*last) : QStringList();
    m_files = ticked.mid(m_settings.list("disputed").size());
    for (const Unit& unit : last ? Units() : unitsOf(corpus())) {
        if (unit.author().isEmpty()) {
            ticked.append(unit.name);
        }
    }
    list(ticked, m_settings.list("exclude-author"));
}

void AttributePage::list(const QStringList& ticked, const QStringList& excludedAuthors) {
    const QSignalBlocker quietTexts(m_texts);
    const QSignalBlocker quietAuthors(m_authors);
    m_listed = corpus();
    QList<ChoiceBox::Entry> texts;
    for (const QString& path : std::as_const(m_files)) {
        texts.append({path, QFileInfo(path).fileName(), path});
    }
    Units units = unitsOf(m_listed);
    std::ranges::stable_partition(units, [](const Unit& unit) { return unit.author().isEmpty(); });
    const DisplayNames display(m_listed);
    for (const Unit& unit : units) {
        texts.append({unit.name, withoutEmphasis(display.text(unit.name)), display.source(unit.name)});
    }
    setTickable(m_texts, texts, ticked);
    setTickable(m_authors, ChoiceBox::entriesOfTexts(Grouping(valuesOfUnits(units, field::author)).names),
                excludedAuthors);
}

Request AttributePage::request() {
    return session().disputing(
        {corpusId(), Settings(m_settings).setList("exclude-author", tickedKeys(m_authors))},
        tickedKeys(m_texts));
}

// A verdict never stays on screen under settings that did not give it.
void AttributePage::present() {
    if (m_handedOver) {
        m_settings = *std::exchange(m_handedOver, {});
    }
    if (corpus() != m_listed) {
        list(tickedKeys(m_texts), tickedKeys(m_authors));
    }
    const QSignalBlocker quiet(m_features);
    m_features->setValue(m_settings.whole("mff"));
    PanelSetting selected{corpusId(), {}};
    selected.spec.features = featuresIn(m_settings.completedFor(corpus()));
    m_selectors->setSetting(selected);
    const Request asked = request();
    if (asked != m_running) {
        m_runner.cancel();
    }
    m_verdicts->setResult(tickedKeys(m_texts).isEmpty() ? nullptr : session().availability(asked).stored);
}

void AttributePage::run() {
    if (tickedKeys(m_texts).isEmpty()) {
        shell().banner.say(Tr::tr("Tick at least one disputed text."), {},
                           [this] { return tickedKeys(m_texts).isEmpty(); });
        return;
    }
    m_running = request();
    session().compute(m_runner, m_running,
                      [this](const ResultPtr& result) { m_verdicts->setResult(result); });
}

} // namespace stylomap
