#include "core/base/archive_writing.h"
#include "core/base/archives.h"
#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/corpus/edits.h"
#include "core/corpus/import.h"
#include "core/experiment/engine.h"
#include "core/experiment/split.h"
#include "core/store/bundled.h"
#include "core/store/database.h"
#include "core/store/json.h"
#include "core/store/packing.h"
#include "core/store/results_export.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

GridSpec storedSpec() {
    GridSpec spec;
    spec.rows = {300, 9000, wholeText};
    spec.columns = {20, 100, 5000};
    spec.iterations = 5;
    spec.seed = ~0ULL;
    return spec;
}

/// A folder of texts and a workspace with one grid of it.
struct StoredStudy {
    Scratch scratch;
    Corpus corpus = importFolder(MadeUpCorpus{.style = 0.2}.writeTo(scratch.path("texts")));
    Workspace workspace = Workspace::openOrCreate(scratch.path("study.stylomap"));
    GridPtr grid;

    StoredStudy() {
        workspace.put(corpus.record);
        grid = std::make_shared<Grid>(Engine(corpus).compute(storedSpec(), Job()));
        workspace.put(corpus.record.id, *grid);
    }

    [[nodiscard]] Library library() const {
        Library opened;
        opened.attach(Workspace::open(workspace.path()));
        return opened;
    }
};

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void keepsAllOfAGrid() {
        const StoredStudy study;
        const Library library = study.library();
        QVERIFY(library.corpora() == std::vector{study.corpus.record});
        const GridPtr read = library.grid(study.corpus.record.id, storedSpec());
        QCOMPARE(toCsv(resultsTable(study.corpus.record, *read), 17),
                 toCsv(resultsTable(study.corpus.record, *study.grid), 17));
        QVERIFY(read->members == study.grid->members &&
                read->at(0, 0).tallies == study.grid->at(0, 0).tallies);

        QVERIFY(!readFile(study.workspace.path()).contains(MadeUpCorpus{.style = 0.2}.text(0, 0).left(40)));
    }

    void aResultThatNoLongerFitsIsNotCurrent() {
        const StoredStudy study;
        const CorpusRecord& record = study.corpus.record;
        const auto fits = [&](const CorpusRecord& changed) {
            Library library = study.library();
            library.put(changed);
            return library.has(record.id, storedSpec()) && !library.isOutdated(record.id, storedSpec());
        };
        const auto edited = [&](const QString& column) {
            CorpusRecord changed = record;
            applyEdits(changed, {{"Authora_Worka", column, "Authora_Workb"}});
            return changed;
        };
        QVERIFY(fits(edited(field::title)));
        for (const QString& column : {field::author, field::work, field::excluded}) {
            QVERIFY(!fits(edited(column)));
        }
        study.scratch.write("texts/Authora_Worka.conllu", "1\tx\tx\tX\n");
        QVERIFY(fits(importCorpus(record, Job()).record)); // the grid did not use that layer
        study.scratch.write("texts/Authora_Worka.txt", "other words");
        QVERIFY(!fits(importCorpus(record, Job()).record));
    }

    void badFilesAreRefusedAndLeftUntouched() {
        const StoredStudy study;
        const QByteArray good = readFile(study.workspace.path());
        const auto refusal = [&](const QByteArray& bytes) {
            const QString path = study.scratch.write("bad.stylomap", bytes);
            const QString message = errorOf([&] { Workspace::openOrCreate(path); });
            return readFile(path) == bytes ? message : "it was changed";
        };
        VERIFY_CONTAINS(refusal(QByteArray(good).replace(60, 4, QByteArray("\0\0\0\3", 4))), "newer version");
        VERIFY_CONTAINS(refusal("a letter"), "not a Stylomap workspace");
        VERIFY_CONTAINS(refusal(""), "not a Stylomap workspace");
        VERIFY_CONTAINS(refusal(good.left(good.size() / 2)), "damaged");
        VERIFY_CONTAINS(refusal(QByteArray(good).replace("Authora_Worka", "Authorx_Worka")), "damaged");
        VERIFY_CONTAINS(refusal(QByteArray(good).replace(4096, 64, QByteArray(64, 'x'))), "damaged");
    }

    void someoneElsesFileCannotRunOrReadAnything() {
        const StoredStudy study;
        const QString id = study.corpus.record.id;
        QCOMPARE(study.library().corpus(id)->sources, study.corpus.record.sources);
        // As another computer would write it: valid, but without this one's seal on its paths.
        const QByteArray head =
            Database(study.workspace.path()).valueOf("SELECT head FROM corpora").toByteArray();
        Database(study.workspace.path())
            .run("UPDATE corpora SET body = 'other', checksum = ?",
                 {digestOf({id.toUtf8(), id.toUtf8(), head, "other"})});
        QVERIFY(study.library().corpus(id)->sources.isEmpty());
        QVERIFY(study.library().has(id, storedSpec()));

        QVERIFY(QDir::cleanPath(novelsFolder("../../Documents")).startsWith(dataFolder("novels/")));

        Database(study.workspace.path())
            .run("CREATE TRIGGER t AFTER INSERT ON views BEGIN DELETE FROM results; END");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = study.library(); }), "not Stylomap's");
    }

    void aMangledGridIsRefusedOrHarmless() {
        const StoredStudy study;
        const QByteArray plain = decompress(packGrid(*study.grid));
        Random random{1};
        int refused = 0;
        for (int attempt = 0; attempt < 1000; ++attempt) {
            QByteArray mangled = plain;
            mangled[random.below(plain.size())] = static_cast<char>(random.below(256));
            refused +=
                static_cast<int>(errorOf([&] {
                                     resultsTable(study.corpus.record, unpackGrid(compressXz(mangled, 0)));
                                 }) != "no error");
        }
        QVERIFY(refused > 100);
    }

    void aVanishedOrBusyFileGivesAClearMessage() {
        const StoredStudy study;
        {
            Database other(study.workspace.path());
            other.run("BEGIN EXCLUSIVE");
            VERIFY_CONTAINS(errorOf([&] { study.workspace.putLastView({}); }), "Another program");
        }
        QVERIFY(study.library().has(study.corpus.record.id, storedSpec()));
        QVERIFY(QFile::remove(study.workspace.path()));
        VERIFY_CONTAINS(errorOf([&] { study.workspace.putLastView({}); }), "moved or deleted");
        QVERIFY(!QFileInfo::exists(study.workspace.path()));
    }

    void aSecondProgramIsRefusedOnlyWhereItWouldUndoSomething() {
        const StoredStudy study;
        const Workspace second = Workspace::open(study.workspace.path());
        const WorkspaceIndex index = second.readIndex();
        const Grid grid = second.readGrid(index.grids[0]);
        CorpusRecord record = index.corpora[0];
        record.title = "First";
        study.workspace.put(record);
        second.put(index.corpora[0]);
        QCOMPARE(study.library().corpus(record.id)->title, "First");
        record.title = "Second";
        VERIFY_CONTAINS(errorOf([&] { second.put(record); }), "Another program has changed");

        study.workspace.removeCorpus(record.id);
        VERIFY_CONTAINS(errorOf([&] { second.put(record.id, grid); }), "Another program has changed");
        study.workspace.put(record);
        QCOMPARE(study.library().corpus(record.id)->title, "Second");
    }

    void textsThatMovedWithTheirWorkspaceAreFound() {
        const StoredStudy study;
        makeFolder(study.scratch.path("moved"));
        for (const QString name : {"texts", "study.stylomap"}) {
            QVERIFY(QDir().rename(study.scratch.path(name), study.scratch.path("moved/" + name)));
        }
        QCOMPARE(
            Workspace::open(study.scratch.path("moved/study.stylomap")).readIndex().corpora.at(0).sources,
            QStringList{study.scratch.path("moved/texts")});
    }

    void theBundledStudyIsWholeAndSmall() {
        Library library;
        const WorkspaceIndex index = library.attach(bundledStudy());
        QCOMPARE(std::ranges::count(index.grids, false,
                                    [](const GridEntry& entry) { return variesComposition(entry.spec); }),
                 432 + 168 + 6);
        for (const CorpusRecord& corpus : library.corpora()) {
            QCOMPARE(std::ranges::count(library.currentSpecs(corpus.id), false, variesComposition),
                     !isOfThePaper(corpus)       ? 6
                     : corpus.originId.isEmpty() ? 108
                                                 : 42);
            VERIFY_CONTAINS(corpus.credit, isOfThePaper(corpus) ? "ELTeC" : "Project Gutenberg");
            QVERIFY(library.hasCounts(corpus, {}));
        }
        const QByteArray bytes = readFile(bundledStudy().path());
        QVERIFY(bytes.size() < 20'000'000);
        QVERIFY(!bytes.contains("\"sources\":[\""));
    }
};

const bool workspaceRegistered = registerTest<WorkspaceTest>("workspace");

} // namespace stylomap

#include "workspace_test.moc"
