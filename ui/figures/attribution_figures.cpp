#include "ui/figures/attribution_figures.h"

#include "core/analyses/attribute_analysis.h"
#include "core/analyses/stored_verdicts.h"
#include "core/settings/typed_settings.h"
#include "ui/figures/bars.h"
#include "ui/figures/dot_plot.h"
#include "ui/figures/grid_figures.h"
#include "ui/figures/result_figures.h"
#include "ui/figures/strip.h"

namespace stylomap {
namespace {

/// Who wins, by setting and number of features.
ResultFigure winnersHeatmap(const Table& winners, const DisplayNames& names) {
    enum Column : uint8_t { Features, Classifier, Count, Author };
    auto figure = std::make_shared<Heatmap>();
    QMap<QString, int> wins;
    const auto rowLabel = [](const QVariantList& row) {
        return FeatureSetting::fromPath(row[Features].toString()).label() + "; " +
               ClassifierSetting{row[Classifier].toString()}.label();
    };
    for (const QVariantList& row : winners.rows) {
        figure->rows.labels.append(rowLabel(row));
        ++wins[names.author(row[Author].toString())];
    }
    figure->rows.labels.removeDuplicates();
    figure->categories = wins.keys();
    std::ranges::stable_sort(figure->categories, {}, [&](const QString& author) { return -wins[author]; });
    figure->scale = Heatmap::Scale::Categories;
    figure->columns = {{}, featuresAxisTitle(), featuresExplanation()};
    for (const int count : defaultColumns()) {
        figure->columns.labels.append(QString::number(count));
    }
    figure->values.reset(countOf(figure->rows.labels), countOf(figure->columns.labels));
    for (int row = 0; row < figure->values.rows(); ++row) {
        std::fill_n(figure->values.row(row), figure->values.columns(), blank);
    }
    for (const QVariantList& row : winners.rows) {
        figure->values(positionOf(figure->rows.labels, rowLabel(row)),
                       storedIndex(positionOf(defaultColumns(), row[Count].toInt()), INT_MAX)) =
            positionOf(figure->categories, names.author(row[Author].toString()));
    }
    figure->key = Tr::tr("Whom each setting names. These classifiers always name someone, so agreement here "
                         "is no proof that the author is among the known.");
    figure->describe = [map = figure.get()](int spot) {
        const auto [row, column] = std::div(spot, map->values.columns());
        const double value = map->valueAt(spot);
        return Tr::tr("%1, %2 features").arg(map->rows.labels[row], map->columns.labels[column]) + ": " +
               (std::isnan(value) ? Tr::tr("no data") : map->categories[static_cast<int>(value)]);
    };
    return figure;
}

/// Where nothing shows what strangers reach, probabilities say more than standings.
bool showsProbability(const StoredVerdict& verdict) {
    return std::isnan(verdict.standingNeeded) && !std::isnan(verdict.candidates.front().probability);
}

std::shared_ptr<DotPlot> emptyDotPlot(bool ofProbability) {
    auto figure = std::make_shared<DotPlot>();
    figure->inPerCent = ofProbability;
    figure->axisTitle = ofProbability ? Tr::tr("probability, if it is one of these") : Tr::tr("standing");
    figure->bandTitle = ofProbability ? Tr::tr("too unsure to name") : Tr::tr("as near as strangers get");
    figure->bandExplanation =
        ofProbability ? Tr::tr("A name needs a probability of 90%.")
                      : Tr::tr("Standing says how much a text is like an author. Known texts of this length "
                               "nearly always stay in here when their own author is taken away.");
    figure->describe = [plot = figure.get()](int spot) {
        return plot->lines[spot].label + ": " + plot->lines[spot].remark;
    };
    return figure;
}

ResultFigure candidateDots(const StoredVerdict& verdict, const Settings& settings,
                           const DisplayNames& names) {
    const auto figure = emptyDotPlot(showsProbability(verdict));
    const QString stressed =
        settings.isSet("suspect") ? settings.text("suspect") : verdict.candidates.front().author;
    for (const auto& [author, standing, probability] : verdict.candidates) {
        figure->lines.push_back(
            {names.author(author),
             {{figure->inPerCent ? probability : standing, author == stressed ? names.colourOf(author) : -1}},
             figure->inPerCent ? sureEnough : verdict.standingNeeded,
             figure->inPerCent ? perCent(probability) : decimal(standing),
             author == stressed});
    }
    figure->finding = verdict.headline(settings, names);
    return figure;
}

ResultFigure textDots(const std::vector<StoredVerdict>& all, const DisplayNames& names) {
    constexpr int mostTexts = 300;
    constexpr int mostColoured = 3;
    const auto figure = emptyDotPlot(std::ranges::any_of(all, showsProbability));
    for (const StoredVerdict& verdict : std::span(all).first(std::min(countOf(all), mostTexts))) {
        const bool named = verdict.verdict == Verdict::Attributed;
        DotPlot::Line line{names.title(verdict.text),
                           {},
                           figure->inPerCent ? sureEnough : verdict.standingNeeded,
                           named ? names.author(verdict.candidates.front().author)
                                 : verdicts[static_cast<int>(verdict.verdict)].labelText(),
                           named};
        for (const auto& [author, standing, probability] : verdict.candidates) {
            const int group = line.dots.empty() || countOf(verdict.candidates) <= mostColoured
                                  ? names.colourOf(author)
                                  : -1;
            line.dots.push_back({verdict.isUnlike    ? blank
                                 : figure->inPerCent ? probability
                                                     : standing,
                                 group});
            if (group >= 0 && !verdict.isUnlike) {
                figure->groups.resize(std::max<qsizetype>(figure->groups.size(), group + 1));
                figure->groups[group] = names.author(author);
            }
        }
        figure->lines.push_back(line);
    }
    figure->title = Tr::tr("All disputed texts");
    figure->finding = Tr::tr("Attributed: %1 of %2")
                          .arg(std::ranges::count(all, Verdict::Attributed, &StoredVerdict::verdict))
                          .arg(all.size());
    figure->key = countOf(all) > mostTexts
                      ? Tr::tr("The first %1 are drawn; the table has them all.").arg(mostTexts)
                      : QString();
    return figure;
}

ResultFigure evidenceBars(const Result& result, const StoredVerdict& verdict, const DisplayNames& names) {
    auto figure = std::make_shared<Bars>();
    const bool ofLetters =
        viewShownIn(result) == ViewKind::Characters || viewShownIn(result) == ViewKind::Shape;
    figure->high = 1e-9;
    QStringList readings;
    for (const QVariantList& row : cluesShownIn(result).rows) {
        // A word that the text avoids, as the author does, is evidence too.
        const QString feature = ofLetters ? row[0].toString().replace(' ', u'␣') : row[0].toString();
        const double weight = 100 * row[3].toDouble();
        figure->bars.push_back(
            {row[1].toDouble() < 0 ? Tr::tr("few “%1”").arg(feature) : emphasised(feature), {weight}});
        readings.append(figure->bars.back().label + ": " + decimal(weight));
        figure->high = std::fmax(figure->high, weight);
    }
    const QString author =
        verdict.candidates[storedIndex(result.settings().whole("candidate") - 1, countOf(verdict.candidates))]
            .author;
    figure->axisTitle = Tr::tr("hundredths of the score");
    figure->finding = Tr::tr("What points to %1").arg(names.author(author));
    figure->title = names.title(verdict.text) + ": " + figure->finding;
    figure->describe = [readings](int spot) { return readings[spot]; };
    return figure;
}

QString textShownIn(const Result& result) {
    const QString text = result.names("disputed").value(std::max(result.settings().whole("text"), 1) - 1);
    return text.isEmpty() ? throw UsageError("--text: There are fewer disputed texts.") : text;
}

} // namespace

ViewKind viewShownIn(const Result& result) {
    const Settings& settings = result.settings();
    if (settings.text("method") == "profile") {
        return settings.text("level") == "chars" ? ViewKind::Characters : ViewKind::Words;
    }
    if (settings.isSet("view")) {
        return static_cast<ViewKind>(settings.choice("view"));
    }
    return settings.flag("style-only") ? ViewKind::Frame : ViewKind::Words;
}

Table cluesShownIn(const Result& result) {
    constexpr int most = 10;
    Table clues =
        rowsAbout(result.table(evidenceName(result.settings().whole("candidate")), 5), textShownIn(result));
    const QString view = viewSpecs[static_cast<int>(viewShownIn(result))].name;
    clues.rows.removeIf(
        [&](const QVariantList& row) { return row.value(4, view) != view || row[3].toDouble() <= 0; });
    clues.rows.resize(std::min(most, countOf(clues.rows)));
    return clues;
}

QString attributionMethodLine(const Settings& settings) {
    QStringList parts{settings.shown("method")};
    if (settings.text("method") == "profile") {
        parts << featuresIn(settings).label() << Tr::tr("%1 features").arg(settings.text("mff"))
              << settings.shown("classifier");
    }
    parts << (settings.flag("style-only") ? settings.about("style-only").labelText() : QString())
          << unusualSettings(settings.essence());
    parts.removeAll(QString());
    return parts.join("; ");
}

ResultFigure attributeFigure(const Result& result) {
    const Settings& settings = result.settings();
    const DisplayNames names(result.corpus);
    const QString text = textShownIn(result);
    const QString show = settings.text("show");
    ResultFigure figure;
    QString reason;
    if (show == "map") {
        figure = winnersHeatmap(rowsAbout(result.table(show, 5), text), names);
    } else if (show == "rolling" || show == "curves") {
        figure = std::make_shared<Strip>(rowsAbout(result.table("rolling"), text),
                                         rowsAbout(result.table("curves"), text), names);
    } else if (const std::vector<StoredVerdict> all = verdictsIn(result);
               show == "verdicts" && !settings.isSet("text") && all.size() > 1) {
        figure = textDots(all, names);
    } else {
        const StoredVerdict& verdict =
            all[storedIndex(std::max(settings.whole("text"), 1) - 1, countOf(all))];
        figure = show == "evidence" ? evidenceBars(result, verdict, names)
                                    : candidateDots(verdict, settings, names);
        figure->title = figure->title.isEmpty() ? figure->finding : figure->title;
        reason = verdict.reason(names);
    }
    figure->title = figure->title.isEmpty() ? names.title(text) : figure->title;
    figure->caption =
        (QStringList{reason, figure->key, Tr::tr("Method") + ": " + attributionMethodLine(settings) + '.'} +
         result.remarks())
            .join(' ')
            .simplified();
    return figure;
}

} // namespace stylomap
