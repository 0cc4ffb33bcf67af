// Divides files that hold many texts, by a proposed rule and with a preview.
#include "core/corpus/collections.h"
#include "core/text/divisions.h"
#include "ui/state/table_model.h"
#include "ui/views/corpora/corpus_actions.h"
#include "ui/views/widgets/form_dialog.h"
#include "ui/views/widgets/table_pane.h"

#include <QLineEdit>

namespace stylomap {
namespace {

struct DivisionChoices {
    std::shared_ptr<const Documents> documents;
    std::vector<DivisionProposal> proposals;
};

class DivisionDialog : public FormDialog {
public:
    DivisionDialog(QWidget* parent, const DivisionChoices& choices, const QString& current)
        : FormDialog(
              parent, "divisionDialog", Tr::tr("Split into texts"),
              Tr::tr(
                  "For files that hold many poems, letters or essays. Each heading becomes a title, and does "
                  "not count. Your files are not changed.")),
          m_documents(choices.documents) {
        add("rule", Tr::tr("A new text starts at"), m_rule);
        add("opening", Tr::tr("First words"), m_opening);
        add("preview", Tr::tr("Preview"), m_preview);
        add("count", {}, m_count);
        m_preview->setMinimumSize(90 * fontMetrics().averageCharWidth(), 14 * fontMetrics().height());
        QList<ChoiceBox::Entry> entries;
        for (const DivisionProposal& proposal : choices.proposals) {
            entries.append(
                {proposal.rule, QString("%1 (%2)").arg(proposal.description,
                                                       Tr::tr("%n text(s)", nullptr, proposal.texts))});
        }
        if (!current.isEmpty() &&
            std::ranges::find(entries, current, &ChoiceBox::Entry::key) == entries.end()) {
            entries.append({current, Tr::tr("The same places as now")});
        }
        entries.append({typed, Tr::tr("Lines that begin with words that I type")});
        entries.append({{}, Tr::tr("Nowhere: each file is one text")});
        m_rule->setEntries(entries);
        m_rule->setKey(current.isEmpty() ? entries.first().key : current);
        m_rule->whenChosen([this] { preview(); });
        connect(m_opening, &QLineEdit::textChanged, this, [this] { preview(); });
        connect(&m_previewer, &Runner::failed, m_count, &QLabel::setText);
        preview();
    }

    [[nodiscard]] QString rule() const {
        return m_rule->key() == typed ? ruleForOpening(m_opening->text()) : m_rule->key();
    }

private:
    static constexpr auto typed = "(typed"; // no rule can be spelled so

    void preview() {
        setFieldVisible(m_opening, m_rule->key() == typed);
        m_previewer.start(
            {},
            [documents = m_documents, rule = rule()](const Job& job) {
                return divisionPreview(*documents, rule, job);
            },
            [this](const Table& table) {
                m_preview->setTable(table);
                m_count->setText(Tr::tr("%n text(s)", nullptr, countOf(table.rows)));
            });
    }

    std::shared_ptr<const Documents> m_documents;
    ChoiceBox* m_rule = new ChoiceBox;
    QLineEdit* m_opening = new QLineEdit;
    TablePane* m_preview = new TablePane("preview", Tr::tr("Preview"));
    QLabel* m_count = quietLabel();
    Runner m_previewer;
};

} // namespace

void askToDivide(Shell& shell, QWidget* parent, const QString& id, const CorpusReady& ready) {
    if (!shell.isFree()) {
        return;
    }
    const CorpusRecord record = shell.session.editableCopy(id);
    shell.longWork.start(
        Tr::tr("Reading…"),
        [record](const Job& job) {
            const auto documents = std::make_shared<const Documents>(undividedTexts(record, job));
            return DivisionChoices{documents, proposeDivisions(*documents)};
        },
        [=, &shell](const DivisionChoices& choices) {
            auto* dialog = new DivisionDialog(parent, choices, record.options.newTextAt);
            dialog->ask(Tr::tr("Split"), [=, &shell] {
                CorpusRecord next = shell.session.editableCopy(id);
                next.options.newTextAt = dialog->rule();
                readCorpus(shell, parent, next, ready);
            });
        });
}

} // namespace stylomap
