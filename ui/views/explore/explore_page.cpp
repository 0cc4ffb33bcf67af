#include "ui/views/explore/explore_page.h"

#include "core/base/files.h"
#include "core/explore/projection.h"
#include "ui/figures/dendrogram.h"
#include "ui/figures/scatter.h"
#include "ui/views/widgets/publishing.h"

namespace stylomap {
namespace {

constexpr int featureStep = 10;
constexpr int mostFeatures = 5000;

} // namespace

ExplorePage::ExplorePage(Shell& shell)
    : Page(shell),
      m_selectors(new SelectorBar(shell, SelectorBar::Extent::Features, [this](const PanelSetting& setting) {
          m_setting = setting;
          refresh();
      })) {
    m_features->setRange(1, mostFeatures / featureStep);
    m_features->setValue(500 / featureStep);
    m_firstFeatures->setRange(1, 100);
    m_firstFeatures->setValue(100 / featureStep);
    m_threshold->setRange(50, 100);
    m_zoom->setRange(0, 100);
    m_zoom->setFixedWidth(100);
    m_basis->setEntries(ChoiceBox::entriesOf(pcaBases));
    m_search->setFixedWidth(16 * fontMetrics().averageCharWidth());
    nameControl(m_loadings, "loadings", m_loadings->text(),
                Tr::tr("Shows the features that pull hardest, and in which direction."));
    m_saveFile = button("saveFile", "Newick", [this] {
        saveAs(
            this, m_saveFile->text(), "stylomap." + m_shown.fileType,
            [bytes = m_shown.file](const QString& path) { inFile(path, [&] { writeFile(path, bytes); }); });
    });
    using enum Analysis::Uses;
    m_optional = {
        {slider("features", Tr::tr("Features"), m_features, featureStep, featuresExplanation()), Features},
        {slider("firstFeatures", Tr::tr("Range starts at"), m_firstFeatures, featureStep, {}), Range},
        {labelled("distance", Tr::tr("Distance"), m_distance), Distances},
        {labelled("linkage", Tr::tr("Linkage"), m_linkage), Linkages},
        {slider("threshold", Tr::tr("Threshold (%)"), m_threshold, 1,
                Tr::tr("A branch needs more than this share of the trees.")),
         Threshold},
        {labelled("basis", Tr::tr("Matrix"), m_basis), Components},
        {m_loadings, Components},
        {labelled("firstGroup", Tr::tr("Contrast"), m_firstGroup), Groups},
        {labelled("secondGroup", Tr::tr("with"), m_secondGroup), Groups}};
    QList<QWidget*> controls{labelled("analysis", Tr::tr("Show"), m_analysis),
                             labelled("colourBy", Tr::tr("Group by"), m_colourBy)};
    for (const auto& [widget, uses] : m_optional) {
        controls.append(widget);
    }
    controls << labelled("search", Tr::tr("Find"), m_search) << labelled("zoom", Tr::tr("Zoom"), m_zoom)
             << m_saveFile;
    stackIn(this,
            {m_selectors, flowOf(controls), m_pane, new ProgressRow(m_loader, 300),
             new ProgressRow(m_drawer, 500)},
            2)
        ->setContentsMargins(pageMargins);

    for (ChoiceBox* box :
         {m_analysis, m_distance, m_linkage, m_basis, m_colourBy, m_firstGroup, m_secondGroup}) {
        box->whenChosen([this] {
            m_drawer.cancel();
            redraw();
        });
    }
    connect(m_loadings, &QCheckBox::clicked, this, &ExplorePage::redraw);
    connect(m_search, &QLineEdit::textChanged, this, &ExplorePage::redraw);
    connect(m_zoom, &QSlider::valueChanged, this, &ExplorePage::zoom);
    for (const Runner* runner : {&m_loader, &m_drawer}) {
        connect(runner, &Runner::failed, this, [this](const QString& message) {
            display({});
            m_pane->setNotice(message);
        });
    }
    connect(&shell.session, &Session::changed, this, &ExplorePage::invalidate);
    connect(&shell.comparison, &Comparison::changed, this, &ExplorePage::invalidate);
}

QWidget* ExplorePage::slider(const QString& objectName, const QString& label, QSlider* control, int step,
                             const QString& explanation) {
    QLabel* value = plainLabel(QString::number(control->value() * step));
    QWidget* group = labelled(objectName, label, control, explanation);
    group->layout()->addWidget(value);
    control->setFixedWidth(step > 1 ? 170 : 100);
    // Its width stays the same, or the slider would move under the hand.
    connect(control, &QSlider::valueChanged, this, [this, value, step](int position) {
        value->setMinimumWidth(value->fontMetrics().horizontalAdvance("00000"));
        value->setNum(position * step);
        redraw();
    });
    value->setMinimumWidth(value->fontMetrics().horizontalAdvance("00000"));
    return group;
}

void ExplorePage::refresh() {
    if (m_setting && session().library().corpus(m_setting->corpusId) == nullptr) {
        m_setting.reset();
    }
    PanelSetting setting{shell().comparison.panel(0).corpusId, {}};
    setting.spec.features = shell().comparison.panel(0).spec.features;
    setting = m_setting.value_or(setting);
    m_selectors->setSetting(setting);
    const CorpusRecord* record = session().library().corpus(setting.corpusId);
    if (record != nullptr && *record == m_loadedRecord && setting.spec.features == m_loadedFeatures &&
        (m_data || m_loader.isRunning())) {
        return;
    }

    m_loadedRecord = record != nullptr ? *record : CorpusRecord();
    m_loadedFeatures = setting.spec.features;
    m_data.reset();
    m_drawer.cancel();
    display({});
    showControls();
    m_loader.start(
        Tr::tr("Reading…"),
        [loader = session().loader(setting.corpusId, m_loadedFeatures),
         features = m_loadedFeatures](const Job& job) {
            auto texts = std::make_shared<ExploreData>();
            texts->corpus = loader(job.reportingTo({}));
            texts->units = unitsOf(texts->corpus.record);
            texts->table = wholeTextTable(texts->corpus, texts->units, features, {mostFeatures}, job);
            return texts;
        },
        [this](const std::shared_ptr<ExploreData>& loaded) {
            m_data = loaded;
            m_features->setMaximum(std::max((countOf(loaded->table.features) + featureStep - 1) / featureStep,
                                            500 / featureStep));
            redraw();
        });
}

void ExplorePage::showControls() {
    const Analysis& analysis = analyses()[m_analysis->currentIndex()];
    for (const auto& [widget, uses] : m_optional) {
        widget->setVisible((analysis.uses & uses) != 0);
    }
    QList<ChoiceBox::Entry> columns = columnEntries(m_loadedRecord);
    if (m_analysis->key() == "network") {
        columns.append({{}, Tr::tr("community")});
    }
    m_colourBy->setEntries(columns);
    if ((analysis.uses & Analysis::Groups) == 0 || !m_data) {
        return;
    }
    const QList<ChoiceBox::Entry> groups =
        ChoiceBox::entriesOfTexts(Grouping(valuesOfUnits(m_data->units, m_colourBy->key())).names);
    m_firstGroup->setEntries(groups);
    m_secondGroup->setEntries(QList<ChoiceBox::Entry>{{{}, Tr::tr("all others")}} + groups);
}

ExploreSettings ExplorePage::settings() const {
    return {m_features->value() * featureStep,
            m_firstFeatures->value() * featureStep,
            m_distance->currentIndex(),
            static_cast<Linkage>(m_linkage->currentIndex()),
            m_threshold->value(),
            m_basis->currentIndex() == 1,
            m_loadings->isChecked(),
            m_colourBy->key(),
            m_search->text().trimmed(),
            m_firstGroup->key(),
            m_secondGroup->key()};
}

// While a slider moves, each drawing finishes and the next takes the newest value: cancelling would show
// none.
void ExplorePage::redraw() {
    showControls();
    m_redrawWaiting = m_drawer.isRunning();
    if (!m_data || m_redrawWaiting) {
        return;
    }
    m_drawer.start(
        Tr::tr("Computing…"),
        [analysis = m_analysis->currentIndex(), texts = m_data, chosen = settings()](const Job& job) {
            return explore(analyses()[analysis], *texts, chosen, job);
        },
        [this](const Explored& explored) {
            display(explored);
            if (m_redrawWaiting) {
                redraw();
            }
        });
}

void ExplorePage::display(const Explored& explored) {
    m_shown = explored;
    m_pane->setFigure(explored.figure);
    m_saveFile->setVisible(!explored.file.isEmpty());
    m_saveFile->setText(Tr::tr("Save for %1").arg(explored.fileType == "gexf" ? "Gephi" : "Newick") + "…");
    m_saveFile->setAccessibleName(m_saveFile->text());
    zoom();
}

void ExplorePage::zoom() {
    const auto* tree = dynamic_cast<const Dendrogram*>(m_shown.figure.get());
    const double share = m_zoom->value() / 100.0;
    // At its end, the slider gives every name of a tree a line of its own.
    const double readable = tree != nullptr
                                ? std::max(1.5 * tree->tree.leaves * QFontInfo(font()).pixelSize() /
                                               std::max(m_pane->height(), 1),
                                           2.0)
                                : 6;
    const double factor = std::pow(readable, share);
    m_pane->setZoom({tree != nullptr ? 1 : factor, factor});
    const QString sought = m_search->text().trimmed();
    if (sought.isEmpty() ||
        (tree == nullptr && dynamic_cast<const Scatter*>(m_shown.figure.get()) == nullptr) ||
        m_analysis->key() == "craig") {
        return;
    }
    if (const std::set<int> found = m_data->textsWith(sought); !found.empty()) {
        m_pane->reveal(*found.begin());
    }
}

} // namespace stylomap
