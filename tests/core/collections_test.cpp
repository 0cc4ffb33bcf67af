#include "core/corpus/checkup.h"
#include "core/corpus/collections.h"
#include "core/corpus/import.h"
#include "core/project/project.h"
#include "core/settings/typed_settings.h"
#include "core/text/divisions.h"
#include "core/text/shown_text.h"
#include "tests/samples/archive_of.h"
#include "tests/samples/documents_of.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

/// For each text its name, these columns and its words.
QStringList collected(const Corpus& corpus, const QStringList& columns) {
    QStringList lines;
    for (int index = 0; index < std::ssize(corpus.record.texts); ++index) {
        QStringList cells{corpus.record.texts[index].name};
        for (const QString& column : columns) {
            cells.append(corpus.record.texts[index].value(column));
        }
        lines.append(cells.join('|') + '|' + itemsOf(*corpus.contents->text(index).words).join(' '));
    }
    return lines;
}

Corpus dividedFolder(const Scratch& scratch, const QString& rule) {
    ImportOptions options;
    options.newTextAt = rule;
    return importFolder(scratch.path(), options);
}

} // namespace

class CollectionsTest : public QObject {
    Q_OBJECT

private slots:
    void aTableHasATextInEachRow_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("my_poems.csv")
            << QByteArray("Author,Year,Text\nVarn,1801,\"Row, he said.\r\nWe \"\"did\"\".\"\n,1802,Rain\n");
        QTest::newRow("my_poems.CSV") << QByteArray("\xef\xbb\xbfPoems\n\nAutor;year;Inhalt\nVarn;1801;Row, "
                                                    "he said. We did.\n;;\n;1802;Rain\nTwo in all;;");
        QTest::newRow("my_poems.Csv")
            << QByteArray("author,year,text\nVarn,1801,<p>Row&amp;he said.<br>We <i>did</i></p>\n,1802,Rain");
        QTest::newRow("my_poems.tsv")
            << QByteArray("author\ttext\tyear\nVarn\t\"Row,\" he said.\\nWe did.\t1801\n\tRain\t1802");
        QTest::newRow("my_poems.jsonl") << QByteArray(
            R"({"text": ["Row, he said.", "We did."], "meta": {"author": "Varn", "year": 1801}})"
            "\r\n\n"
            R"({"year": 1802, "text": "Rain", "author": null})");
        QTest::newRow("my_poems.xlsx") << archiveOf(
            xlsxPartsOf({xlsxRowOf({"Read me"}),
                         xlsxRowOf({"author", "year", "text"}) +
                             "<row r='3'><c t='s'><v>0</v></c><c><v>1801</v></c><c t='s'><v>1</v></c></row>"
                             "<row><c r='B4'><v>1.802E3</v></c><c t='str'><f>A1</f><v>Rain</v></c></row>"},
                        "<si><t>Varn</t></si><si><r><t>Row, he sa</t></r><r><t>id._x000D_We "
                        "did.</t></r><rPh><t>no</t></rPh></si>"));
    }

    void aTableHasATextInEachRow() {
        QFETCH(const QByteArray, bytes);
        const Scratch scratch;
        QCOMPARE(collected(importFolder(scratch.write(QTest::currentDataTag(), bytes)),
                           {field::author, "year", field::work}),
                 QStringList({"my_poems#1|Varn|1801|my_poems#1|row he said we did",
                              "my_poems#2||1802|my_poems#2|rain"}));
    }

    void tablesAboutTextsAreNotTexts() {
        const Scratch scratch;
        const QByteArray sentence = "one two three four five six seven eight nine";
        scratch.write("Emma.txt", "a");
        scratch.write("list.csv", "file,author,text\nEmma.txt,Austen," + sentence);
        scratch.write("reviews.csv", "stars,text\n5," + sentence);
        scratch.write("letters.csv", "id,author,text\nx,Varn," + sentence);
        const Corpus corpus = importFolder(scratch.path());
        QCOMPARE(collected(corpus, {field::author}),
                 QStringList({"Emma|Austen|a", "letters#x|Varn|" + sentence}));
        QCOMPARE(corpus.record.unreadFiles.keys(), QStringList{"reviews.csv"});
    }

    void aPaperAboutTheTextsIsNotOneOfThem() {
        const Scratch scratch;
        for (const QString name : {"Varn/a.txt", "Varn/b.txt", "Teld/c.txt", "Teld/d.txt"}) {
            scratch.write(name, "words");
        }
        for (const QString name : {"guidelines.pdf", "docs/Schema_v2.pdf", "Mork/e.pdf"}) {
            scratch.write(name, pdfOf({{{"words", 72, 100}}}));
        }
        scratch.write("Varn/report.html", R"(<meta name="generator" content="Stylomap 0.2"><p>words)");
        scratch.write("Varn/slides.odt",
                      archiveOf({{"meta.xml", "<meta:generator>Stylomap</meta:generator>"}}));
        const CorpusRecord record = importFolder(scratch.path()).record;
        QCOMPARE(record.unreadFiles.keys(), QStringList({"Varn/report.html", "Varn/slides.odt",
                                                         "docs/Schema_v2.pdf", "guidelines.pdf"}));
        QCOMPARE(record.texts.at(0).name, "Mork/e");
    }

    void brokenTablesNameTheCause() {
        const Scratch scratch;
        const auto problem = [&](const QString& name, const QByteArray& bytes) {
            return errorOf([&] { importFolder(scratch.write(name, bytes)); });
        };
        VERIFY_CONTAINS(problem("a.csv", "author,text\nVarn,Row, he said\n"), "a.csv: Row 2 has more cells");
        VERIFY_CONTAINS(problem("a.csv", "Varn," + QByteArray("row ").repeated(20) + "\nTeld," +
                                             QByteArray("rain ").repeated(20)),
                        "names its columns");
        VERIFY_CONTAINS(problem("a.jsonl", "{\"text\": \"a\"}\n{\"text\": \n"),
                        "Line 2 is not a JSON object");
        VERIFY_CONTAINS(problem("a.csv", "author,text\n" + QByteArray("a,b\n").repeated(200'001)),
                        "more than 200000 texts");
        VERIFY_CONTAINS(
            problem("a.xlsx", archiveOf(xlsxPartsOf({"<row r='2000000000'><c><v>1</v></c></row>"}))),
            "million cells");
    }

    void aWorkbookGivesMetadata() {
        const Scratch scratch;
        scratch.write("ferry.txt", "a");
        scratch.write("metadata.xlsx",
                      archiveOf(xlsxPartsOf(
                          {xlsxRowOf({"Notes", "none"}),
                           xlsxRowOf({"file", "author", "date", "price"}) +
                               xlsxRowOf({"ferry", "Varn, Ottla"}).chopped(6) +
                               "<c s='1'><v>36526.5</v></c><c><v>1.1000000000000001</v></c></row>"})));
        QCOMPARE(collected(importFolder(scratch.path()), {field::author, "date", "price"}),
                 QStringList{"ferry|Varn, Ottla|2000-01-01|1.1|a"});
    }

    void headingsBecomeTitlesAndDoNotCount() {
        const Scratch scratch;
        scratch.write("essays.txt",
                      "ESSAYS\r\nNo. 1\r\nNo. 2\r\n\r\nNo. 1\r\nÉté one\r\n\r\nNo. 2: Rain\r\n\r\ntwo\r\n");
        scratch.write("Teld_Mill.txt", "whole");
        scratch.write("metadata.csv", "file,author,title\nessays.txt,Varn,Essays\n2,Teld,\n");
        const Corpus corpus = dividedFolder(scratch, "^No");
        QCOMPARE(collected(corpus, {field::title, field::author}),
                 QStringList({"Teld_Mill|Mill|Teld|whole", "essays#1|No. 1|Varn|été one",
                              "essays#2|No. 2: Rain|Teld|two"}));
        const ShownText shown = shownText(corpus.contents->text(1).readWithDropped());
        QCOMPARE(shown.pieces.size(), 2U);
        QCOMPARE(shown.pieces[0].text, "ESSAYS\nNo. 1\nNo. 2\n\nNo. 1");
        QVERIFY(!shown.pieces[0].counts && shown.pieces[1].counts);
        QCOMPARE(shown.droppedWords, 4);
        VERIFY_CONTAINS(errorOf([&] { dividedFolder(scratch, "^Nr"); }), "No text starts at “^Nr”");
        VERIFY_CONTAINS(errorOf([&] { dividedFolder(scratch, "(No"); }), "not a regular expression");
    }

    void aPrefaceIsLeftOutAndChaptersStayOneWork() {
        const Scratch scratch;
        scratch.write("Varn_Ferry.txt",
                      QByteArray("preface ").repeated(101) + "\nChapter 1\none\nChapter 2\ntwo");
        const std::vector<TextRecord> texts = dividedFolder(scratch, ruleForOpening(" Chapter")).record.texts;
        QCOMPARE(texts.size(), 3U);
        QVERIFY(texts[2].excluded() && texts[2].words == 101 && !texts[1].excluded());
        QCOMPARE(texts[0].value(field::work), texts[1].value(field::work));
    }

    void aLineOfNamesSaysWhoseTextItIs() {
        const Document papers{"No. 1\nNo. 2\nEnd\n\nNo. 1\n\nOf Rain\n\nVARN\n\none\n\nNo. 2\n\nTELD, with "
                              "VARN\n\ntwo\n\nNo. 3\n\nTeld rowed",
                              "Ottla Varn; Teld, Brisco"};
        QStringList found;
        for (const Document& text : divided(papers, "^No")) {
            found.append(text.author + ": " + text.text.simplified());
        }
        QCOMPARE(found, QStringList({"Ottla Varn: Of Rain one", "Ottla Varn; Teld, Brisco: two",
                                     "Ottla Varn; Teld, Brisco: Teld rowed"}));
    }

    void numberedLettersAreNoVolumes() {
        const Scratch scratch;
        const auto seemVolumes = [&](const QByteArray& word) {
            scratch.write("Varn_All.txt", word + " 1\none\n" + word + " 2\ntwo");
            return std::ranges::count(checkUp(dividedFolder(scratch, '^' + word).record),
                                      Finding::Kind::Volumes, &Finding::kind) > 0;
        };
        QVERIFY(!seemVolumes("Letter"));
        QVERIFY(seemVolumes("Ferry Book"));
    }

    void aGridStaysCurrentWhenADisputedTextIsAdded() {
        const Scratch scratch;
        const Corpus corpus = importFolder(MadeUpCorpus().writeTo(scratch.path("novels")));
        GridSpec spec;
        spec.iterations = 2;
        spec.columns = {20};
        const Request request = gridRequest(corpus.record.id, spec);
        Project project;
        project.add(corpus);
        project.ensure(request);
        project.add(
            importCorpus(withMoreSources(corpus.record, {scratch.write("mystery.txt", "ta ne")}), Job()));
        QCOMPARE(project.library().corpus(corpus.record.id)->texts.size(), 13U);
        QVERIFY(project.availability(request).stored != nullptr);
    }

    void divisionsEndWhereTheirElementsDo() {
        Document book{"Book I\nSong\none\nPart\ntwo\nNotes\nthree\nfour"};
        book.headings = {{0, 6, 1}, {7, 11, 2, "poem"}, {16, 20, 3}, {25, 30, 2}, {37, 37, 2, "poem"}};
        const Documents poems = divided(book, "division:poem");
        QCOMPARE(poems.size(), 2U);
        QCOMPARE(poems[0].text.simplified(), "one Part two");
        QCOMPARE(poems[1].title, "four…");
        QCOMPARE(divided(book, "heading:2").size(), 3U);
    }

    void recurringHeadingsAreProposed_data() {
        QTest::addColumn<QByteArrayList>("headings");
        QTest::addColumn<bool>("convincing");
        QTest::newRow("numbered") << QByteArrayList{"ESSAY No. 1", "ESSAY. No. 2", "ESSAY No. 3 Of Rain",
                                                    "ESSAY No. 4"}
                                  << true;
        QTest::newRow("Roman") << QByteArrayList{"  III.", "  IV.", "  V.", "  VI."} << true;
        QTest::newRow("chapters") << QByteArrayList{"Chapter 1", "Chapter 2", "Chapter 3", "Chapter 4"}
                                  << false;
        QTest::newRow("capitals") << QByteArrayList{"THE MILL", "RAIN", "ÉTÉ", "A GOOSE"} << false;
        QTest::newRow("gaps") << QByteArrayList{"\n\nThe Mill", "\n\nRain", "\n\nSummer", "\n\nA Goose"}
                              << false;
        QTest::newRow("addressees") << QByteArrayList{"To Mr. Teld", "To the same", "To Ottla",
                                                      "To her mother"}
                                    << false;
        QTest::newRow("stars") << QByteArrayList{"", "* * *", "* * *", "* * *"} << false;
    }

    void recurringHeadingsAreProposed() {
        QFETCH(const QByteArrayList, headings);
        const QByteArray body =
            "\n\nthe ferry left before dawn,\nand nobody waved.\n\nwe rowed on\nand on.\n\n";
        const Documents documents{{.text = headings.join(body) + body, .hasPrintedLines = true}};
        const DivisionProposal best = proposeDivisions(documents).at(0);
        QTEST(best.convincing, "convincing");
        const Table preview = divisionPreview(documents, best.rule, Job());
        QCOMPARE(preview.rows.size(), 4);
        QCOMPARE(best.texts, 4);
        QVERIFY(std::ranges::all_of(preview.rows, [](const QVariantList& row) { return row[1] == 13; }));
    }

    void aSoleTextWithANumberIsNoTable() {
        const Scratch scratch;
        QCOMPARE(importFolder(scratch.write("a.txt", "The Salt Ferry\nChapter no. 1\n\nIt left."))
                     .record.texts.at(0)
                     .words,
                 7);
    }
};

const bool collectionsRegistered = registerTest<CollectionsTest>("collections");

} // namespace stylomap

#include "collections_test.moc"
