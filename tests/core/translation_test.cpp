#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/corpus/units.h"
#include "core/services/multilingual.h"
#include "core/services/paragraphs.h"
#include "core/store/json.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/loopback_server.h"
#include "tests/support/needs_program.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QStandardPaths>

namespace stylomap {
namespace {

/// Holds requests to DeepL's published rules, and translates into capitals.
class StrictDeepl {
public:
    /// By the request's number from 1; a status of 200 here cuts the connection.
    QMap<int, int> faults;
    qint64 quota = 1'000'000'000;
    QHash<QString, int> timesTranslated;
    QList<int> refusals;
    int requests = 0;
    LoopbackServer server{[this](const HttpRequest& request) { return answer(request); }};

    [[nodiscard]] TranslatorSetting setting() const {
        return {"deepl", "hu", "en", {}, server.url(), "secret-key:fx", {4, 1}};
    }

private:
    static int faultOf(const HttpRequest& request, const QJsonObject& body) {
        if (request.method != "POST" || request.path != "/v2/translate") {
            return 404;
        }
        if (request.headers["authorization"] != "DeepL-Auth-Key secret-key:fx") {
            return 403;
        }
        if (request.body.size() > 128LL * 1024) {
            return 413;
        }
        const bool valid = request.headers["content-type"] == "application/json" &&
                           body["text"].toArray().size() <= 50 && body["source_lang"] == "HU" &&
                           body["target_lang"] == "EN-GB";
        return valid ? 0 : 400;
    }

    Response answer(const HttpRequest& request) {
        const QJsonObject body = parseJsonObject(request.body);
        if (const int refusal = faultOf(request, body); refusal != 0) {
            return {refusals.emplace_back(refusal), R"({"message": "Bad request"})"};
        }
        if (const int fault = faults.value(++requests); fault != 0) {
            return {fault, compactJson({{"translations", "half of an answer"}}), {}, fault == 200 ? 20 : -1};
        }
        const QStringList texts = body["text"].toVariant().toStringList();
        if (texts.join(QString()).size() > quota) {
            return {456};
        }
        QJsonArray translations;
        for (const QString& text : texts) {
            quota -= text.size();
            ++timesTranslated[text];
            translations.append(QJsonObject{{"text", text.toUpper()}});
        }
        return {200, compactJson({{"translations", translations}})};
    }
};

QStringList digestsOfWords(const Corpus& corpus) {
    QStringList digests;
    for (const TextRecord& text : corpus.record.texts) {
        digests.append(text.wordsDigest);
    }
    return digests;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void deeplLosesNothingAndSendsNothingTwice() {
        const Scratch scratch;
        MadeUpCorpus{.authors = 2, .works = 2, .words = 9000}.writeTo(scratch.path("in"));
        scratch.write("in/Authora_Oversized.txt",
                      MadeUpCorpus{.words = 60'000}.text(0, 5).replace("\n", " ").replace("ko", "\"кő\""));
        scratch.write("in/mystery_x.txt", "ta ne");
        scratch.write("in/metadata.csv", "file,author\nmystery_x,unknown\n");
        const Corpus corpus = importFolder(scratch.path("in"));
        StrictDeepl deepl;
        auto paused = deepl.server.pause();
        deepl.faults = {{2, 429}, {3, 503}, {6, 200}, {8, 529}};
        Translation first(corpus, deepl.setting(), scratch.path("out"), Job());
        QCOMPARE(first.destination(), "127.0.0.1");
        QVERIFY(!QFileInfo::exists(scratch.path("out")) && deepl.timesTranslated.isEmpty());
        const qint64 all = first.charactersLeft();
        deepl.quota = all * 9 / 10;
        paused.unlock();
        VERIFY_CONTAINS(errorOf([&] { first.run(Job()); }), "quota");
        paused.lock();
        const QStringList finished = digestsOfWords(importFolder(scratch.path("out")));
        QVERIFY(finished.size() < 6 && std::ranges::all_of(finished, [&](const QString& digest) {
                    return digestsOfWords(corpus).contains(digest);
                }));

        Translation second(corpus, deepl.setting(), scratch.path("out"), Job());
        QCOMPARE(second.charactersLeft(), all - ((all * 9 / 10) - deepl.quota));
        deepl.quota = second.charactersLeft();
        paused.unlock();
        second.run(Job());
        paused.lock();
        QCOMPARE(deepl.refusals, QList<int>());
        QCOMPARE(std::ranges::max(deepl.timesTranslated), 1);
        const Corpus translated = importFolder(scratch.path("out"));
        QCOMPARE(digestsOfWords(translated), digestsOfWords(corpus));
        QCOMPARE(valuesOfUnits(unitsOf(translated.record), field::author),
                 valuesOfUnits(unitsOf(corpus.record), field::author));
        QCOMPARE(worksOf(translated.record), worksOf(corpus.record));
        QCOMPARE(translated.record.translator() + ' ' + translated.record.languages().join(' '), "DeepL en");
    }

    void variantsReachTheService_data() {
        QTest::addColumn<QString>("deepl");
        QTest::addColumn<QString>("libre");
        QTest::newRow("pt-BR") << "PT-BR" << "pt-BR";
        QTest::newRow("por") << "PT-PT" << "pt";
        QTest::newRow("en_us") << "EN-US" << "en-US";
        QTest::newRow("zh-Hant") << "ZH-HANT" << "zh-Hant";
        QTest::newRow("zh-TW") << "ZH-HANT" << "zh-Hant";
        QTest::newRow("zh") << "ZH-HANS" << "zh";
        QTest::newRow("es-419") << "ES-419" << "es-419";
        QTest::newRow("es-MX") << "ES-419" << "es-419";
        QTest::newRow("de-DE") << "DE" << "de";
        QTest::newRow("no") << "NB" << "nb";
    }

    void variantsReachTheService() {
        const LoopbackServer echo([](const HttpRequest& request) {
            const QJsonObject body = parseJsonObject(request.body);
            return Response{
                200, compactJson({{"translatedText", QJsonArray{body["target"]}},
                                  {"translations", QJsonArray{QJsonObject{{"text", body["target_lang"]}}}}})};
        });
        const auto target = [&](const QString& engine) {
            return makeTranslator({engine, "fr", QTest::currentDataTag(), {}, echo.url(), "k"})
                .translate({"un"}, Job())
                .value(0);
        };
        QTEST(target("deepl"), "deepl");
        QTEST(target("libretranslate"), "libre");
    }

    void anEmptyReplyIsNoTranslation() {
        std::atomic<bool> failing = true;
        const LoopbackServer server([&](const HttpRequest& request) {
            QStringList texts = parseJsonObject(request.body)["q"].toVariant().toStringList();
            return Response{200,
                            compactJson({{"translatedText", QJsonArray::fromStringList(texts.replaceInStrings(
                                                                "deux", failing ? " " : "dos"))}})};
        });
        const Scratch scratch;
        const auto translation = [&] {
            return Translation(corpusOfTexts({{"A_b", "un\n\ndeux"}}),
                               {"libretranslate", "fr", "es", {}, server.url()}, scratch.path(), Job());
        };
        VERIFY_CONTAINS(errorOf([&] { translation().run(Job()); }), "empty translation of “deux” in A_b");
        QVERIFY(!QFileInfo::exists(scratch.path("A_b.txt")));
        QCOMPARE(translation().charactersLeft(), 4);
        failing = false;
        translation().run(Job());
        QCOMPARE(readFile(scratch.path("A_b.txt")), "un\n\ndos\n");
    }

    void aBanIsNotBlamedOnTheKey() {
        const LoopbackServer server([](const HttpRequest&) {
            return Response{403, R"({"error": "Too many request limits violations"})"};
        });
        QCOMPARE(errorOf([&] {
                     makeTranslator({"libretranslate", "fr", "es", {}, server.url(), "secret"})
                         .translate({"un"}, Job());
                 }),
                 "127.0.0.1 refuses access (HTTP 403 Too many request limits violations).");
    }

    void theKeyGoesOnlyWhereItShould() {
        QCOMPARE(deeplTranslator({"deepl", "hu", "en", {}, {}, "a:fx"}).destination, "api-free.deepl.com");
        QCOMPARE(deeplTranslator({"deepl", "hu", "en", {}, {}, "a"}).destination, "api.deepl.com");
        VERIFY_CONTAINS(errorOf([] { serviceUrl("http://example.org", "/v2/translate"); }), "https://");
        int elsewhereAsked = 0;
        const LoopbackServer elsewhere(
            [&](const HttpRequest&) { return Response{200, QByteArray::number(++elsewhereAsked)}; });
        const LoopbackServer redirecting([&](const HttpRequest&) {
            return Response{307, R"({"message": "key was secret"})",
                            "Location: " + elsewhere.url().toUtf8() + "\r\n"};
        });
        const QString message = errorOf([&] {
            deeplTranslator({"deepl", "hu", "en", {}, redirecting.url(), "secret"}).translate({"x"}, Job());
        });
        QVERIFY2(message.contains("307") && !message.contains("secret") && elsewhereAsked == 0,
                 qPrintable(message));
    }

    void theCommandLineAsksBeforeSending() {
        const Scratch scratch;
        const StrictDeepl deepl;
        qputenv("DEEPL_AUTH_KEY", "secret-key:fx");
        const QStringList words{"translate", MadeUpCorpus{.authors = 1}.writeTo(scratch.path("in")),
                                "--from",    "hun",
                                "--to",      "eng",
                                "--with",    "deepl",
                                "--server",  deepl.server.url(),
                                "-o",        scratch.path("out")};
        const Outcome asked = runStylomap(words);
        QCOMPARE(asked.status, 1);
        VERIFY_CONTAINS(asked.err, "characters will be sent to 127.0.0.1");
        auto paused = deepl.server.pause();
        QVERIFY(deepl.timesTranslated.isEmpty());
        paused.unlock();
        QCOMPARE(runStylomap(words + QStringList{"--yes"}).status, 0);
        QCOMPARE(importFolder(scratch.path("out")).record.texts.size(), 3U);
        qunsetenv("DEEPL_AUTH_KEY");
    }

    void libreTranslateGetsItsOwnFields() {
        const LoopbackServer server([](const HttpRequest& request) {
            const QJsonObject body = parseJsonObject(request.body);
            const bool valid = request.path == "/translate" && body["source"] == "fr" &&
                               body["target"] == "es" && body["api_key"] == "k";
            return Response{valid ? 200 : 400, compactJson({{"translatedText", body["q"]}})};
        });
        QCOMPARE(makeTranslator({"libretranslate", "fr", "es", {}, server.url(), "k"})
                     .translate({"un", "deux"}, Job()),
                 QStringList({"un", "deux"}));
    }

    void aCommandThatJoinsParagraphsGetsThemOneByOne() {
        NEEDS_PROGRAM("sh");
        const auto joining = [](const QString& text) { return text.simplified().toUpper(); };
        QCOMPARE(translateAsText({"a", "b", "c"}, joining), QStringList({"A", "B", "C"}));
        QCOMPARE(paragraphsOf("One two.\nThree four. Five.\r\n\r\nSix", 22),
                 QStringList({"One two. Three four.", "Five.", "Six"}));
        QCOMPARE(makeTranslator({"command", "fr", "es", "tr a-z A-Z"}).translate({"$(un);", "deux"}, Job()),
                 QStringList({"$(UN);", "DEUX"}));
        VERIFY_CONTAINS(
            errorOf([] { makeTranslator({"command", "fr", "es", "false"}).translate({"un"}, Job()); }),
            "failed");
    }

    void usersFoldersAreNotWrittenInto() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        const Corpus corpus = importFolder(MadeUpCorpus{.authors = 1}.writeTo(scratch.path("in")));
        const auto problem = [&](const QString& folder, const QString& to) {
            return errorOf([&] {
                Translation(corpus, {"command", "fr", to, "cat"}, scratch.path(folder), Job()).run(Job());
            });
        };
        VERIFY_CONTAINS(problem("in/es", "es"), "inside the corpus");
        scratch.write("other/notes.txt", "mine");
        VERIFY_CONTAINS(problem("other", "es"), "holds other files");
        QCOMPARE(problem("out", "es"), "no error");
        VERIFY_CONTAINS(problem("out", "ca"), "another translation");
    }

    void oneCommandTranslatesAndComputes() {
        NEEDS_PROGRAM("sh");
        const Scratch scratch;
        const QStringList words{"study",
                                MadeUpCorpus().writeTo(scratch.path("novels")),
                                "-o",
                                scratch.path("s.stylomap"),
                                "--level",
                                "words",
                                "--ngram",
                                "1",
                                "--iterations",
                                "5",
                                "--from",
                                "fr",
                                "--translate-to",
                                "es,cat",
                                "--with",
                                "command",
                                "--command",
                                "tr a-m n-z",
                                "--into",
                                scratch.path("translations")};
        QCOMPARE(runStylomap(words).status, 0);
        QCOMPARE(runStylomap(words).err.count("0 grids to compute"), 3);
        const QList<Row> rows =
            runStylomap({"overview", scratch.path("s.stylomap"), "--iterations", "5"}).rows();
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[2]["corpus"], "novels-cat");
        QVERIFY(rows[0]["loss"].isEmpty() &&
                rows[1]["loss_low"].toDouble() < rows[1]["loss_high"].toDouble());
    }

    void apertiumLeavesNoMarks() {
        if (QStandardPaths::findExecutable("apertium").isEmpty()) {
            QSKIP("Apertium is not installed.");
        }
        const QStringList translated =
            makeTranslator({"apertium", "fr", "es"})
                .translate({"L’homme blorpait et/ou *chantait*.", "Il ne se creuse point"}, Job());
        QCOMPARE(translated.size(), 2);
        QVERIFY2(translated[0].startsWith("El hombre blorpait") &&
                     !translated.join(' ').contains(QRegularExpression("[*#@<]")),
                 qPrintable(translated.join('|')));
        VERIFY_CONTAINS(errorOf([] { makeTranslator({"apertium", "hu", "ja"}); }), "no pair");
    }
};

const bool translationRegistered = registerTest<TranslationTest>("translation");

} // namespace stylomap

#include "translation_test.moc"
