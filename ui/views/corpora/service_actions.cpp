#include "core/corpus/import.h"
#include "core/services/annotation.h"
#include "core/services/novels.h"
#include "core/store/bundled.h"
#include "core/store/provenance.h"
#include "ui/state/preferences.h"
#include "ui/views/corpora/corpus_actions.h"
#include "ui/views/widgets/form_dialog.h"

#include <QLineEdit>
#include <QListWidget>

namespace stylomap {

void annotateCorpusInWindow(Shell& shell, QWidget* parent, const QString& id, const CorpusReady& ready) {
    const CorpusRecord record = shell.session.editableCopy(id);
    auto* dialog = new FormDialog(parent, "annotateDialog", Tr::tr("Annotate"),
                                  Tr::tr("Gives the texts lemmas and tags with a tool on this computer. Your "
                                         "files are not changed, and a stopped run goes on where it was."));
    auto* language = dialog->add("language", Tr::tr("Language"), new ChoiceBox);
    auto* tool = dialog->add("tool", Tr::tr("Tool"), new ChoiceBox(annotationTools));
    auto* model = dialog->add("model", Tr::tr("Model or command"), new QLineEdit);
    auto* program = dialog->add(
        "program", Tr::tr("Program"), new QLineEdit,
        Tr::tr("The Python that has spaCy, or the udpipe program. Leave it empty if that is on the path."));
    auto* advice = dialog->add("advice", {}, plainLabel({}, true));
    advice->setTextInteractionFlags(Qt::TextSelectableByMouse); // its commands are there to be copied
    // What needs no Python comes first, unless the user has another tool at work.
    tool->setKey(preferences::text("annotation-tool", "hunspell"));
    QList<ChoiceBox::Entry> languages;
    for (const QString& code : record.languages()) {
        languages.append({code, languageName(code)});
    }
    language->setEntries(languages);
    dialog->setFieldVisible(language, languages.size() > 1);
    // These come from the user's own settings, never from a workspace.
    const auto recall = [=] {
        model->setPlaceholderText(annotationTools[tool->currentIndex()].helpText());
        const auto chosen = static_cast<Annotator::Tool>(tool->currentIndex());
        model->setText(preferences::text("model-" + tool->key() + '-' + language->key(),
                                         usualModel(chosen, language->key())));
        advice->setText(adviceOn(chosen, language->key()));
        program->setText(preferences::text("program-" + tool->key()));
        dialog->setFieldVisible(program, tool->key() == "spacy" || tool->key() == "udpipe");
        if (dialog->isVisible()) { // the advice has another length now
            dialog->layout()->activate();
            dialog->resize(dialog->width(), dialog->layout()->totalHeightForWidth(dialog->width()));
        }
    };
    tool->whenChosen(recall);
    language->whenChosen(recall);
    recall();
    dialog->ask(Tr::tr("Annotate"), [=, &shell] {
        const Annotator annotator{static_cast<Annotator::Tool>(tool->currentIndex()), model->text().trimmed(),
                                  program->text().trimmed()};
        if (annotator.model.isEmpty()) {
            throw Error(model->placeholderText());
        }
        preferences::setText("annotation-tool", tool->key());
        preferences::setText("model-" + tool->key() + '-' + language->key(), annotator.model);
        preferences::setText("program-" + tool->key(), annotator.program);
        if (!shell.isFree()) {
            return;
        }
        shell.longWork.start(
            Tr::tr("Annotating…"),
            [loader = shell.session.loader(id), annotator,
             only = languages.size() > 1 ? language->key() : QString()](const Job& job) {
                Corpus corpus = loader(job.reportingTo({}));
                for (TextRecord& text : corpus.record.texts) {
                    if (!only.isEmpty() && languageCode(text.value(field::language)) != only) {
                        text.edits[field::excluded] = "yes";
                    }
                }
                return annotateCorpus(corpus, annotator, job);
            },
            [=, &shell](const QString& label) {
                shell.banner.guard([&] {
                    CorpusRecord current =
                        shell.session.editableCopy(id); // it may have been edited meanwhile
                    current.options.annotator = label;
                    readCorpus(shell, parent, current, ready);
                });
            });
    });
}

void getNovels(Shell& shell, QWidget* parent) {
    std::vector<NovelSet> sets;
    if (!shell.banner.guard([&] { sets = novelSets(); })) {
        return;
    }
    std::erase_if(
        sets, [&](const NovelSet& set) { return shell.session.library().corpus(set.corpusName) == nullptr; });
    auto* dialog = new FormDialog(parent, "novelsDialog", Tr::tr("Get the novels"),
                                  Tr::tr("Downloads the study's novels from ELTeC and verifies them. You can "
                                         "then compute any plain setting, and see features in context."));
    auto* list = dialog->add("sets", Tr::tr("Corpora"), new QListWidget);
    auto* server = dialog->add("server", Tr::tr("Server"), new QLineEdit(novelsServer));
    QList<ChoiceBox::Entry> entries;
    QStringList missing;
    for (const NovelSet& set : sets) {
        entries.append(
            {set.corpusName, corpusTitle(*shell.session.library().corpus(set.corpusName)) + ", " +
                                 QLocale().formattedDataSize(set.bytes(), 0, QLocale::DataSizeSIFormat)});
        if (!shell.session.hasTexts(set.corpusName)) {
            missing.append(set.corpusName);
        }
    }
    setTickable(list, entries, missing);
    dialog->ask(Tr::tr("Download"), [=, &shell] {
        std::vector<std::pair<NovelSet, CorpusRecord>> wanted;
        for (const NovelSet& set : sets) {
            if (tickedKeys(list).contains(set.corpusName)) {
                wanted.emplace_back(set, *shell.session.library().corpus(set.corpusName));
            }
        }
        if (!shell.isFree()) {
            return;
        }
        shell.longWork.start(
            Tr::tr("Downloading…"),
            [&shell, wanted, address = server->text().trimmed()](const Job& job, const Runner::Post& post) {
                QStringList notes;
                for (int index = 0; index < countOf(wanted); ++index) {
                    const auto& [set, record] = wanted[index];
                    notes += downloadNovels(set, record, address, novelsFolder(set.corpusName),
                                            job.step(index, countOf(wanted)));
                    post([&shell] { emit shell.session.changed(); });
                }
                return notes.join(' ').simplified();
            },
            [&shell](const QString& note) {
                if (!note.isEmpty()) {
                    shell.banner.say(note);
                }
            });
    });
}

} // namespace stylomap
