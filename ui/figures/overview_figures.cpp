#include "ui/figures/overview_figures.h"

#include "core/analyses/comparisons.h"
#include "core/settings/typed_settings.h"
#include "core/store/bundled.h"
#include "core/store/provenance.h"
#include "ui/figures/bars.h"
#include "ui/figures/gallery.h"
#include "ui/figures/grid_figures.h"

#include <QLocale>

namespace stylomap {
namespace {

QString pointsOf(double share) {
    return signedPoints(share).remove('+');
}

QString lossOf(const OverviewEntry& entry) {
    const Estimate& loss = entry.loss;
    return std::isnan(loss.value) ? QString()
                                  : Tr::tr("loss %1 (%2 … %3)")
                                        .arg(pointsOf(loss.value), pointsOf(loss.low), pointsOf(loss.high));
}

QString summaryOf(const OverviewEntry& entry, const QString& name) {
    if (entry.cells == 0) {
        return name + ": " + Tr::tr("no data");
    }
    return QString(name + ": " +
                   Tr::tr("mean accuracy %1 (%2 … %3)")
                       .arg(perCent(entry.mean.value), perCent(entry.mean.low), perCent(entry.mean.high)) +
                   ' ' + lossOf(entry))
        .trimmed();
}

void finish(Figure& figure, const std::vector<OverviewEntry>& entries, const QStringList& summaries,
            const QString& caption) {
    figure.caption = QString(figure.key + ' ' + caption).trimmed();
    figure.describe = [summaries](int spot) { return summaries.value(spot); };
    figure.table = [rows = overviewTable(entries)] { return rows; };
}

std::shared_ptr<Figure> barsOf(const std::vector<OverviewEntry>& entries, const QString& title,
                               const QString& key, const QString& caption,
                               QString (*nameOf)(const OverviewEntry&)) {
    auto figure = std::make_shared<Bars>();
    figure->inPerCent = true;
    QStringList names;
    QStringList summaries;
    for (const OverviewEntry& entry : entries) {
        names.append(nameOf(entry));
        figure->bars.push_back(
            {names.last(), entry.mean, lossOf(entry), entry.cells > 0 ? guessingOf(*entry.grid) : blank});
        summaries.append(summaryOf(entry, nameOf(entry)));
    }
    figure->finding = rangeOfMeans(entries, names);
    figure->title = title;
    figure->key = key;
    figure->axisTitle = Tr::tr("mean accuracy, with its 95% interval");
    finish(*figure, entries, summaries, caption);
    return figure;
}

/// The paper's Figures 1 and 2: a bar for each corpus.
std::shared_ptr<Figure> corporaBars(const std::vector<OverviewEntry>& entries, const QString& caption) {
    return barsOf(entries, Tr::tr("Corpora"), {}, caption,
                  [](const OverviewEntry& entry) { return corpusTitle(*entry.corpus); });
}

std::shared_ptr<Figure> rankingBars(const std::vector<OverviewEntry>& ranked, const QString& caption) {
    return barsOf(ranked, ranked.empty() ? QString() : corpusTitle(*ranked.front().corpus), rankingCaveat(),
                  caption,
                  [](const OverviewEntry& entry) { return featuresPhrase(entry.grid->spec.features); });
}

/// Sources in rows and languages in columns, with each translation's loss.
std::shared_ptr<Figure> languagesHeatmap(const std::vector<OverviewEntry>& entries, const QString& caption,
                                         std::vector<int>& entryOfSpot) {
    // A translation stands in its original's row if that has figures, and in the column of its language and
    // engine.
    using Column = std::pair<QString, QString>;
    const auto hasLoss = [](const OverviewEntry& entry) { return !std::isnan(entry.loss.value); };
    const auto columnOf = [](const CorpusRecord& corpus) {
        const QString engine = corpus.translator().section(' ', 0, 0); // less Apertium's language pair
        return engine.isEmpty() ? Column() : Column(corpus.languages().value(0), engine);
    };
    auto figure = std::make_shared<Heatmap>();
    QStringList sources;
    QList<Column> languages{{}};
    for (const OverviewEntry& entry : entries) {
        if (entry.cells > 0 && !hasLoss(entry)) {
            sources.append(entry.corpus->id);
            figure->rows.labels.append(corpusTitle(*entry.corpus));
        }
        if (entry.cells > 0 && !languages.contains(columnOf(*entry.corpus))) {
            languages.append(columnOf(*entry.corpus));
        }
    }
    figure->columns = {{Tr::tr("original")}, Tr::tr("language")};
    for (const auto& [language, engine] : languages.mid(1)) {
        const bool shared = std::ranges::count(languages, language, &Column::first) > 1;
        figure->columns.labels.append(languageName(language) + (shared ? ", " + engine : QString()));
    }
    figure->values.reset(countOf(sources), countOf(languages));
    entryOfSpot.assign(sources.size() * languages.size(), -1);
    for (int index = 0; index < countOf(entries); ++index) {
        const CorpusRecord& corpus = *entries[index].corpus;
        const auto row = sources.indexOf(hasLoss(entries[index]) ? corpus.originId : corpus.id);
        if (row >= 0) {
            entryOfSpot[(row * languages.size()) + languages.indexOf(columnOf(corpus))] = index;
        }
    }
    QStringList summaries;
    QList<QStringList> lines;
    for (int spot = 0; spot < countOf(entryOfSpot); ++spot) {
        const OverviewEntry entry = entryOfSpot[spot] >= 0 ? entries[entryOfSpot[spot]] : OverviewEntry();
        figure->values(spot / countOf(languages), spot % countOf(languages)) = entry.mean.value;
        summaries.append(entry.corpus != nullptr ? summaryOf(entry, corpusTitle(*entry.corpus))
                                                 : Tr::tr("no data"));
        lines.append(hasLoss(entry) ? QStringList{perCent(entry.mean.value), lossOf(entry)}
                                    : QStringList{perCent(entry.mean.value)});
    }
    figure->linesOf = [lines](int spot) { return lines[spot]; };
    figure->inPerCent = true;
    QStringList names;
    for (const OverviewEntry& entry : entries) {
        names.append(corpusTitle(*entry.corpus));
    }
    figure->finding = rangeOfMeans(entries, names);
    figure->title = Tr::tr("Source by language");
    figure->scaleTitle = scoreChoices[0].labelText();
    figure->key = Tr::tr(
        "A loss is the original's mean less the translation's, with its 95% interval, paired by work.");
    finish(*figure, entries, summaries, caption);
    return figure;
}

std::shared_ptr<Figure> settingsGallery(const std::vector<OverviewEntry>& entries,
                                        const std::vector<FeatureSetting>& settings, const QString& caption) {
    auto gallery = std::make_shared<Gallery>();
    QStringList names;
    QStringList summaries;
    for (size_t index = 0; index < entries.size(); ++index) {
        std::shared_ptr<Figure> tile = std::make_shared<Notice>(Tr::tr("no data"));
        if (entries[index].grid) {
            const auto heatmap = gridHeatmap({{}, entries[index].grid}, Score::Accuracy);
            heatmap->bare = true;
            tile = heatmap;
        }
        tile->title = featuresPhrase(settings[index]);
        names.append(tile->title);
        gallery->figures.push_back(tile);
        summaries.append(summaryOf(entries[index], tile->title));
    }
    gallery->finding = rangeOfMeans(entries, names);
    gallery->title = corpusTitle(*entries.front().corpus);
    gallery->key =
        Tr::tr("Each is a heatmap of accuracy, with more features to the right and longer samples above.");
    finish(*gallery, entries, summaries, caption);
    return gallery;
}

QString settingsOfOverview(const Result& overview, const QString& corpus) {
    const Region area = regionIn(overview.settings());
    const Settings& first = overview.request.inputs.front().settings;
    QStringList parts{showsOneCorpus(overview.settings()) ? corpus : featuresPhrase(featuresIn(first)),
                      specOf(first).methodLabel()};
    parts << unusualSettings(first)
          << Tr::tr("%1 features").arg(QString("%1–%2").arg(area.firstColumn).arg(area.lastColumn));
    if (!area.rows.empty()) {
        parts << Tr::tr("Rows") + ": " +
                     formatAxisValues(area.rows, true).replace("full", Tr::tr("whole text"));
    }
    const bool bundled =
        std::ranges::any_of(overview.inputs, [](const ResultPtr& input) { return input && input->bundled; });
    const QString line = parts.join("; ") + ". " + (bundled ? reconstructionNotice() : QString());
    return (showsOneCorpus(overview.settings()) ? line : line.left(1).toUpper() + line.mid(1)).trimmed();
}

} // namespace

OverviewPicture overviewPicture(const Result& overview) {
    std::vector<OverviewEntry> entries = overviewEntries(overview);
    requireValid(!overview.request.inputs.empty() && !entries.empty());
    const QString show = overview.settings().text("show");
    OverviewPicture picture{{}, settingsOfOverview(overview, corpusTitle(*entries.front().corpus)), {}};
    std::vector<int> entryOfSpot = indices(countOf(entries));
    if (show == "settings") {
        std::vector<FeatureSetting> features;
        for (const Request& input : overview.request.inputs) {
            features.push_back(featuresIn(input.settings));
            picture.settingOfSpot.push_back({input.corpusId, specOf(input.settings)});
        }
        requireValid(features.size() == entries.size());
        picture.figure = settingsGallery(entries, features, picture.settings);
        return picture;
    }
    if (show == "languages") {
        picture.figure = languagesHeatmap(entries, picture.settings, entryOfSpot);
    } else {
        rank(entries);
        picture.figure = show == "ranking" ? rankingBars(entries, picture.settings)
                                           : corporaBars(entries, picture.settings);
    }
    for (const int entry : entryOfSpot) {
        picture.settingOfSpot.push_back(
            entry >= 0 && entries[entry].grid
                ? PanelSetting{entries[entry].corpus->id, entries[entry].grid->spec}
                : PanelSetting());
    }
    return picture;
}

} // namespace stylomap
