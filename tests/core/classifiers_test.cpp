#include "core/base/numbers.h"
#include "core/base/vectors.h"
#include "core/classify/two_class_svm.h"
#include "core/experiment/details.h"
#include "core/experiment/engine.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <Eigen/LU>

namespace stylomap {
namespace {

/// A table with one fold, of which the first texts are the training ones.
struct SmallCase {
    Frequencies table;
    Fold fold;
    std::vector<int> classOf;
    int classes;

    SmallCase(int texts, int features, int training, int classCount,
              const std::function<double(int, int)>& count)
        : classes(classCount) {
        table.values.reset(features, texts);
        for (int text = 0; text < texts; ++text) {
            table.sizes.push_back(1000 + (10 * text));
            classOf.push_back(text % classes);
            fold.training.push_back(text < training ? 1 : 0);
            if (text >= training) {
                fold.scored.push_back(text);
            }
            for (int feature = 0; feature < features; ++feature) {
                table.values(feature, text) = count(text, feature) / table.sizes.back();
            }
        }
    }

    [[nodiscard]] std::string predict(Classifier& classifier, int features) const {
        Predictions predictions(1, table.texts());
        classifier.predict({table, fold.training, {&fold, 1}, classOf, classes, {&features, 1}, Job(1)},
                           predictions);
        std::string given;
        for (const int text : fold.scored) {
            given += std::to_string(predictions(0, text));
        }
        return given;
    }
};

/// The same formula as in reference_values.py.
SmallCase referenceCase() {
    return {42, 24, 12, 3, [](int text, int feature) {
                return (((text * text * 31) + (feature * feature * 17) + (text * feature * 13) + (text * 7)) %
                        23) +
                       (feature % 3 == text % 3 ? 6 : 0);
            }};
}

std::string rdaByItsFormula(const SmallCase& small, int features) {
    constexpr int training = 12;
    Eigen::MatrixXd z = Eigen::MatrixXd::NullaryExpr(
        small.table.texts(), features, [&](Eigen::Index text, Eigen::Index feature) {
            return small.table.values(static_cast<int>(feature), static_cast<int>(text));
        });
    for (auto column : z.colwise()) {
        column.array() -= column.head(training).mean();
        column /= std::sqrt(column.head(training).squaredNorm() / (training - 1));
    }
    Eigen::MatrixXd means = Eigen::MatrixXd::Zero(3, features);
    for (int text = 0; text < training; ++text) {
        means.row(text % 3) += z.row(text) / 4;
    }
    Eigen::MatrixXd pooled = Eigen::MatrixXd::Zero(features, features);
    for (int text = 0; text < training; ++text) {
        pooled += (z.row(text) - means.row(text % 3)).transpose() * (z.row(text) - means.row(text % 3)) /
                  (training - 3);
    }
    const Eigen::MatrixXd inverse = ((pooled + Eigen::MatrixXd::Identity(features, features)) / 2).inverse();
    std::string given;
    for (const int text : small.fold.scored) {
        const Eigen::MatrixXd gaps = means.rowwise() - z.row(text);
        Eigen::Index nearest = 0;
        (gaps * inverse * gaps.transpose()).diagonal().minCoeff(&nearest);
        given += std::to_string(nearest);
    }
    return given;
}

std::vector<std::vector<Tally>> talliesOf(const Grid& grid) {
    std::vector<std::vector<Tally>> tallies;
    tallies.reserve(grid.cells.size());
    for (const Cell& cell : grid.cells) {
        tallies.push_back(cell.tallies);
    }
    return tallies;
}

} // namespace

class ClassifiersTest : public QObject {
    Q_OBJECT

private slots:
    void matchScikitLearn() {
        const std::vector<std::array<std::string, 3>> expected{
            {"knn", "010110022102122120020021102002", "012011012002120120110122012112"},
            {"nsc", "010012022222110121010020100012", "012012020212120110110022012012"},
            {"naive-bayes", "010002022022110121000020100012", "012012012002120122010022002012"},
            {"svm", "010000022222000020002000002002", "012012012012112112110111012012"}};
        for (const auto& [name, atSix, atAll] : expected) {
            const std::unique_ptr<Classifier> classifier = makeClassifier({QString::fromStdString(name)});
            QCOMPARE(referenceCase().predict(*classifier, 6), atSix);
            QCOMPARE(referenceCase().predict(*classifier, 24), atAll);
        }
    }

    void rdaMatchesItsFormula() {
        for (const int features : {3, 6, 24}) {
            QCOMPARE(referenceCase().predict(*makeClassifier({"rda"}), features),
                     rdaByItsFormula(referenceCase(), features));
        }
    }

    void aTieGoesToTheFirstClass() {
        const SmallCase same(8, 5, 6, 3, [](int text, int) { return 1000 + (10 * text); });
        for (const char* name : {"delta", "cosine-delta", "canberra", "nsc", "rda"}) {
            QCOMPARE(same.predict(*makeClassifier({name}), 5), "00");
        }
    }

    void manyTextsGetLibsvmsPredictionsButForCloseCalls_data() {
        QTest::addColumn<std::vector<int>>("works");
        QTest::newRow("large classes") << std::vector(4, 40);
        QTest::newRow("many small classes") << std::vector(40, 4);
        QTest::newRow("unequal classes") << std::vector{2, 70, 3, 40, 5, 25, 15};
    }

    void manyTextsGetLibsvmsPredictionsButForCloseCalls() {
        QFETCH(const std::vector<int>, works);
        std::vector<NamedText> texts;
        for (int author = 0; author < countOf(works); ++author) {
            for (int work = 0; work < works[author]; ++work) {
                texts.push_back({MadeUpCorpus::textName(author, work),
                                 MadeUpCorpus{.words = 400, .style = 0.2}.text(author, work)});
            }
        }
        const Corpus corpus = corpusOfTexts(texts);
        GridSpec spec;
        spec.rows = {100, wholeText};
        spec.columns = {10, 50, 400};
        spec.iterations = 1;
        for (const Protocol protocol : {Protocol::Stratified, Protocol::LeaveOneOut}) {
            spec.protocol = protocol;
            const Grid fast = Engine(corpus).compute(spec, Job());
            const Grid exact = Engine(corpus, makeReferenceSvm).compute(spec, Job());
            int different = 0;
            for (size_t cell = 0; cell < fast.cells.size(); ++cell) {
                QCOMPARE(fast.cells[cell].tallies.size(), 160U);
                for (int text = 0; text < 160; ++text) {
                    different +=
                        static_cast<int>(fast.cells[cell].tallies[text] != exact.cells[cell].tallies[text]);
                }
            }
            QVERIFY2(different <= 3, qPrintable(QString::number(different))); // of 960
        }
    }

    void manyShortTextsGetTheSamePredictionsHoweverTheyAreComputed() {
        const Corpus corpus = MadeUpCorpus{.authors = 7, .works = 90, .words = 120, .style = 0.3}.inMemory();
        GridSpec spec;
        spec.rows = {60};
        spec.columns = {50, 150, 400};
        spec.iterations = 1;
        const Grid best = Engine(corpus).compute(spec, Job(1));
        QVERIFY(talliesOf(Engine(corpus).compute(spec, Job(5))) == talliesOf(best));
        spec.columns = {150};
        for (const QString& set : instructionSets()) {
            restrictInstructionSet(set);
            QVERIFY2(Engine(corpus).compute(spec, Job()).at(0, 0).tallies == best.at(0, 1).tallies,
                     qPrintable(set));
        }
        restrictInstructionSet({});
    }

    void theFastSvmGivesLibsvmsPredictions_data() {
        QTest::addColumn<int>("works");
        QTest::addColumn<double>("style");
        QTest::addColumn<double>("cost");
        QTest::newRow("three works") << 3 << 0.2 << 1.0;
        QTest::newRow("many works") << 12 << 0.2 << 1.0;

        QTest::newRow("no style") << 4 << 0.0 << 1.0;
        QTest::newRow("small C") << 3 << 0.2 << 0.001;
    }

    void theFastSvmGivesLibsvmsPredictions() {
        QFETCH(const int, works);
        QFETCH(const double, style);
        QFETCH(const double, cost);
        const Corpus corpus = MadeUpCorpus{.authors = 5, .works = works, .style = style}.inMemory();
        for (const Protocol protocol : {Protocol::Stratified, Protocol::LeaveOneOut}) {
            GridSpec spec;
            spec.protocol = protocol;
            spec.classifier.cost = cost;
            spec.rows = {300, wholeText};
            spec.columns = {3, 10, 50, 400};
            spec.iterations = 4;
            QVERIFY(talliesOf(Engine(corpus).compute(spec, Job())) ==
                    talliesOf(Engine(corpus, makeReferenceSvm).compute(spec, Job())));
        }
    }

    void aProlificAuthorDoesNotTakeTheOthersTexts() {
        const MadeUpCorpus made{.words = 2000, .style = 0.35};
        std::vector<NamedText> texts;
        for (int author = 0; author < 9; ++author) {
            for (int work = 0; work < (author == 4 ? 40 : 2); ++work) {
                texts.push_back({MadeUpCorpus::textName(author, work), made.text(author, work)});
            }
        }
        const Corpus corpus = corpusOfTexts(texts);
        GridSpec spec;
        spec.rows = {wholeText};
        spec.columns = {400};
        spec.iterations = 2;
        const Grid stratified = Engine(corpus).compute(spec, Job());
        spec.protocol = Protocol::LeaveOneOut;
        const Grid asInThePaper = Engine(corpus).compute(spec, Job());
        QVERIFY(meanRecallOf(stratified, stratified.at(0, 0)) > 0.7);
        QVERIFY(stratified.confusionOf(stratified.at(0, 0)).recall(4) > 0.7);
        VERIFY_NEAR(meanRecallOf(asInThePaper, asInThePaper.at(0, 0)), 1.0 / 9, 1e-9);

        const Grid balanced = Engine(made.inMemory()).compute(spec, Job());
        QVERIFY(std::isnan(meanRecallOf(balanced, balanced.at(0, 0))));
    }

    void everyVectorPathGivesTheSamePredictions() {
        const Corpus corpus = MadeUpCorpus{.authors = 11, .style = 0.15}.inMemory();
        QVERIFY(instructionSets().size() >= 2);
        for (const Choice& kind : classifierKinds()) {
            GridSpec spec;
            spec.classifier.name = kind.name;
            spec.rows = {500};
            spec.columns = {7, 150, 400};
            spec.iterations = 3;
            for (const Protocol protocol : {Protocol::Stratified, Protocol::LeaveOneOut}) {
                spec.protocol = protocol;
                restrictInstructionSet({});
                const auto best = talliesOf(Engine(corpus).compute(spec, Job()));
                for (const QString& set : instructionSets()) {
                    restrictInstructionSet(set);
                    QCOMPARE(instructionSets(), QStringList{set});
                    QVERIFY2(talliesOf(Engine(corpus).compute(spec, Job())) == best,
                             qPrintable(set + ' ' + kind.name));
                }
            }
        }
        restrictInstructionSet({});
    }
};

const bool classifiersRegistered = registerTest<ClassifiersTest>("classifiers");

} // namespace stylomap

#include "classifiers_test.moc"
