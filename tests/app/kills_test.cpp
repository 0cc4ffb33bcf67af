#include "core/base/files.h"
#include "core/base/random.h"
#include "core/store/library.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/needs_program.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

namespace stylomap {
namespace {

constexpr int kills = 100;

/// Starts a command, and kills it after so long. Returns what it had said.
QString killAfter(const QStringList& words, unsigned long microseconds) {
    QProcess process;
    startStylomap(process, words);
    process.waitForStarted();
    QThread::usleep(microseconds);
    process.kill();
    process.waitForFinished();
    return process.readAllStandardError();
}

uint32_t microsecondsFor(const QStringList& words) {
    QElapsedTimer clock;
    clock.start();
    runStylomap(words);
    return static_cast<uint32_t>(clock.nsecsElapsed() / 1000);
}

} // namespace

class KillsTest : public QObject {
    Q_OBJECT

private slots:
    // A study imports, saves its corpus, and then computes and saves in turn, so the kills fall in all of
    // those.
    void aKilledStudyKeepsWhatWasFinishedAndResumes() {
        const Scratch scratch;
        const auto study =
            [&, texts = MadeUpCorpus{.words = 1500}.writeTo(scratch.path("texts"))](const QString& file) {
                return QStringList{"study", texts,   "--iterations", "3",
                                   "--mff", "20,50", "-o",           scratch.path(file)};
            };
        const uint32_t whole = microsecondsFor(study("whole.stylomap"));
        const QByteArray unbroken = runStylomap({"export", scratch.path("whole.stylomap")}).out;
        Random random{1};
        int halfWay = 0;
        for (int kill = 0; kill < kills; ++kill) {
            const QString file = QString("killed%1.stylomap").arg(kill);
            const auto started = killAfter(study(file), random.below(whole)).count("\n[");
            const auto stored = QFileInfo::exists(scratch.path(file))
                                    ? std::ssize(Workspace::open(scratch.path(file)).readIndex().grids)
                                    : 0;
            QVERIFY(stored >= started - 1);
            halfWay += static_cast<int>(stored > 0 && stored < 7);
            QCOMPARE(runStylomap(study(file)).status, 0);
            QCOMPARE(runStylomap({"export", scratch.path(file)}).out, unbroken);
        }
        qInfo("%d of %d kills fell between the first grid and the last", halfWay, kills);
        QVERIFY(halfWay > 0);
    }

    void aKilledImportOrSaveLosesNothingThatWasSaved_data() {
        QTest::addColumn<bool>("saving");
        QTest::newRow("import") << false;
        QTest::newRow("save as") << true;
    }

    void aKilledImportOrSaveLosesNothingThatWasSaved() {
        QFETCH(const bool, saving);
        const Scratch scratch;
        const QString texts = MadeUpCorpus{.words = 300}.writeTo(scratch.path("texts"));
        const QString start = scratch.path("start.stylomap");
        QCOMPARE(runStylomap({"study", texts, "--iterations", "2", "--mff", "20", "-o", start}).status, 0);
        Random random{1};
        int midWrite = 0;
        for (int kill = 0; kill < kills; ++kill) {
            const Scratch folder;
            QStringList files{folder.write("a.stylomap", readFile(start)), folder.path("b.stylomap")};
            QElapsedTimer toFirstSave; // a slower build takes longer to come to the next
            toFirstSave.start();
            QProcess saver;
            saver.start(QCoreApplication::applicationDirPath() + "/stylomap-saver",
                        QStringList{files[0], texts} + files.mid(saving ? 1 : 2));
            QVERIFY(saver.waitForReadyRead());
            QThread::usleep(
                random.below(static_cast<uint32_t>(1000 * std::max<qint64>(toFirstSave.elapsed(), 30))));
            saver.kill();
            saver.waitForFinished();
            QVERIFY(saver.exitStatus() == QProcess::CrashExit);
            midWrite += static_cast<int>(
                !QDir(folder.path())
                     .entryList({"*-journal", ".stylomap-*"}, QDir::AllEntries | QDir::Hidden)
                     .isEmpty());

            const QStringList saved = QString(saver.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
            for (const QString& file : files.first(saving ? 2 : 1)) {
                const Workspace workspace = Workspace::open(file);
                const WorkspaceIndex index = workspace.readIndex();
                QVERIFY(std::ssize(index.corpora) >= saved.lastIndexOf(file) + 2);
                QCOMPARE(index.corpora.back().texts.size(), 12U);
                QCOMPARE(index.grids.size(), 7U);
                QVERIFY(workspace.readGrid(index.grids.back()).cells.back().hasValue());
            }
        }
        qInfo("%d of %d kills fell within a write", midWrite, kills);
        QVERIFY(midWrite > 0);
    }

    void aKilledAnnotationResumes() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        const QString texts = MadeUpCorpus{.words = 1500}.writeTo(scratch.path("texts"));
        const QString script = scratch.write(
            "tagger.awk", R"({ for (i = 1; i <= NF; i++) print i "\t" $i "\t" substr($i, 1, 3) "\tX" })");
        const QStringList annotate{"annotate", texts, "--with", "command", "--command", "awk -f " + script};
        const QStringList lemmas{"frequencies", texts, "--type", "lemma", "--mff", "50"};
        const uint32_t whole = microsecondsFor(annotate);
        const QByteArray unbroken = runStylomap(lemmas).out;
        QVERIFY(!unbroken.isEmpty());
        Random random{1};
        for (int kill = 0; kill < kills; ++kill) {
            const PrivateHome home;
            killAfter(annotate, random.below(whole));
            QCOMPARE(runStylomap(annotate).status, 0);
            QCOMPARE(runStylomap(lemmas).out, unbroken);
        }
    }

    void aFullDiskLosesNothingThatWasSaved() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        const QStringList study{"study",        MadeUpCorpus().writeTo(scratch.path("texts")),
                                "--iterations", "2",
                                "-o",           scratch.path("s.stylomap")};
        QCOMPARE(runStylomap(study + QStringList{"--ngram", "1", "--level", "words"}).status, 0);
        const QByteArray before = runStylomap({"export", scratch.path("s.stylomap")}).out;
        // A limit on the size of files fails a write as a full disk does.
        QProcess limited;
        const QString blocks = QString::number(QFileInfo(scratch.path("s.stylomap")).size() / 512);
        limited.start("sh", QStringList{"-c", "trap '' XFSZ; ulimit -f " + blocks + "; exec \"$@\"", "sh",
                                        QCoreApplication::applicationDirPath() + "/stylomap"} +
                                study);
        QVERIFY(limited.waitForFinished(-1));
        QCOMPARE(limited.exitCode(), 1);
        VERIFY_CONTAINS(limited.readAllStandardError(), "The disk is full");
        QVERIFY(runStylomap({"export", scratch.path("s.stylomap")}).out.startsWith(before));
    }

    void aReadOnlyFolderIsReadButNotWritten() {
#ifdef Q_OS_LINUX
        const Scratch scratch;
        const QString texts = MadeUpCorpus().writeTo(scratch.path("texts"));
        makeFolder(scratch.path("locked"));
        const QString file = scratch.path("locked/s.stylomap");
        const QStringList study{"study", texts, "--iterations", "2", "--level", "words", "--ngram"};
        QCOMPARE(runStylomap(study + QStringList{"1", "-o", file}).status, 0);
        const QByteArray before = readFile(file);
        QVERIFY(QFile::setPermissions(scratch.path("locked"), QFile::ReadOwner | QFile::ExeOwner));
        const auto unlock = qScopeGuard([&] {
            QFile::setPermissions(scratch.path("locked"),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        });
        const auto run = [](const QStringList& words) {
            // Tests may run as root, who heeds permissions only without this capability.
            return runStylomap(words, [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
        };

        QCOMPARE(run({"export", file}).rows().size(), runStylomap({"export", file}).rows().size());
        VERIFY_CONTAINS(run(study + QStringList{"2", "-o", file}).err, "cannot be written");
        VERIFY_CONTAINS(run(study + QStringList{"2", "-o", scratch.path("locked/new.stylomap")}).err,
                        "cannot be written");
        VERIFY_CONTAINS(
            run({"figure", file, "--left", "texts/words/plain/1", "-o", scratch.path("locked/a.png")}).err,
            "cannot be written");
        QCOMPARE(readFile(file), before);
#else
        QSKIP("It drops a capability, as only Linux can.");
#endif
    }

    void twoProgramsCanFillOneWorkspace() {
        const Scratch scratch;
        const QStringList study{"study",        MadeUpCorpus().writeTo(scratch.path("texts")),
                                "--iterations", "2",
                                "--mff",        "50",
                                "-o",           scratch.path("s.stylomap"),
                                "--classifier"};
        QProcess other;
        startStylomap(other, study + QStringList{"delta"});
        QCOMPARE(runStylomap(study + QStringList{"svm"}).status, 0);
        QVERIFY(other.waitForFinished(-1) || other.state() == QProcess::NotRunning);
        QCOMPARE(other.exitCode(), 0);
        QCOMPARE(Workspace::open(scratch.path("s.stylomap")).readIndex().grids.size(), 14U);
    }
};

const bool killsRegistered = registerTest<KillsTest>("kills");

} // namespace stylomap

#include "kills_test.moc"
