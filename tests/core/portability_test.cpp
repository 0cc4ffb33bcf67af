#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/platform.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {

/// What differs between operating systems, and must not show.
class PortabilityTest : public QObject {
    Q_OBJECT

private slots:
    // The bytes are from Python's codecs.
    void legacyEncodingsAreRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::newRow("windows-1252") << QByteArray::fromHex("639c75722080") << "cœur €";
        QTest::newRow("ISO-8859-15") << QByteArray::fromHex("63bd757220a4") << "cœur €";
        QTest::newRow("macintosh") << QByteArray::fromHex("63cf7572") << "cœur";
        QTest::newRow("IBM850") << QByteArray::fromHex("477294e165") << "Größe";
        QTest::newRow("windows-1250") << QByteArray::fromHex("f5fb") << "őű";
        QTest::newRow("ISO-8859-2") << QByteArray::fromHex("a3f364bc") << "Łódź";
        QTest::newRow("windows-1251") << QByteArray::fromHex("afe6e0ea") << "Їжак";
        QTest::newRow("KOI8-U") << QByteArray::fromHex("b7d6c1cb") << "Їжак";
        QTest::newRow("IBM866") << QByteArray::fromHex("f0a6") << "Ёж";
        QTest::newRow("windows-1253") << QByteArray::fromHex("ebfce3eff2") << "λόγος";
        QTest::newRow("windows-874") << QByteArray::fromHex("e4b7c2") << "ไทย";
        QTest::newRow("GB18030") << QByteArray::fromHex("d6d0cec4") << "中文";
        QTest::newRow("Big5") << QByteArray::fromHex("a4a4a4e5") << "中文";
        QTest::newRow("Shift_JIS") << QByteArray::fromHex("93fa967b8cea") << "日本語";
        QTest::newRow("EUC-KR") << QByteArray::fromHex("c7d1b1b9beee") << "한국어";
    }

    void legacyEncodingsAreRead() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, text);
        QCOMPARE(toUtf8(bytes, {}, QTest::currentDataTag()), text.toUtf8());
    }

    void bytesOutsideALegacyEncodingAreRefused() {
        VERIFY_CONTAINS(errorOf([] { toUtf8("one\n\x93\xfa\x96", "Shift_JIS"); }), "Line 2 is not valid");
        VERIFY_CONTAINS(errorOf([] { toUtf8("\xd2", "windows-1253"); }), "Line 1 is not valid");
        VERIFY_CONTAINS(errorOf([] { toUtf8("\xd2", "klingon"); }), "unknown");
    }

    void anyNameOfATextBecomesAFile() {
        const Scratch scratch;
        for (const QString name :
             {"CON", "aux.1", "a/Nul/b", "Who?", "\"a\" <b> | *", "Vol. /2", "Console"}) {
            const QString path = scratch.write(safeRelativePath(name) + ".txt", name.toUtf8());
            QCOMPARE(readFile(path), name.toUtf8());
        }
        QCOMPARE(safeRelativePath("Console"), "Console");
#ifdef Q_OS_WIN
        QCOMPARE(safeRelativePath("con.1/Vol./Who?"), "_con.1/Vol_/Who_");
#endif
    }

    void commandsAreQuotedForEveryShell() {
        QCOMPARE(shellWord("bundled:eltec-eng"), "bundled:eltec-eng");
        QCOMPARE(shellWord("--mff"), "--mff");
        QCOMPARE(shellWord("50,100"), "50,100");
        QCOMPARE(shellWord("Романи & O'Brien"), "\"Романи & O'Brien\"");
#ifdef Q_OS_WIN
        QCOMPARE(shellWord("$a & \"b\""), "\"`$a & \"\"b\"\"\"");
#else
        for (const QString word : {"", "$(a) 'b'", R"(`a` \ "b"!)", "*", "~", "a;b\n", "100%"}) {
            QProcess shell;
            shell.start("sh", {"-c", "printf [%s] " + shellWord(word)});
            QVERIFY(shell.waitForFinished());
            QCOMPARE(QString::fromUtf8(shell.readAllStandardOutput()), '[' + word + ']');
        }
#endif
    }

    void longAndForeignPathsWork() {
        const Scratch scratch;
        const QString folder = scratch.path("Романи őű 小説/" + QString("a long name/").repeated(22));
        const QString workspace = folder + "Дослідження.stylomap";
        const Outcome study = runStylomap({"study", MadeUpCorpus().writeTo(folder + "Романи őű"), "--level",
                                           "words", "--ngram", "1", "--iterations", "2", "-o", workspace});
        QVERIFY2(study.status == 0, qPrintable(study.err));
        const Outcome exported = runStylomap({"export", workspace});
        VERIFY_CONTAINS(exported.out, "Романи őű");
        QVERIFY(!exported.out.contains('\r'));
    }
};

const bool portabilityRegistered = registerTest<PortabilityTest>("portability");

} // namespace stylomap

#include "portability_test.moc"
