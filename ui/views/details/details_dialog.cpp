#include "ui/views/details/details_dialog.h"

#include "core/experiment/details.h"
#include "core/measures/distinctive.h"
#include "core/store/provenance.h"

namespace stylomap {
namespace {

enum DetailsTab : uint8_t { ScoresTab, ConfusionTab, MistakesTab, FeaturesTab, CurvesTab };

} // namespace

DetailsDialog::DetailsDialog(Shell& shell, QWidget* parent) : QDialog(parent), m_shell(shell) {
    setObjectName("details");
    setWindowTitle(Tr::tr("Details of a cell"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_WindowPropagation);
    resize(parent->window()->size() * 0.82);
    m_heading->setObjectName("heading");
    m_scores->setObjectName("scores");
    m_scores->setTextInteractionFlags(Qt::TextSelectableByMouse);
    nameControl(m_tabs, "tabs", windowTitle());

    QLabel* terms =
        quietLabel(Tr::tr("Precision: how often the classifier is right when it names this author. "
                          "Recall: how many of the author's texts it finds. F1 combines the two."));
    m_tabs->addTab(padded(stackOf({m_scores, m_classes, terms}, 1)), Tr::tr("Scores"));
    m_tabs->addTab(m_confusion, Tr::tr("Confusion"));
    m_tabs->addTab(m_mistakes, Tr::tr("Mistakes"));
    m_tabs->addTab(padded(splitOf(Qt::Horizontal,
                                  {stackOf({flowOf({labelled("order", Tr::tr("Order"), m_order)}),
                                            m_featureNote, m_featureList},
                                           2),
                                   m_context},
                                  {45, 55})),
                   Tr::tr("Features"));
    m_tabs->addTab(splitOf(Qt::Horizontal, {m_curves[0], m_curves[1]}, {1, 1}), Tr::tr("Curves"));
    QPushButton* attribute = button("attributeWith", Tr::tr("Attribute a text with this setting"), [this] {
        GridSpec spec = m_source.grid->spec;
        spec.fixed = spec.rowSetting(m_address.row);
        close();
        m_shell.attributeWith({m_source.corpus.id, spec}, m_address.features);
    });
    stackIn(this,
            {m_heading, m_tabs, flowOf({attribute, button("close", Tr::tr("Close"), [this] { close(); })})},
            1)
        ->setContentsMargins(10, 10, 10, 10);

    connect(m_tabs, &QTabWidget::currentChanged, this, &DetailsDialog::fillTab);
    connect(&m_runner, &Runner::failed, m_featureNote, &QLabel::setText);
    m_order->whenChosen([this] { listFeatures(); });
    m_featureList->whenRowChosen([this](const QVariantList& row) {
        m_context->find(m_shell.session.loader(m_source.corpus.id), m_source.grid->spec.features,
                        row[1].toString(),
                        [column = m_source.grid->spec.classColumn, name = m_order->key()](const Unit& unit) {
                            return name.isEmpty() || unit.fields.value(column) == name;
                        });
    });
}

bool DetailsDialog::describes(const std::optional<GridSource>& left,
                              const std::optional<GridSource>& right) const {
    const auto shows = [&](const GridPtr& grid) {
        return (left && left->grid == grid) || (right && right->grid == grid);
    };
    return shows(m_source.grid) && (!m_other || shows(m_other->grid));
}

void DetailsDialog::showCell(const GridSource& source, const std::optional<GridSource>& other,
                             CellAddress address) {
    m_source = source;
    m_other = other;
    m_address = address;
    m_filled.clear();
    m_runner.cancel();
    m_heading->setText(source.title() + ", " + source.placeOf(address) + '\n' +
                       settingsLine(source.corpus, source.grid->spec));
    for (const int tab : {ConfusionTab, MistakesTab, FeaturesTab}) {
        m_tabs->setTabEnabled(tab, !cell().tallies.empty());
    }
    fillTab();
    show();
    raise();
    activateWindow();
}

void DetailsDialog::fillTab() {
    const int tab = m_tabs->currentIndex();
    if (!m_source.grid || m_filled.contains(tab) || !m_tabs->isTabEnabled(tab)) {
        return;
    }
    m_filled.insert(tab);
    if (tab == ScoresTab) {
        fillScores();
    } else if (tab == ConfusionTab && !cell().tallies.empty()) {
        m_confusion->setFigure(confusionHeatmap(m_source, m_address));
    } else if (tab == MistakesTab) {
        m_mistakes->setTable(mistakesTable(*m_source.grid, cell()));
    } else if (tab == FeaturesTab) {
        loadFeatures();
    } else if (tab == CurvesTab) {
        for (const int index : {0, 1}) {
            m_curves[index]->setFigure(
                curvesThrough(m_source, m_other ? &*m_other : nullptr, m_address, index == 0));
        }
    }
}

void DetailsDialog::fillScores() {
    const Grid& grid = *m_source.grid;
    m_classes->setTable(cell().tallies.empty() ? Table() : classesTable(grid, cell()));
    if (cell().tallies.empty()) {
        m_scores->setText(m_source.readingAt(m_address) + ' ' +
                          Tr::tr("These results were read from a table, not computed here."));
        return;
    }
    const Estimate accuracy = accuracyOf(grid, cell());
    const Confusion confusion = grid.confusionOf(cell());
    const int groups = countOf(byGroup(workScoresOf(grid, {&cell()})));
    m_scores->setText(QStringList{
        Tr::tr("Accuracy %1, with a 95% interval from %2 to %3. It rests on %n independent group(s) of "
               "texts, however many iterations ran.",
               nullptr, groups)
            .arg(decimal(accuracy.value), decimal(accuracy.low), decimal(accuracy.high)),
        Tr::tr("Kappa %1: accuracy with luck taken out.").arg(decimal(cell().kappa)),
        Tr::tr("Balanced accuracy %1: every class weighs the same.")
            .arg(decimal(confusion.balancedAccuracy())),
        Tr::tr("Baseline %1: always naming the largest class.").arg(decimal(baselineOf(grid, cell()))),
        grid.noteOn(cell())}
                          .join('\n')
                          .trimmed());
}

void DetailsDialog::loadFeatures() {
    const GridSpec spec = m_source.grid->spec;
    QList<ChoiceBox::Entry> orders{{{}, Tr::tr("by frequency")}};
    for (const QString& name : m_source.grid->classes) {
        orders.append({name, Tr::tr("what sets %1 apart").arg(name)});
    }
    m_order->setEntries(orders);
    m_features.reset();
    m_featureList->setTable({});
    m_featureNote->setText(Tr::tr("Reading…"));
    const bool hasLayer = m_source.corpus.kind == CorpusKind::Texts &&
                          (!m_source.bundled || spec.features.type == ItemType::Plain);
    m_context->reset(hasLayer && m_shell.session.hasTexts(m_source.corpus.id));
    m_runner.start(
        {},
        [loader = m_shell.session.loader(m_source.corpus.id, spec.features), spec, address = m_address](
            const Job& job) { return featuresOfCell(loader(job), spec, address.row, address.features, job); },
        [this](const CellFeatures& features) {
            m_features = features;
            m_featureNote->setText(
                Tr::tr("Counted in the whole texts. Each sample has its own, slightly different, list."));
            listFeatures();
        });
}

void DetailsDialog::listFeatures() {
    if (!m_features) {
        return;
    }
    const bool byClass =
        m_features->roster.classes.size() > 1 && m_features->roster.classes.contains(m_order->key());
    m_featureList->setTable(byClass ? m_features->settingApart(m_order->key())
                                    : rankedFeatures(m_features->table));
}

} // namespace stylomap
