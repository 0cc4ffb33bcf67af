#include "core/base/archive_writing.h"
#include "core/base/archives.h"
#include "core/base/files.h"
#include "core/project/project.h"
#include "core/report/entries.h"
#include "core/report/lessons.h"
#include "core/store/bundled.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/needs_program.h"
#include "tests/support/testing.h"
#include "ui/figures/export.h"
#include "ui/figures/result_figures.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace stylomap {
namespace {

QByteArray printedBy(const QString& program, const QStringList& arguments, const QString& folder = {}) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.exitCode() == 0 ? process.readAllStandardOutput()
                                   : "failed: " + process.readAllStandardError();
}

QMap<QString, QByteArray> filesInZip(const QString& path) {
    return unpackArchive(readFile(path), [](const QString&) { return true; });
}

/// The file, and whatever is packed in it.
QByteArray allBytesIn(const QString& path) {
    QByteArray bytes = readFile(path);
    for (const QByteArray& part : bytes.startsWith("PK") ? filesInZip(path) : QMap<QString, QByteArray>()) {
        bytes += part;
    }
    return bytes;
}

const QString oddTitle = "=1+1 <script>alert(1)</script> & \"more\"";

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const MadeUpCorpus madeUp{.authors = 5, .words = 1200};
        m_texts = madeUp.writeTo(m_scratch.path("own/novels"));
        const QString disputed = m_scratch.write("own/anonymous.txt", madeUp.text(1, 8));
        m_file = m_scratch.path("article.stylomap");
        const QString panels = "--left novels/words/plain/1 --right novels/words/plain/2";
        for (const QString& line :
             QStringList{"study @ --level words --ngram 1,2 --iterations 3 --mff 20,50 -o #",
                         "figure # " + panels + " --keep #", "difference # " + panels + " --keep #",
                         "attribute @ --disputed " + disputed + " --keep #",
                         "tree @ --exclude Authore_Workc --keep #", "pca @ --mff 40 --keep #",
                         "zeta @ --first Authora --segment 300 --keep #"}) {
            QStringList words = line.split(' ').replaceInStrings("@", m_texts).replaceInStrings("#", m_file);
            words += words.first() == "pca" ? QStringList{"--title", oddTitle, "--note", "A <b>note</b>."}
                                            : QStringList();
            const Outcome outcome = runStylomap(words);
            QVERIFY2(outcome.status == 0, qPrintable(line + outcome.err));
        }
        for (const char* form : {"stylomap", "html", "pdf", "odt", "zip"}) {
            const Outcome outcome = runStylomap({"report", m_file, "-o", out(form)});
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        }
        QCOMPARE(runStylomap({"report", m_file, "-o", out("texts.zip"), "--with-texts"}).status, 0);
    }

    void entriesAreInOrderAndCurrent() {
        QStringList kinds;
        for (const Row& row : runStylomap({"report", m_file}).rows()) {
            kinds.append(row["kind"] + row["outdated"]);
        }
        QCOMPARE(kinds.join(' '), "figure difference attribute tree pca zeta");
        VERIFY_CONTAINS(runStylomap({"report", m_file}).out, "\"'=1+1");
        QCOMPARE(runStylomap({"report", m_file, "-o", m_file}).status, 1);
        QCOMPARE(runStylomap({"report", m_file, "-o", out("docx")}).status, 2);
    }

    void noExportHoldsAPathOrATextThatWasNotAskedFor() {
        const QByteArray opening = MadeUpCorpus{.authors = 5, .words = 1200}.text(0, 0).left(40);
        for (const char* form : {"stylomap", "html", "pdf", "odt", "zip", "texts.zip"}) {
            const QByteArray bytes = allBytesIn(out(form));
            QVERIFY2(!bytes.contains(m_scratch.path().toUtf8()) &&
                         !bytes.contains(QDir::homePath().toUtf8()) && !bytes.contains("own/"),
                     form);
            QCOMPARE(bytes.contains(opening), form == QString("texts.zip"));
        }
        const WorkspaceIndex lesson = Workspace::open(out("stylomap")).readIndex();
        for (const ReportEntry& entry : lesson.report) {
            forEachPart(*entry.result, [](const Result& part) { QVERIFY(part.corpus.sources.isEmpty()); });
        }
    }

    void documentsNumberTheirFiguresAndKeepTitlesAsText() {
        const QString page = readFile(out("html"));
        QVERIFY(!page.contains("<script>alert") && !page.contains("<b>note") &&
                !page.contains(QRegularExpression("(src|href)=\"(?!data:)")));
        QCOMPARE(page.count("<figure>"), 6);
        QCOMPARE(page.count(QRegularExpression("<title>[^<]*kappa")),
                 2 * runStylomap({"grid", m_file + ":novels", "--iterations", "3", "--mff", "20,50"})
                         .rows()
                         .size());
        QString document;
        QXmlStreamReader xml(filesInZip(out("odt"))["content.xml"]);
        while (!xml.atEnd()) {
            document += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(readFile(out("odt")).mid(30, 8), "mimetype");
        NEEDS_PROGRAM("pdftotext");
        for (const QString& words :
             {document, QString(printedBy("pdftotext", {out("pdf"), "-"})).simplified()}) {
            for (const QString& part : QStringList{"Figure 6.", "Table 3.", oddTitle, "A <b>note</b>.",
                                                   "Methods", "by Zeta", "Burrows, J. (2007)"}) {
                VERIFY_CONTAINS(words, part);
            }
            QVERIFY(!words.contains("Figure 7.") && !words.contains("Louvain") &&
                    words.count("Chang, C.-C.") == 1);
        }
    }

    void aLessonPlaysWithoutTheTexts() {
        const PrivateHome students;
        Project project;
        project.open(out("stylomap"), Project::Access::Read);
        QVERIFY(project.isLesson());
        QCOMPARE(project.report().size(), 6U);
        for (const ReportEntry& entry : project.report()) {
            QVERIFY(!project.hasTexts(entry.request.corpusId) &&
                    whyOutdated(project.library(), entry).isEmpty());
            QCOMPARE(toCsv(figureOf(entry.result)->table()),
                     toCsv(figureOf(project.ensure(entry.request))->table()));
            QVERIFY(!figureOf(entry.result)->table().rows.isEmpty());
        }
    }

    void aPackageVerifiesElsewhereAndItsCommandsRun() {
        const PrivateHome reviewers;
        for (const QStringList& words :
             {QStringList{out("texts.zip")}, QStringList{out("zip"), "--texts", m_scratch.path("own")}}) {
            const Outcome outcome = runStylomap(QStringList{"verify"} + words);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.out + outcome.err));
            QCOMPARE(outcome.out.count(",agrees,"), 6);
        }
        const QDir home(qEnvironmentVariable("HOME")); // on Windows, QDir::home() is not the private one
        QCOMPARE(home.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), QStringList());
        NEEDS_PROGRAM("sh");
        for (const char* package : {"zip", "texts.zip"}) {
            const Scratch folder;
            const QMap<QString, QByteArray> files = filesInZip(out(package));
            for (const auto [name, bytes] : files.asKeyValueRange()) {
                folder.write(name, bytes);
            }
            const QStringList commands = QString(files["README.md"])
                                             .split('\n')
                                             .filter(QRegularExpression("^    stylomap (?!verify)"));
            const QStringList tables = files.keys().filter("tables/");
            QCOMPARE(commands.size(), 6);
            for (int entry = 0; entry < commands.size(); ++entry) {
                const QByteArray printed = printedBy(
                    "sh", {"-c", QCoreApplication::applicationDirPath() + '/' + commands[entry].trimmed()},
                    folder.path());
                QCOMPARE(printed, entry == 0 ? QByteArray() : files[tables[entry]]);
            }
        }
    }

    void verifyingNamesWhatHasChanged() {
        const auto causeWith = [&](const std::function<void(QMap<QString, QByteArray>&)>& change) {
            QMap<QString, QByteArray> files = filesInZip(out("texts.zip"));
            change(files);
            NamedBytes list;
            for (const auto [name, bytes] : files.asKeyValueRange()) {
                list.append({name, bytes});
            }
            const Outcome outcome =
                runStylomap({"verify", m_scratch.write("changed/package.zip", packZip(list))});
            return outcome.status == 1 ? QString(outcome.out) + outcome.err : "it passed";
        };
        VERIFY_CONTAINS(causeWith([](auto& files) { files["texts/novels/Authorb_Worka.txt"] += " more"; }),
                        "novels/Authorb_Worka,changed");
        VERIFY_CONTAINS(causeWith([](auto& files) { files.remove("texts/novels/Authorb_Worka.txt"); }),
                        "novels/Authorb_Worka,missing");
        VERIFY_CONTAINS(
            causeWith([](auto& files) {
                files["tables/05-pca.csv"].replace("Authora_Workb,", "Authora_Workb,1").replace(",1-", ",-1");
            }),
            "differs,\"Row 3, column PC1");
        VERIFY_CONTAINS(causeWith([](auto& files) {
                            files["settings.json"].replace(R"("segment": "300")", R"("segment": "200")");
                        }),
                        "differs");
        VERIFY_CONTAINS(causeWith([](auto& files) { files["report.stylomap"][5000] ^= 1; }),
                        "report.stylomap,changed");
        VERIFY_CONTAINS(runStylomap({"verify", out("zip")}).err, "The texts of novels are missing");
        causeWith([](auto& files) { files["../escaped.txt"] = "x"; });
        QVERIFY(!QFileInfo::exists(QDir::tempPath() + "/escaped.txt") &&
                !QFileInfo::exists(m_scratch.path("escaped.txt")));
    }

    void anEntryIsFrozenUntilItIsRedone() {
        const Scratch scratch;
        Project project;
        project.open(scratch.write("copy.stylomap", readFile(m_file)));
        const QByteArray before = toCsv(figureOf(project.report()[0].result)->table());
        CorpusRecord record = project.editableCopy(project.report()[0].request.corpusId);
        applyEdits(record, {{"Authora_Worka", field::author, "Authorb"}});
        project.put(record);
        project.requireSaved();
        project.open(project.path());
        QCOMPARE(toCsv(figureOf(project.report()[0].result)->table()), before);
        VERIFY_CONTAINS(whyOutdated(project.library(), project.report()[0]), "has changed");
        // It goes out as it was, and is verified as it was.
        QCOMPARE(runStylomap({"report", project.path(), "-o", scratch.path("p.zip"), "--with-texts"}).status,
                 0);
        QCOMPARE(runStylomap({"verify", scratch.path("p.zip")}).status, 0);
        Workbench bench = project.workbench();
        const ReportEntry again = redone(bench, project.report()[0], Job());
        QVERIFY(toCsv(figureOf(again.result)->table()) != before &&
                whyOutdated(project.library(), again).isEmpty());
    }

    void aHiddenTextIsNamedNowhereUntilReveal() {
        const Scratch scratch;
        const QString file = scratch.path("class.stylomap");
        const QString secret = bundledLibrary().corpus("eltec-eng")->texts[4].name;
        const QString title = bundledLibrary().corpus("eltec-eng")->texts[4].value(field::title).left(10);
        runStylomap({"pca", "bundled:eltec-eng", "--keep", file});
        Project project;
        project.open(file);
        project.hide("eltec-eng", {secret});
        project.requireSaved();
        for (const QString line :
             {"corpus", "attribute --keep #", "tree --keep #", "cell --samples 5000 --mff 50 --show mistakes",
              "frequencies --mff 3 --format stylo", "network --format gexf", "tree --methods"}) {
            const Outcome outcome =
                runStylomap(line.split(' ').replaceInStrings("#", file) << file + ":eltec-eng");
            QVERIFY2(outcome.status == 0, qPrintable(line + outcome.err));
            QVERIFY2(!QString(outcome.out + outcome.err).contains(secret) &&
                         !outcome.out.contains(title.toUtf8()),
                     qPrintable(line));
            QCOMPARE(outcome.out.contains("mystery #1"),
                     !line.startsWith("cell") && !line.endsWith("methods"));
        }
        QCOMPARE(runStylomap({"grid", file + ":eltec-eng"}).out,
                 runStylomap({"grid", "bundled:eltec-eng"}).out);
        QCOMPARE(runStylomap({"report", file, "-o", scratch.path("class.html")}).status, 0);
        const QString page = readFile(scratch.path("class.html"));
        QVERIFY(!page.contains(secret) && !page.contains(title) && page.contains("only after Reveal") &&
                page.count("<figure>") == 2);
        VERIFY_CONTAINS(runStylomap({"report", file, "-o", scratch.path("class.zip")}).err, "Reveal");
        runStylomap({"report", file, "-o", scratch.path("lesson.stylomap")});
        project.open(scratch.path("lesson.stylomap"));
        QVERIFY(shownResult(project.library(), project.report()[0]) == nullptr);
        VERIFY_CONTAINS(revelations(project.library()).value(0), title);
        project.putMysteries({});
        QVERIFY(shownResult(project.library(), project.report()[0]) &&
                project.library().corpus("eltec-eng")->indexOf(secret) == 4);
    }

    void everyBundledLessonHasItsFiguresAndNumbers() {
        const Library bundled = bundledLibrary();
        for (const Choice& lesson : bundledLessons()) {
            const Report steps = bundledLesson(bundled, lesson.name);
            QVERIFY(steps.size() >= 4);
            for (const ReportEntry& step : steps) {
                QVERIFY2(!figureOf(step.result)->table().rows.isEmpty() && !step.note.isEmpty() &&
                             !step.note.contains(QRegularExpression(R"(%\d|–\.|nan)")),
                         qPrintable(step.note));
            }
        }
        VERIFY_CONTAINS(bundledLesson(bundled, "federalist")[0].note,
                        "Hamilton wrote 51 of the Federalist essays, Madison 14 and Jay 5.");
        VERIFY_CONTAINS(bundledLesson(bundled, "federalist")[3].note,
                        "Of these 12, Madison is nearest to 12, and for 12 ");
        const Row cell =
            runStylomap({"grid", "bundled:eltec-eng", "--samples", "5000", "--mff", "100"}).rows().at(0);
        VERIFY_CONTAINS(bundledLesson(bundled, "heatmap")[0].note,
                        QString("right %1% of the time").arg(qRound(100 * cell["accuracy"].toDouble())));
    }

    void aFigureOfOneColumnHasThatWidthAndNoSmallType_data() {
        QTest::addColumn<QString>("command");
        for (const char* line : {"figure --left eltec-hun/words/plain/1 --right eltec-eng/words/plain/1 -o",
                                 "tree bundled:eltec-fra --figure", "pca bundled:eltec-fra --figure",
                                 "cell bundled:eltec-eng --show curves --row 5000 --column 100 --figure",
                                 "zeta bundled:eltec-eng --by author-gender --first F --figure"}) {
            QTest::newRow(line) << QString(line);
        }
    }

    void aFigureOfOneColumnHasThatWidthAndNoSmallType() {
        NEEDS_PROGRAM("pdftohtml");
        QFETCH(const QString, command);
        const QString pdf = out("column.pdf");
        QCOMPARE(
            runStylomap(command.split(' ') << pdf << "--width" << "89" << "--caption" << out("txt")).status,
            0);
        const double points = QRegularExpression(R"(Page size: +([\d.]+))")
                                  .match(printedBy("pdfinfo", {pdf}))
                                  .captured(1)
                                  .toDouble();
        VERIFY_NEAR(points * 25.4 / 72, 89, 0.2);
        const QString pages = printedBy("pdftohtml", {"-xml", "-stdout", "-i", "-zoom", "3", pdf});
        int smallest = INT_MAX;
        for (const QRegularExpressionMatch& font :
             QRegularExpression(R"re(<fontspec [^>]*size="(\d+)")re").globalMatch(pages)) {
            smallest = std::min(smallest, font.captured(1).toInt());
        }
        QVERIFY2(smallest >= 3 * 7 && smallest < 3 * 9, qPrintable(QString::number(smallest / 3.0)));
        QVERIFY(!QString(printedBy("pdffonts", {pdf}))
                     .contains(QRegularExpression(R"(\bno +(yes|no) +(yes|no) +\d)")));
        QVERIFY(readFile(out("txt")).contains("words") && !pages.contains("1-grams;"));
    }

private:
    [[nodiscard]] QString out(const QString& extension) const { return m_scratch.path("out." + extension); }

    Scratch m_scratch;
    QString m_texts;
    QString m_file;
};

const bool reportRegistered = registerTest<ReportTest>("report");

} // namespace stylomap

#include "report_test.moc"
