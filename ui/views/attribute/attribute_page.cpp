#include "ui/views/attribute/attribute_page.h"

#include "core/corpus/import.h"
#include "ui/views/widgets/form_dialog.h"

#include <QFileInfo>

namespace stylomap {

AttributePage::AttributePage(Shell& shell)
    : Page(shell), m_selectors(new SelectorBar(
                       shell, SelectorBar::Extent::Features,
                       [this](const PanelSetting& setting) { useSetting(setting, m_features->value()); })),
      m_verdicts(new VerdictPane(shell.banner)) {
    nameControl(m_texts, "disputed", Tr::tr("Disputed texts"));
    nameControl(m_authors, "excludedAuthors", Tr::tr("Authors to leave out"));
    m_features->setSingleStep(100);
    QPushButton* addFile = button("addDisputed", Tr::tr("Add a file") + "…", [this] {
        chooseFiles(this, FileChoice::Files, Tr::tr("Disputed texts"), {}, [this](const QStringList& paths) {
            m_files = paths + m_files;
            m_files.removeDuplicates();
            m_newFiles = paths;
            refresh();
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

    for (const QListWidget* list : {m_texts, m_authors}) {
        connect(list, &QListWidget::itemChanged, this, &AttributePage::forget);
    }
    connect(m_features, &QSpinBox::valueChanged, this, &AttributePage::forget);
    connect(&shell.session, &Session::changed, this, &AttributePage::invalidate);
    connect(&shell.comparison, &Comparison::changed, this, &AttributePage::invalidate);
    connect(&shell.session, &Session::workspaceChanged, this, [this] {
        m_setting.reset();
        m_files.clear();
        m_listed = {};
        m_texts->clear();
        m_authors->clear();
        forget();
    });
    shell.banner.listenTo(m_runner);
}

// A verdict never stays on screen under settings that did not give it.
void AttributePage::forget() {
    m_runner.cancel();
    m_verdicts->setResults({}, {});
}

void AttributePage::useSetting(const PanelSetting& setting, int features) {
    m_setting = setting;
    m_features->setValue(features);
    forget();
    refresh();
}

void AttributePage::refresh() {
    if (m_setting && session().library().corpus(m_setting->corpusId) == nullptr) {
        m_setting.reset();
    }
    PanelSetting usual{shell().comparison.panel(0).corpusId, {}};
    const CorpusRecord* found = session().library().corpus(m_setting.value_or(usual).corpusId);
    const CorpusRecord record = found != nullptr ? *found : CorpusRecord();
    usual.spec.features = record.tableSetting;
    usual.spec.classifier.name = "cosine-delta";
    m_selectors->setSetting(m_setting.value_or(usual));
    if (record == m_listed && m_newFiles.isEmpty()) {
        return;
    }

    const bool sameCorpus = record.id == m_listed.id || m_listed.id.isEmpty();
    QStringList ticked = std::exchange(m_newFiles, {}) + (sameCorpus ? tickedKeys(m_texts) : m_files);
    QList<ChoiceBox::Entry> texts;
    for (const QString& path : std::as_const(m_files)) {
        texts.append({path, QFileInfo(path).fileName(), path});
    }
    Units units = unitsOf(record);
    std::ranges::stable_partition(units, [](const Unit& unit) { return unit.author().isEmpty(); });
    for (const Unit& unit : units) {
        // A name such as HU00011 says nothing, so the author and title follow it.
        QStringList words{unit.name, unit.author(), unit.fields.value(field::title)};
        words.removeDuplicates();
        words.removeIf([&](const QString& word) { return word != unit.name && unit.name.contains(word); });
        texts.append({unit.name, words.join(" · "), words.join('\n')});
        if (unit.author().isEmpty() && record.id != m_listed.id) {
            ticked.append(unit.name);
        }
    }
    setTickable(m_texts, texts, ticked);
    setTickable(m_authors, ChoiceBox::entriesOfTexts(Grouping(valuesOfUnits(units, field::author)).names),
                sameCorpus ? tickedKeys(m_authors) : QStringList());
    m_listed = record;
    forget();
}

void AttributePage::run() {
    m_setting = m_selectors->setting();
    const GridSpec& spec = m_setting->spec;
    Question question{tickedKeys(m_texts),
                      tickedKeys(m_authors),
                      spec.features,
                      spec.filter,
                      {m_features->value(), spec.fixed.startRank, spec.fixed.culling},
                      spec.seed};
    const QString noneTicked = Tr::tr("Tick at least one disputed text.");
    if (question.disputed.isEmpty()) {
        shell().banner.say(noneTicked);
        return;
    }
    if (shell().banner.message() == noneTicked) {
        shell().banner.dismiss();
    }
    QStringList files = m_files;
    files.removeIf([&](const QString& path) { return question.disputed.removeAll(path) == 0; });
    m_runner.start(
        Tr::tr("Computing…"),
        [loader = session().loader(m_setting->corpusId, spec.features), question, files](const Job& job) {
            Corpus corpus = loader(job.reportingTo({}));
            Question asked = question;
            for (const QString& path : files) {
                corpus = withDisputedTexts(corpus,
                                           importCorpus(recordFor({path}, corpus.record.options),
                                                        job.reportingTo({}), Inspection::Quick),
                                           asked.disputed, job.reportingTo({}));
            }
            const auto inquiry = std::make_shared<const Inquiry>(corpus, asked);
            return std::pair(inquiry, attribute(*inquiry, job));
        },
        [this, classifier = spec.classifier](const auto& result) {
            m_verdicts->setResults(result.first, result.second, classifier);
        });
}

} // namespace stylomap
