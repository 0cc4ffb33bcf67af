#include "ui/views/corpora/corpus_actions.h"
#include "ui/views/widgets/form_dialog.h"

#include <QListWidget>

namespace stylomap {

void askForSubCorpus(Shell& shell, QWidget* parent, const QString& id, const CorpusReady& ready) {
    CorpusRecord whole = shell.session.editableCopy(id);
    whole.id = id;
    auto* dialog = new FormDialog(
        parent, "subCorpusDialog", Tr::tr("Sub-corpus"),
        Tr::tr("A new corpus of the texts with the ticked values. It opens beside the whole."));
    auto* column = dialog->add("column", Tr::tr("Column"), new ChoiceBox);
    auto* values = dialog->add("values", Tr::tr("Values"), new QListWidget);
    column->setEntries(columnEntries(whole));
    const auto listValues = [=] {
        QStringList all;
        for (const TextRecord& text : whole.texts) {
            all.append(text.value(column->key()));
        }
        setTickable(values, ChoiceBox::entriesOfTexts(Grouping(all).names), {});
    };
    column->whenChosen(listValues);
    listValues();
    dialog->ask(Tr::tr("Apply"), [=, &shell] {
        const QString part = shell.session.change({}, subCorpus(whole, column->key(), tickedKeys(values)));
        View view = shell.comparison.view();
        view.panels[0].corpusId = part;
        view.panels[1] = {id, view.panels[0].spec};
        view.links.removeAll("corpus");
        shell.comparison.setView(view);
        ready(part);
        shell.showCompare();
    });
}

void askToJoinTexts(Shell& shell, QWidget* parent, const QString& id, const CorpusReady& ready) {
    const CorpusRecord record = shell.session.editableCopy(id);
    auto* dialog =
        new FormDialog(parent, "joinDialog", Tr::tr("Join short texts"),
                       Tr::tr("Joins each author's shorter texts into samples. A sample is held out whole."));
    QSpinBox* words = dialog->add("words", Tr::tr("Words in a sample"), numberBox(0, 1'000'000, 5000));
    words->setSingleStep(500);
    words->setSpecialValueText(Tr::tr("do not join"));
    dialog->ask(Tr::tr("Apply"), [=, &shell] {
        ready(shell.session.edit(Tr::tr("Join short texts"), id, joiningShortTexts(record, words->value())));
    });
}

} // namespace stylomap
