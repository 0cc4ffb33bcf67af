#include "core/base/archive_writing.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/corpus/units.h"
#include "core/text/formats.h"
#include "tests/samples/archive_of.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <QStringEncoder>
#include <QtEndian>

namespace stylomap {
namespace {

const QStringList& storyParagraphs() {
    static const QStringList paragraphs{"Été comme hiver, l’homme & sa sœur marchaient.",
                                        "Ils ne disaient rien: jamais!"};
    return paragraphs;
}

constexpr auto storyWords = "été comme hiver l homme sa sœur marchaient ils ne disaient rien jamais";

QByteArray storyWith(const QString& before, const QString& after) {
    QString text;
    for (const QString& paragraph : storyParagraphs()) {
        text += before + (before.contains('<') ? paragraph.toHtmlEscaped() : paragraph) + after;
    }
    return text.toUtf8();
}

QByteArray teiOf(const QByteArray& body, const QByteArray& author = "Sand, George (1804-1876)") {
    return "<TEI xmlns='http://www.tei-c.org/ns/1.0' "
           "xml:lang='fr'><teiHeader><fileDesc><titleStmt><title>Horace : édition ELTeC</title><author>" +
           author + "</author></titleStmt></fileDesc></teiHeader><text><front><p>preface</p></front><body>" +
           body + "</body><back><p>index</p></back></text></TEI>";
}

QByteArray encodedAs(const QByteArray& utf8, const char* encoding, bool withMark) {
    if (!QStringConverter::encodingForName(encoding)) { // one byte a letter, and Qt may not know it
        QByteArray bytes(256, '\0');
        std::iota(bytes.begin(), bytes.end(), '\0');
        const QString letters = decodedAs(bytes, encoding).text;
        bytes.clear();
        for (const QChar letter : QString::fromUtf8(utf8)) {
            bytes += static_cast<char>(letters.indexOf(letter));
        }
        return bytes;
    }
    return QStringEncoder(encoding, withMark ? QStringEncoder::Flag::WriteBom
                                             : QStringEncoder::Flag::Default)(QString::fromUtf8(utf8));
}

QByteArray epubOf(const QByteArray& chapter) {
    return archiveOf(
        {{"META-INF/container.xml",
          "<container><rootfiles><rootfile full-path='OPS/book.opf'/></rootfiles></container>"},
         {"OPS/book.opf",
          "<package><metadata><dc:creator opf:role='trl'>A Translator</dc:creator><dc:creator>George Sand, "
          "1804-1876</dc:creator></metadata><manifest>"
          "<item id='n' href='nav.xhtml' properties='nav' media-type='application/xhtml+xml'/><item id='c' "
          "href='text/chapter%201.xhtml' media-type='application/xhtml+xml'/>"
          "</manifest><spine><itemref idref='n'/><itemref idref='c'/></spine></package>"},
         {"OPS/nav.xhtml", "<html><body>contents</body></html>"},
         {"OPS/text/chapter 1.xhtml", chapter}});
}

QString wordsIn(const QString& name, const QByteArray& bytes, const ReadOptions& options = {}) {
    return itemsOf(*wordsOf(readDocuments(name, bytes, options).at(0).text)).join(' ');
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatGivesTheSameWords_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = storyWith({}, "\n\n");
        const QByteArray tei = teiOf(storyWith("<p>", "<note>a note</note></p>"));
        const QByteArray html =
            "<html><head><title>A title</title><style>p { color: red }</style></head><body>" +
            storyWith("<p>", "<span class='pagenum'>page</span><!-- aside -->");
        QTest::newRow("a.txt") << plain;
        QTest::newRow("UPPER.TXT") << plain;
        QTest::newRow("mark.txt") << encodedAs(plain, "UTF-8", true);
        QTest::newRow("crlf.txt") << storyWith({}, "\r\n\r\n");
        QTest::newRow("little.txt") << encodedAs(plain, "UTF-16LE", true);
        QTest::newRow("big.txt") << encodedAs(plain, "UTF-16BE", true);
        QTest::newRow("decomposed.txt")
            << QString::fromUtf8(plain).normalized(QString::NormalizationForm_D).toUtf8();
        QTest::newRow("hyphens.txt") << QByteArray(plain).replace("march", "mar\u00adch");
        QTest::newRow("gutenberg.txt") << "The Project Gutenberg eBook of Horace\n*** START OF THE PROJECT "
                                          "GUTENBERG EBOOK HORACE ***\n\nProduced by some\nvolunteers\n\n" +
                                              plain +
                                              "End of the Project Gutenberg EBook\n*** END OF THE PROJECT "
                                              "GUTENBERG EBOOK HORACE ***\nlicence";
        QTest::newRow("a.md") << "---\ntitle: Horace\n---\n" +
                                     storyWith("> [**", "**](https://example.org)[^note]\n\n") +
                                     "[^note]: A note.\n";
        QTest::newRow("a.xml") << tei;
        QTest::newRow("utf16.xml") << encodedAs("<?xml version='1.0' encoding='UTF-16'?>" + tei, "UTF-16LE",
                                                true);
        QTest::newRow("declared.xml")
            << encodedAs("<?xml version='1.0' encoding='windows-1252'?>" + tei, "windows-1252", false);
        QTest::newRow("entities.xml")
            << "<!DOCTYPE TEI [<!ENTITY oelig '&#339;'>]>" + QByteArray(tei).replace("œ", "&oelig;");
        QTest::newRow("bare.tei") << "<TEI.2><text><body>" + storyWith("<l>", "</l>") +
                                         "</body></text></TEI.2>";
        QTest::newRow("prefixed.xml") << "<t:TEI xmlns:t='x'><t:text><t:body>" +
                                             storyWith("<t:p>", "</t:p>") + "</t:body></t:text></t:TEI>";
        QTest::newRow("a.html") << QByteArray(html).replace("œ", "&oelig;").replace("hiver", "h<i>iv</i>er");
        QTest::newRow("a.epub") << epubOf(html + "<aside epub:type='footnote'>a note</aside>");
        QTest::newRow("a.docx") << archiveOf(
            {{"word/document.xml", "<w:document><w:body>\n" +
                                       storyWith("<w:p><w:del><w:r><w:delText>gone</w:delText></w:r></"
                                                 "w:del><w:r><w:instrText>PAGE</w:instrText><w:t>",
                                                 "</w:t></w:r></w:p>")
                                           .replace("hiver", "hi</w:t></w:r>\n<w:r><w:t>ver") +
                                       "</w:body></w:document>"},
             {"word/footnotes.xml", "<w:t>a note</w:t>"}});
        QTest::newRow("a.odt") << archiveOf(
            {{"content.xml",
              "<office:document-content><office:body><office:text><text:tracked-changes><text:p>gone</"
              "text:p></text:tracked-changes>" +
                  storyWith("<text:p>", "<text:note><text:p>a note</text:p></text:note></text:p>")
                      .replace("comme ", "comme<text:s/>") +
                  "</office:text></office:body></office:document-content>"}});
        const QByteArray conllu = madeUpAnnotation(plain);
        QByteArray tagged;
        for (const QString& word : itemsOf(*wordsOf(plain))) {
            tagged += word.toUtf8() + "\tNOM\t<unknown>\n";
        }
        QTest::newRow("a.conllu") << conllu;
        QTest::newRow("cr.conllu") << QByteArray(conllu).replace('\n', '\r');
        QTest::newRow("a.conllu.xz") << compressXz(conllu, 1);
        QTest::newRow("a.tt") << "<s>\n" + tagged;
        QTest::newRow("tagged.txt") << tagged;
    }

    void everyFormatGivesTheSameWords() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(wordsIn(QTest::currentDataTag(), bytes), storyWords);
    }

    void teiCountsOnlyTheAuthorsText() {
        QCOMPARE(wordsIn("a.xml", teiOf("<head>One</head><p>t<hi>w</hi>o<pb/>s<lb/>three be-\n<lb "
                                        "break='no'/>\ngin<milestone/>x</p>")),
                 "one twos three begin x");
        QCOMPARE(wordsIn("a.xml", teiOf("<p>a <choice>\n<sic>teh</sic>\n<corr>the</corr></choice>m "
                                        "<del>old</del> <app><rdg>b</rdg><rdg>c</rdg></app></p>")),
                 "a them b");
        const QByteArray play = teiOf("<castList><castItem>Anna</castItem></castList><sp><speaker>Anna</"
                                      "speaker><l>come <stage>aside</stage> here</l></sp>");
        QCOMPARE(wordsIn("a.xml", play), "come here");
        QCOMPARE(wordsIn("a.xml", play, {{}, {"castList", "speaker"}}), "come aside here");
    }

    void headersGiveAuthorAndTitle() {
        const Document tei = readDocuments("a.xml", teiOf("<p>x</p>"), {}).at(0);
        QCOMPARE(QStringList({tei.author, tei.title, tei.language}),
                 QStringList({"Sand, George", "Horace", "fr"}));
        QCOMPARE(readDocuments("a.epub", epubOf("<p>x"), {}).at(0).author, "George Sand");
        const Documents two = readDocuments(
            "a.xml",
            "<teiCorpus><teiHeader/>" + teiOf("<p>x</p>", "A") +
                teiOf("<p>y</p>", "<forename>B</forename><surname>C</surname>") + "</teiCorpus>",
            {});
        QCOMPARE(QStringList({two.at(0).author, two.at(1).author, two.at(1).part}),
                 QStringList({"A", "B C", "2"}));
    }

    void annotationSkipsRangesAndFillsMissingLemmas() {
        const QByteArray conllu = "# "
                                  "text\n1-2\tDu\t_\t_\n1\tDe\tde\tADP\n2\tle\tLe\tDET\n2."
                                  "1\tx\tx\tX\n3\tPain\t_\tNOUN\r\n4\t,\t,\tPUNCT\n5\tl’\t<unknown>\tDET\n";
        const Annotation annotation = readDocuments("a.conllu", conllu, {}).at(0).annotation();
        QCOMPARE(itemsOf(*annotation.lemmas).join(' '), "de le pain l'");
        QCOMPARE(itemsOf(*annotation.tags).join(' '), "ADP DET NOUN DET");
        QCOMPARE(wordsIn("a.conllu", conllu), "du pain l");

        const QByteArray level2 =
            teiOf("<p><s>\n<w lemma='do' pos='AUX' join='right'>Do</w>\n<w lemma='not' pos='PART' "
                  "msd='Polarity=Neg|XPOS=x'>n't</w><w lemma='go' pos='VERB'>go</w><pc>.</pc></s></p>");
        QCOMPARE(wordsIn("a.xml", level2), "don t go");
        QCOMPARE(itemsOf(*readDocuments("a.xml", level2, {}).at(0).annotation().lemmas).join(' '),
                 "do not go");
        QCOMPARE(itemsOf(*readDocuments("a.xml", level2, {}).at(0).annotation().morphology).join(' '),
                 "_ Polarity=Neg _");
    }

    void anotherEncodingIsNeverGuessed() {
        const QByteArray western = encodedAs(storyWith({}, "\n"), "windows-1252", false);
        VERIFY_CONTAINS(errorOf([&] { wordsIn("a.txt", "fine\n" + western); }), "Line 2 is not valid UTF-8");
        VERIFY_CONTAINS(errorOf([&] { wordsIn("a.txt", "cut \xc3"); }), "encoding");
        VERIFY_CONTAINS(errorOf([&] { wordsIn("a.txt", encodedAs("no mark", "UTF-16LE", false)); }),
                        "encoding");
        QCOMPARE(wordsIn("a.txt", western, {"windows-1252"}), storyWords);
        QCOMPARE(wordsIn("a.txt", storyWith({}, "\n"), {"windows-1252"}), storyWords);
    }

    void brokenFilesAreRefusedWithTheCause() {
        VERIFY_CONTAINS(errorOf([] { wordsIn("a.xml", teiOf("\n<p>open")); }), "XML is broken at line 2");
        VERIFY_CONTAINS(errorOf([] { wordsIn("a.xml", teiOf("<p>caf&unheard;</p>")); }), "unheard");
        VERIFY_CONTAINS(errorOf([] { wordsIn("a.xml", teiOf("<p>&#xd800;</p>")); }), "not valid");
        QVERIFY(readDocuments("a.xml", "<svg/>", {}).empty());
        VERIFY_CONTAINS(errorOf([] { wordsIn("a.txt", "%PDF-1.4"); }), "not plain text");
        VERIFY_CONTAINS(errorOf([] { wordsIn("a.docx", "not a zip file"); }), "cannot be unpacked");
        VERIFY_CONTAINS(errorOf([] { wordsIn("a.conllu", "1\ta\ta\tX\nprose\n"); }), "Line 2 is not CoNLL-U");
        VERIFY_CONTAINS(errorOf([] {
                            wordsIn("a.conllu.xz",
                                    compressXz(madeUpAnnotation(MadeUpCorpus().text(0, 0)), 1).left(900));
                        }),
                        "cut short");
    }

    void limitsAreRefused() {
        VERIFY_CONTAINS(errorOf([] {
                            wordsIn("a.xml", teiOf(QByteArray("<div>").repeated(50'000) +
                                                   QByteArray("</div>").repeated(50'000)));
                        }),
                        "nest more than 1000");
        VERIFY_CONTAINS(errorOf([] { wordsIn("a.html", QByteArray("<div>").repeated(5000)); }),
                        "nest more than 1000");
        const Scratch scratch;
        QFile sparse(scratch.write("A_huge.txt", "x"));
        QVERIFY(sparse.resize(maxFileBytes + 1));
        VERIFY_CONTAINS(errorOf([&] { importFolder(scratch.path()); }), "larger than 512 MB");

        QByteArray claimsTooMuch = archiveOf({{"A_b.txt", "words"}});
        claimsTooMuch[6] = 0; // the size stands in the entry's own header, and not after its data
        for (const qsizetype size : {qsizetype{22}, claimsTooMuch.indexOf("PK\1\2") + 24}) {
            qToLittleEndian<quint32>(1U << 30U, claimsTooMuch.data() + size);
        }
        VERIFY_CONTAINS(errorOf([&] { importFolder(scratch.write("huge.zip", claimsTooMuch)); }),
                        "larger than 512 MB");
    }

    void nothingOutsideTheInputIsReached() {
        const Scratch scratch;
        const QByteArray outside = scratch.write("outside.txt", "private").toUtf8();
        VERIFY_CONTAINS(errorOf([&] {
                            wordsIn("a.xml", "<!DOCTYPE TEI [<!ENTITY e SYSTEM 'file://" + outside + "'>]>" +
                                                 teiOf("<p>&e;</p>"));
                        }),
                        "XML is broken");
        QByteArray growing = "<!DOCTYPE TEI [<!ENTITY e0 'word '>";
        for (int step = 1; step < 10; ++step) {
            growing += "<!ENTITY e" + QByteArray::number(step) + " '" +
                       QByteArray("&e" + QByteArray::number(step - 1) + ';').repeated(10) + "'>";
        }
        VERIFY_CONTAINS(errorOf([&] { wordsIn("a.xml", growing + "]>" + teiOf("<p>&e9;</p>")); }),
                        "ten times its size");

        const Corpus corpus = importFolder(
            scratch.write("in/a.tar", archiveOf({{"../../A_up.txt", "one"}, {"/B_root.txt", "two"}}, "tar")));
        QCOMPARE(namesOfUnits(unitsOf(corpus.record)), QStringList({"A_up", "B_root"}));
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"outside.txt"});
#ifdef Q_OS_WIN
        QCOMPARE(safeRelativePath("../a/../.b:c"), "__/a/__/_b_c");
#else
        QCOMPARE(safeRelativePath("../a/../.b:c"), "_./a/_./_b_c");
#endif
    }
};

const bool formatsRegistered = registerTest<FormatsTest>("formats");

} // namespace stylomap

#include "formats_test.moc"
