#include "tests/benchmark/probe.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QScrollBar>

namespace stylomap {
namespace {

/// Lets layouts and painting happen, as the next turn of the event loop would.
void flushToScreen() {
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void spinUntil(const std::function<bool()>& condition) {
    QTimer wake;
    wake.start(1);
    while (!condition()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    flushToScreen();
}

/// The longest that a timer of one millisecond had to wait during the work.
double longestStall(const std::function<void()>& work) {
    double longest = 0;
    QElapsedTimer sinceTick;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    const auto tick = [&] {
        longest = std::max(longest, static_cast<double>(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
    };
    QObject::connect(&ticks, &QTimer::timeout, tick);
    sinceTick.start();
    ticks.start(1);
    work();
    tick();
    return longest;
}

void select(WindowDriver& driver, const QString& path, int index) {
    auto* box = driver.find<QComboBox>(path);
    box->setCurrentIndex(index);
    emit box->activated(index);
    flushToScreen();
}

double slowestOf(int count, const std::function<void(int)>& work) {
    double slowest = 0;
    for (int index = 0; index < count; ++index) {
        slowest = std::max(slowest, millisecondsFor([&] { work(index); }));
    }
    return slowest;
}

void probeBrowsing(WindowDriver& driver) {
    printFigure("Selector change, the slowest of 14 grids not seen before", slowestOf(14, [&](int step) {
                    step % 2 == 0 ? select(driver, "leftSelectors/corpus", 1 + (step / 2))
                                  : select(driver, "leftSelectors/ngram", 1 + (step / 2 % 2));
                }));
    printFigure("Details open", millisecondsFor([&] {
                    driver.pointAt("rightHeatmap", 65, true);
                    flushToScreen();
                }));
    printFigure("Details, the slowest part",
                slowestOf(5, [&](int part) { select(driver, "details/part", part); }));
    driver.click("details/close");
    printFigure("Overview opens", millisecondsFor([&] {
                    driver.showPage(1);
                    flushToScreen();
                }));
    printFigure("Overview, the slowest figure",
                slowestOf(4, [&](int kind) { select(driver, "show", kind); }));
    driver.showPage(0);
}

void probeJobs(WindowDriver& driver, const QString& novels) {
    const auto hasGrid = [&] {
        return driver.session().library().has(driver.view().panels[0].corpusId, driver.view().panels[0].spec);
    };
    printFigure("Longest stall while importing", longestStall([&] { driver.drop({novels}); }));
    const auto* heatmap = driver.window().findChild<FigureWidget*>("leftHeatmap");
    printFigure("First row on screen after Compute", millisecondsFor([&] {
                    driver.click("leftBody/compute");
                    spinUntil([&] {
                        const auto* figure = dynamic_cast<const Heatmap*>(heatmap->figure().get());
                        return figure != nullptr && !std::isnan(figure->values(figure->values.rows() - 1, 0));
                    });
                }));
    printFigure("Longest stall while computing a grid", longestStall([&] { spinUntil(hasGrid); }));
    printFigure("Longest stall during Eder's 196 rows", longestStall([&] {
                    driver.trigger("passages");
                    spinUntil(hasGrid);
                }));
    driver.showPage(3);
    driver.find<QListWidget>("disputed")->item(0)->setCheckState(Qt::Checked);
    flushToScreen();
    printFigure("Longest stall while attributing", longestStall([&] {
                    driver.click("attribute");
                    spinUntil([&] { return driver.visible("candidates") != nullptr; });
                }));
    driver.showPage(0);
}

void probeSliders(WindowDriver& driver, const QString& hundredTexts) {
    driver.drop({hundredTexts});
    driver.showPage(4);
    auto* figure = driver.find<FigureWidget>("exploreFigure");
    for (const auto& [analysis, name] :
         {std::pair(0, "dendrogram"), std::pair(1, "consensus tree"), std::pair(2, "network"),
          std::pair(3, "PCA"), std::pair(4, "MDS"), std::pair(5, "distance table")}) {
        select(driver, "analysis", analysis);
        spinUntil([&] {
            return figure->figure() &&
                   figure->figure()->title.endsWith(driver.find<QComboBox>("analysis")->currentText());
        });
        printFigure(QString("Slider, 100 texts, up to 1,000 features: ") + name, slowestOf(5, [&](int step) {
                        const FigurePtr before = figure->figure();
                        driver.find<QSlider>("mff")->setValue(20 * (step + 1));
                        spinUntil([&] { return figure->figure() != before; });
                    }));
    }
    driver.showPage(0);
}

void probeFiles(WindowDriver& driver) {
    const Scratch scratch;
    const QString path = scratch.path("all.stylomap");
    std::ignore = driver.session().isSaved();
    printFigure("10,000 texts: Save as", millisecondsFor([&] { driver.session().saveAs(path); }));
    driver.trigger("new");
    printFigure("10,000 texts: the workspace opens", millisecondsFor([&] { driver.drop({path}); }));
}

void probeManyTexts(WindowDriver& driver, const QString& manyTexts) {
    printFigure("10,000 texts: longest stall while importing",
                longestStall([&] { driver.drop({manyTexts}); }));
    printFigure("10,000 texts: Corpora opens", millisecondsFor([&] {
                    driver.showPage(2);
                    flushToScreen();
                }));
    auto* table = driver.find<QTableView>("texts");
    spinUntil([&] { return driver.visible("findings") != nullptr; });
    printFigure("10,000 texts: slowest scroll", slowestOf(20, [&](int step) {
                    table->verticalScrollBar()->setValue(step * 500);
                    flushToScreen();
                }));
    printFigure("10,000 texts: an edit", millisecondsFor([&] {
                    table->model()->setData(table->model()->index(9500, 1), "Someone");
                    flushToScreen();
                }));
}

} // namespace

void probeLaunch() {
    MainWindow window;
    window.show();
    const auto* heatmap = window.findChild<FigureWidget*>("rightHeatmap");
    spinUntil([&] { return !heatmap->figureLayout().lattice.isEmpty(); });
    std::_Exit(0);
}

void probeWindow(const QString& novels, const QString& hundredTexts, const QString& manyTexts) {
    const PrivateHome home;
    printFigure("First heatmap after launch, the slowest of 5", slowestOf(5, [](int) {
                    QProcess::execute(QCoreApplication::applicationFilePath(), {"launch"});
                }));
    WindowDriver driver;
    QTest::qWait(200);
    probeBrowsing(driver);
    probeJobs(driver, novels);
    probeSliders(driver, hundredTexts);
    probeManyTexts(driver, manyTexts);
    probeFiles(driver);
}

} // namespace stylomap
