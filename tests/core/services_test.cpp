#include "core/base/files.h"
#include "core/corpus/import.h"
#include "core/corpus/units.h"
#include "core/services/annotation.h"
#include "core/services/novels.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/loopback_server.h"
#include "tests/support/needs_program.h"
#include "tests/support/testing.h"

#include <QCryptographicHash>

namespace stylomap {
namespace {

NovelSet setOf(const QMap<QByteArray, QByteArray>& files) {
    NovelSet set{"novels", "repo/commit", {}};
    for (const auto [name, bytes] : files.asKeyValueRange()) {
        set.files.push_back(
            {name, bytes.size(), QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex()});
    }
    return set;
}

/// Annotates with awk, notes each call in a log, and fails while a file called "broken" exists and the log
/// has three.
QString taggerIn(const Scratch& scratch) {
    return "sh " + scratch.write("tagger.sh", R"sh(cd "$(dirname "$0")"
if [ -e broken ] && [ "$(wc -l < log)" -ge 3 ]; then echo "the model melted" >&2; exit 3; fi
echo call >> log
awk '{ for (i = 1; i <= NF; i++) print i "\t" $i "\t" substr($i, 1, 2) "\tX" }'
)sh");
}

} // namespace

class ServicesTest : public QObject {
    Q_OBJECT

private slots:
    void aDownloadSurvivesRedirectsErrorsAndCuts() {
        const QMap<QByteArray, QByteArray> files{{"A_one.txt", MadeUpCorpus().text(0, 0)},
                                                 {"B_two.txt", MadeUpCorpus().text(1, 0)}};
        QMap<QByteArray, int> tries;
        qsizetype sent = 0;
        const LoopbackServer server([&](const HttpRequest& request) -> Response {
            const QByteArray name = request.path.split('/').last();
            if (request.path.startsWith("/repo/commit/")) {
                return {302, {}, "Location: /moved/" + name + "\r\n"};
            }
            const qsizetype from = request.headers["range"].mid(6).replace('-', "").toLongLong();
            const int attempt = ++tries[name];
            if (attempt == 1) {
                return {503};
            }
            sent += attempt == 2 ? 5000 : files[name].size() - from;
            return {from > 0 ? 206 : 200, files[name].mid(from), {}, attempt == 2 ? 5000 : -1};
        });
        const Scratch scratch;
        const CorpusRecord record =
            corpusOfTexts({{"A_one", "x", {{field::author, "Anna"}}}, {"B_two", "y"}}).record;
        // With no patience left, each try stops where the server does; the next goes on from there.
        VERIFY_CONTAINS(errorOf([&] {
                            downloadNovels(setOf(files), record, server.url(), scratch.path("novels"), Job(1),
                                           {2, 1});
                        }),
                        "A_one.txt: It could not be downloaded");
        QVERIFY(!QFileInfo::exists(scratch.path("novels")));
        downloadNovels(setOf(files), record, server.url(), scratch.path("novels"), Job(), {4, 1});
        QCOMPARE(readFile(scratch.path("novels/B_two.txt")), files["B_two.txt"]);
        {
            const auto paused = server.pause();
            QCOMPARE(sent, files.first().size() + files.last().size());
        }
        QCOMPARE(importFolder(scratch.path("novels")).record.texts[0].author(), "Anna");

        scratch.write("novels/A_one.txt", "my correction");
        scratch.write("novels/metadata.csv", "filename,author,genre\nA_one,Anne,fable\n");
        QVERIFY(QFile::remove(scratch.path("novels/B_two.txt")));
        const QString note =
            downloadNovels(setOf(files), record, server.url(), scratch.path("novels"), Job());
        VERIFY_CONTAINS(note, "not replaced: A_one.txt.");
        QCOMPARE(readFile(scratch.path("novels/A_one.txt")), "my correction");
        QCOMPARE(readFile(scratch.path("novels/B_two.txt")), files["B_two.txt"]);
        QCOMPARE(readFile(scratch.path("novels/metadata.csv")),
                 "filename,author,genre\nA_one,Anne,fable\nB_two,B,\n");
    }

    void whatFailsItsHashIsNotKept() {
        const LoopbackServer server([](const HttpRequest& request) {
            return request.path.endsWith("gone.txt") ? Response{404} : Response{200, "other words"};
        });
        const Scratch scratch;
        const auto problem = [&](const QByteArray& name) {
            return errorOf([&] {
                downloadNovels(setOf({{name, "right words"}}), {}, server.url(), scratch.path("novels"),
                               Job(), {3, 1});
            });
        };
        VERIFY_CONTAINS(problem("A_one.txt"), "expected hash");
        VERIFY_CONTAINS(problem("gone.txt"), "HTTP 404");
        QVERIFY(!QFileInfo::exists(scratch.path("novels")));
    }

    void annotationResumesAndLeavesTheSourceAlone() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        const Corpus corpus = importFolder(MadeUpCorpus().writeTo(scratch.path("texts")));
        const Annotator annotator{Annotator::Tool::Command, taggerIn(scratch)};
        scratch.write("log", {});
        scratch.write("broken", {});
        VERIFY_CONTAINS(errorOf([&] { annotateCorpus(corpus, annotator, Job(1)); }), "the model melted");
        const CorpusRecord partly = importFolder(scratch.path("texts")).record;
        VERIFY_CONTAINS(whyNoFeatures(partly, unitsOf(partly), {Level::Words, ItemType::Lemma}),
                        "Some texts have no lemmas");

        QVERIFY(QFile::remove(scratch.path("broken")));
        const QString label = annotateCorpus(corpus, annotator, Job());
        QCOMPARE(readFile(scratch.path("log")).count('\n'), 12);
        QVERIFY(!label.contains('/') && !sourcesChanged(corpus.record));
        const Corpus annotated = importFolder(scratch.path("texts"));
        QCOMPARE(annotated.record.texts[5].annotator, label);
        QCOMPARE(annotated.contents->annotation(5).lemmas->items.size(), 3000U);
        QCOMPARE(runStylomap(
                     {"grid", scratch.path("texts"), "--type", "lemma", "--mff", "10", "--iterations", "2"})
                     .status,
                 0);
    }

    void aToolThatIsMissingOrPrintsNonsenseIsNamed() {
        NEEDS_PROGRAM("sh");
        const Corpus corpus = MadeUpCorpus{.authors = 1, .seed = 9}.inMemory();
        const auto problem = [&](const Annotator& annotator) {
            return errorOf([&] { annotateCorpus(corpus, annotator, Job()); });
        };
        VERIFY_CONTAINS(problem({Annotator::Tool::Spacy, "en_core_web_sm", "no-such-python"}),
                        "pip install spacy");
        VERIFY_CONTAINS(
            problem({Annotator::Tool::Udpipe, QCoreApplication::applicationFilePath(), "no-such-udpipe"}),
            "udpipe/releases");
        VERIFY_CONTAINS(problem({Annotator::Tool::Command, "cat"}), "not CoNLL-U");
        VERIFY_CONTAINS(problem({Annotator::Tool::Command, "true"}), "too little of the text");
    }

    void udpipeParsesWhereItsModelCan() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        const QString udpipe = scratch.write("udpipe", R"sh(#!/bin/sh
for word; do case $word in
    --version) echo "UDPipe version 1.3.1"; exit;;
    --parse) relation=root;;
    *tagger.udpipe) if [ "$relation" ]; then echo "No parser defined for the UDPipe model!" >&2; exit 1; fi;;
    *.txt) printf '1\tword\tword\tX\t_\t_\t0\t%s\t_\t_\n' "${relation-_}" > "${word%.txt}.conllu";;
esac; done
)sh");
        QVERIFY(QFile::setPermissions(udpipe, QFile::ReadOwner | QFile::ExeOwner));
        scratch.write("texts/A_one.txt", "word");
        const auto relationsBy = [&](const QString& model) {
            ImportOptions options;
            options.annotator =
                annotateCorpus(importFolder(scratch.path("texts")),
                               {Annotator::Tool::Udpipe, scratch.write(model, "model"), udpipe}, Job());
            return itemsOf(*importFolder(scratch.path("texts"), options).contents->annotation(0).relations);
        };
        QCOMPARE(relationsBy("full.udpipe"), QStringList{"root"});
        QCOMPARE(relationsBy("tagger.udpipe"), QStringList{"_"});
    }

    void onlyUniversalRelationsCrossLanguages() {
        const Scratch scratch;
        scratch.write("A_one.conllu", "1\thome\thome\tNOUN\t_\t_\t0\tpobj\t_\t_\n");
        scratch.write("B_two.conllu", "1\tmaison\tmaison\tNOUN\t_\t_\t0\tobl:arg\t_\t_\n");
        const auto problem = [&](const QByteArray& language) {
            scratch.write("metadata.csv", "file,language\nA_one,en\nB_two," + language);
            const Corpus corpus = importFolder(scratch.path());
            return errorOf(
                [&] { layersOf(corpus, unitsOf(corpus.record), {Level::Words, ItemType::Relation}, Job()); });
        };
        QCOMPARE(problem("en"), "no error");
        VERIFY_CONTAINS(problem("fr"), "A_one cannot be compared across languages: its labels (pobj)");
    }

    void aSpellingDictionaryGivesLemmas() {
        const Scratch scratch;
        scratch.write("dictionaries/hu_XX.aff",
                      "SET ISO8859-2\nSFX A Y 2\nSFX A 0 k .\nSFX A 0 s .\nPFX B Y 1\nPFX B 0 in .\n");
        scratch.write("dictionaries/hu_XX.dic", "4\nerd\xf5/A\nAnna/A\nhi/A\nto/B\n");
        scratch.write("texts/A_one.txt", "Erdők, Annas his into Żal.");
        qputenv("DICPATH", scratch.path("dictionaries").toUtf8());
        QCOMPARE(usualModel(Annotator::Tool::Hunspell, "hu-XX"), "hu_XX");
        VERIFY_CONTAINS(adviceOn(Annotator::Tool::Hunspell, "zu"), "apt install hunspell-zu");
        ImportOptions options;
        options.annotator =
            annotateCorpus(importFolder(scratch.path("texts")), {Annotator::Tool::Hunspell, "hu_XX"}, Job());
        const Corpus corpus = importFolder(scratch.path("texts"), options);
        QCOMPARE(itemsOf(*corpus.contents->annotation(0).lemmas).join(' '), "erdő anna his into żal");
        VERIFY_CONTAINS(whyNoFeatures(corpus.record, unitsOf(corpus.record), {Level::Words, ItemType::Pos}),
                        "no tags");
        VERIFY_CONTAINS(errorOf([] {
                            annotateCorpus(MadeUpCorpus().inMemory(), {Annotator::Tool::Hunspell, "hu_XX"},
                                           Job());
                        }),
                        "under half of its words");
        qunsetenv("DICPATH");
    }

    void cancellingStopsTheTool() {
        NEEDS_PROGRAM("sh");
        const Job job;
        const std::unique_ptr<QThread> canceller(QThread::create([job] {
            QThread::msleep(100);
            job.cancel();
        }));
        canceller->start();
        QVERIFY_THROWS_EXCEPTION(Cancelled, annotateCorpus(MadeUpCorpus{.authors = 1, .seed = 9}.inMemory(),
                                                           {Annotator::Tool::Command, "sleep 100000"}, job));
        canceller->wait();
    }
};

const bool servicesRegistered = registerTest<ServicesTest>("services");

} // namespace stylomap

#include "services_test.moc"
