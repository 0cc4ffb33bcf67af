#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/views/widgets/table_pane.h"

#include <QPlainTextEdit>
#include <QTextCursor>

namespace stylomap {

class CollectionsViewTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }
    void cleanup() { m_home.reset(); }

    void aCollectionIsSplitAsProposedAndOpensAsRead() {
        const Scratch scratch;
        QByteArray essays = "THE HARBOUR PAPERS\n";
        for (int essay = 1; essay <= 12; ++essay) {
            essays += "\n\nPAPER No. " + QByteArray::number(essay) + "\n\n" +
                      MadeUpCorpus{.words = 300}.text(0, essay);
        }
        const QString path = scratch.write("papers.txt", essays);
        WindowDriver driver;
        driver.drop({path});
        driver.click("splitIntoTexts");
        const auto* preview = driver.find<TablePane>("divisionDialog/preview");
        QTRY_COMPARE(preview->table().rows.size(), 12);
        QCOMPARE(preview->table().rows[11].first(2), QVariantList({"PAPER No. 12", 300}));
        driver.click("divisionDialog/accept");
        driver.waitUntil([&] { return shown(driver).texts.size() == 12; }, "the essays");
        driver.settle();
        const QList<Row> rows = runStylomap({"corpus", path, "--new-text-at", "^PAPER No"}).rows();
        QCOMPARE(rows.size(), 12);
        QCOMPARE(rows[0]["text"] + rows[0]["title"], shown(driver).texts[0].name + "PAPER No. 1");

        auto* table = driver.find<QTableView>("texts");
        table->setCurrentIndex(table->model()->index(0, 0));
        driver.click("openText");
        const auto* text = driver.find<QPlainTextEdit>("textDialog/text");
        QTRY_VERIFY(text->toPlainText().startsWith("THE HARBOUR PAPERS\n\nPAPER No. 1\n"));
        VERIFY_CONTAINS(driver.text("textDialog/summary"),
                        "count: 300. Words that do not, in grey and struck out: 5.");
        QTextCursor cursor(text->document());
        cursor.setPosition(3);
        QVERIFY(cursor.charFormat().fontStrikeOut());
        cursor.setPosition(60);
        QVERIFY(!cursor.charFormat().fontStrikeOut());
    }

    void aDroppedTableOfTextsIsACorpus() {
        const Scratch scratch;
        WindowDriver driver;
        driver.drop(
            {scratch.write("poems.csv", "author,year,text\nVarn,1801,the ferry\nTeld,1802,the mill\n")});
        driver.waitUntil([&] { return shown(driver).name == "poems"; }, "the corpus");
        QCOMPARE(shown(driver).texts.at(1).author(), "Teld");
    }

    void theAnnotateDialogSaysWhatToInstall() {
        const Scratch scratch;
        scratch.write("texts/A_one.txt", "amagama");
        scratch.write("texts/metadata.csv", "file,language\nA_one,mk\n");
        WindowDriver driver;
        driver.openFolder(scratch.path("texts"));
        driver.window().shell().showCorpus(shown(driver).id);
        driver.trigger("annotate");
        VERIFY_CONTAINS(driver.text("annotateDialog/advice"), "Gives lemmas but no tags");
        driver.choose("annotateDialog/tool", "spacy");
        VERIFY_CONTAINS(driver.text("annotateDialog/advice"), "-m spacy download mk_core_news_sm");
    }

private:
    static const CorpusRecord& shown(WindowDriver& driver) {
        return *driver.session().library().corpus(driver.view().panels[0].corpusId);
    }

    std::optional<PrivateHome> m_home;
};

const bool collectionsViewRegistered = registerTest<CollectionsViewTest>("collections_view");

} // namespace stylomap

#include "collections_view_test.moc"
