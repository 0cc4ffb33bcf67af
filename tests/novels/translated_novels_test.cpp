#include "core/base/files.h"
#include "core/corpus/dictionary.h"
#include "core/corpus/units.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace stylomap {

class TranslatedNovelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { NEEDS_NOVELS(); }

    void twoFrenchNovelsGoThroughApertiumAndResume() {
        if (QStandardPaths::findExecutable("apertium").isEmpty()) {
            QSKIP("Apertium is not installed.");
        }
        const Scratch scratch;
        for (const QString name : {"FRA00502_Balzac.xml", "FRA01401_Fleuriot.xml"}) {
            scratch.write("fr/" + name, readFile(sharedPath("corpora/eltec-fra/" + name)));
        }
        const auto translate = [&](const QString& folder) {
            return QStringList{"translate", scratch.path("fr"), "--to", "spa", "--with",
                               "apertium",  "--threads",        "1",    "-o",  scratch.path(folder)};
        };
        QCOMPARE(runStylomap(translate("unbroken")).status, 0);
        const CorpusRecord originals = importFolder(scratch.path("fr")).record;
        const CorpusRecord translated = importFolder(scratch.path("unbroken")).record;
        for (const int text : {0, 1}) {
            const double ratio = static_cast<double>(translated.texts.at(text).words) /
                                 static_cast<double>(originals.texts[text].words);
            qInfo("%s comes out at %.3f of its length", qPrintable(originals.texts[text].name), ratio);
            QCOMPARE(translated.texts[text].author(), originals.texts[text].author());
            VERIFY_NEAR(ratio, 1, 0.25);
        }

        QProcess killed;
        startStylomap(killed, translate("resumed"));
        QVERIFY(QTest::qWaitFor(
            [&] {
                return QDirIterator(scratch.path("resumed/.translation"), {"*.json"}, QDir::Files,
                                    QDirIterator::Subdirectories)
                    .hasNext();
            },
            120'000));
        killed.kill();
        killed.waitForFinished();
        QCOMPARE(QDir(scratch.path("resumed")).entryList({"*.txt"}), QStringList());
        QCOMPARE(runStylomap(translate("resumed")).status, 0);
        for (const TextRecord& text : translated.texts) {
            QCOMPARE(readFile(scratch.path("resumed/" + text.file)),
                     readFile(scratch.path("unbroken/" + text.file)));
        }
    }

    void translationsFindTheirOriginals() {
        if (!hasSpacy() || !installedDictionaries().contains("fra-eng")) {
            QSKIP("spaCy or FreeDict's French-English dictionary is not installed.");
        }
        const QString english = sharedPath("corpora/eltec-fra-in-english");
        QCOMPARE(runStylomap({"annotate", english, "--with", "spacy", "--model", "en_core_web_sm"}).status,
                 0);
        const auto found = [&](const QStringList& options) {
            const QList<Row> rows =
                runStylomap(QStringList{"original", sharedPath("corpora/eltec-fra"), "--add", english} +
                            options)
                    .rows();
            const auto yes = [&](const char* column) {
                return static_cast<int>(
                    std::ranges::count(rows, "yes", [&](const Row& row) { return row[column]; }));
            };
            qInfo("%s: %d originals and %d authors of %d", qPrintable(options.join(' ')), yes("same_work"),
                  yes("same_author"), static_cast<int>(rows.size()));
            return std::pair(yes("same_work"), yes("same_author"));
        };
        const auto [originals, authors] = found({"--glossary", "fra-eng"});
        QCOMPARE(originals, 9);
        QVERIFY(authors >= 4);
        QVERIFY(found({"--type", "pos", "--ngram", "3"}).first >= 5);
    }
};

const bool translatedNovelsRegistered = registerTest<TranslatedNovelsTest>("translated_novels");

} // namespace stylomap

#include "translated_novels_test.moc"
