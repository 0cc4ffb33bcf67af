#include "core/analyses/analysis.h"
#include "core/base/archives.h"
#include "core/base/files.h"
#include "core/store/result_packing.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/window_driver.h"
#include "ui/figures/result_figures.h"
#include "ui/figures/scatter.h"

#include <QClipboard>
#include <QtEndian>

namespace stylomap {

/// Past 500 and 1,000 texts, figures are made and painted off the window's thread, and records remembered.
class ManyTextsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_texts = MadeUpCorpus{.authors = 40, .works = 40, .words = 30}.writeTo(m_scratch.path("many"));
    }

    void anEditIsNeverAnsweredFromMemory() {
        CorpusRecord record = importFolder(m_texts).record;
        const QString name = record.texts[0].name;
        QCOMPARE(countOf(unitsOf(record)), 1600);
        QVERIFY(!DisplayNames(record).text(name).startsWith("Someone"));
        applyEdits(record,
                   {{name, field::author, "Someone"}, {record.texts[1].name, field::excluded, "yes"}});
        QCOMPARE(countOf(unitsOf(record)), 1599);
        QVERIFY(DisplayNames(record).text(name).startsWith("Someone"));
    }

    void neighboursShareACellOfTheDistanceTable() {
        Project project;
        const Corpus corpus = importFolder(m_texts);
        project.add(corpus);
        const ResultPtr result = project.ensure({corpus.record.id, Settings("distances")});
        const auto figure = std::dynamic_pointer_cast<Heatmap>(figureOf(result));
        QCOMPARE(figure->values.rows(), 800);
        VERIFY_CONTAINS(figure->rows.labels[0], " and 1 more");
        const auto meanIn = [](const Matrix& square) {
            return meanOf({square.row(0), square.row(square.rows())});
        };
        VERIFY_NEAR(meanIn(figure->values), meanIn(result->matrix("distances")), 1e-9);
        QCOMPARE(meanIn(unpackResult(packResult(*result)).matrix("distances")),
                 meanIn(result->matrix("distances")));
    }

    void aTreeTooLongForAPictureIsPackagedAllTheSame() {
        const PrivateHome home;
        const QString file = m_scratch.path("tree.stylomap");
        const QString package = m_scratch.path("tree.zip");
        QCOMPARE(runStylomap({"tree", m_texts, "--keep", file}).status, 0);
        const Outcome outcome = runStylomap({"report", file, "-o", package});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const QByteArray picture =
            unpackArchive(readFile(package), [](const QString&) { return true; })["figures/01-tree.png"];
        QCOMPARE(qFromBigEndian<quint32>(picture.mid(20, 4).constData()),
                 32'000U); // the height in its header
    }

    void aGridThatFillsIsNotTakenForAResult() {
        const PrivateHome home;
        WindowDriver driver;
        driver.drop({m_texts});
        PanelSetting setting = driver.view().panels[0];
        setting.spec.iterations = 10'000;
        driver.window().shell().comparison.setPanel(0, setting);
        driver.click("leftBody/compute");
        driver.waitUntil([&] { return driver.text("headline").startsWith("Computing the grid for"); },
                         "the headline");
        driver.click("leftFooter/cancel");
        QTRY_VERIFY(driver.text("headline").startsWith("The right author is named"));
    }

    void exploreShowsSearchesAndSaves() {
        const PrivateHome home;
        WindowDriver driver;
        driver.drop({m_texts});
        driver.showPage(4);
        driver.choose("analysis", "pca");
        auto* widget = driver.find<FigureWidget>("exploreFigure");
        driver.waitUntil([&] { return dynamic_cast<const Scatter*>(widget->figure().get()) != nullptr; },
                         "the map");
        driver.waitUntil([&] { return widget->figureLayout().spots.size() == 1600; }, "its points");
        const QImage shown = widget->grab().toImage();
        const QPointF last = widget->figureLayout().areaOf(1599).center() * shown.devicePixelRatio();
        QVERIFY(shown.copy(QRect(last.toPoint() - QPoint(4, 4), QSize(9, 9))) != shown.copy(8, 0, 9, 9));

        driver.type("search", MadeUpCorpus::textName(0, 1));
        driver.waitUntil([&] { return widget->spot() >= 0 && !widget->figureLayout().spots.empty(); },
                         "the text");
        QVERIFY(dynamic_cast<const Scatter&>(*widget->figure()).sought.contains(widget->spot()));

        driver.trigger("exportFigure");
        driver.choose("exportDialog/format", "png");
        driver.click("exportDialog/accept");
        driver.answerFileDialog(m_scratch.path("map.png"));
        driver.waitUntil([&] { return driver.visible("writing") == nullptr; }, "the picture");
        VERIFY_NEAR(QImage(m_scratch.path("map.png")).width(), 183 / 25.4 * 300, 1);
        driver.trigger("copyFigure");
        QTRY_VERIFY(!QGuiApplication::clipboard()->image().isNull());

        driver.choose("analysis", "distances");
        const FigurePtr distances = driver.figure("exploreFigure");
        const QString path = m_scratch.path("distances.csv");
        driver.trigger("saveTable");
        driver.answerFileDialog(path);
        driver.waitUntil([&] { return driver.visible("writing") == nullptr; }, "the table");
        const QByteArray saved = readFile(path);
        QCOMPARE(saved.count('\n'), 1601);
        QVERIFY(saved.endsWith(distances->hugeTable().numbersOf(1599, 6, ',') + '\n'));
    }

private:
    Scratch m_scratch;
    QString m_texts;
};

const bool manyTextsRegistered = registerTest<ManyTextsTest>("many_texts");

} // namespace stylomap

#include "many_texts_test.moc"
