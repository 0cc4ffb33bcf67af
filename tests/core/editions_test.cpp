// What editions, archives and programs add to a text or hide in it.
#include "core/text/formats.h"
#include "core/text/names.h"
#include "tests/samples/archive_of.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <ranges>

namespace stylomap {
namespace {

QByteArray editionOf(const QByteArray& body, const QByteArray& header = {}) {
    return "<TEI><teiHeader>" + header + "</teiHeader><text><body>" + body + "</body></text></TEI>";
}

QByteArray wordFileOf(const QByteArray& body, NamedFiles more = {}) {
    more.emplace_back("word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>");
    return archiveOf(more);
}

QByteArray bookOf(const QByteArray& list, NamedFiles pages) {
    pages.emplace_back("META-INF/container.xml", "<container><rootfile full-path='b/list.opf'/></container>");
    pages.emplace_back("b/list.opf", "<package>" + list + "</package>");
    return archiveOf(pages);
}

QByteArray framed(const QByteArray& text) {
    return "Title: Owls\nAuthor: Ida Moss\n\n*** START OF THIS PROJECT GUTENBERG EBOOK OWLS ***\n\n" + text +
           "\n*** END OF THIS PROJECT GUTENBERG EBOOK OWLS ***\nlicence";
}

Document documentIn(const QString& name, const QByteArray& bytes) {
    return readDocuments(name, bytes, {.encoding = {}, .keepDropped = true}).at(0);
}

/// The text with its dropped parts in braces.
QString asRead(const Document& document) {
    QByteArray text = document.text;
    for (const auto& piece : std::views::reverse(document.dropped)) {
        text.insert(piece.at, '{' + piece.text.trimmed() + '}');
    }
    return text.simplified();
}

QStringList outlineOf(const Document& document) {
    QStringList lines;
    for (const Heading& heading : document.headings) {
        lines.append(QString::number(heading.level) +
                     document.text.mid(heading.start, heading.end - heading.start).simplified());
    }
    return lines;
}

} // namespace

class EditionsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheAuthorsWordsCount_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& bytes, const char* words) {
            QTest::newRow(name) << bytes << words;
        };

        row("hyphens.txt", "win-\ndow sha¬ \r\n  dow mea⸗\n\n\fdow yel\u2010\nlow pil\u00ad\nlow",
            "window shadow meadow yellow pillow");
        row("old Mac.txt", "win-\rdow", "window");
        row("old Mac.md", "owls[^1]\r\r[^1]: no\r\rfly", "owls fly");
        row("page.txt", "win-\fdow", "window");
        row("compound.txt", "Owl-light, owl-\nlight", "owl light owl light");
        row("two words.txt", "an owl at night; night-\nowl", "an owl at night night owl");
        row("joined elsewhere.txt", "some thing, something; some-\nthing", "some thing something something");
        row("halves are no words.txt", "ge-\nhen, ge-\nhen", "gehen gehen");
        row("dashes.txt", "so--\nthen -\nno 3-\nfold but-\n\nWell", "so then no fold but well");
        row("lines.xml",
            editionOf("<p>win-<lb/>\n<fw>dow</fw><pb/><lb/>dow mea-<pb/>dow Haus-\nund<pb "
                      "break='yes'/>Hof</p><l>so-</l><l>on</l>"),
            "window meadow haus und hof so on");
        row("lines.html", "<p>win-<br>dow Haus-\nund<pre>mea-\ndow</pre>", "window haus und meadow");
        row("inside words.xml",
            editionOf("<w><m>owl</m><m>s</m></w> f<gap extent='2 "
                      "letters'>\n<desc>x</desc>\n</gap>y<gap/>a<caesura/>t "
                      "<expan>n<am>z</am><ex>igh</ex>t</expan> a<pc force='weak'>-</pc> <lb/>way"),
            "owls fy at night away");
        row("apparatus.xml",
            editionOf("<div "
                      "type='contents'>no</div><app><rdg>no</rdg><rdgGrp><rdg>no</rdg><lem>owls</lem></"
                      "rdgGrp></app>"
                      "<index><term>no</term></index><cit><quote>fly</quote><bibl>no</bibl></"
                      "cit><metamark>no</metamark>"),
            "owls fly");
        row("entities.xml",
            "<!DOCTYPE TEI SYSTEM 'x.dtd' [<!ENTITY a 'o&b;'><!ENTITY b '<hi>wl</hi>'>]>" +
                editionOf("&a; <!-- &no; -->&Ccaron;as <![CDATA[&c;]]> &amp;amp;", "&boilerplate;"),
            "owl čas c amp");
        row("stray end tags.xml", editionOf("owls") + "</body></TEI.2>", "owls");
        row("references.html",
            "&Zcaron;al c&#x9c;ur &amp;zcaron; <![CDATA[a<b]]><i hidden>no</i><i style='display: "
            "none'>no</i>",
            "žal cœur zcaron a b");
        row("label.html", "<meta charset=latin1>c\x9cur", "cœur");
        row("page as.txt", "<!-- saved -->\n<HTML><script>no</script>owls", "owls");
        row("edition as.txt", editionOf("owls", "no"), "owls");
        row("tags.txt", "Owls\tNNS\nfly\tVBP\n.\t.\n", "owls fly");
        row("speakers.txt", "Ida\tYes.\nBo\tNo.\nIda\tWhy?\n", "ida yes bo no ida why");
        row("references.vrt", "&quot;\tX\t&quot;\nR&amp;D\tN\tr&amp;d\n", "r d");

        row("credit.txt",
            framed("Produced by Bo Ray and the Online\nDistributed Proofreading Team\n\nOwls [Illustration: "
                   "no] fly."),
            "owls fly");
        row("credit and story.txt", framed("E-text prepared by Bo Ray.\nOwls fly.\nMice hide."),
            "owls fly mice hide");
        row("no credit.txt", framed("Produced by fear, it grew.\n\nOwls fly."),
            "produced by fear it grew owls fly");
        row("small print.txt",
            "Project Gutenberg terms\n*SMALL PRINT! Ver.1 FOR ETEXTS*END*\n\nThe Project Gutenberg Etext of "
            "Owls\n\nOwls fly.\n\n*End of Project Gutenberg's Owls*",
            "owls fly");
        row("stated encoding.txt", "Character set encoding: ISO-8859-1\n" + framed("K\xe4uze"), "käuze");
        row("World Library.txt",
            "<<THIS ELECTRONIC VERSION OF THE COMPLETE WORKS no>>\nDramatis Personae\n  No\nACT I\n   Enter "
            "no\n  Owl. Who? [no]\n    Mice.   Exit.",
            "act i who mice");
        row("Aozora.txt", "題\n名\n\n｜猫《ねこ》［＃傍点］。犬\n\n底本：本", "猫 犬");
        row("Shift JIS.txt", "\x94\x4c\n\x92\xea\x96\x7b\x81\x46\x96\x7b", "猫");
        row("Kanripo.txt", "# -*- mode: mandoku -*-\n#+TITLE: 題\n<pb:KR1_a>¶\n天¶\n下(注/注)。", "天下");
        row("OpenITI.mARkdown", "######OpenITI#\n#META# no\n#META#Header#End#\n# باب PageV01P002\n~~دار ms12",
            "باب دار");

        const QByteArray field =
            "<w:r><w:fldChar "
            "w:fldCharType='begin'/><w:instrText>%1</w:instrText><w:t>%2</w:t></w:r></w:p><w:p>"
            "<w:r><w:fldChar w:fldCharType='end'/></w:r>";
        row("fields.docx",
            wordFileOf(
                ("<w:p>" + QString(field).arg("TOC \\o", "no") + QString(field).arg("REF", "owls") + "</w:p>")
                    .toUtf8()),
            "owls");
        row("hidden.docx",
            wordFileOf(
                "<w:p><w:r><w:rPr><w:rStyle w:val='h'/></w:rPr><w:t>no</w:t></w:r><w:r><w:rPr><w:rStyle "
                "w:val='h'/><w:vanish w:val='0'/></w:rPr><w:t>owls</w:t></w:r></w:p>",
                {{"word/styles.xml", "<s><w:style w:styleId='h'><w:rPr><w:vanish/></w:rPr></w:style></s>"}}),
            "owls");
        row("drop cap.docx",
            wordFileOf("<w:p><w:t>so</w:t></w:p><w:p><w:pPr><w:framePr "
                       "w:dropCap='margin'/></w:pPr><w:t>O</w:t></w:p>"
                       "<w:p><w:t>wls</w:t></w:p><w:p><w:t>fly</w:t></w:p>"),
            "so owls fly");
        row("embedded.docx",
            wordFileOf("<w:altChunk r:id='a'/>",
                       {{"word/_rels/document.xml.rels", "<r><R Id='a' Target='/word/a.mht'/></r>"},
                        {"word/a.mht",
                         "Content-Transfer-Encoding: quoted-printable\n\n<html>K=C3=A4u=\nze</html>--no"}}),
            "käuze");
        row("hidden.odt",
            archiveOf(
                {{"content.xml", "<d><o:automatic-styles><s s:name='h'><s:text-properties "
                                 "t:display='none'/></s></o:automatic-styles>"
                                 "<o:body><t:p>owls<t:span t:style-name='h'>no</t:span></t:p><t:section "
                                 "t:display='none'>no</t:section></o:body></d>"}}),
            "owls");
        row("guide.epub",
            bookOf("<manifest><item id='a' href='a' media-type='html'/><item id='b' href='b' "
                   "media-type='html'/><item id='c' href='c' fallback='b'/></manifest>"
                   "<spine><itemref idref='a'/><itemref idref='c'/></spine><guide><reference type='colophon' "
                   "href='a'/><reference type='toc' href='b#top'/></guide>",
                   {{"b/a", "<p>no"}, {"b/b", "<p>owls"}}),
            "owls");
    }

    void onlyTheAuthorsWordsCount() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        const Document document = readDocuments(QTest::currentDataTag(), bytes, {}).at(0);
        QCOMPARE(itemsOf(*wordsOf(document.text)).join(' '), words);
        QCOMPARE(documentIn(QTest::currentDataTag(), bytes).text, document.text);
    }

    void droppedPartsKeepTheirPlaces() {
        QCOMPARE(
            asRead(documentIn(
                "a.xml",
                editionOf("<sp><speaker>Ida</speaker><p>Käu-<lb/>ze<note>a <hi>b</hi></note> fly</p></sp>"))),
            "{Ida} Käu{-}ze{a b} fly");
        QCOMPARE(asRead(documentIn("a.html", "Owls<del>no</del><script>x</script> fly")), "Owls{no} fly");
        QCOMPARE(asRead(documentIn("a.md", "Owls[^1] fly\n\n[^1]: *a*")), "Owls{[^1]} fly {[^1]: *a*}");
        const QString book = asRead(documentIn("a.txt", framed("Owls")));
        QVERIFY2(book.startsWith("{Title: Owls") && book.contains("***} Owls {*** END"), qPrintable(book));
    }

    void headingsKeepTheirPlaces() {
        QCOMPARE(outlineOf(documentIn("a.xml",
                                      editionOf("<div><head>Ow-<lb/>ls</head><head>Two</head><div><p>a-<lb/"
                                                ">b</p></div><div><head>Mice</head></div></div>"))),
                 QStringList({"1Owls Two", "2", "2Mice"}));
        QCOMPARE(outlineOf(documentIn("a.md", "# Owls\n\ntext\n\n### Mice")),
                 QStringList({"1Owls", "3Mice"}));
        QCOMPARE(
            outlineOf(documentIn(
                "a.docx",
                wordFileOf("<w:p><w:pPr><w:pStyle w:val='Titre2'/></w:pPr><w:t>Owls</w:t></w:p>",
                           {{"word/styles.xml",
                             "<s><w:style w:styleId='Titre2'><w:name w:val='heading 2'/></w:style></s>"}}))),
            QStringList{"2Owls"});
    }

    void headersNameEachPersonOnce() {
        const auto authorOf = [](const QByteArray& authors) {
            return documentIn("a.xml", editionOf("x", "<titleStmt>" + authors + "</titleStmt>")).author;
        };
        QCOMPARE(
            authorOf("<author><persName "
                     "xml:lang='en'>Homer</persName><persName>Ὅμηρος</persName><idno>Q1</idno></author>"),
            "Ὅμηρος");
        QCOMPARE(authorOf("<author><name type='short'>Moss</name><name type='full'>Ida Moss</name></author>"),
                 "Ida Moss");
        QCOMPARE(authorOf("<author><surname>Moss</surname><forename>Ida</forename></author><author "
                          "role='translator'>No</author><author>Ray, Bo, b. 1800.</author>"),
                 "Moss, Ida; Ray, Bo");
        for (const char* dates : {", d. 1627.", ", fl. 1590-1610.", ", 1564?-1616", ", ca. 1500-1560. Works.",
                                  ", 17th cent.", ", 70 B.C.-19 B.C.", " (1800-1850)", ", -1627"}) {
            QCOMPARE(withoutLifeDates(QString("Moss, Ida") + dates), "Moss, Ida");
        }
        QCOMPARE(withoutLifeDates("Moss, I. M., 3rd Baronet"), "Moss, I. M., 3rd Baronet");
        QCOMPARE(peopleIn("Ida Moss, Bo Ray, and Cy Fox"), QStringList({"Ida Moss", "Bo Ray", "Cy Fox"}));
        QCOMPARE(peopleIn("Moss, Ida and Ray, Bo"), QStringList({"Moss, Ida", "Ray, Bo"}));
        QCOMPARE(peopleIn("Ida, Queen of Owls and Mice").size(), 1);
    }

    void headersGiveDateGenreAndKeywords() {
        const Document document = documentIn(
            "a.xml",
            editionOf("<div type='edition' xml:lang='lat'>x</div>",
                      "<publicationStmt><date>2020</date></publicationStmt><sourceDesc><bibl "
                      "type='digitalSource'><date>1799</date></bibl>"
                      "<bibl type='printSource'><date>1900</date></bibl><bibl type='firstEdition'><date "
                      "when='1850-03'/></bibl></sourceDesc>"
                      "<langUsage><language ident='en'/></langUsage><textClass><keywords><term "
                      "type='genre'>fable</term><term>owls</term><term>mice</term></keywords></textClass>"));
        QCOMPARE(document.fields,
                 (QMap<QString, QString>{{"date", "1850"}, {"genre", "fable"}, {"keywords", "owls; mice"}}));
        QCOMPARE(document.language, "lat");
    }
};

const bool editionsRegistered = registerTest<EditionsTest>("editions");

} // namespace stylomap

#include "editions_test.moc"
