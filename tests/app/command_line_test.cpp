#include "core/analyses/methods.h"
#include "core/base/files.h"
#include "core/experiment/engine.h"
#include "core/store/bundled.h"
#include "core/store/provenance.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/needs_program.h"
#include "tests/support/testing.h"

#include <QImage>
#include <QXmlStreamReader>

namespace stylomap {
namespace {

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_novels = MadeUpCorpus{.style = 0.3}.writeTo(m_scratch.path("novels")); }

    void manyFindingsOfAKindAreCounted() {
        const Scratch scratch;
        MadeUpCorpus{.words = 300}.writeTo(scratch.path());
        for (int copy = 0; copy < 6; ++copy) {
            scratch.write(QString("Stranger_%1.txt").arg(QChar('a' + copy)),
                          MadeUpCorpus{.words = 300}.text(copy / 3, copy % 3));
        }
        const QString said = runStylomap({"grid", scratch.path(), "--iterations", "1"}).err;
        QCOMPARE(said.count("is a duplicate of"), 3);
        VERIFY_CONTAINS(said, "and 3 more like these");
        QCOMPARE(runStylomap({"corpus", scratch.path()}).err.count("is a duplicate of"), 6);
    }

    void corporaWithNothingToTellApartSaySo() {
        const QString alone = MadeUpCorpus{.authors = 1, .words = 500}.writeTo(m_scratch.path("alone"));
        const Outcome clusters = runStylomap({"cluster", alone});
        QCOMPARE(clusters.rows().size(), 3);
        VERIFY_CONTAINS(clusters.err, "that needs two authors");
        QVERIFY(!clusters.err.contains("nan"));
        const Outcome agreement = runStylomap({"agreement", alone});
        QCOMPARE(agreement.out, "");
        VERIFY_CONTAINS(agreement.err, "that needs two authors");

        for (const QString name : {"A_a", "A_b", "B_c", "B_d"}) {
            m_scratch.write("alike/" + name + ".txt", "the same few words in the same order");
        }
        const Outcome consensus = runStylomap({"consensus", m_scratch.path("alike")});
        QCOMPARE(consensus.out, "('A_a','A_b','B_c','B_d')100;\n");
        VERIFY_CONTAINS(consensus.err, "nothing tells them apart");
        for (const char* command : {"cluster", "network"}) {
            const Outcome refused = runStylomap({command, m_scratch.path("alike")});
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, "nothing tells them apart");
        }
    }

    void aFolderIsNoWorkspace() {
        for (const QString& folder : {m_novels, m_scratch.path("results") + '/'}) {
            VERIFY_CONTAINS(runStylomap({"study", m_novels, "-o", folder}).err, "It is a folder.");
        }
        QVERIFY(!QFileInfo::exists(m_scratch.path("results")));
    }

    void pluralsAreSpelledOut() {
        const QString said = runStylomap({"difficulty", m_novels}).err;
        VERIFY_CONTAINS(said, " of 12 texts is nearer");
        QVERIFY2(!said.contains("(s)"), qPrintable(said));
    }

    void gridPrintsARowACell() {
        const QStringList words{"grid",  m_novels,   "--samples",    "500,9000,full",
                                "--mff", "100,5000", "--iterations", "5"};
        const Outcome outcome = runStylomap(words);
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.startsWith("corpus,level,type,ngram,classifier,protocol,sampling,sample_size,mff,"
                                       "iterations,accuracy,kappa,"));
        VERIFY_CONTAINS(outcome.out, "\nnovels,words,plain,1,svm,stratified,passage,full,100,5,");
        const QList<Row> rows = outcome.rows();
        QCOMPARE(rows.size(), 6);
        QVERIFY(rows[0]["accuracy"].toDouble() > 0.3 && rows[2]["accuracy"].isEmpty() &&
                rows[2]["kappa"].isEmpty());
        VERIFY_CONTAINS(rows[2]["note"], "under half");
        for (const char* threads : {"1", "2", "8"}) {
            QCOMPARE(runStylomap(words + QStringList{"--threads", threads}).out, outcome.out);
        }
    }

    void badInputExitsWithOneAndTheCause() {
        const Scratch scratch;
        makeFolder(scratch.path("empty"));
        scratch.write("xml/A_b.xml", "<TEI><text><body><p>open</body></text></TEI>");
        scratch.write("latin/A_b.txt", "caf\xe9 cr\xe8me");
        const QList<std::pair<QStringList, QString>> cases{
            {{"grid", scratch.path("empty")}, "holds no texts"},
            {{"grid", scratch.path("nowhere")}, "no such file"},
            {{"grid", MadeUpCorpus{.authors = 1}.writeTo(scratch.path("one"))}, "one author"},
            {{"grid", scratch.path("xml")}, "A_b.xml: The XML is broken at line 1"},
            {{"corpus", scratch.path("latin")},
             "A_b.txt: Line 1 is not valid UTF-8. Name the file's encoding"},
            {{"export", scratch.write("cut.stylomap", readFile(bundledStudy().path()).left(100'000))},
             "cut.stylomap: The workspace is damaged"},
            {{"grid", m_novels, "--type", "lemma"}, "no lemmas"},
            {{"grid", "bundled:eltec-eng", "--ngram", "4"}, "not on this computer"},
            {{"figure", "--left", "eltec-eng/words/plain/4", "-o", scratch.path("f.png")}, "No data"}};
        for (const auto& [words, cause] : cases) {
            const Outcome outcome = runStylomap(words);
            VERIFY_CONTAINS(outcome.err, cause);
            QCOMPARE(outcome.status, 1);
            QVERIFY(outcome.out.isEmpty());
        }
        QCOMPARE(runStylomap({"corpus", scratch.path("latin"), "--encoding", "windows-1252"})
                     .rows()
                     .at(0)["chars"],
                 "10");
    }

    void badUsageExitsWithTwo() {
        for (const QString options :
             {"--ngram 6", "--level letters", "--classifier svm,delta", "--mff 0", "--samples 5k",
              "--sampling chunks", "--iterations 0", "--seed -1", "--threads 0", "--nonsense", "extra",
              "--culling 0,50 --samples 100,200", "--svm-c 0", "--encoding klingon"}) {
            QVERIFY2(runStylomap(QStringList{"grid", m_novels} + options.split(' ')).status == 2,
                     qPrintable(options));
        }
        for (const char* command : {"grid", "study", "nonsense"}) {
            QCOMPARE(runStylomap({command}).status, 2);
        }
        QCOMPARE(runStylomap({"--version"}).out, "stylomap " STYLOMAP_VERSION "\n");
        VERIFY_CONTAINS(runStylomap({"--help"}).out, "Examples:");
        VERIFY_CONTAINS(runStylomap({"study", "--help"}).out, "--protocol");
    }

    void aStudyComputesOnlyWhatIsMissing() {
        const Scratch scratch;
        const QString texts = MadeUpCorpus().writeTo(scratch.path("texts"));
        const QString file = scratch.path("s.stylomap");
        const QStringList quick{"--iterations", "2", "--mff", "50"};
        const QStringList study = QStringList{"study", texts, "-o", file} + quick;
        VERIFY_CONTAINS(runStylomap(study).err, "7 grids to compute, 0 there already");
        VERIFY_CONTAINS(runStylomap(study + QStringList{"--classifier", "svm,delta"}).err,
                        "7 grids to compute, 7 there already");
        const QByteArray one = runStylomap(QStringList{"grid", texts} + quick).out;
        QVERIFY(runStylomap({"export", file}).out.startsWith(one));
        QCOMPARE(runStylomap(QStringList{"grid", file + ":texts"} + quick).out, one);

        for (int text = 0; text < 12; ++text) {
            scratch.write("texts/" + MadeUpCorpus::textName(text / 3, text % 3) + ".conllu",
                          madeUpAnnotation(MadeUpCorpus().text(text / 3, text % 3)));
        }
        VERIFY_CONTAINS(runStylomap(study).err, "11 grids to compute, 7 there already");
        scratch.write("texts/Authora_Worka.txt", MadeUpCorpus().text(0, 9));
        VERIFY_CONTAINS(runStylomap({"export", file}).err, "14 grids no longer fit");
        VERIFY_CONTAINS(runStylomap(study).err, "7 grids to compute, 11 there already");
    }

    void aDisputedFileOfTheCorpusIsThatText() {
        const Outcome byPath =
            runStylomap({"attribute", m_novels, "--disputed", m_novels + "/Authora_Workb.txt"});
        QCOMPARE(byPath.rows().value(0)["text"], "Authora_Workb");
        QCOMPARE(byPath.out, runStylomap({"attribute", m_novels, "--disputed", "Authora_Workb"}).out);
        VERIFY_CONTAINS(runStylomap({"zeta", m_novels, "--first", "Nobody"}).err,
                        "No text has author = Nobody");
    }

    void stylosTableIsACorpus() {
        const QString table =
            m_scratch.write("table_with_frequencies.txt",
                            runStylomap({"frequencies", m_novels, "--mff", "80", "--format", "stylo"}).out);
        const QStringList words{"--protocol", "leave-one-out", "--mff", "50", "--samples", "full"};
        QCOMPARE(runStylomap(QStringList{"grid", table} + words).rows().at(0)["kappa"],
                 runStylomap(QStringList{"grid", m_novels} + words).rows().at(0)["kappa"]);
        QCOMPARE(runStylomap({"grid", table, "--mff", "50"}).rows().size(), 1);
        VERIFY_NEAR(
            runStylomap({"distances", table, "--mff", "50"}).rows().at(0)["Authorb_Worka"].toDouble(),
            runStylomap({"distances", m_novels, "--mff", "50"}).rows().at(0)["Authorb_Worka"].toDouble(),
            1e-10);
    }

    void theMethodsParagraphsCommandReproducesTheGrid() {
        GridSpec spec;
        spec.classifier = {"knn", 1, 5};
        spec.fixed = {700, Sampling::fromName("chunks:10"), 0, 3};
        spec.rowAxis = RowAxis::Culling;
        spec.rows = {0, 20, 40, 60};
        spec.columns = {30};
        spec.seed = 7;
        const Corpus corpus = importFolder(m_novels);
        const Grid grid = Engine(corpus).compute(spec, Job());
        const QString paragraph =
            methodsParagraph(*resultOfGrid(corpus.record, std::make_shared<Grid>(grid)),
                             {.textsFolder = [&](const CorpusRecord&) { return m_novels; }});
        for (const char* part : {"12 texts", "seed 7", "k = 5", "Stylomap " STYLOMAP_VERSION, "Schöch"}) {
            VERIFY_CONTAINS(paragraph, part);
        }
        const QStringList command =
            paragraph.section("To reproduce: stylomap ", 1).section('\n', 0, 0).split(' ');
        VERIFY_NEAR(runStylomap(command).rows().at(3)["kappa"].toDouble(), grid.at(3, 0).kappa, 1e-6);
    }

    void figuresKeepTheirTextAndMatchEachOther() {
        NEEDS_PROGRAM("pdftotext");
        const QString table = m_scratch.write(
            "t.csv",
            "corpus,size,mff,accuracy\nУкраїнська <b>&,5000,100,0.25\nУкраїнська <b>&,full,100,0.75\n");
        const auto draw = [&](const QString& name) {
            const Outcome outcome = runStylomap({"figure", table, "--left", "Українська <b>&/words/plain/1",
                                                 "--dpi", "96", "-o", m_scratch.path(name)});
            return outcome.status == 0 ? m_scratch.path(name) : outcome.err;
        };
        VERIFY_CONTAINS(outputOf("pdftotext", {draw("f.pdf"), "-"}), "Українська <b>&");
        QCOMPARE(outputOf("pdfimages", {"-list", m_scratch.path("f.pdf")}).count('\n'),
                 2); // the header alone: all is vectors
        QXmlStreamReader svg(readFile(draw("f.svg")));
        QString words;
        while (!svg.atEnd()) {
            words += svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString();
        }
        QVERIFY(!svg.hasError());
        VERIFY_CONTAINS(words.remove('\n'), "Українська <b>&");

        QCOMPARE(runStylomap({"figure", "--left", "eltec-hun/words/plain/1", "--right",
                              "eltec-eng/chars/lemma/5", "-o", m_scratch.path("both.pdf")})
                     .status,
                 0);
        QCOMPARE(runStylomap({"figure", "--left", "eltec-hun/words/plain/1", "--right",
                              "eltec-eng/chars/lemma/5", "--dpi", "96", "-o", m_scratch.path("both.png")})
                     .status,
                 0);
        const auto small = [](const QImage& image) {
            return image.scaled(140, 50, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage picture = small(QImage(m_scratch.path("both.png")));
        const QImage rendered =
            small(QImage::fromData(outputOf("pdftoppm", {"-png", "-r", "96", m_scratch.path("both.pdf")})));
        double gap = 0;
        for (int pixel = 0; pixel < 140 * 50; ++pixel) {
            gap += std::abs(qGray(picture.pixel(pixel % 140, pixel / 140)) -
                            qGray(rendered.pixel(pixel % 140, pixel / 140))) /
                   7000.0;
        }
        qInfo("mean difference in grey between PDF and PNG: %.2f of 255", gap);
        QVERIFY(!rendered.isNull() && gap < 3);
    }

private:
    Scratch m_scratch;
    QString m_novels;
};

const bool commandLineRegistered = registerTest<CommandLineTest>("command_line");

} // namespace stylomap

#include "command_line_test.moc"
