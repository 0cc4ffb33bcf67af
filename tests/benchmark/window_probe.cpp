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

void printStall(const QString& what, const std::function<void()>& work) {
    printFigure("Longest stall with many texts: " + what, longestStall([&] {
                    work();
                    QTest::qWait(100); // for what it has set going
                }));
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

qsizetype cellsWithValues(WindowDriver& driver) {
    const auto* figure =
        dynamic_cast<const Heatmap*>(driver.window().findChild<FigureWidget*>("leftHeatmap")->figure().get());
    qsizetype count = 0;
    for (int row = 0; figure != nullptr && row < figure->values.rows(); ++row) {
        count += std::count_if(figure->values.row(row), figure->values.row(row) + figure->values.columns(),
                               [](double value) { return !std::isnan(value); });
    }
    return count;
}

/// `cells` is how many the grid has.
void probeRoughGrid(WindowDriver& driver, const QString& corpus, int cells) {
    QElapsedTimer clock;
    clock.start();
    driver.click("leftBody/compute");
    printFigure("Longest stall while a grid fills: " + corpus, longestStall([&] {
                    spinUntil([&] { return cellsWithValues(driver) > 0; });
                    printFigure("First cells after Compute: " + corpus, static_cast<double>(clock.elapsed()));
                    spinUntil([&] { return cellsWithValues(driver) == cells; });
                    printFigure("Rough whole after Compute: " + corpus, static_cast<double>(clock.elapsed()));
                }));
}

void probeJobs(WindowDriver& driver, const QString& novels) {
    const auto hasGrid = [&] {
        return driver.session().library().has(driver.view().panels[0].corpusId, driver.view().panels[0].spec);
    };
    printFigure("Longest stall while importing", longestStall([&] { driver.drop({novels}); }));
    probeRoughGrid(driver, "30 novels", 140);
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

void probeFiles(WindowDriver& driver, const QString& path) {
    driver.showPage(0);
    driver.trigger("saveAs");
    flushToScreen();
    printStall("Save as", [&] {
        driver.answerFileDialog(path);
        driver.settle();
    });
    printStall("a new workspace", [&] { driver.trigger("new"); });
    printStall("opening the workspace", [&] { driver.drop({path}); });
}

void probeCorpora(WindowDriver& driver) {
    printStall("Corpora", [&] {
        driver.showPage(2);
        spinUntil([&] { return driver.visible("findings") != nullptr; });
    });
    auto* table = driver.find<QTableView>("texts");
    printStall("scrolling", [&] {
        for (int step = 0; step < 20; ++step) {
            table->verticalScrollBar()->setValue(step * 500);
            QTest::qWait(2);
        }
    });
    printStall("an edit", [&] {
        table->model()->setData(table->model()->index(table->model()->rowCount() - 1, 1), "Someone");
        QTest::qWait(300);
    });
}

void probeExplore(WindowDriver& driver, const QString& kind) {
    auto* figure = driver.window().findChild<FigureWidget*>("exploreFigure");
    const auto isPainted = [&] {
        return figure->figure() &&
               !(figure->figureLayout().spots.empty() && figure->figureLayout().lattice.isEmpty());
    };
    printStall(kind, [&] {
        select(driver, "analysis", driver.find<QComboBox>("analysis")->findData(kind));
        spinUntil(isPainted);
        figure->setSpot(1);
    });
}

void probeExport(WindowDriver& driver, const QString& path) {
    const QString name = QFileInfo(path).baseName();
    printStall("the export dialog of " + name, [&] { driver.trigger("exportFigure"); });
    driver.choose("exportDialog/format", "pdf");
    driver.click("exportDialog/accept");
    flushToScreen();
    printStall("exporting " + name, [&] {
        driver.answerFileDialog(path);
        spinUntil([&] { return driver.visible("writing") == nullptr; });
    });
}

void probeVerdict(WindowDriver& driver) {
    printStall("Attribute", [&] { driver.showPage(3); });
    printStall("a verdict", [&] {
        driver.find<QListWidget>("disputed")->item(0)->setCheckState(Qt::Checked);
        QTest::qWait(2);
        driver.click("attribute");
        spinUntil([&] { return driver.visible("candidates") != nullptr; });
    });
}

void probeComposition(WindowDriver& driver) {
    printStall("Composition", [&] {
        driver.showPage(5);
        spinUntil(
            [&] { return driver.window().findChild<FigureWidget*>("answerFigure")->figure() != nullptr; });
    });
    printStall("Add to report", [&] { driver.trigger("keepView"); });
    printStall("Report", [&] { driver.showPage(6); });
}

} // namespace

void probeManyTexts(const QString& manyTexts, const QStringList& parts) {
    const PrivateHome home;
    const Scratch scratch;
    WindowDriver driver;
    const auto wanted = [&](const QString& part) { return parts.isEmpty() || parts.contains(part); };
    QTest::qWait(200);
    printStall("importing", [&] { driver.drop({manyTexts}); });
    if (wanted("grid")) {
        probeRoughGrid(driver, "many texts", 80);
        driver.click("leftFooter/cancel");
    }
    if (wanted("corpora")) {
        probeCorpora(driver);
    }
    QStringList kinds{"tree", "pca", "mds", "distances", "consensus", "network"};
    kinds.removeIf(std::not_fn(wanted));
    if (!kinds.isEmpty()) {
        printStall("Explore", [&] { driver.showPage(4); });
        for (const QString& kind : kinds) {
            probeExplore(driver, kind);
            probeExport(driver, scratch.path(kind + ".pdf"));
        }
    }
    if (wanted("attribute")) {
        probeVerdict(driver);
    }
    if (wanted("composition")) {
        probeComposition(driver);
    }
    if (wanted("files")) {
        probeFiles(driver, scratch.path("all.stylomap"));
    }
}

void probeLaunch() {
    MainWindow window;
    window.show();
    const auto* heatmap = window.findChild<FigureWidget*>("rightHeatmap");
    spinUntil([&] { return !heatmap->figureLayout().lattice.isEmpty(); });
    std::_Exit(0);
}

void probeWindow(const QString& novels, const QString& hundredTexts) {
    const PrivateHome home;
    printFigure("First heatmap after launch, the slowest of 5", slowestOf(5, [](int) {
                    QProcess::execute(QCoreApplication::applicationFilePath(), {"launch"});
                }));
    WindowDriver driver;
    QTest::qWait(200);
    probeBrowsing(driver);
    probeJobs(driver, novels);
    probeSliders(driver, hundredTexts);
}

} // namespace stylomap
