#include "core/analyses/analysis.h"
#include "core/base/files.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/figures/result_figures.h"
#include "ui/window/languages.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace stylomap {
namespace {

Page* pageOnScreen(WindowDriver& driver) {
    return dynamic_cast<Page*>(driver.find<QTabWidget>("pages")->currentWidget());
}

ResultPtr awaitResult(WindowDriver& driver, const QString& kind) {
    ResultPtr result;
    driver.waitUntil(
        [&] { return (result = pageOnScreen(driver)->currentResult()) && result->kind() == kind; }, kind);
    return result;
}

void showTab(WindowDriver& driver, const QString& name) {
    auto* tabs = driver.find<QTabWidget>("pages");
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index) == Tr::tr(qPrintable(name))) {
            tabs->setCurrentIndex(index);
        }
    }
}

} // namespace

class FrontEndsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_home.emplace();
        m_scratch = std::make_unique<Scratch>();
        const MadeUpCorpus madeUp{.authors = 5, .words = 1200};
        m_texts = madeUp.writeTo(m_scratch->path("novels"));
        m_scratch->write("novels/anonymous.txt", madeUp.text(2, 8));
        m_file = m_scratch->path("w.stylomap");
    }

    void cleanup() { m_home.reset(); }

    void theWindowAndTheCommandLineGiveTheSameTableAndMethods() {
        WindowDriver driver;
        driver.openFolder(m_texts);
        driver.session().saveAs(m_file);
        const auto compare = [&](const QString& kind, const QString& arguments) {
            const ResultPtr result = awaitResult(driver, kind);
            const QStringList words =
                QStringList{kind} +
                arguments.split(' ').replaceInStrings("@", m_texts).replaceInStrings("#", m_file);
            QVERIFY(driver.session().isSaved());
            driver.trigger("copyMethods");
            QCOMPARE(QApplication::clipboard()->text(),
                     QString(runStylomap(words + QStringList{"--methods"}).out));
            QCOMPARE(toCsv(pageOnScreen(driver)->currentFigure()->table()), toCsv(tableOf(*result)));
            const Outcome outcome = runStylomap(
                words + QStringList{kind == "figure" ? "-o" : "--figure", m_scratch->path(kind + ".svg")});
            QCOMPARE(outcome.out, kind == "figure" ? QByteArray() : printed(*result));
            QVERIFY(readFile(m_scratch->path(kind + ".svg")).size() > 3000);
        };
        driver.compute(0);
        driver.choose("rightSelectors/corpus", driver.view().panels[0].corpusId);
        driver.choose("rightSelectors/ngram", "2");
        driver.compute(1);
        QCOMPARE(toCsv(driver.figure("leftHeatmap")->table()), runStylomap({"grid", m_texts}).out);
        compare("figure", "# --left novels/words/plain/1 --right novels/words/plain/2");
        View view = driver.view();
        view.difference = true;
        driver.window().shell().comparison.setView(view);
        compare("difference", "# --left novels/words/plain/1 --right novels/words/plain/2");
        showTab(driver, "Overview");
        driver.choose("show", "ranking");
        compare("overview", "# --rank novels");
        showTab(driver, "Attribute");
        driver.click("attribute");
        compare("attribute", "@ --disputed anonymous --text 1");
        showTab(driver, "Explore");
        for (const Analysis& analysis : analyses()) {
            if (analysis.inExplore) {
                driver.choose("analysis", analysis.name);
                compare(analysis.name, analysis.name == QString("zeta") ? "@ --first Authora" : "@");
            }
        }
    }

    void aVerdictATreeAndAZetaComeBackWithoutTheTextsInAnotherLanguage() {
        QMap<QString, QByteArray> before;
        const auto visit = [&](WindowDriver& driver, const std::function<void(const Result&)>& look) {
            showTab(driver, "Explore");
            for (const QString kind : {"tree", "zeta"}) {
                driver.choose("analysis", kind);
                if (kind == "tree" && before.isEmpty()) {
                    driver.find<QSpinBox>("mffValue")->setValue(230);
                    driver.waitUntil(
                        [&] { return awaitResult(driver, kind)->settings().whole("mff") == 230; },
                        "the tree");
                }
                look(*awaitResult(driver, kind));
            }
            showTab(driver, "Attribute");
            if (!before.contains("attribute")) {
                driver.click("attribute");
            }
            look(*awaitResult(driver, "attribute"));
        };
        const auto numbersOf = [](const Result& result) {
            Table table = tableOf(result);
            for (QVariantList& row : table.rows) {
                row.remove(std::max<qsizetype>(table.header.indexOf("reason"), 0),
                           table.header.count("reason"));
            }
            return toCsv(table, 17);
        };
        {
            WindowDriver driver;
            driver.openFolder(m_texts);
            visit(driver, [&](const Result& result) { before[result.kind()] = numbersOf(result); });
            QVERIFY(driver.window().close());
        }
        QVERIFY(QDir().rename(m_texts, m_scratch->path("elsewhere")));
        const Localisation german("de");
        WindowDriver driver;
        QCoreApplication::processEvents();
        visit(driver, [&](const Result& result) {
            QVERIFY(!result.fromCounts && !driver.session().hasTexts(result.corpus.id));
            QCOMPARE(numbersOf(result), before[result.kind()]);
        });
        QCOMPARE(before.size(), 3);
    }

    void attributeFollowsANewCorpusAndExportsWhatItShows() {
        WindowDriver driver;
        showTab(driver, "Attribute");
        driver.openFolder(m_texts);
        showTab(driver, "Attribute");
        driver.click("attribute");
        QCOMPARE(awaitResult(driver, "attribute")->corpus.name, "novels");
        auto* tabs = driver.find<QTabWidget>("tabs");
        for (int tab = 0; tab < 3; ++tab) {
            tabs->setCurrentIndex(tab);
            awaitResult(driver, "attribute");
            const FigurePtr exported = pageOnScreen(driver)->currentFigure();
            const QList<FigureWidget*> widgets = pageOnScreen(driver)->findChildren<FigureWidget*>();
            QVERIFY(std::ranges::any_of(widgets, [&](const FigureWidget* widget) {
                return widget->isVisible() && widget->figure() && widget->figure()->table &&
                       widget->figure()->title == exported->title &&
                       toCsv(widget->figure()->table()) == toCsv(exported->table());
            }));
        }
    }

    void anyViewIsKeptAndAMysteryIsRevealed() {
        WindowDriver driver;
        driver.openFolder(m_texts);
        driver.trigger("hideText");
        driver.choose("hideDialog/text", "Authorb_Workb");
        driver.click("hideDialog/accept");
        driver.click("attribute");
        const Table given = tableOf(*awaitResult(driver, "attribute"));
        QCOMPARE(given.rows.last()[0].toString() + ' ' +
                     given.rows.last()[given.header.indexOf("nearest")].toString(),
                 "mystery #1 Authorb");
        for (const QString view : {"Attribute", "Explore"}) {
            showTab(driver, view);
            awaitResult(driver, view == "Explore" ? "tree" : "attribute");
            driver.trigger("keepView");
            driver.click("entryDialog/accept");
        }
        QCOMPARE(driver.session().report().at(0).request.kind() + ' ' +
                     driver.session().report().at(1).request.kind(),
                 "attribute tree");
        QVERIFY(!toCsv(pageOnScreen(driver)->currentFigure()->table()).contains("Authorb_Workb"));
        driver.trigger("reveal");
        VERIFY_CONTAINS(driver.text("revealDialog/answer"), "Authorb, ");
        driver.click("revealDialog/accept");
        driver.waitUntil(
            [&] { return toCsv(tableOf(*awaitResult(driver, "tree"))).contains("Authorb_Workb"); },
            "the text's name");
        showTab(driver, "Report");
        VERIFY_CONTAINS(driver.text("entryStatus"), "has changed");
        driver.click("redoEntry");
        driver.waitUntil([&] { return driver.visible("entryStatus") == nullptr; }, "the new entry");
        QVERIFY(toCsv(driver.figure("entryFigure")->table()).contains("Authorb_Workb"));
    }

private:
    std::optional<PrivateHome> m_home;
    std::unique_ptr<Scratch> m_scratch;
    QString m_texts;
    QString m_file;
};

const bool frontEndsRegistered = registerTest<FrontEndsTest>("front_ends");

} // namespace stylomap

#include "front_ends_test.moc"
