// What the commands print, held against the made-up corpus's known authors, against counts made here, and
// against each other.

#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace stylomap {

class PrintedValuesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_novels = m_corpus.writeTo(m_scratch.path("novels")); }

    void corpusListsEachTextAsItWasMade() {
        const QList<Row> texts = rows("corpus @");
        QCOMPARE(texts.size(), 12);
        for (int index = 0; index < 12; ++index) {
            QCOMPARE(texts[index]["text"], MadeUpCorpus::textName(index / 3, index % 3));
            QCOMPARE(texts[index]["author"], MadeUpCorpus::authorName(index / 3));
            QCOMPARE(texts[index]["words"], "3000");
        }
    }

    void everyTableOfACellAddsUpToTheGridsAccuracy() {
        const QString cell = " @ --samples 50 --mff 50";
        const double accuracy = total(rows("grid" + cell), "accuracy");
        QVERIFY(accuracy > 0.3 && accuracy < 0.9);
        const QList<Row> scores = rows("cell" + cell);
        VERIFY_NEAR(total(scores, "accuracy"), accuracy, 1e-5);
        VERIFY_NEAR(total(scores, "baseline"), 0.25, 1e-5);
        VERIFY_NEAR(total(scores, "kappa"), (accuracy - 0.25) / 0.75, 1e-5);
        QVERIFY(total(scores, "low") < accuracy && accuracy < total(scores, "high"));
        const QList<Row> classes = rows("cell" + cell + " --show classes");
        QCOMPARE(total(classes, "works"), 12);
        VERIFY_NEAR(total(classes, "recall") / 4, accuracy, 1e-5);
        const QList<Row> confusion = rows("cell" + cell + " --show confusion");
        for (int author = 0; author < 4; ++author) {
            VERIFY_NEAR(confusion.value(author)[MadeUpCorpus::authorName(author)].toDouble(),
                        classes[author]["recall"].toDouble(), 1e-5);
        }
        VERIFY_NEAR(total(rows("cell" + cell + " --show mistakes"), "share_wrong") / 12, 1 - accuracy, 1e-5);
    }

    void curvesAreTheGridsRowAndColumn() {
        const QString axes = " @ --samples 100,200 --mff 5,6,7";
        const QList<Row> grid = rows("grid" + axes);
        const QList<Row> curves = rows("cell" + axes + " --show curves --row 100 --column 5");
        QCOMPARE(curves.size(), 5);
        for (const Row& point : curves) {
            QVERIFY(point["sample_size"] == "100" || point["mff"] == "5");
            QCOMPARE(point["accuracy"], cellOf(grid, point)["accuracy"]);
        }
    }

    void featuresAndTheirContextAreWhatTheTextsHold() {
        const QList<Row> features = rows("cell @ --mff 20 --show features --author Authorb");
        QCOMPARE(features.size(), 20);
        for (const Row& feature : features) {
            VERIFY_NEAR(feature["per_cent"].toDouble(), perCentOf(feature["feature"], {1}), 1e-4);
            VERIFY_NEAR(feature["others_per_cent"].toDouble(), perCentOf(feature["feature"], {0, 2, 3}),
                        1e-4);
        }
        const QList<Row> lines = rows("cell @ --show context --feature ta --lines 1");
        QCOMPARE(lines.size(), 1);
        QCOMPARE(lines[0]["match"].toLower(), "ta");
        const QList<Row> tags = rows("cell bundled:eltec-ukr --type pos --ngram 3 --mff 50 --show features");
        QCOMPARE(tags.size(), 50);
        QCOMPARE(tags[0]["feature"], "VERB ADP NOUN");
    }

    void aRowWithoutCullingIsThePlainGrid() {
        const QList<Row> culled = rows("grid @ --samples 100 --mff 50 --culling 0,50,100");
        QCOMPARE(culled.size(), 3);
        QCOMPARE(culled[2]["culling"], "100");
        QCOMPARE(culled[0]["accuracy"], rows("grid @ --samples 100 --mff 50").value(0)["accuracy"]);
    }

    void aDifferenceAndAnOverviewFollowFromTheirGrids() {
        const QList<Row> left = rows("grid bundled:eltec-hun");
        const QList<Row> right = rows("grid bundled:eltec-eng --level chars --ngram 3");
        const QList<Row> gaps =
            rows("difference --left eltec-hun/words/plain/1 --right eltec-eng/chars/plain/3");
        QCOMPARE(gaps.size(), 20);
        for (const Row& gap : gaps) {
            VERIFY_NEAR(gap["difference"].toDouble(),
                        cellOf(left, gap)["accuracy"].toDouble() - cellOf(right, gap)["accuracy"].toDouble(),
                        1e-5);
            QCOMPARE(gap["real"], gap["low"].toDouble() > 0 || gap["high"].toDouble() < 0 ? "yes" : "no");
        }
        QList<Row> region = left;
        region.removeIf(
            [](const Row& cell) { return cell["sample_size"] != "8000" || cell["mff"].toInt() > 500; });
        const Row hungarian = rows("overview --rows 8000 --from 1 --to 500").value(0);
        QCOMPARE(hungarian["corpus"], "eltec-hun");
        VERIFY_NEAR(hungarian["accuracy"].toDouble(),
                    total(region, "accuracy") / static_cast<double>(region.size()), 1e-5);
        const QList<Row> ranking = rows("overview --rank eltec-eng --rows full");
        QCOMPARE(ranking.size(), 18);
        QVERIFY(std::ranges::is_sorted(ranking, std::greater(),
                                       [](const Row& row) { return row["accuracy"].toDouble(); }));
    }

    void clustersAndCommunitiesAreTheAuthors() {
        for (const auto& [command, column] :
             {std::pair("cluster @ --distance eder-delta --mff 200", "cluster"),
              std::pair("network @", "community")}) {
            const QList<Row> texts = rows(command);
            QCOMPARE(texts.size(), 12);
            for (const Row& one : texts) {
                for (const Row& other : texts) {
                    QCOMPARE(one[column] == other[column], one["author"] == other["author"]);
                }
            }
        }
        const QList<Row> agreement = rows("agreement @ --from 100 --mff 100");
        const auto cosine =
            std::ranges::find(agreement, "cosine-delta", [](const Row& row) { return row["distance"]; });
        QVERIFY(cosine != agreement.end());
        VERIFY_NEAR((*cosine)["adjusted_rand"].toDouble(), 1, 1e-9);
    }

    void treesJoinAnAuthorsWorksFirst() {
        const QList<Row> joins = rows("tree @ --linkage ward.D");
        QCOMPARE(joins.size(), 11);
        QCOMPARE(joins[0]["left_text"].section('_', 0, 0), joins[0]["right_text"].section('_', 0, 0));
        const QList<Row> distances = rows("distances @");
        const auto first =
            std::ranges::find(distances, joins[0]["left_text"], [](const Row& row) { return row[""]; });
        QVERIFY(first != distances.end());
        VERIFY_NEAR(joins[0]["height"].toDouble(), (*first)[joins[0]["right_text"]].toDouble(), 1e-9);
        // In the order of the leaves, each author's three works stand together.
        QStringList leaves;
        for (const auto& leaf :
             QRegularExpression("Author.").globalMatch(QString(runStylomap({"consensus", m_novels}).out))) {
            leaves.append(leaf.captured());
        }
        QCOMPARE(leaves.size(), 12);
        QCOMPARE(std::ranges::unique(leaves).size(), size_t{8});
    }

    void mapsAreCentredAndTheirAxesIndependent() {
        const QList<Row> loadings = rows("pca @ --loadings --mff 30");
        QCOMPARE(loadings.size(), 30);
        VERIFY_NEAR(product(loadings, "PC1", "PC2"), 0, 1e-6);
        const QList<Row> places = rows("mds @");
        VERIFY_NEAR(total(places, "V1"), 0, 1e-6);
        VERIFY_NEAR(product(places, "V1", "V2"), 0, 1e-6);
        QVERIFY(product(places, "V1", "V1") > product(places, "V2", "V2") && product(places, "V2", "V2") > 0);
    }

    void zetaIsTheDifferenceOfItsShares() {
        const QList<Row> words = rows("zeta bundled:eltec-eng --by author-gender --first F --each 5");
        QCOMPARE(words.size(), 10);
        QCOMPARE(words.first()["feature"], "mary");
        QVERIFY(words.first()["burrows_zeta"].toDouble() > 0.25 &&
                words.last()["burrows_zeta"].toDouble() < -0.25);
        for (const Row& word : words) {
            VERIFY_NEAR(word["burrows_zeta"].toDouble(),
                        word["in_first"].toDouble() - word["in_second"].toDouble(), 1e-5);
            VERIFY_NEAR(word["craig_zeta"].toDouble(), 1 + word["burrows_zeta"].toDouble(), 1e-5);
        }
    }

    void verdictsNameTheTrueAuthorOrNobody() {
        const QList<Row> verdicts = rows(
            "attribute @ --disputed Authora_Worka --disputed Authorb_Worka.txt --exclude-author Authora");
        QCOMPARE(verdicts.size(), 2);
        QCOMPARE(verdicts[0]["author"], "");
        QCOMPARE(verdicts[1]["nearest"], "Authorb");
        const QList<Row> stretches =
            rows("attribute @ --disputed Authora_Worka --show rolling --window 1000 --step 1000");
        QCOMPARE(stretches.size(), 3);
        for (int index = 0; index < 3; ++index) {
            QCOMPARE(stretches[index]["first_word"].toInt(), 1 + (1000 * index));
            QVERIFY(stretches[index].values().contains("Authora"));
        }
    }

private:
    /// `@` stands for the made-up corpus.
    [[nodiscard]] QList<Row> rows(const QString& command) const {
        const Outcome outcome = runStylomap(command.split(' ').replaceInStrings("@", m_novels));
        return outcome.status == 0 ? outcome.rows() : throw Error(command + ": " + outcome.err);
    }

    static double total(const QList<Row>& table, const QString& column) {
        return std::accumulate(table.begin(), table.end(), 0.0,
                               [&](double sum, const Row& row) { return sum + row[column].toDouble(); });
    }

    static double product(const QList<Row>& table, const QString& one, const QString& other) {
        return std::accumulate(table.begin(), table.end(), 0.0, [&](double sum, const Row& row) {
            return sum + (row[one].toDouble() * row[other].toDouble());
        });
    }

    static Row cellOf(const QList<Row>& grid, const Row& address) {
        const auto found = std::ranges::find_if(grid, [&](const Row& cell) {
            return cell["sample_size"] == address["sample_size"] && cell["mff"] == address["mff"];
        });
        return found != grid.end() ? *found : throw Error("The grid lacks that cell.");
    }

    [[nodiscard]] double perCentOf(const QString& word, const std::vector<int>& authors) const {
        QStringList words;
        for (const int author : authors) {
            for (int work = 0; work < m_corpus.works; ++work) {
                words += QString(m_corpus.text(author, work))
                             .toLower()
                             .split(QRegularExpression("[^a-z]+"), Qt::SkipEmptyParts);
            }
        }
        return 100.0 * static_cast<double>(words.count(word)) / static_cast<double>(words.size());
    }

    MadeUpCorpus m_corpus{.style = 0.5};
    Scratch m_scratch;
    QString m_novels;
};

const bool printedValuesRegistered = registerTest<PrintedValuesTest>("printed_values");

} // namespace stylomap

#include "printed_values_test.moc"
