#include "core/base/encoding.h"
#include "core/corpus/import.h"
#include "core/text/division_proposals.h"
#include "core/text/divisions.h"
#include "core/text/formats.h"
#include "core/text/printed_pages.h"
#include "core/text/shown_text.h"
#include "core/text/words.h"
#include "tests/fuzz/targets.h"
#include "tests/samples/archive_of.h"
#include "tests/samples/documents_of.h"

namespace stylomap {
namespace {

void checkLayer(const Layer& layer) {
    for (uint32_t id = 0; id < layer.vocabulary.size(); ++id) {
        promise(QByteArrayView(layer.vocabulary[id]).isValidUtf8(), "items are UTF-8");
    }
}

void checkPlaces(const Document& document) {
    const auto isBetweenCharacters = [&](qsizetype at) {
        return at == document.text.size() ||
               (at >= 0 && at < document.text.size() &&
                (static_cast<unsigned char>(document.text[at]) & 0xc0U) != 0x80);
    };
    promise(std::ranges::is_sorted(document.dropped, {}, &Dropped::at), "dropped parts are in order");
    for (const Dropped& piece : document.dropped) {
        promise(isBetweenCharacters(piece.at) && piece.text.isValidUtf8(),
                "a dropped part has a place, and is UTF-8");
    }
    for (const Heading& heading : document.headings) {
        promise(heading.start <= heading.end && isBetweenCharacters(heading.start) &&
                    isBetweenCharacters(heading.end),
                "a heading is in the text");
    }
}

void readAs(const QString& fileName, const QByteArray& bytes) {
    // Every file that it asks for is the file itself, but for one small one.
    const auto neighbours = std::make_shared<NeighbourReader>(
        [&](const QString& path) { return path == "b.xml" ? "<p xml:id='c'>d &eacute;</p>" : bytes; });
    const ReadOptions options{
        .encoding = "windows-1252", .keepDropped = bytes.size() % 3 != 0, .neighbours = neighbours};
    const QStringList languages{"", "la", "tr", "ro", "lt"};
    for (const Document& document : readDocuments(fileName, bytes, options)) {
        checkPlaces(document);
        promise(document.text.isValidUtf8(), "a text is UTF-8");
        std::vector<uint32_t> offsets;
        const LayerPtr words =
            wordsOf(document.text, bytes.size() % 2 == 0 ? Splitting::Letters : Splitting::Spaces, &offsets,
                    {languages[bytes.size() % languages.size()]});
        checkLayer(*words);
        promise(offsets.size() == words->items.size(), "each word has an offset");
        if (document.annotation) {
            const Annotation annotation = document.annotation();
            for (const LayerPtr& layer : {annotation.forms, annotation.lemmas, annotation.tags,
                                          annotation.morphology, annotation.relations}) {
                checkLayer(*layer);
                promise(layer->items.size() == annotation.forms->items.size(), "layers run in step");
            }
        }
    }
}

/// Whatever is proposed loses no byte, and can be shown.
void divideAsProposed(const Document& document) {
    const auto bytesOf = [](const Document& text) {
        return std::accumulate(text.dropped.begin(), text.dropped.end(), text.text.size(),
                               [](qsizetype sum, const Dropped& part) { return sum + part.text.size(); });
    };
    for (const DivisionProposal& proposal : proposeDivisions({document})) {
        qsizetype bytes = 0;
        for (const Document& text : divided(document, proposal.rule)) {
            promise(text.text.isValidUtf8(), "a text is UTF-8");
            shownText(text);
            bytes += text.part == "rest" ? 0 : bytesOf(text);
        }
        promise(bytes == bytesOf(document), "each byte is in one text, or dropped from it");
    }
}

void divideMarkdown(const QByteArray& input) {
    divideAsProposed({toUtf8(input)});
    for (const Document& document : readDocuments(".md", input, {.encoding = {}, .keepDropped = true})) {
        divideAsProposed(document);
    }
}

/// Poppler has fuzzers of its own, so this starts from its result. A line's first three bytes place it.
void readPrintedPages(const QByteArray& input) {
    std::vector<PrintedPage> pages;
    for (const QByteArray& part : partsOf(input)) {
        PrintedPage& page = pages.emplace_back(PrintedPage{{}, 200});
        for (const QByteArray& line : part.split('\n')) {
            if (const QString text = QString::fromUtf8(line.mid(3)).trimmed(); !text.isEmpty()) {
                page.lines.push_back({text, 1.0 * line[0], line[0] + 50.0, 2.0 * line[1], line[2] / 8.0});
            }
        }
    }
    divideAsProposed(textOfPages(pages));
}

/// Each part is a file, with its name on the first line. Mutating a real archive would only break its
/// checksums.
QByteArray archiveOfParts(const QByteArray& input) {
    NamedFiles files;
    for (const QByteArray& part : partsOf(input)) {
        const qsizetype end = part.indexOf('\n');
        files.append({QString::fromUtf8(part.left(end)), part.mid(end + 1)});
    }
    return archiveOf(files, "tar");
}

FuzzTarget fileTarget(const QString& name, const QString& extension, const QList<QByteArray>& seeds) {
    return {name, [=](const QByteArray& input) { readAs(extension, input); }, [=] { return seeds; }};
}

FuzzTarget packageTarget(const QString& name, const QList<QByteArray>& files) {
    return {name, [=](const QByteArray& input) { readAs('.' + name, archiveOfParts(input)); },
            [=] { return QList{files.join(partSeparator)}; }};
}

/// A table of texts, of metadata or of frequencies, alone or beside a text.
void importTable(const QString& name, const QByteArray& bytes) {
    QStringList sources{temporaryFile(name, bytes)};
    if (bytes.count('!') % 2 == 1) {
        sources.append(temporaryFile("A_a.txt", "a"));
    }
    describeCorpus(importCorpus(recordFor(sources), Job(1)).record);
}

QByteArray workbookSeed() {
    QByteArrayList parts;
    for (const auto& [name, bytes] : xlsxPartsOf(
             {xlsxRowOf({"id", "author", "text"}) +
              "<row r='3'><c s='1'><v>1.5</v></c><c t='b'><v>1</v></c><c r='C3' t='s'><v>0</v></c></row>"},
             "<si><r><t>a_x000D_b</t></r></si>")) {
        parts.append(name.toUtf8() + '\n' + bytes);
    }
    return parts.join(partSeparator);
}

FuzzTarget corpusTarget(const QList<QList<QByteArray>>& corpora) {
    QList<QByteArray> seeds;
    for (const QList<QByteArray>& files : corpora) {
        seeds.append(files.join(partSeparator));
    }
    const auto read = [](const QByteArray& input) {
        const QString path = temporaryFile("corpus.tar", archiveOfParts(input));
        describeCorpus(importCorpus(recordFor({path}), Job(1)).record);
    };
    return {"corpus", read, [=] { return seeds; }};
}

} // namespace

QList<FuzzTarget> textTargets() {
    const QByteArray prose =
        "Été l’homme mar\u00adchait. П'ять днів, 日本語の本 and İstanbul's e\u0301tude.\n\n";
    const QByteArray conllu = "# text\n1-2\tDu\t_\t_\n1\tDe\tde\tADP\t_\tA=b|XPOS=c\t0\tnmod:poss\t_\t_\n"
                              "2\tle\tLe\tDET\t_\t_\t1\tdet\t_\tSpaceAfter=No\n2.1\tx\tx\tX\n\n";
    const QByteArray tagged = "<s>\nDo\tVV\tdo\nn't\tRB\tnot\nÉté\tNN\t<unknown>\n</s>\n";
    const QByteArray html = "<html lang='fr'><head><meta charset='utf-8'><title>A</title></head><body><p>" +
                            prose + "<span class='pagenum'>2</span><br><i>b</i>&eacute;<!-- c --><script>d";
    const QByteArray tei =
        "<TEI xml:lang='fr' xml:id='a'><teiHeader><titleStmt><title>A : ELTeC</title><author>B, C (1804-1876)"
        "</author></titleStmt></teiHeader><text><body><p>" +
        prose +
        "be-<lb break='no'/>gin<choice><sic>a</sic><corr>b</corr></choice><note>c</note>&#233;<![CDATA[d]]>"
        "<w lemma='do' pos='AUX' msd='A=b' join='right'>Do</w><w norm='not' "
        "pos='X'/></p></body></text></TEI>";
    return {
        fileTarget("text", ".txt",
                   {prose, tagged, QByteArray("\xff\xfe\x41\0\xe9\0", 6),
                    "*** START OF THE PROJECT GUTENBERG EBOOK A ***\nProduced by B\n\n" + prose +
                        "*** END OF THE PROJECT GUTENBERG EBOOK A ***"}),
        fileTarget(
            "markdown", ".md",
            {"---\ntitle: A\n---\n# B\n> [**" + prose + "**](c)[^d] ^[e] ~~f~~\n\n[^d]: g\n  h\n|i|\n|-|\n"}),
        fileTarget("html", ".html", {html, "<?xml version='1.0' encoding='UTF-8'?>" + html}),
        fileTarget("tei", ".xml",
                   {tei, "<!DOCTYPE a [<!ENTITY e '&#339;'>]><teiCorpus>&e;" + tei + tei + "</teiCorpus>"}),
        fileTarget(
            "frames", ".txt",
            {"The Project Gutenberg Etext of A, by B\nAuthor: C\n  D\nCharacter set encoding: "
             "ISO-8859-1\n*END*THE SMALL PRINT!\n\n"
             "Produced by É\nF.\n\nlan-\ntern ſo¬\n\n\fé⸗\r\nx [Illustration: [é]]\nEnd of Project Gutenberg",
             "題\n名\n\n【テキスト中に現れる記号について】\n｜港《みなと》※［＃［a］］\n底本：b",
             "# mode: mandoku\n#+PROPERTY: ID KR1\n<pb:KR1>¶\n老(翁/夜)¶\n",
             "######OpenITI#\n#META#Header#End#\n### |EDITOR|\nا\n### | ب PageV1P1\n~~ms1 @QB@ صه\"ל",
             "<<THIS ELECTRONIC VERSION OF THE COMPLETE WORKS>>\nDramatis Personae\nACT I\n  Ham. É. [a]  "
             "Exit."}),
        fileTarget("xml-expansion", ".xml",
                   {"<!DOCTYPE TEI [<!-- a --><!ENTITY e 'x&f;&#146;'><!ENTITY f "
                    "\"<hi>&ccaron;</hi>\"><!ENTITY g SYSTEM 'b.xml'>]>"
                    "<TEI xmlns:xi='XInclude'><teiHeader>&h;<sourceDesc><bibl><date "
                    "when='1800'/></bibl></sourceDesc><textClass><term type='genre'>i</term>"
                    "</textClass></teiHeader><text><body><div><head>&e;-<lb/></head><lb break='no'/>&g;<!-- "
                    "&j; --><![CDATA[&k;]]>é-<pb/><fw>l</fw>m"
                    "<xi:include href='b.xml' xpointer='c'/><xi:include href='b.xml' "
                    "parse='text'/><app><rdgGrp><lem>n</lem></rdgGrp></app>"
                    "<pc force='weak'>-</pc></div></body></text></TEI>"}),
        fileTarget(
            "rtf", ".rtf",
            {R"({\rtf1\ansicpg1250\deff0{\fonttbl{\f1\fcharset128 A;}}{\*\b c}\outlinelevel0 D\'e9\par\pard)"
             R"({\f1\'83A}\uc2\u-100 ??{\v e}{\footnote f}{\field{\*\fldinst TOC}{\fldrslt g}}\bin2 }}\~h})"}),
        {"pages", readPrintedPages,
         [] {
             return QList<QByteArray>{
                 "A!PHead 1\nA0zOne\nA@Pa b-\nAFPc.\nAZ@1 d\n====\nA!P2 Head\nA0zTwo\nK@Pe\nAzPii"};
         }},
        {"divisions", divideMarkdown,
         [] {
             return QList<QByteArray>{
                 "A\n\n# No. 1\n\nb[^c]\n\n* * *\n\n# No. 2\r\n\r\nII.\n\nÉté\n\n\nIII.\n\nd\n\n[^c]: e"};
         }},
        {"text-rows", [](const QByteArray& input) { importTable("rows.csv", input); },
         [] { return QList<QByteArray>{"id,author,text\n1,A,\"b,\nc\"\n2,,d\\ne", "file;author\nA_a;B!"}; }},
        {"json-lines", [](const QByteArray& input) { importTable("rows.jsonl", input); },
         [] {
             return QList<QByteArray>{R"({"text": ["a", "\u00e9"], "meta": {"author": "B", "c": 1.5}})"
                                      "\n"
                                      R"({"text": "d"})"};
         }},
        {"xlsx", [](const QByteArray& input) { importTable("rows.xlsx", archiveOfParts(input)); },
         [] { return QList{workbookSeed()}; }},
        fileTarget("conllu", ".conllu", {conllu}),
        fileTarget("tree-tagger", ".tt", {tagged}),
        packageTarget("epub",
                      {"META-INF/container.xml\n<container><rootfile full-path='a/b.opf'/></container>",
                       "META-INF/encryption.xml\n<encryption/>",
                       "a/b.opf\n<package><metadata><dc:title>A</dc:title><dc:creator id='c'>B</dc:creator>"
                       "<meta refines='#c' property='role'>aut</meta></metadata><manifest><item id='d' "
                       "href='e%20f.xhtml' media-type='html'/></manifest><spine><itemref idref='d'/></spine>"
                       "</package>",
                       "a/e f.xhtml\n" + html}),
        packageTarget("docx",
                      {"_rels/.rels\n<a><b Type='/officeDocument' Target='/word/2.xml'/></a>",
                       "word/2.xml\n<w:body><w:sdt><w:sdtPr><w:docPartGallery w:val='Table of Contents'/>"
                       "</w:sdtPr></w:sdt><w:p><w:del/><w:tab/><w:noBreakHyphen/><w:t>" +
                           prose + "</w:t></w:p></w:body>"}),
        packageTarget("odt", {"content.xml\n<a><office:body><text:h>A</text:h><text:p>" + prose +
                              "<text:s/><text:note>b</text:note></text:p></office:body></a>"}),
        corpusTarget(
            {{"a/Ann_One_1.txt\n" + prose.repeated(4), "a/Ann_One_2.txt\n" + prose.repeated(3),
              "a/Ann B - Two vol. 1.md\nb", "a/Ann B - Two vol. 2.txt\nc", "a/Bo/chapter 1.tt\n" + tagged,
              "a/d.doc\ne", "a/metadata.csv\nfile,author\nAnn_One_1,\"B, A.\""},
             {"level1/FRA1_A.xml\n" + tei, "level2/FRA1_A-L2.xml\n" + tei, "level0/FRA2.xml\n" + tei},
             {"table_with_frequencies.txt\n\"A_a\" \"B_b\"\n\"the\" 1.5 2\n\"of\" 1 1"}}),
    };
}

} // namespace stylomap
