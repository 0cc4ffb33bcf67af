#include "core/analyses/analysis.h"
#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/project/project.h"
#include "core/report/entries.h"
#include "core/settings/typed_settings.h"
#include "core/store/bundled.h"
#include "core/store/json.h"
#include "core/store/workspace_rows.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <QMessageAuthenticationCode>

namespace stylomap {
namespace {

/// The files were written by the release that brought their format, and are never made again.
QByteArray releasedFile(const QString& name) {
    return readFile(STYLOMAP_SOURCE_DIR "/tests/data/" + name);
}

/// Whether `export` has the rows that the first release printed, in the columns that it had.
bool exportsAsReleased(const QString& path, const QString& name) {
    const QList<Row> then = rowsOfCsv(releasedFile(name + ".csv"));
    return then.size() > 10 &&
           std::ranges::equal(runStylomap({"export", path}).rows(), then, [](const Row& now, const Row& old) {
               return now["revision"] == "1" && std::ranges::all_of(old.keys(), [&](const QString& column) {
                          // The first release printed a kappa of 0 with its rounding error.
                          const bool isZero = column == "kappa" && old[column].contains("e-1");
                          return now[column] == (isZero ? "0" : old[column]);
                      });
           });
}

int formatOfFile(const QString& path) {
    Database database(path);
    return formatOf(database);
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void readingLeavesAnOldFileUntouchedAndWritingKeepsAllOfIt_data() {
        QTest::addColumn<int>("steps");
        QTest::newRow("format-1") << 1;
        QTest::newRow("format-1-edited") << 2;
    }

    void readingLeavesAnOldFileUntouchedAndWritingKeepsAllOfIt() {
        QFETCH(const int, steps);
        const QString name = QTest::currentDataTag();
        const Scratch scratch;
        const QString path = scratch.write("old.stylomap", releasedFile(name + ".stylomap"));
        for (const int format : {1, 2}) {
            QVERIFY(exportsAsReleased(path, name));
            QCOMPARE(runStylomap({"frequencies", path, "--mff", "5"}).rows().size(), 5);
            QCOMPARE(runStylomap({"report", path}).rows().size(), steps);
            QCOMPARE(formatOfFile(path), format);
            QCOMPARE(readFile(path) == releasedFile(name + ".stylomap"), format == 1);
            Project project(bundledStudy());
            project.open(path);
            QCOMPARE(std::ranges::count_if(project.ownCorpora().at(0)->texts, &TextRecord::excluded),
                     steps - 1);
            for (const ReportEntry& step : project.report()) {
                QVERIFY(!step.title.isEmpty() && step.result &&
                        step.result->input(0).heatmap().cells.front().hasValue());
            }
            project.saveView({});
            project.requireSaved();
        }
    }

    void theResultsOfFormat2PrintAsTheyDid() {
        const Scratch scratch;
        Project project;
        project.open(scratch.write("old.stylomap", releasedFile("format-2.stylomap")));
        QByteArray all;
        for (const ReportEntry& entry : project.report()) {
            all += printed(*entry.result);
        }
        QCOMPARE(project.report().size(), 5U); // a grid, a tree, a PCA, a Zeta and a verdict
        QCOMPARE(all, releasedFile("format-2.csv"));
    }

    void aLessonsStepsOutlastTheirCorpus() {
        const Scratch scratch;
        const QString path = scratch.write("old.stylomap", releasedFile("format-1-edited.stylomap"));
        Project project(bundledStudy());
        project.open(path);
        project.remove(project.ownCorpora().at(0)->id);
        project.requireSaved();
        project.open(path);
        const ReportEntry& first = project.report().at(0);
        QCOMPARE(first.title + '|' + first.note, "Beside the study|A bundled corpus.");
        QCOMPARE(first.marked.features, 500);
        QCOMPARE(first.result->input(0).heatmap().members.size(), 11U);
        VERIFY_CONTAINS(whyOutdated(project.library(), first), "no longer in the workspace");
    }

    void aKillDuringTheMigrationLosesNothing() {
        const Scratch scratch;
        const QByteArray old = releasedFile("format-1-edited.stylomap");
        const QString texts =
            MadeUpCorpus{.authors = 2, .works = 2, .words = 50}.writeTo(scratch.path("texts"));
        int withinIt = 0;
        for (int kill = 0; kill < 200 && (kill < 20 || withinIt == 0); ++kill) {
            const Scratch folder;
            const QString path = folder.write("old.stylomap", old);
            QProcess saver;
            saver.start(QCoreApplication::applicationDirPath() + "/stylomap-saver", {path, texts});
            // The migration is the first write, so the first journal is its own.
            for (const QDeadlineTimer deadline(10'000);
                 !QFileInfo::exists(path + "-journal") && !deadline.hasExpired();) {
                QThread::yieldCurrentThread();
            }
            QThread::usleep(Random{static_cast<uint64_t>(kill)}.below(kill < 20 ? 3000 : 50));
            saver.kill();
            saver.waitForFinished();
            const bool hadJournal = QFileInfo::exists(path + "-journal");
            QVERIFY(exportsAsReleased(path, "format-1-edited"));
            QCOMPARE(Workspace::open(path).readIndex().report.size(), 2U);
            withinIt += static_cast<int>(hadJournal && formatOfFile(path) == 1);
        }
        qInfo("%d kills fell within the migration", withinIt);
        QVERIFY(withinIt > 0);
    }

    void aCopyOfABundledRecordYieldsAndAnAbsolutePathLeavesTheFile() {
        const Scratch scratch;
        const QString path = scratch.write("in/old.stylomap", releasedFile("format-1.stylomap"));
        CorpusRecord copy = *bundledLibrary().corpus("eltec-ukr");
        copy.title = "As it was";
        const CorpusRecord own = importFolder(MadeUpCorpus().writeTo(scratch.path("private/texts"))).record;
        const QByteArray computer = QSysInfo::machineUniqueId().isEmpty()
                                        ? QSysInfo::machineHostName().toUtf8()
                                        : QSysInfo::machineUniqueId();
        {
            Database database(path);
            writeRow(database, "corpora", {copy.id, copy.id, compactJson(toJson(copy))});
            writeRow(database, "corpora",
                     {own.id, own.id, compactJson(toJson(own)),
                      QMessageAuthenticationCode::hash(own.sources[0].toUtf8(), computer,
                                                       QCryptographicHash::Sha256)});
        }
        for (const bool migrated : {false, true}) {
            Project project;
            project.open(path);
            QCOMPARE(project.library().corpus("eltec-ukr")->title, "Ukrainian");
            QCOMPARE(project.library().corpus(own.id)->sources, own.sources);
            QCOMPARE(readFile(path).contains("private/texts"), !migrated);
            project.put(project.editableCopy(own.id));
            project.requireSaved();
        }
    }

    void anEarlierRevisionStaysVisibleThroughANewReadingUntilItIsRecomputed() {
        const Scratch scratch;
        const QString path = scratch.path("w.stylomap");
        // As an earlier revision would have read the same files: one text has other words.
        Corpus corpus = importFolder(MadeUpCorpus().writeTo(scratch.path("texts")));
        corpus.record.texts[0].wordsDigest = digestOf({"then"});
        GridSpec spec;
        spec.columns = {50};
        spec.iterations = 2;
        Grid grid = Engine(corpus).compute(spec, Job());
        grid.revision = methodRevision - 1;
        const Workspace workspace = Workspace::openOrCreate(path);
        workspace.put(corpus.record);
        workspace.put(corpus.record.id, grid);

        const Request request = gridRequest(corpus.record.id, spec);
        Project project;
        project.open(path);
        project.ensure({corpus.record.id, Settings("tree")});
        project.requireSaved();
        QVERIFY(project.library().corpus(corpus.record.id)->texts[0].wordsDigest != digestOf({"then"}));
        const Outcome exported = runStylomap({"export", path});
        QCOMPARE(exported.rows().at(0)["revision"].toInt(), methodRevision - 1);
        VERIFY_CONTAINS(exported.err, "computed under method revision");
        QVERIFY(project.availability(request).stored->isOfEarlierRevision() &&
                project.availability(request).worthComputing);
        QCOMPARE(project.ensure(request)->revision, methodRevision);
        project.requireSaved();
        QCOMPARE(runStylomap({"export", path}).rows().size(), exported.rows().size());
        QCOMPARE(runStylomap({"export", path}).rows().at(0)["revision"].toInt(), methodRevision);
    }
};

const bool migrationRegistered = registerTest<MigrationTest>("migration");

} // namespace stylomap

#include "migration_test.moc"
