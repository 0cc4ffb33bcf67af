#include "core/explore/network.h"

#include "core/base/numbers.h"
#include "core/explore/agreement.h"

#include <QScopeGuard>
#include <QXmlStreamWriter>

#include <igraph.h>

#include <cmath>
#include <map>
#include <mutex>

namespace stylomap {
namespace {

void checkIgraph(igraph_error_t status) {
    if (status != IGRAPH_SUCCESS) {
        throw Error(QString("igraph: ") + igraph_strerror(status));
    }
}

void findCommunitiesAndPlaces(Network& network, int texts, uint64_t seed) {
    std::vector<igraph_integer_t> ends;
    std::vector<double> weights;
    for (const Network::Edge& edge : network.edges) {
        ends.insert(ends.end(), {edge.a, edge.b});
        weights.push_back(edge.weight);
    }
    // igraph's generator and handlers are global, and its default handler aborts.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    igraph_set_error_handler(igraph_error_handler_ignore);
    checkIgraph(igraph_rng_seed(igraph_rng_default(), seed));

    // Copies, since igraph 0.10 and 1.0 make views in different ways.
    igraph_vector_int_t edgeEnds;
    checkIgraph(igraph_vector_int_init_array(&edgeEnds, ends.data(), std::ssize(ends)));
    const auto freeEnds = qScopeGuard([&] { igraph_vector_int_destroy(&edgeEnds); });
    igraph_vector_t edgeWeights;
    checkIgraph(igraph_vector_init_array(&edgeWeights, weights.data(), std::ssize(weights)));
    const auto freeWeights = qScopeGuard([&] { igraph_vector_destroy(&edgeWeights); });
    igraph_t graph;
    checkIgraph(igraph_create(&graph, &edgeEnds, texts, false));
    const auto freeGraph = qScopeGuard([&] { igraph_destroy(&graph); });
    igraph_vector_int_t communities;
    checkIgraph(igraph_vector_int_init(&communities, 0));
    const auto freeCommunities = qScopeGuard([&] { igraph_vector_int_destroy(&communities); });
    igraph_matrix_t places;
    checkIgraph(igraph_matrix_init(&places, 0, 0));
    const auto freePlaces = qScopeGuard([&] { igraph_matrix_destroy(&places); });

    checkIgraph(igraph_community_multilevel(&graph, &edgeWeights, 1, &communities, nullptr, nullptr));
    // At full weight, an author's texts would land on one spot and hide each other's names.
    const double heaviest = std::ranges::max(weights);
    for (int edge = 0; edge < countOf(weights); ++edge) {
        igraph_vector_set(&edgeWeights, edge, std::sqrt(weights[edge] / heaviest));
    }
    checkIgraph(igraph_layout_fruchterman_reingold(&graph, &places, false, 300, std::sqrt(texts),
                                                   IGRAPH_LAYOUT_AUTOGRID, &edgeWeights, nullptr, nullptr,
                                                   nullptr, nullptr));
    for (int text = 0; text < texts; ++text) {
        network.communityOf.push_back(static_cast<int>(igraph_vector_int_get(&communities, text)));
        network.places.emplace_back(igraph_matrix_get(&places, text, 0), igraph_matrix_get(&places, text, 1));
    }
}

void writeEmpty(QXmlStreamWriter& xml, const QString& name, const Fields& attributes) {
    xml.writeEmptyElement(name);
    for (const auto [key, value] : attributes.asKeyValueRange()) {
        xml.writeAttribute(key, value);
    }
}

} // namespace

Network consensusNetwork(const Distance& distance, const Matrix& table, const std::vector<int>& counts,
                         uint64_t seed, const Job& job) {
    constexpr int neighbours = 3;
    const int texts = table.columns();
    std::map<std::pair<int, int>, int> weights;
    forEachFeatureCount(distance, table, counts, job, [&](const Matrix& square) {
        for (int text = 0; text < texts; ++text) {
            std::vector<int> others = indices(texts);
            others.erase(others.begin() + text);
            const int linked = std::min(neighbours, texts - 1);
            std::ranges::partial_sort(others, others.begin() + linked, {},
                                      [&](int other) { return std::pair(square(text, other), other); });
            for (int rank = 0; rank < linked; ++rank) {
                weights[std::minmax(text, others[rank])] += neighbours - rank;
            }
        }
    });
    Network network;
    for (const auto& [ends, weight] : weights) {
        network.edges.push_back({ends.first, ends.second, weight});
    }
    if (network.edges.empty()) {
        throw Error(Tr::tr("This needs at least two texts."));
    }
    findCommunitiesAndPlaces(network, texts, seed);
    return network;
}

Table edgesTable(const Network& network, const QStringList& names) {
    Table table{{"Source", "Target", "Weight", "Type"}, {}};
    for (const Network::Edge& edge : network.edges) {
        table.rows.append({names[edge.a], names[edge.b], edge.weight, "undirected"});
    }
    return table;
}

QByteArray toGexf(const Network& network, const Units& units) {
    QStringList columns{"community"};
    for (const Unit& unit : units) {
        columns += unit.fields.keys();
    }
    columns.removeDuplicates();
    const auto number = [](auto value) { return QString::number(value); };

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("gexf");
    xml.writeAttribute("xmlns", "http://www.gexf.net/1.2draft");
    xml.writeAttribute("xmlns:viz", "http://www.gexf.net/1.2draft/viz");
    xml.writeAttribute("version", "1.2");
    xml.writeStartElement("graph");
    xml.writeAttribute("defaultedgetype", "undirected");
    xml.writeStartElement("attributes");
    xml.writeAttribute("class", "node");
    for (int column = 0; column < columns.size(); ++column) {
        writeEmpty(xml, "attribute",
                   {{"id", number(column)}, {"title", columns[column]}, {"type", "string"}});
    }
    xml.writeEndElement();
    xml.writeStartElement("nodes");
    for (int text = 0; text < countOf(units); ++text) {
        xml.writeStartElement("node");
        xml.writeAttribute("id", number(text));
        xml.writeAttribute("label", units[text].name);
        xml.writeStartElement("attvalues");
        for (int column = 0; column < columns.size(); ++column) {
            writeEmpty(xml, "attvalue",
                       {{"for", number(column)},
                        {"value", column == 0 ? number(network.communityOf[text] + 1)
                                              : units[text].fields.value(columns[column])}});
        }
        xml.writeEndElement();
        writeEmpty(xml, "viz:position",
                   {{"x", number(100 * network.places[text].x())},
                    {"y", number(100 * network.places[text].y())},
                    {"z", "0"}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
    xml.writeStartElement("edges");
    int id = 0;
    for (const Network::Edge& edge : network.edges) {
        writeEmpty(xml, "edge",
                   {{"id", number(id++)},
                    {"source", number(edge.a)},
                    {"target", number(edge.b)},
                    {"weight", number(edge.weight)}});
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace stylomap
