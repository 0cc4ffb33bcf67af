#include "core/base/numbers.h"
#include "core/explore/agreement.h"
#include "core/explore/network.h"
#include "core/explore/projection.h"
#include "core/explore/zeta.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <QXmlStreamReader>

namespace stylomap {
namespace {

Matrix distancesAlongALine(const std::vector<double>& places) {
    Matrix square(countOf(places), countOf(places));
    for (int a = 0; a < countOf(places); ++a) {
        for (int b = 0; b < countOf(places); ++b) {
            square(a, b) = std::abs(places[a] - places[b]);
        }
    }
    return square;
}

Matrix frequenciesOf(const Corpus& corpus, int features) {
    const Units units = unitsOf(corpus.record);
    return wholeTextTable(corpus, units, {}, {features}, Job()).frequencies.values;
}

} // namespace

class ExploreTest : public QObject {
    Q_OBJECT

private slots:
    void aMillionTextsAreRefusedBeforeTheirPairsAreMade() {
        const Matrix table(1, 1'000'000);
        VERIFY_CONTAINS(errorOf([&] { distanceMatrix(distanceNamed("delta"), table); }), "about 32000.0 GB");
        VERIFY_CONTAINS(errorOf([&] { principalComponents(table, PcaBasis::Correlation, 2); }),
                        "GB of memory");
    }

    void linkagesGiveTheirHeights() {
        const Matrix square = distancesAlongALine({0, 1, 4});
        QCOMPARE(toNewick(clusterTree(square, Linkage::Complete), {"a", "O'Brien, b", "c"}, false),
                 "('c':4,('a':1,'O''Brien, b':1):3);\n");
        QCOMPARE(clusterTree(square, Linkage::Average).nodes.back().height, 3.5);
        QCOMPARE(clusterTree(square, Linkage::WardD).nodes.back().height, 13.0 / 3);
        QCOMPARE(clusterTree(square, Linkage::WardD2).nodes.back().height, std::sqrt(49.0 / 3));
    }

    void agreementMatchesScikitLearn() {
        const Agreement agreement =
            agreementOf(clusterTree(distancesAlongALine({0, 1, 2, 20, 21, 50}), Linkage::Average),
                        {"a", "a", "b", "b", "b", "c"});
        QCOMPARE(agreement.clusterOf, std::vector({0, 0, 0, 1, 1, 2}));
        VERIFY_NEAR(agreement.adjustedRand, 0.3181818181818182, 1e-12);
        QCOMPARE(agreement.errors, 1);
    }

    void aConsensusKeepsWhatMostTreesHave() {
        const Tree usual = clusterTree(distancesAlongALine({0, 1, 10, 12}), Linkage::Average);
        const Tree other = clusterTree(distancesAlongALine({0, 1, 3, 12}), Linkage::Average);
        const QStringList names{"a", "b", "c", "d"};
        QCOMPARE(toNewick(consensusTree({usual, usual, other}, 0.5), names, true),
                 "(('a','b')100,('c','d')67)100;\n");
        QCOMPARE(toNewick(consensusTree({usual, usual, other}, 0.7), names, true),
                 "(('a','b')100,'c','d')100;\n");
        QCOMPARE(toNewick(consensusTree({usual, other}, 0.5), names, true), "(('a','b')100,'c','d')100;\n");
    }

    void communitiesFindTheAuthorsAndRepeat() {
        Corpus corpus = MadeUpCorpus{.works = 5, .words = 6000, .style = 0.9}.inMemory();
        corpus.record.texts[0].edits[field::title] = "<b>&\"";
        const Matrix table = frequenciesOf(corpus, 300);
        const Network network =
            consensusNetwork(distanceNamed("cosine-delta"), table, featureCounts(100, 300, 300), 1, Job());
        for (int text = 0; text < 20; ++text) {
            QCOMPARE(network.communityOf[text], text / 5);
        }
        QCOMPARE(
            consensusNetwork(distanceNamed("cosine-delta"), table, featureCounts(100, 300, 300), 1, Job())
                .places,
            network.places);

        QXmlStreamReader xml(toGexf(network, unitsOf(corpus.record)));
        int edges = 0;
        while (!xml.atEnd()) {
            edges +=
                static_cast<int>(xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"edge");
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(edges, countOf(network.edges));
    }

    void projectionsKeepEuclideanDistances() {
        const Matrix table = frequenciesOf(MadeUpCorpus().inMemory(), 40);
        const Projection components = principalComponents(table, PcaBasis::Covariance, 2);
        const Projection scaled =
            multidimensionalScaling(distanceMatrix(distanceNamed("euclidean"), table), 2);
        double squaredLoadings = 0;
        for (int feature = 0; feature < 40; ++feature) {
            squaredLoadings += std::pow(components.loadings(feature, 1), 2);
        }
        VERIFY_NEAR(squaredLoadings, 1, 1e-9);
        for (int text = 0; text < 12; ++text) {
            VERIFY_NEAR(components.points(text, 1), scaled.points(text, 1), 1e-9);
        }
    }

    void zetaCountsSegmentsNotWords() {
        const Corpus corpus = corpusOfTexts({{"A_a", "ever x ever x often often"}, {"B_b", "never x x x"}});
        const Units units = unitsOf(corpus.record);
        const Contrast contrast =
            contrastGroups(corpus, units, sidesBy(units, field::author, "A", {}), {}, 2, Job());
        QCOMPARE(contrast.features.front().name, "ever");
        QCOMPARE(contrast.features.front().burrows(), 2.0 / 3);
        QCOMPARE(contrast.features.back().name, "never");
        QCOMPARE(contrast.features.back().craig(), 0.5);
        QCOMPARE(contrast.segments.size(), 5U);
    }
};

const bool exploreRegistered = registerTest<ExploreTest>("explore");

} // namespace stylomap

#include "explore_test.moc"
