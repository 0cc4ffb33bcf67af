#include "core/base/files.h"
#include "core/corpus/edits.h"
#include "core/services/multilingual.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/needs_program.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

QString translateInto(const Scratch& scratch, const Corpus& corpus) {
    return Translation(corpus, {"command", "fr", "es", "tr a-z A-Z"}, scratch.path("out"), Job()).run(Job());
}

QString translateFolder(const Scratch& scratch, const QString& folder = "in") {
    return translateInto(scratch, importFolder(scratch.path(folder)));
}

} // namespace

class OutputFoldersTest : public QObject {
    Q_OBJECT

private slots:
    void aRerunReplacesOnlyWhatIsUntouched() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        for (const QString name : {"A_untouched", "A_corrected", "A_both", "B_gone"}) {
            scratch.write("in/" + name + ".txt", "story\n\nlicence");
        }
        QCOMPARE(translateFolder(scratch), "");
        scratch.write("in/A_untouched.txt", "story\n\nsequel");
        scratch.write("in/A_both.txt", "story");
        scratch.write("out/A_both.txt", "mine");
        scratch.write("out/A_corrected.txt", "mine too");
        QVERIFY(QFile::remove(scratch.path("in/B_gone.txt")));
        const QString note = translateFolder(scratch);
        QCOMPARE(readFile(scratch.path("out/A_untouched.txt")), "STORY\n\nSEQUEL\n");
        QCOMPARE(readFile(scratch.path("out/A_both.txt")), "mine");
        QCOMPARE(readFile(scratch.path("out/A_corrected.txt")), "mine too");
        QCOMPARE(readFile(scratch.path("out/B_gone.txt")), "STORY\n\nLICENCE\n");
        VERIFY_CONTAINS(note, "not replaced: A_both.txt.");
        VERIFY_CONTAINS(note, "not part of this translation: B_gone.txt.");

        QVERIFY(QFile::remove(scratch.path("out/A_both.txt")));
        QVERIFY(!translateFolder(scratch).contains("not replaced"));
        QCOMPARE(readFile(scratch.path("out/A_both.txt")), "STORY\n");
    }

    void otherAuthorsAndCorporaStay() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        scratch.write("in/A_one.txt", "story");
        scratch.write("in/B_two.txt", "tale");
        Corpus corpus = importFolder(scratch.path("in"));
        translateInto(scratch, corpus);
        corpus.record = subCorpus(corpus.record, field::author, {"A"});
        translateInto(scratch, corpus);
        scratch.write("other/C_three.txt", "poem");
        translateFolder(scratch, "other");
        const CorpusRecord all = importFolder(scratch.path("out")).record;
        QCOMPARE(all.texts.size(), 3U);
        QVERIFY(std::ranges::all_of(
            all.texts, [](const TextRecord& text) { return text.value(field::language) == "es"; }));

        scratch.write("namesake/A_one.txt", "another story");
        VERIFY_CONTAINS(errorOf([&] { translateFolder(scratch, "namesake"); }), "another text called A_one");
        QCOMPARE(readFile(scratch.path("out/A_one.txt")), "STORY\n");
        QVERIFY(QDir().rename(scratch.path("in"), scratch.path("moved")));
        QCOMPARE(errorOf([&] { translateFolder(scratch, "moved"); }), "no error");
    }

    void theUsersMetadataSurvives() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        scratch.write("in/A_one.txt", "story");
        scratch.write("in/B_two.txt", "tale");
        translateFolder(scratch);
        const QByteArray mine = "\xef\xbb\xbfMy list\nfilename;Author;work;language;Genre\n"
                                "B_two.txt;Brontë;B_two;es;\"a;b\"\nA_one;A;A_one;es;fable\n";
        scratch.write("out/metadata.csv", mine);
        translateFolder(scratch);
        QCOMPARE(readFile(scratch.path("out/metadata.csv")), mine);

        scratch.write("in/C_new.txt", "poem");
        scratch.write("in/metadata.csv", "file,author\nA_one,Austen\nB_two,Bell\n");
        translateFolder(scratch);
        const CorpusRecord record = importFolder(scratch.path("out")).record;
        QStringList cells;
        for (const TextRecord& text : record.texts) {
            cells << text.author() + ' ' + text.value("genre") + ' ' + text.value(field::language);
        }
        QCOMPARE(cells, QStringList({"Austen fable es", "Brontë a;b es", "C  es"}));
        QVERIFY(
            readFile(scratch.path("out/metadata.csv")).startsWith("\xef\xbb\xbfMy list\nfilename;Author;"));

        scratch.write("out/metadata.csv", "filename,author\nA_one,Bront\xeb\n");
        VERIFY_CONTAINS(translateFolder(scratch), "not replaced: metadata.csv");
        QCOMPARE(readFile(scratch.path("out/metadata.csv")), "filename,author\nA_one,Bront\xeb\n");
    }

    void aStudysTranslationMirrorsItsOriginal() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        scratch.write("in/A_one.txt", "story");
        scratch.write("in/B_two.txt", "tale");
        Corpus corpus = importFolder(scratch.path("in"));
        const auto textsTranslated = [&] {
            CorpusRecord record;
            MultilingualStudy({corpus}, {{"command", "fr", {}, "cat"}, {"pt_br"}, scratch.path("out"), {}},
                              Job())
                .run({}, Job(), [&](const Corpus& translated, const Job&) { record = translated.record; });
            return record.texts.size();
        };
        QCOMPARE(textsTranslated(), 2U);
        corpus.record.texts[1].edits[field::excluded] = "yes";
        QCOMPARE(textsTranslated(), 1U);
        QCOMPARE(readFile(scratch.path("out/in-por-BR/B_two.txt")), "tale\n");
    }

    void theCommandLineNamesWhatItLeft() {
        NEEDS_PROGRAM("sed");
        const Scratch scratch;
        scratch.write("in/A_one.txt", "story");
        scratch.write("tags/A_one.conllu", "mine");
        VERIFY_CONTAINS(runStylomap({"annotate", scratch.path("in"), "--with", "command", "--command",
                                     "sed s/.*/1\\t&\\t&\\tX/", "-o", scratch.path("tags")})
                            .err,
                        "not replaced: A_one.conllu.");
        const QStringList translate{"translate", scratch.path("in"), "--from",  "fr",        "--to",
                                    "pt-BR",     "--with",           "command", "--command", "cat",
                                    "-o",        scratch.path("out")};
        QCOMPARE(runStylomap(translate).status, 0);
        QCOMPARE(rowsOfCsv(readFile(scratch.path("out/metadata.csv"))).at(0)["language"], "pt-BR");
        scratch.write("in/A_one.txt", "longer story");
        scratch.write("out/A_one.txt", "mine");
        VERIFY_CONTAINS(runStylomap(translate).err, "not replaced: A_one.txt.");
    }

    void exportedAnnotationsReplaceNothingAndSaySo() {
        NEEDS_PROGRAM("sed");
        const Scratch scratch;
        const Corpus corpus = corpusOfTexts({{"A_one", "story"}, {"B_two", "tale"}});
        const QString label =
            annotateCorpus(corpus, {Annotator::Tool::Command, R"(sed "s/.*/1\t&\t&\tX/")"}, Job());
        QCOMPARE(exportAnnotations(corpus.record, label, scratch.path()), "");
        scratch.write("B_two.conllu", "mine");
        VERIFY_CONTAINS(exportAnnotations(corpus.record, label, scratch.path()),
                        "not replaced: B_two.conllu.");
        QCOMPARE(readFile(scratch.path("B_two.conllu")), "mine");
    }
};

const bool outputFoldersRegistered = registerTest<OutputFoldersTest>("output_folders");

} // namespace stylomap

#include "output_folders_test.moc"
