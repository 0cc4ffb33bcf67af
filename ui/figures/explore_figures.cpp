#include "ui/figures/explore_figures.h"

#include "core/explore/network.h"
#include "core/explore/projection.h"
#include "core/store/provenance.h"
#include "ui/figures/dendrogram.h"
#include "ui/figures/grid_figures.h"
#include "ui/figures/scatter.h"
#include "ui/figures/zeta_figures.h"

namespace stylomap {
namespace {

Matrix firstFeatures(const ExploreData& data, const ExploreSettings& settings) {
    const Matrix& all = data.table.frequencies.values;
    Matrix first(std::min(settings.features, all.rows()), all.columns());
    std::copy_n(all.row(0), first.rows() * first.stride(), first.row(0));
    return first;
}

Matrix squareOf(const ExploreData& data, const ExploreSettings& settings) {
    return distanceMatrix(distances()[settings.distance], firstFeatures(data, settings));
}

std::vector<int> countsOf(const ExploreData& data, const ExploreSettings& settings) {
    return featureCounts(settings.firstFeatures, settings.features, countOf(data.table.features));
}

/// What trees and scatter plots share: a spot for each text.
template <class TextsFigure>
std::shared_ptr<TextsFigure> figureOfTexts(const ExploreData& data, const ExploreSettings& settings,
                                           const Table& table) {
    auto figure = std::make_shared<TextsFigure>();
    figure->names = data.table.texts;
    figure->groups = Grouping(valuesOfUnits(data.units, settings.colourBy));
    figure->sought = data.textsWith(settings.sought);
    figure->table = [table] { return table; };
    figure->describe = [names = figure->names, authors = valuesOfUnits(data.units, field::author),
                        titles = valuesOfUnits(data.units, field::title)](int spot) {
        return QString("%1 (%2: %3)").arg(names[spot], authors[spot], titles[spot]);
    };
    return figure;
}

Explored dendrogram(const ExploreData& data, const ExploreSettings& settings, const Job& /*job*/) {
    const Tree tree = clusterTree(squareOf(data, settings), settings.linkage);
    const auto figure = figureOfTexts<Dendrogram>(data, settings, mergesTable(tree, data.table.texts));
    const Agreement agreement = agreementOf(tree, valuesOfUnits(data.units, field::author));
    figure->tree = tree;
    figure->key = Tr::tr("Against the authors: adjusted Rand index %1 (1 is a perfect match, 0 is chance); "
                         "clustering errors: %2.")
                      .arg(decimal(agreement.adjustedRand))
                      .arg(agreement.errors);
    return {figure, "nwk", toNewick(tree, data.table.texts, false)};
}

Explored consensus(const ExploreData& data, const ExploreSettings& settings, const Job& job) {
    const Tree tree =
        consensusOver(distances()[settings.distance], firstFeatures(data, settings), settings.linkage,
                      countsOf(data, settings), settings.threshold / 100.0, job);
    Table branches{{"support", "texts"}, {}};
    for (int node = tree.leaves; node < tree.root(); ++node) {
        QStringList names;
        for (const int leaf : tree.leavesUnder(node)) {
            names.append(data.table.texts[leaf]);
        }
        branches.rows.append({tree.nodes[node].support, names.join("; ")});
    }
    const auto figure = figureOfTexts<Dendrogram>(data, settings, branches);
    figure->tree = tree;
    figure->isConsensus = true;
    figure->key = Tr::tr("Numbers are the per cent of trees that have the branch.");
    return {figure, "nwk", toNewick(tree, data.table.texts, true)};
}

Explored network(const ExploreData& data, const ExploreSettings& settings, const Job& job) {
    const Network found = consensusNetwork(distances()[settings.distance], firstFeatures(data, settings),
                                           countsOf(data, settings), 1, job);
    const auto figure = figureOfTexts<Scatter>(data, settings, edgesTable(found, data.table.texts));
    figure->points.append(QList<QPointF>(found.places.begin(), found.places.end()));
    const double heaviest = std::ranges::max(found.edges, {}, &Network::Edge::weight).weight;
    for (const Network::Edge& edge : found.edges) {
        figure->links.push_back({edge.a, edge.b, edge.weight / heaviest});
    }
    QStringList communities;
    for (const int community : found.communityOf) {
        communities.append(QString("%1").arg(community + 1, 2));
    }
    if (settings.colourBy.isEmpty()) {
        figure->groups = Grouping(communities);
    }
    figure->key = Tr::tr("Louvain communities: %1 (seed 1).").arg(std::ranges::max(found.communityOf) + 1);
    return {figure, "gexf", toGexf(found, data.units)};
}

std::shared_ptr<Scatter> projected(const ExploreData& data, const ExploreSettings& settings,
                                   const Projection& projection, const QString& prefix) {
    auto figure = figureOfTexts<Scatter>(data, settings,
                                         axesTable("text", data.table.texts, projection.points, prefix));
    for (int text = 0; text < projection.points.rows(); ++text) {
        figure->points.append({projection.points(text, 0), projection.points(text, 1)});
    }
    figure->xTitle = QString("%1 1 (%2%)").arg(prefix, decimal(100 * projection.shares[0], 1));
    figure->yTitle = QString("%1 2 (%2%)").arg(prefix, decimal(100 * projection.shares[1], 1));
    return figure;
}

Explored components(const ExploreData& data, const ExploreSettings& settings, const Job& /*job*/) {
    const Projection projection =
        principalComponents(firstFeatures(data, settings),
                            settings.onCovariance ? PcaBasis::Covariance : PcaBasis::Correlation, 2);
    const auto figure = projected(data, settings, projection, "PC");
    const Matrix& loadings = projection.loadings;
    constexpr int mostLoadings = 24;
    for (const int feature : orderBy(settings.withLoadings ? loadings.rows() : 0, [&](int row) {
             return -std::hypot(loadings(row, 0), loadings(row, 1));
         })) {
        if (figure->loadings.size() < mostLoadings) {
            figure->loadings.push_back(
                {data.table.features[feature], {loadings(feature, 0), loadings(feature, 1)}});
        }
    }
    if (settings.withLoadings) {
        figure->table = [table = axesTable("feature", data.table.features, loadings, "PC")] { return table; };
    }
    return {figure};
}

Explored scaling(const ExploreData& data, const ExploreSettings& settings, const Job& /*job*/) {
    return {projected(data, settings, multidimensionalScaling(squareOf(data, settings), 2), "V")};
}

Explored distanceTable(const ExploreData& data, const ExploreSettings& settings, const Job& /*job*/) {
    const Matrix square = squareOf(data, settings);
    const Tree tree = clusterTree(square, settings.linkage);
    const std::vector<int> order = tree.leavesUnder(tree.root());
    auto figure = std::make_shared<Heatmap>();
    figure->values.reset(square.rows(), square.rows());
    figure->top = 1e-12;
    for (int row = 0; row < square.rows(); ++row) {
        figure->rows.labels.append(data.table.texts[order[row]]);
        for (int column = 0; column < square.rows(); ++column) {
            figure->values(row, column) = square(order[row], order[column]);
            figure->top = std::max(figure->top, figure->values(row, column));
        }
    }
    figure->columns = figure->rows;
    figure->scaleTitle = distances()[settings.distance].labelText();
    figure->table = [map = figure.get()] { return squareTable(map->rows.labels, map->values); };
    figure->describe = [map = figure.get()](int spot) {
        const QStringList& names = map->rows.labels;
        return QString("%1 – %2: %3")
            .arg(names[spot / names.size()], names[spot % names.size()], decimal(map->valueAt(spot), 3));
    };
    return {figure};
}

Explored agreement(const ExploreData& data, const ExploreSettings& settings, const Job& job) {
    const std::vector<int> counts = countsOf(data, settings);
    auto figure = std::make_shared<Heatmap>();
    figure->values = agreementMap(firstFeatures(data, settings), valuesOfUnits(data.units, field::author),
                                  settings.linkage, counts, job);
    figure->columns = {{}, featuresAxisTitle(), featuresExplanation()};
    for (const Distance& distance : distances()) {
        figure->rows.labels.append(distance.labelText());
    }
    for (const int count : counts) {
        figure->columns.labels.append(QString::number(count));
    }
    figure->scaleTitle = Tr::tr("adjusted Rand index");
    figure->table = [table = agreementTable(figure->values, counts)] { return table; };
    figure->describe = [map = figure.get()](int spot) {
        const auto [row, column] = std::div(spot, map->values.columns());
        return Tr::tr("%1, %2 features").arg(map->rows.labels[row], map->columns.labels[column]) + ": " +
               decimal(map->valueAt(spot));
    };
    return {figure};
}

using enum Analysis::Uses;

constexpr std::array analysisTable{
    Analysis{{"tree", QT_TRANSLATE_NOOP("stylomap::Tr", "Dendrogram"),
              QT_TRANSLATE_NOOP("stylomap::Tr", "A family tree of the texts: the most alike join first.")},
             Features | Distances | Linkages,
             dendrogram},
    Analysis{
        {"consensus", QT_TRANSLATE_NOOP("stylomap::Tr", "Consensus tree"),
         QT_TRANSLATE_NOOP("stylomap::Tr", "Only the branches that hold across many numbers of features.")},
        Features | Range | Distances | Linkages | Threshold,
        consensus},
    Analysis{
        {"network", QT_TRANSLATE_NOOP("stylomap::Tr", "Consensus network"),
         QT_TRANSLATE_NOOP("stylomap::Tr",
                           "Each text linked to its nearest neighbours, across many numbers of features.")},
        Features | Range | Distances,
        network},
    Analysis{{"pca", QT_TRANSLATE_NOOP("stylomap::Tr", "Principal components"),
              QT_TRANSLATE_NOOP("stylomap::Tr", "The two directions in which the texts differ most.")},
             Features | Components,
             components},
    Analysis{{"mds", QT_TRANSLATE_NOOP("stylomap::Tr", "Multidimensional scaling"),
              QT_TRANSLATE_NOOP("stylomap::Tr",
                                "A map that keeps the distances between texts as well as it can.")},
             Features | Distances,
             scaling},
    Analysis{{"distances", QT_TRANSLATE_NOOP("stylomap::Tr", "Distance table"),
              QT_TRANSLATE_NOOP("stylomap::Tr", "Every text against every other, in the order of the tree.")},
             Features | Distances | Linkages,
             distanceTable},
    Analysis{{"agreement", QT_TRANSLATE_NOOP("stylomap::Tr", "Agreement with authors"),
              QT_TRANSLATE_NOOP("stylomap::Tr", "How well each distance's clusters match the authors.")},
             Features | Range | Linkages,
             agreement},
    Analysis{{"zeta", QT_TRANSLATE_NOOP("stylomap::Tr", "Burrows's Zeta"),
              QT_TRANSLATE_NOOP("stylomap::Tr",
                                "The features that one group uses throughout and the other avoids.")},
             Groups,
             burrowsZeta},
    Analysis{
        {"craig", QT_TRANSLATE_NOOP("stylomap::Tr", "Craig's Zeta"),
         QT_TRANSLATE_NOOP("stylomap::Tr", "Segments of the texts, placed by each group's marker words.")},
        Groups,
        craigsZeta},
};

} // namespace

std::set<int> ExploreData::textsWith(const QString& sought) const {
    std::set<int> found;
    for (int text = 0; text < countOf(units) && !sought.isEmpty(); ++text) {
        const Unit& unit = units[text];
        if (!QStringList{unit.name, unit.author(), unit.fields.value(field::title)}
                 .filter(sought, Qt::CaseInsensitive)
                 .isEmpty()) {
            found.insert(text);
        }
    }
    return found;
}

std::span<const Analysis> analyses() {
    return analysisTable;
}

Explored explore(const Analysis& analysis, const ExploreData& data, const ExploreSettings& settings,
                 const Job& job) {
    if (data.table.features.isEmpty()) {
        throw Error(Tr::tr("The corpus has too few different features: %1.").arg(0));
    }
    if (data.units.size() < 2) {
        throw Error(Tr::tr("This needs at least two texts."));
    }
    Explored result = analysis.run(data, settings, job);
    const std::vector<int> counts = countsOf(data, settings);
    QStringList used{data.table.setting.label()};
    const auto note = [&](Analysis::Uses setting, const QString& text) {
        if ((analysis.uses & setting) != 0) {
            used.append(text);
        }
    };
    note(Features,
         Tr::tr("%1 features")
             .arg((analysis.uses & Range) != 0
                      ? formatAxisValues(counts, false).replace(':', " / ")
                      : QString::number(std::min(settings.features, countOf(data.table.features)))));
    note(Distances, distances()[settings.distance].labelText());
    note(Linkages, linkages[static_cast<int>(settings.linkage)].labelText());
    note(Threshold, QString("> %1%").arg(settings.threshold));
    note(Components, pcaBases[settings.onCovariance ? 1 : 0].labelText());
    Figure& figure = *result.figure;
    figure.title = corpusTitle(data.corpus.record) + ": " + analysis.labelText();
    figure.caption =
        (QStringList{used.join("; ") + '.', figure.key} + caveatsFor(data.corpus.record, data.table.setting))
            .join(' ')
            .simplified();
    return result;
}

} // namespace stylomap
