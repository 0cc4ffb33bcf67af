#include "core/base/files.h"
#include "core/store/bundled.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/loopback_server.h"
#include "tests/support/needs_program.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QLineEdit>

namespace stylomap {
namespace {

const CorpusRecord& leftCorpus(WindowDriver& driver) {
    return *driver.session().library().corpus(driver.view().panels[0].corpusId);
}

/// Sentences from a few words, which each author picks from in their own way.
QByteArray englishText(int author, int work) {
    const QList<QList<QByteArray>> parts{{"The dogs", "A child", "Her sisters", "We"},
                                         {"were walking to", "had seen", "found", "ran past"},
                                         {"the houses.", "two mice.", "an old church.", "them."}};
    Random random{static_cast<uint64_t>(author), static_cast<uint64_t>(work)};
    QByteArray text;
    for (int phrase = 0; phrase < 450; ++phrase) {
        text += parts[phrase % 3][random.below(2) == 0 ? author : random.below(4)] +
                (phrase % 30 == 29 ? "\n\n" : " ");
        if (phrase % 3 == 2) { // names keep the texts from looking like duplicates
            text += 'M' + QByteArray(1, 'a' + random.below(26)) + 'a' +
                    QByteArray(1, 'a' + random.below(26)) + " smiled. ";
        }
    }
    return text;
}

} // namespace

class CorporaViewTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }
    void cleanup() { m_home.reset(); }

    void asksForTheLanguageAndCanKeepTheSpelling() {
        const Scratch scratch;
        MadeUpCorpus().writeTo(scratch.path());
        scratch.write("Authora_Latin.txt", QByteArray("et non est ut cum quod sed vel ").repeated(9));
        WindowDriver driver;
        driver.drop({scratch.path()});
        const auto digest = [&] {
            return leftCorpus(driver).texts[leftCorpus(driver).indexOf("Authora_Latin")].wordsDigest;
        };
        const QString asPrinted = digest();
        driver.session().edit({}, leftCorpus(driver).id, {{"Authora_Latin", field::language, "la"}});
        driver.waitUntil([&] { return digest() != asPrinted; }, "the text in one spelling");

        driver.showPage(2);
        driver.trigger("reading");
        driver.click("readingDialog/keepSpelling");
        driver.click("readingDialog/accept");
        driver.waitUntil([&] { return digest() == asPrinted; }, "the text as printed");
    }

    void asksForAuthorsAndUndoesEdits() {
        const Scratch scratch;
        for (int text = 0; text < 4; ++text) {
            scratch.write(QString("texts/story%1.txt").arg(QChar('a' + text)),
                          MadeUpCorpus().text(text / 2, text));
        }
        WindowDriver driver;
        driver.drop({scratch.path("texts")});
        VERIFY_CONTAINS(driver.banner(), "authors cannot be told");
        auto* table = driver.find<QTableView>("texts");
        for (const int first : {0, 2}) {
            table->setCurrentIndex(table->model()->index(first, 1));
            QTest::keyClick(table, Qt::Key_Down, Qt::ShiftModifier);
            QTest::keyClick(table, Qt::Key_F2);
            QWidget* editor = table->indexWidget(table->currentIndex());
            QTest::keyClicks(editor, first == 0 ? "Anna" : "<b>Bela");
            QTest::keyClick(editor, Qt::Key_Return);
            QTRY_VERIFY(!leftCorpus(driver).texts[first].author().isEmpty());
        }
        QCOMPARE(valuesOfUnits(unitsOf(leftCorpus(driver)), field::author).join(' '),
                 "Anna Anna <b>Bela <b>Bela");
        QTRY_VERIFY(driver.find<QPlainTextEdit>("preview")->toPlainText().contains(" · "));
        driver.trigger("undo");
        QVERIFY(leftCorpus(driver).texts[3].author().isEmpty());
        driver.trigger("redo");
        QVERIFY(driver.session().isSaved());
        QCOMPARE(runStylomap({"corpus", driver.session().path() + ":texts"}).rows().at(3)["author"],
                 "<b>Bela");
        QCOMPARE(readFile(scratch.path("texts/storya.txt")), MadeUpCorpus().text(0, 0));
        for (const QLabel* label : driver.window().findChildren<QLabel*>()) {
            QVERIFY(label->textFormat() == Qt::PlainText ||
                    (label->textFormat() == Qt::RichText && !label->text().contains("<b>")));
        }
    }

    void remediesAreOneClickAway() {
        const Scratch scratch;
        const QString folder = MadeUpCorpus().writeTo(scratch.path("texts"));
        scratch.write("texts/Authora_Copy.txt", MadeUpCorpus().text(0, 0));
        scratch.write("texts/Authorb_Brief.txt", MadeUpCorpus{.words = 900}.text(1, 8));
        WindowDriver driver;
        driver.drop({folder});
        driver.click("banner/showFindings");
        driver.click("findings/remedy");
        QCOMPARE(unitsOf(leftCorpus(driver)).size(), 13U);

        driver.showPage(0);
        QVERIFY(!driver.compute(0)->find(3000, 100)->hasValue());
        VERIFY_CONTAINS(driver.text("leftFooter/notes"), "Authorb_Brief");
        driver.pointAt("leftHeatmap", 0, true);
        QVERIFY(driver.visible("leftFooter/leaveOut") == nullptr); // the details have its room
        driver.click("details/close");
        driver.click("leftFooter/leaveOut");
        driver.waitUntil([&] { return driver.session().grid(leftCorpus(driver).id, {}) != nullptr; },
                         "the grid");
        QVERIFY(driver.session().grid(leftCorpus(driver).id, {})->find(3000, 100)->hasValue());

        const QString whole = leftCorpus(driver).id;
        driver.showPage(2);
        driver.trigger("subCorpus");
        for (const int row : {0, 1}) {
            driver.find<QListWidget>("subCorpusDialog/values")->item(row)->setCheckState(Qt::Checked);
        }
        driver.click("subCorpusDialog/accept");
        QCOMPARE(driver.view().panels[1].corpusId, whole);
        QCOMPARE(driver.compute(0)->members.size(), 6U);
    }

    void aMovedFolderIsFoundAgain() {
        const Scratch scratch;
        WindowDriver driver;
        driver.drop({MadeUpCorpus().writeTo(scratch.path("before"))});
        const GridPtr first = driver.compute(0);
        QVERIFY(QDir().rename(scratch.path("before"), scratch.path("after")));
        driver.choose("leftSelectors/ngram", "2");
        driver.click("leftBody/locate");
        driver.answerFileDialog(scratch.path("after"));
        QVERIFY(driver.compute(0)->at(0, 0).hasValue());
        QCOMPARE(driver.session().grid(leftCorpus(driver).id, {}), first);
    }

    void plainEnglishGoesToALemmaHeatmapWithSpacy() {
        if (!hasSpacy()) {
            QSKIP("spaCy and en_core_web_sm are not installed.");
        }
        const Scratch scratch;
        for (int text = 0; text < 9; ++text) {
            scratch.write("english/" + MadeUpCorpus::textName(text / 3, text % 3) + ".txt",
                          englishText(text / 3, text % 3));
        }
        WindowDriver driver;
        driver.openFolder(scratch.path("english"));
        driver.choose("leftSelectors/type", "lemma");
        driver.choose("leftSelectors/ngram", "3");
        driver.click("leftBody/annotate");
        driver.choose("annotateDialog/tool", "spacy");
        driver.type("annotateDialog/model", "no_such_model");
        driver.click("annotateDialog/accept");
        driver.settle();
        VERIFY_CONTAINS(driver.banner(), "-m spacy download no_such_model");
        driver.click("leftBody/annotate");
        driver.type("annotateDialog/model", "en_core_web_sm");
        driver.click("annotateDialog/accept");
        driver.settle();
        QVERIFY2(driver.visible("leftBody/compute") != nullptr,
                 qPrintable(driver.banner() + driver.text("leftBody/reason")));
        QVERIFY(driver.compute(0)->find(wholeText, 50)->accuracy > 0.9);
        VERIFY_CONTAINS(driver.text("leftFooter/notes"), "model-labelled (spaCy 3.");

        driver.pointAt("leftHeatmap", 0, true);
        driver.choose("details/part", "features");
        auto* features = driver.find<TablePane>("details/features");
        QTRY_VERIFY(!features->table().rows.isEmpty());
        const auto walking = std::ranges::find(features->table().rows, "be walk to",
                                               [](const QVariantList& row) { return row[1].toString(); });
        features->selectRow(static_cast<int>(walking - features->table().rows.begin()));
        QTRY_COMPARE(driver.find<TablePane>("details/context")->table().rows.value(0).value(1),
                     "were walking to");
    }

    void translatesAndComputesInOneAction() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        WindowDriver driver;
        driver.drop({MadeUpCorpus{.words = 800}.writeTo(scratch.path("novels"))});
        driver.showPage(2);
        driver.trigger("translate");
        driver.choose("translateDialog/engine", "command");
        for (const auto& [name, text] :
             {std::pair("from", "fr"), std::pair("to", "es"), std::pair("command", "tr a-m n-z")}) {
            driver.type(QString("translateDialog/") + name, text);
        }
        driver.type("translateDialog/folder", scratch.path("translations"));
        driver.click("translateDialog/accept");
        driver.settle();
        QCOMPARE(driver.figure("leftHeatmap")->title + ' ' + driver.figure("rightHeatmap")->title,
                 "novels novels-spa");
        QCOMPARE(driver.find<QComboBox>("rightSelectors/corpus")->currentText(), "↳ novels-spa");
        QCOMPARE(driver.session().library().currentSpecs(driver.view().panels[1].corpusId).size(), 7U);
    }

    void theDownloadedNovelsAttachToTheBundledStudy() {
        NEEDS_NOVELS();
        const LoopbackServer server([](const HttpRequest& request) {
            return Response{200, readFile(sharedPath("corpora/eltec-ukr/" + request.path.split('/').last()))};
        });
        WindowDriver driver;
        driver.choose("leftSelectors/corpus", "eltec-ukr");
        driver.choose("leftSelectors/ngram", "4");
        driver.click("leftBody/getNovels");
        for (const int row : {0, 1, 2}) {
            driver.find<QListWidget>("novelsDialog/sets")->item(row)->setCheckState(Qt::Unchecked);
        }
        driver.type("novelsDialog/server", server.url());
        driver.click("novelsDialog/accept");
        QCOMPARE(driver.compute(0)->members.size(), 24U);
        driver.choose("leftSelectors/type", "lemma");
        QCOMPARE(driver.view().panels[0].spec.features.n, 3); // the nearest that the study has
        driver.choose("leftSelectors/ngram", "4");
        QVERIFY(driver.find("leftBody/annotate") != nullptr);
        driver.choose("leftSelectors/ngram", "1");
        QCOMPARE(driver.figure("leftHeatmap")->title, "Ukrainian");
    }

private:
    std::optional<PrivateHome> m_home;
};

const bool corporaViewRegistered = registerTest<CorporaViewTest>("corpora_view");

} // namespace stylomap

#include "corpora_view_test.moc"
