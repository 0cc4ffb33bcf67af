// Folders as archives and repositories publish them, and what the check-up says about their editions.
#include "core/corpus/checkup.h"
#include "core/corpus/import.h"
#include "core/corpus/traits.h"
#include "tests/samples/archive_of.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

QByteArray playBy(const QByteArray& authors, const QByteArray& body = "owls") {
    return "<TEI xmlns:xi='http://www.w3.org/2001/XInclude'><teiHeader><titleStmt>" + authors +
           "</titleStmt></teiHeader><text><body>" + body + "</body></text></TEI>";
}

class Checkout {
public:
    explicit Checkout(const NamedFiles& files) {
        for (const auto& [name, bytes] : files) {
            scratch.write(name, bytes);
        }
        corpus = importFolder(scratch.path());
    }

    [[nodiscard]] QString column(const QString& name) const {
        QStringList values;
        for (const TextRecord& text : corpus.record.texts) {
            values.append(name == "text" ? text.name : text.value(name));
        }
        return values.join('|');
    }

    [[nodiscard]] QString words(int text) const {
        return itemsOf(*corpus.contents->text(text).words).join(' ');
    }

    [[nodiscard]] Finding finding(Finding::Kind kind) const {
        const std::vector<Finding> findings = checkUp(corpus.record);
        const auto found = std::ranges::find(findings, kind, &Finding::kind);
        return found != findings.end() ? *found : throw Error("There is no such finding.");
    }

    Scratch scratch;
    Corpus corpus;
};

/// Three authors with two texts each. `change` gets those of the last.
NamedFiles withLastAuthor(const std::function<QByteArray(QByteArray)>& change) {
    NamedFiles files;
    for (int text = 0; text < 6; ++text) {
        const QByteArray words = MadeUpCorpus().text(text / 2, text) + QByteArray(" and have").repeated(60);
        files.emplace_back(QString("%1_%2.txt").arg(QChar('A' + (text / 2))).arg(QChar('p' + text)),
                           text < 4 ? words : change(words));
    }
    return files;
}

} // namespace

class CheckoutsTest : public QObject {
    Q_OBJECT

private slots:
    void sidecarsAndNotesAreNoTexts() {
        const Checkout checkout({{"tei/a.xml", playBy("")},
                                 {"tei/b.xml", playBy("")},
                                 {"corpus.xml", "<teiCorpus><teiHeader/></teiCorpus>"},
                                 {"terms.xml", playBy("", "<p/>")},
                                 {"CONTRIBUTING.md", "no"},
                                 {"README_deu.txt", "no"},
                                 {"log", "no"}});
        QCOMPARE(checkout.column("text"), "tei/a|tei/b");
        QCOMPARE(checkout.corpus.record.unreadFiles.keys(), QStringList({"corpus.xml", "log", "terms.xml"}));
    }

    void aWorkspaceBesideTheTextsChangesNothing() {
        const Checkout checkout(NamedFiles{{"A_b.txt", "owls"}});
        for (const char* name : {"work.stylomap", "work.stylomap-journal", "work.stylomap.lock"}) {
            checkout.scratch.write(name, "no");
        }
        QVERIFY(!sourcesChanged(checkout.corpus.record));
        QVERIFY(importFolder(checkout.scratch.path()).record.unreadFiles.isEmpty());
    }

    void textsNeedNoExtension() {
        QCOMPARE(Checkout({{"Moss_Mr. Owl", "owls"}, {"Ray_Mice", "mice"}, {"tool", QByteArray("\0\1", 2)}})
                     .column("author"),
                 "Moss|Ray");
    }

    void aTextInSeveralFormatsCountsOnce() {
        const Checkout parallel({{"tei/n01.xml", playBy("")},
                                 {"txt_id/n01.txt", "no"},
                                 {"txt_id/n002.txt", "mice"},
                                 {"txt_titled/Mice-n002.txt", "no"},
                                 {"annotated/n01.txt", "Owls\tN\towl\nx\tN\tx\ny\tN\ty\n"}});
        QCOMPARE(parallel.column("text"), "tei/n01|txt_id/n002");
        QCOMPARE(parallel.column("author"), "|");
        QCOMPARE(itemsOf(*parallel.corpus.contents->annotation(0).lemmas).first(), "owl");
        QCOMPARE(Checkout({{"txt_test/1.txt", "a"}, {"txt_train/1.txt", "b"}}).corpus.record.texts.size(),
                 2U);
        QCOMPARE(Checkout({{"pg7.rdf", ""},
                           {"7.txt", "a"},
                           {"7-0.txt", "a"},
                           {"7-h/7-h.htm", "a"},
                           {"old/owls10.txt", "a"}})
                     .column("text"),
                 "7-0");
    }

    void includedFilesArePartOfTheirText() {
        const Checkout checkout(
            {{"a.xml", "<!DOCTYPE TEI [<!ENTITY e SYSTEM 'parts/c.xml'>]>" +
                           playBy("", "<xi:include href='parts/b.xml'/>&e;")},
             {"parts/b.xml", "<body xmlns:xi='XInclude'>owls <xi:include href='d.inc' parse='text'/></body>"},
             {"parts/c.xml", "<p>at</p><p>night</p>"},
             {"parts/d.inc", "fly"}});
        QCOMPARE(checkout.column("text"), "a");
        QCOMPARE(checkout.words(0), "owls fly at night");
        QVERIFY(checkout.corpus.record.unreadFiles.isEmpty());

        const Scratch scratch;
        scratch.write("outside.xml", "<p>private</p>");
        scratch.write("in/a.xml", playBy("", "<xi:include href='../outside.xml'/>"));
        VERIFY_CONTAINS(errorOf([&] { importFolder(scratch.path("in")); }), "not in the corpus");
        scratch.write("in/a.xml", playBy("", "<xi:include href='a.xml'/>"));
        VERIFY_CONTAINS(errorOf([&] { importFolder(scratch.path("in")); }), "ten times its size");
    }

    void anUnpackedBookIsOneText() {
        const Checkout checkout(
            {{"Owls.epub/META-INF/container.xml", "<container><rootfile full-path='a.opf'/></container>"},
             {"Owls.epub/a.opf",
              "<p><metadata><dc:creator>Moss</dc:creator></metadata><manifest><item id='b' href='b.html' "
              "media-type='html'/></manifest><spine><itemref idref='b'/></spine></p>"},
             {"Owls.epub/b.html", "owls"}});
        QCOMPARE(QStringList({checkout.column("text"), checkout.column("author"), checkout.words(0)}),
                 QStringList({"Owls", "Moss", "owls"}));
    }

    void collaborationsAreDisputed() {
        const Checkout checkout({{"Moss_a.xml", playBy("<author>Moss</author><author>Ray</author>")},
                                 {"Fox & Ray_b.txt", "b"},
                                 {"Fox_c.txt", "c"}});
        QCOMPARE(checkout.column("author"), "|Fox|");
        QCOMPARE(checkout.column("collaborators"), "Fox; Ray||Moss; Ray");
        QCOMPARE(checkout.finding(Finding::Kind::Collaboration).texts.size(), 2);
    }

    void anArchivesHeaderNamesTheAuthorLast() {
        const QByteArray book = "Author: Ida Moss\n*** START OF THE PROJECT GUTENBERG EBOOK ***\nowls";
        QCOMPARE(Checkout({{"Moss_a.txt", book}, {"Unknown_b.txt", book}, {"owls_at_night.txt", book}})
                     .column("author"),
                 "Moss||Ida Moss");
    }

    void yearsAreNoSlices() {
        QCOMPARE(Checkout({{"A_Poems_1842.txt", "a"}, {"B_Saga_1000.txt", "b"}, {"B_Saga_999.txt", "c"}})
                     .column("work"),
                 "A_Poems_1842|B_Saga|B_Saga");
    }

    void editionsOfOneWorkShareItsAuthor() {
        const Checkout checkout({{"g1/g1.w1.a-eng1.xml", playBy("<author>Ovid</author>")},
                                 {"g1/g1.w1.a-lat1.xml", playBy("<author>Naso</author>", "vel")},
                                 {"g2/g2.w1.a-lat1.xml", playBy("")}});
        QCOMPARE(checkout.column("author"), "Naso|Naso|");
        QCOMPARE(checkout.column("work"), "g1.w1|g1.w1|g2.w1");
        QCOMPARE(checkout.words(1), "uel");
    }

    void theCheckUpAsksForALanguageThatHasRules() {
        Checkout checkout({{"A_a.txt", QByteArray("et non est ut cum quod sed vel ").repeated(3)}});
        QVERIFY(checkout.words(0).endsWith("vel"));
        applyEdits(checkout.corpus.record, checkout.finding(Finding::Kind::Language).edits);
        QVERIFY(needsRereading(checkout.corpus.record));
        checkout.corpus = importCorpus(checkout.corpus.record, Job());
        QVERIFY(checkout.words(0).endsWith("uel"));
        QVERIFY(!needsRereading(checkout.corpus.record));
        QCOMPARE(std::ranges::count(checkUp(checkout.corpus.record), Finding::Kind::Language, &Finding::kind),
                 0);

        checkout.corpus.record.options.reading.spelling.keep = true;
        checkout.corpus = importCorpus(checkout.corpus.record, Job());
        QVERIFY(checkout.words(0).endsWith("vel"));
    }

    void aMetadataTableCanStateIt() {
        const Checkout checkout(
            {{"a.txt", "Vel"}, {"a.tt", "Vel\tC\tvel\n"}, {"metadata.csv", "file,language\na,Latin\n"}});
        QCOMPARE(checkout.words(0), "uel");
        QCOMPARE(itemsOf(*checkout.corpus.contents->annotation(0).lemmas), QStringList{"uel"});
    }

    void oneAuthorsOddEditionIsSerious() {
        using Kind = Finding::Kind;
        QVERIFY(checkUp(Checkout(withLastAuthor([](const QByteArray& text) {
                            return text + "«IRMÃ» été";
                        })).corpus.record)
                    .empty());
        const auto check = [](Kind kind, const char* example,
                              const std::function<QByteArray(QByteArray)>& change) {
            const Finding finding = Checkout(withLastAuthor(change)).finding(kind);
            VERIFY_CONTAINS(finding.message, example);
            QCOMPARE(finding.texts, QStringList({"C_t", "C_u"}));
            QVERIFY(finding.isSerious());
        };
        check(Kind::Garbled, "Ã©", [](const QByteArray& text) { return "Ã©tÃ© Ã©tÃ© " + text; });
        check(Kind::OddSource, "Project Gutenberg",
              [](const QByteArray& text) { return "*** START OF THE PROJECT GUTENBERG EBOOK ***\n" + text; });
        check(Kind::OddSpelling, "“haue” for “have”",
              [](QByteArray text) { return text.replace(" and have", " ande haue"); });
    }
};

const bool checkoutsRegistered = registerTest<CheckoutsTest>("checkouts");

} // namespace stylomap

#include "checkouts_test.moc"
