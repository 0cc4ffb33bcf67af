#include "core/base/files.h"
#include "core/base/random.h"
#include "core/store/library.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>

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

    void aKilledAnnotationResumes() {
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

    void twoProgramsCanFillOneWorkspace() {
        const Scratch scratch;
        const QStringList study{"study",        MadeUpCorpus().writeTo(scratch.path("texts")),
                                "--iterations", "2",
                                "--mff",        "50",
                                "-o",           scratch.path("s.stylomap"),
                                "--classifier"};
        QCOMPARE(runStylomap(study + QStringList{"knn"}).status, 0);
        QProcess other;
        startStylomap(other, study + QStringList{"delta"});
        QCOMPARE(runStylomap(study + QStringList{"svm"}).status, 0);
        QVERIFY(other.waitForFinished(-1) || other.state() == QProcess::NotRunning);
        QCOMPARE(other.exitCode(), 0);
        QCOMPARE(Workspace::open(scratch.path("s.stylomap")).readIndex().grids.size(), 21U);
    }
};

const bool killsRegistered = registerTest<KillsTest>("kills");

} // namespace stylomap

#include "kills_test.moc"
