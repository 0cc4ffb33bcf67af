#include "ui/views/explore/explore_page.h"

#include "core/analyses/analysis.h"
#include "core/base/files.h"
#include "core/settings/typed_settings.h"
#include "ui/figures/dendrogram.h"
#include "ui/figures/result_figures.h"
#include "ui/figures/scatter.h"
#include "ui/views/widgets/card.h"
#include "ui/views/widgets/publishing.h"

namespace stylomap {
namespace {

QStringList exploreKinds() {
    QStringList kinds;
    for (const Analysis& analysis : analyses()) {
        if (analysis.inExplore) {
            kinds.append(analysis.name);
        }
    }
    return kinds;
}

} // namespace

ExplorePage::ExplorePage(Shell& shell)
    : AnalysisPage(shell, exploreKinds()), m_selectors(new SelectorBar(
                                               shell, SelectorBar::Extent::Features,
                                               [this](const PanelSetting& setting) {
                                                   chooseCorpus(setting.corpusId);
                                                   change(setFeatures(m_settings, setting.spec.features));
                                               },
                                               Qt::Vertical)),
      m_form(new SettingsForm({Setting::Place::Front, Setting::Place::Slider},
                              [this](const Settings& settings, const QString&) { change(settings); })) {
    QList<ChoiceBox::Entry> kinds;
    for (const QString& kind : exploreKinds()) {
        kinds.append({kind, analysisNamed(kind).labelText(), analysisNamed(kind).helpText()});
    }
    m_analysis->setEntries(kinds);
    m_analysis->whenChosen([this] {
        showKind(m_analysis->key());
        present();
    });
    m_zoom->setRange(0, 100);
    m_saveFile = button("saveFile", "Newick", [this] {
        const Analysis& analysis = analysisNamed(m_result->kind());
        saveAs(this, m_saveFile->text(), QString("stylomap.") + analysis.fileType,
               [bytes = analysis.file(*m_result)](const QString& path) {
                   inFile(path, [&] { writeFile(path, bytes); });
               });
    });
    m_recompute = button("recompute", Tr::tr("Recompute"), [this] {
        session().compute(m_runner, {corpusId(), m_settings},
                          [this](const ResultPtr& result) { display(result); });
    });
    QPushButton* more = button("moreToExplore", Tr::tr("More settings") + "…", [this] {
        askMoreSettings(window(), corpus(), m_settings,
                        [this](const Settings& settings) { change(settings); });
    });
    QWidget* sidebar = sidebarOf({m_selectors, captioned("analysis", Tr::tr("Show"), m_analysis), m_form,
                                  more, captioned("search", Tr::tr("Find"), m_search),
                                  captioned("zoom", Tr::tr("Zoom"), m_zoom), m_saveFile, m_recompute});
    fillPage(this, {cardsAcross({sidebar, new Card({m_pane, new ProgressRow(m_runner, 400)}, 0)}, {0, 1})},
             0);

    connect(m_search, &QLineEdit::textChanged, this, [this] { display(m_result); });
    connect(m_zoom, &QSlider::valueChanged, this, &ExplorePage::zoom);
    connect(&m_runner, &Runner::failed, this, [this](const QString& message) {
        display({});
        m_pane->setNotice(message);
        if (m_waiting) {
            present();
        }
    });
}

void ExplorePage::start() {
    const std::optional<Request> last = lastRequest();
    m_chosen = {};
    showKind(last ? last->kind() : m_analysis->key());
}

void ExplorePage::showKind(const QString& kind) {
    m_runner.cancel();
    display({});
    const std::optional<Request> last = lastRequest(kind);
    m_settings = withFirstValues(Settings(last ? last->settings : Settings(kind)).adopt(m_chosen), corpus());
    m_analysis->setKey(kind);
}

void ExplorePage::change(const Settings& settings) {
    m_settings = settings;
    m_chosen = settings.essence();
    setFeatures(m_chosen, featuresIn(settings));
    present();
}

// While a slider moves, each drawing finishes and the next takes the newest value: cancelling would show
// none.
void ExplorePage::present() {
    PanelSetting selected{corpusId(), {}};
    selected.spec.features = featuresIn(m_settings.completedFor(corpus()));
    m_selectors->setSetting(selected);
    m_form->setSettings(m_settings, corpus());
    m_waiting = m_runner.isRunning();
    if (m_waiting) {
        return;
    }
    const Request request{corpusId(), m_settings};
    const Availability availability = session().availability(request);
    // One of an earlier revision stays until the user asks, since its numbers may be in print.
    if (availability.stored && (!availability.worthComputing || availability.stored->isOfEarlierRevision())) {
        display(availability.stored);
        m_recompute->setVisible(availability.worthComputing);
    } else if (availability.computable) {
        session().compute(m_runner, request, [this](const ResultPtr& result) {
            display(result);
            if (m_waiting) {
                present();
            }
        });
    } else {
        display({});
        m_pane->setNotice(availability.reason);
    }
}

void ExplorePage::display(const ResultPtr& result) {
    m_result.reset();
    m_pane->setFigure({});
    m_recompute->hide();
    m_saveFile->hide();
    std::shared_ptr<Figure> figure;
    if (!result || !shell().banner.guard([&] { figure = figureOf(result); })) {
        return;
    }
    const std::set<int> sought =
        result->kind() == "zeta" ? std::set<int>() : textsWith(*result, m_search->text().trimmed());
    auto* tree = dynamic_cast<Dendrogram*>(figure.get());
    auto* points = dynamic_cast<Scatter*>(figure.get());
    if (tree != nullptr || points != nullptr) {
        (tree != nullptr ? tree->sought : points->sought) = sought;
    }
    m_result = result;
    m_pane->setFigure(figure);
    const Analysis& analysis = analysisNamed(result->kind());
    m_saveFile->setVisible(analysis.file != nullptr);
    m_saveFile->setText(Tr::tr("Save for %1").arg(analysis.fileType == QString("gexf") ? "Gephi" : "Newick") +
                        "…");
    m_saveFile->setAccessibleName(m_saveFile->text());
    zoom();
    if (!sought.empty() && (tree != nullptr || points != nullptr)) {
        m_pane->reveal(*sought.begin());
    }
}

void ExplorePage::zoom() {
    const auto* tree = dynamic_cast<const Dendrogram*>(m_pane->figure().get());
    // At its end, the slider gives every name of a tree a line of its own.
    const double readable = tree != nullptr
                                ? std::max(1.5 * tree->tree.leaves * QFontInfo(font()).pixelSize() /
                                               std::max(m_pane->height(), 1),
                                           2.0)
                                : 6;
    const double factor = std::pow(readable, m_zoom->value() / 100.0);
    m_pane->setZoom({tree != nullptr ? 1 : factor, factor});
}

} // namespace stylomap
