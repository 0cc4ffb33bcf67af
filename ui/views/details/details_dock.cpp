#include "ui/views/details/details_dock.h"

#include "core/experiment/details.h"
#include "core/measures/distinctive.h"
#include "core/store/provenance.h"

namespace stylomap {
namespace {

enum DetailsPart : uint8_t { ScoresPart, ConfusionPart, MistakesPart, FeaturesPart, CurvesPart, NoPart };

} // namespace

DetailsDock::DetailsDock(Shell& shell, const std::function<void()>& close) : m_shell(shell) {
    setObjectName("details");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setAccessibleName(Tr::tr("Details of a cell"));
    m_heading->setObjectName("heading");
    m_part->setEntries({{"scores", Tr::tr("Scores")},
                        {"confusion", Tr::tr("Confusion")},
                        {"mistakes", Tr::tr("Mistakes")},
                        {"features", Tr::tr("Features")},
                        {"curves", Tr::tr("Curves")}});
    nameControl(m_part, "part", accessibleName());
    nameControl(m_order, "order", Tr::tr("Order"),
                Tr::tr("Counted in the whole texts. Each sample has its own, slightly different, list."));
    m_absent->setAlignment(Qt::AlignCenter);
    for (QWidget* part : std::initializer_list<QWidget*>{
             makeScores(), m_confusion, m_mistakes,
             cardsAcross({stackOf({m_order, m_featureList}, 1), m_context}, {35, 65}),
             cardsAcross({m_curves[0], m_curves[1]}, {1, 1}), m_absent}) {
        m_parts->addWidget(part);
    }
    m_confusion->leaveOutReading();
    m_heading->setWordWrap(false);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QPushButton* closer = iconButton("close", Icon::Close, Tr::tr("Close"), close);
    closer->setFlat(true);
    QWidget* side = stackOf({m_heading, m_part, new QWidget}, 2);
    side->layout()->setSpacing(space::tight);
    QWidget* all = cardsAcross({side, m_parts, stackOf({closer, new QWidget}, 1)}, {14, 86, 0});
    stackIn(this, {all}, 0)->setContentsMargins(0, space::near, 0, 0);

    m_rest.setSingleShot(true);
    m_rest.setInterval(40);
    connect(&m_rest, &QTimer::timeout, this, &DetailsDock::fillPart);
    m_part->whenChosen([this] { fillPart(); });
    connect(&m_runner, &Runner::failed, this, [this](const QString& message) {
        m_absent->say(message);
        m_parts->setCurrentIndex(NoPart);
    });
    m_order->whenChosen([this] { listFeatures(); });
    m_featureList->whenRowChosen([this](const QVariantList& row) {
        m_context->find(row[1].toString(),
                        [column = m_source.grid->spec.classColumn, name = m_order->key()](const Unit& unit) {
                            return name.isEmpty() || unit.fields.value(column) == name;
                        });
    });
}

QWidget* DetailsDock::makeScores() {
    m_scores->setObjectName("scores");
    m_scores->setAlignment(Qt::AlignTop);
    m_attribute = button("attributeWith", Tr::tr("Attribute a text with this setting"), [this] {
        GridSpec spec = m_source.grid->spec;
        spec.fixed = spec.rowSetting(m_address.row);
        m_shell.attributeWith({m_source.corpus.id, spec}, m_address.features);
    });
    QPushButton* byMetadata = button("byMetadata", Tr::tr("By metadata"), [this] {
        m_shell.showComposition({m_source.corpus.id, m_source.grid->spec}, m_address);
    });
    nameControl(m_classes, "classes", Tr::tr("Scores"),
                Tr::tr("Precision: how often the classifier is right when it names this author. "
                       "Recall: how many of the author's texts it finds. F1 combines the two."));
    return cardsAcross({stackOf({m_scores, backstage(flowOf({m_attribute, byMetadata}))}, 0), m_classes},
                       {50, 50});
}

void DetailsDock::showCell(const GridSource* source, const GridSource* other, CellAddress address) {
    const GridPtr grid = source != nullptr ? source->grid : nullptr;
    const bool sameOther = (other != nullptr ? other->grid : nullptr) == (m_other ? m_other->grid : nullptr);
    if (grid == m_source.grid && sameOther && address == m_address &&
        (!grid || source->corpus == m_source.corpus)) {
        return;
    }
    m_offered = m_offered && grid == m_source.grid;
    const bool first = !m_source.grid || !grid;
    m_runner.cancel();
    if (source != nullptr && source->corpus != m_source.corpus) {
        m_names = DisplayNames(source->corpus);
    }
    m_source = source != nullptr ? *source : GridSource();
    m_other = other != nullptr ? std::optional(*other) : std::nullopt;
    m_address = address;
    m_features.reset();
    m_featureList->setTable({});
    first ? fillPart() : m_rest.start();
}

void DetailsDock::fillPart() {
    const int part = m_part->currentIndex();
    const bool hasValue = m_source.grid && cell().hasValue() && m_source.grid->isFinished();
    const bool possible = hasValue && (!cell().tallies.empty() || part == CurvesPart);
    m_rest.stop();
    m_runner.cancel();
    m_heading->say(m_heading->fontMetrics().elidedText(m_source.title(), Qt::ElideRight,
                                                       qRound(9 * screenTheme().textSize)));
    m_parts->setCurrentIndex(possible ? part : NoPart);
    if (!possible) {
        m_absent->say(!m_source.grid      ? Tr::tr("Point at a cell")
                      : hasValue          ? Tr::tr("These results were read from a table, not computed here.")
                      : cell().hasValue() ? roughNotice()
                                          : m_source.grid->noteOn(cell()));
    } else if (part == ScoresPart) {
        fillScores();
    } else if (part == ConfusionPart) {
        m_confusion->setFigure(confusionHeatmap(m_source, m_address));
    } else if (part == MistakesPart) {
        m_mistakes->setTable(mistakesTable(*m_source.grid, cell()), m_names);
    } else if (part == FeaturesPart) {
        loadFeatures();
    } else {
        for (const int index : {0, 1}) {
            m_curves[index]->setFigure(
                curvesThrough(m_source, m_other ? &*m_other : nullptr, m_address, index == 0));
        }
    }
}

void DetailsDock::fillScores() {
    const Grid& grid = *m_source.grid;
    m_classes->setTable(classesTable(grid, cell()), m_names);
    const Estimate accuracy = accuracyOf(grid, cell());
    const Confusion confusion = grid.confusionOf(cell());
    const int groups = countOf(byGroup(workScoresOf(grid, {&cell()})));
    m_scores->say(QStringList{
        Tr::tr("Accuracy %1, with a 95% interval from %2 to %3. It rests on %n independent group(s) of "
               "texts, however many iterations ran.",
               nullptr, groups)
            .arg(perCent(accuracy.value), perCent(accuracy.low), perCent(accuracy.high)),
        Tr::tr("Kappa %1: accuracy with luck taken out.").arg(decimal(cell().kappa)),
        Tr::tr("Balanced accuracy %1: every class weighs the same.")
            .arg(perCent(confusion.balancedAccuracy())),
        Tr::tr("Baseline %1: always naming the largest class.").arg(perCent(baselineOf(grid, cell()))),
        grid.noteOn(cell())}
                      .join('\n')
                      .trimmed());
}

void DetailsDock::loadFeatures() {
    const GridSpec spec = m_source.grid->spec;
    QList<ChoiceBox::Entry> orders{{{}, Tr::tr("by frequency")}};
    for (const QString& name : m_source.grid->classes) {
        orders.append({name, Tr::tr("what sets %1 apart").arg(m_names.author(name))});
    }
    m_order->setEntries(orders);
    m_features.reset();
    m_featureList->setTable({});
    if (!std::exchange(m_offered, true)) {
        m_context->offer(m_shell.session.loader(m_source.corpus.id, spec.features), spec.features);
    }
    m_runner.start(
        {},
        [loader = m_shell.session.loader(m_source.corpus.id, spec.features), spec, address = m_address](
            const Job& job) { return featuresOfCell(loader(job), spec, address.row, address.features, job); },
        [this](const CellFeatures& features) {
            m_features = features;
            listFeatures();
        });
}

void DetailsDock::listFeatures() {
    if (!m_features) {
        return;
    }
    const bool byClass =
        m_features->roster.classes.size() > 1 && m_features->roster.classes.contains(m_order->key());
    m_featureList->setTable(byClass ? m_features->settingApart(m_order->key())
                                    : rankedFeatures(m_features->table));
}

} // namespace stylomap
