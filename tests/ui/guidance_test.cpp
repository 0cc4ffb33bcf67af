// What the window says and offers without being asked.

#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/figures/dendrogram.h"

namespace stylomap {
namespace {

QStringList wordsPaintedIn(FigureWidget* widget) {
    std::ignore = widget->grab(); // all of it, also what is scrolled away
    QStringList words;
    for (const Layout::Lettering& text : widget->figureLayout().texts) {
        if (!text.shortened) {
            words.append(text.words);
        }
    }
    return words;
}

} // namespace

class GuidanceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }
    void cleanup() { m_home.reset(); }

    void theFirstStartOffersATourOfEveryView() {
        {
            WindowDriver driver;
            QVERIFY(driver.visible("welcome/welcomeTexts") != nullptr &&
                    driver.visible("welcome/welcomeWorkspace") != nullptr &&
                    driver.visible("leftHeatmap") != nullptr);
            const View before = driver.view();
            driver.click("welcome/welcomeTour");
            const auto* pages = driver.find<QTabWidget>("pages");
            QSet<int> visited{pages->currentIndex()};
            while (driver.find("nextStop")->isEnabled()) {
                driver.click("nextStop");
                visited.insert(pages->currentIndex());
            }
            QCOMPARE(visited.size(), pages->count());
            driver.click("stopTour");
            QVERIFY(driver.view() == before);
        }
        WindowDriver again;
        QVERIFY(again.visible("welcome") == nullptr);
    }

    void segmentsDimWhatHasNoDataAndTheUsualRowsAreOneClickAway() {
        WindowDriver driver;
        auto* sizes = driver.find<Segmented>("leftSelectors/ngram");
        QVERIFY(!sizes->entries()[2].dimmed && sizes->entries()[3].dimmed);
        QTest::mouseClick(sizes, Qt::LeftButton, {}, sizes->areaOf(2).center());
        QCOMPARE(driver.view().panels[0].spec.features.n, 3);

        const View usual = driver.view();
        for (const Choice& experiment : ederExperiments) {
            QVERIFY(driver.visible("usualRows") == nullptr);
            driver.trigger(experiment.name);
            driver.click("leftSelectors/usualRows");
            QVERIFY(driver.view() == usual);
        }
    }

    void aBannerStaysInItsViewAndGoesWithItsCause() {
        const Scratch scratch;
        const QString folder = MadeUpCorpus().writeTo(scratch.path("novels"));
        scratch.write("novels/mystery.txt", MadeUpCorpus().text(1, 7));
        WindowDriver driver;
        driver.drop({folder});
        VERIFY_CONTAINS(driver.banner(), "mystery");
        QVERIFY(driver.visible("banner/whoWrote") != nullptr);
        driver.showPage(1);
        QCOMPARE(driver.banner(), "");
        driver.showPage(0);
        VERIFY_CONTAINS(driver.banner(), "mystery");
        driver.session().edit({}, driver.view().panels[0].corpusId, {{"mystery", field::author, "Authorb"}});
        QCOMPARE(driver.banner(), "");
    }

    void aTreeOfAHundredTextsNamesThemAll() {
        const Scratch scratch;
        WindowDriver driver;
        driver.drop({MadeUpCorpus{.authors = 25, .works = 4, .words = 400}.writeTo(scratch.path("novels"))});
        driver.showPage(
            driver.find<QTabWidget>("pages")->indexOf(driver.window().findChild<QWidget*>("explore")));
        const FigurePtr figure = driver.figure("exploreFigure");
        const QStringList names = dynamic_cast<const Dendrogram&>(*figure).names;
        QCOMPARE(names.size(), 100);
        for (int pass = 0; pass < 2; ++pass, driver.trigger("present")) {
            QTest::qWait(20);
            const QStringList painted = wordsPaintedIn(driver.find<FigureWidget>("exploreFigure"));
            for (const QString& name : names) {
                QVERIFY2(painted.contains(withoutEmphasis(name)), qPrintable(name));
            }
        }
    }

    void presentLeavesOutNumbersThatTheBackRowCouldNotRead() {
        WindowDriver driver;
        QVERIFY(wordsPaintedIn(driver.find<FigureWidget>("leftHeatmap")).contains("88"));
        driver.trigger("present");
        driver.window().showNormal();
        driver.window().resize(1920, 1080);
        QTest::qWait(20);
        QVERIFY(!wordsPaintedIn(driver.find<FigureWidget>("leftHeatmap")).contains("88"));
        QCOMPARE(driver.text("leftReading/accuracy"), "88% correct");

        QMouseEvent move(QEvent::MouseMove, QPointF(5, 5), QPointF(5, 5), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(driver.find("headline"), &move);
        driver.click("showControls");
        QVERIFY(driver.visible("leftSelectors") != nullptr);
    }

private:
    std::optional<PrivateHome> m_home;
};

const bool guidanceRegistered = registerTest<GuidanceTest>("guidance");

} // namespace stylomap

#include "guidance_test.moc"
