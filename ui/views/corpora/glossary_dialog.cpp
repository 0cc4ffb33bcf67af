#include "core/attribute/originals.h"
#include "core/corpus/dictionary.h"
#include "core/text/unicode.h"
#include "ui/views/corpora/corpus_actions.h"
#include "ui/views/widgets/form_dialog.h"
#include "ui/views/widgets/table_pane.h"

#include <QLineEdit>
#include <QTabWidget>

namespace stylomap {
namespace {

/// Chooses a dictionary for a corpus of two languages, and shows and corrects what it links.
class GlossaryDialog : public QDialog {
public:
    GlossaryDialog(Shell& shell, QWidget* parent, QString id)
        : QDialog(parent), m_shell(shell), m_id(std::move(id)) {
        setObjectName("glossaryDialog");
        setWindowTitle(Tr::tr("Glossary"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(parent->window()->size() * 0.8);
        m_dictionaries->setEntries(QList<ChoiceBox::Entry>{{{}, "–"}} +
                                   ChoiceBox::entriesOfTexts(installedDictionaries()));
        m_status->setObjectName("status");
        auto* tabs = new QTabWidget;
        nameControl(tabs, "tabs", windowTitle());
        QWidget* correction = flowOf({labelled("gloss", Tr::tr("Stands for"), m_gloss),
                                      button("correct", Tr::tr("Apply"), [this] { correct(); })});
        tabs->addTab(padded(stackOf({m_entries, correction}, 0)), Tr::tr("Most frequent entries"));
        tabs->addTab(m_coverage, Tr::tr("Coverage"));
        tabs->addTab(m_originals, Tr::tr("Find the originals"));
        QPushButton* file = button("glossaryFile", Tr::tr("Open") + "…", [this] {
            chooseFiles(this, FileChoice::Files, Tr::tr("Glossary"), {},
                        [this](const QStringList& paths) { load(paths.first()); });
        });
        stackIn(this,
                {plainLabel(Tr::tr("A glossary maps the lemmas of two languages to shared pseudolemmas. Use "
                                   "a FreeDict dictionary, or a table of two columns."),
                            true),
                 flowOf({labelled("dictionary", "FreeDict", m_dictionaries), file}),
                 new ProgressRow(m_runner), m_status, tabs,
                 flowOf({button("close", Tr::tr("Close"), [this] { close(); })})},
                4)
            ->setContentsMargins(pageMargins);

        m_dictionaries->whenChosen([this] { load(m_dictionaries->key()); });
        m_entries->whenRowChosen([this](const QVariantList& row) {
            m_lemma = row[0].toString();
            m_gloss->setText(row[1].toString());
        });
        connect(m_gloss, &QLineEdit::returnPressed, this, &GlossaryDialog::correct);
        connect(&m_runner, &Runner::failed, m_status, &QLabel::setText);
        load({});
    }

private:
    struct Shown {
        Glossary glossary;
        std::array<Table, 3> tables;
    };

    /// With no dictionary, shows the glossary that the corpus has.
    void load(const QString& dictionary) {
        m_runner.start(
            Tr::tr("Reading…"),
            [loader = m_shell.session.loader(m_id), dictionary](const Job& job) {
                Corpus corpus = loader(job);
                if (!dictionary.isEmpty()) {
                    corpus.record.glossary = glossaryFor(corpus, readDictionary(dictionary), job);
                }
                if (corpus.record.glossary.entries.isEmpty()) {
                    return Shown();
                }
                GridSpec spec;
                spec.features.type = ItemType::Pseudolemma;
                return Shown{corpus.record.glossary,
                             {frequentEntries(corpus, 500, job), coverageTable(corpus, job),
                              findOriginals(corpus, spec, {1000}, job)}};
            },
            [this](const Shown& shown) {
                if (!shown.glossary.entries.isEmpty()) {
                    store([&](Glossary& glossary) { glossary = shown.glossary; });
                }
                m_status->setText(shown.glossary.name);
                m_entries->setTable(shown.tables[0]);
                m_coverage->setTable(shown.tables[1]);
                m_originals->setTable(shown.tables[2]);
            });
    }

    void store(const std::function<void(Glossary&)>& change) {
        m_shell.banner.guard([&] {
            CorpusRecord record = m_shell.session.editableCopy(m_id);
            change(record.glossary);
            m_id = m_shell.session.change(Tr::tr("Glossary"), record);
        });
    }

    void correct() {
        if (m_lemma.isEmpty()) {
            return;
        }
        store([this](Glossary& glossary) {
            glossary.corrections[std::exchange(m_lemma, {})] = normalised(m_gloss->text()).simplified();
        });
        load({});
    }

    Shell& m_shell;
    QString m_id;
    QString m_lemma;
    ChoiceBox* m_dictionaries = new ChoiceBox;
    QLabel* m_status = plainLabel({}, true);
    QLineEdit* m_gloss = new QLineEdit;
    TablePane* m_entries = new TablePane("entries", Tr::tr("Most frequent entries"));
    TablePane* m_coverage = new TablePane("coverage", Tr::tr("Coverage"));
    TablePane* m_originals = new TablePane("originals", Tr::tr("Find the originals"));
    Runner m_runner;
};

} // namespace

void askForGlossary(Shell& shell, QWidget* parent, const QString& id) {
    (new GlossaryDialog(shell, parent, id))->open();
}

} // namespace stylomap
