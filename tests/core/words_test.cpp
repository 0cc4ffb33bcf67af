#include "core/base/vectors.h"
#include "core/measures/kernels.h"
#include "core/text/unicode.h"
#include "core/text/word_counts.h"
#include "core/text/words.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

namespace stylomap {
namespace {

QString cutIntoWords(const QString& text, Splitting splitting = Splitting::Letters) {
    return itemsOf(*wordsOf(text.toUtf8(), splitting)).join('|');
}

} // namespace

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheMethod_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("case and punctuation") << "The cat, 2 DOGS—and_x." << "the|cat|dogs|and|x";
        QTest::newRow("apostrophes split")
            << "l'homme don’t isn´t it`s aʼb" << "l|homme|don|t|isn|t|it|s|a|b";
        QTest::newRow("but not in Cyrillic") << "П’ять пʼять 'я' м'a" << "п'ять|п'ять|я|м|a";
        QTest::newRow("soft hyphen") << "szere\u00adlem" << "szerelem";
        QTest::newRow("decomposed") << "E\u0301te\u0301 été" << "été|été";
        QTest::newRow("long word") << "megszentségteleníthetetlenségeskedéseitekért x"
                                   << "megszentségteleníthetetlenségeskedéseitekért|x";
        QTest::newRow("Greek") << "ΟΔΟΣ, λόγος·" << "οδος|λόγος";
        QTest::newRow("Hebrew") << "בְּרֵאשִׁית ברא" << "בראשית|ברא";
        QTest::newRow("gershayim") << "צה״ל צה\"ל \"ספר\" a\"ב" << "צה״ל|צה״ל|ספר|a|ב";
        QTest::newRow("joiners") << "می\u200cروم \u200cما\u200d" << "می\u200cروم|ما";
        QTest::newRow("middle dot") << "IL·LUSIÓ iŀlusió a·b" << "il·lusió|il·lusió|a|b";
        QTest::newRow("old print") << "Waſſer ﬁnden Koͤnig Uͤbel vnd" << "wasser|finden|könig|übel|vnd";
        QTest::newRow("lunate sigma") << "ΛΟΓΟϹ ϲῶμα ὅϲ’" << "λογος|σῶμα|ὅσ";
        QTest::newRow("elision") << "κατ\u0313 κατ᾽ κατ’ παρ\u0313 ἐν" << "κατ|κατ|κατ|παρ|ἐν";
        QTest::newRow("Arabic marks") << "كِتَــاب ﻛﺘﺎﺏ آمن" << "كتاب|كتاب|آمن";
        QTest::newRow("Arabic") << "كان يا، ما كان؟" << "كان|يا|ما|كان";
        QTest::newRow("Devanagari") << "यह किताब है।" << "यह|किताब|है";
        QTest::newRow("Chinese") << "我们喜欢中国。" << "我们|喜欢|中国";
        QTest::newRow("Japanese") << "私は学生です。" << "私|は|学生|です";
        QTest::newRow("Thai") << "ฉันรักภาษาไทย" << "ฉัน|รัก|ภาษา|ไทย";
        QTest::newRow("nothing") << " 12 … " << "";
    }

    void followsTheMethod() {
        QFETCH(const QString, text);
        QFETCH(const QString, words);
        QCOMPARE(cutIntoWords(text), words);
    }

    void languagesHaveTheirOwnRules() {
        const auto spelled = [](const QByteArray& text, const Spelling& spelling) {
            return itemsOf(*wordsOf(text, Splitting::Letters, nullptr, spelling)).join('|');
        };
        QCOMPARE(spelled("VIVAT Julius cælum", {"la"}), "uiuat|iulius|caelum");
        QCOMPARE(spelled("Ţara şi s\u0327i", {"ro"}), "țara|și|și");
        QCOMPARE(spelled("IŞIK İnce SIR", {"tr"}), "ışık|ince|sır");
        QCOMPARE(spelled("Vivid şi SIR", {"en"}), "vivid|şi|sir");
        QCOMPARE(spelled("Vivat ſic", {"la", true}), "vivat|ſic");
        QCOMPARE(spelled("SIR", {"tr", true}), "sır");
    }

    void splitsAtSpacesAlone() {
        QCOMPARE(cutIntoWords("我们喜欢 中国 。 Don't,\u3000well-known 12", Splitting::Spaces),
                 "我们喜欢|中国|don't|well-known");
    }

    void countsCodePoints() {
        QCOMPARE(wordsOf("Été, 𝔞b!")->characters(), 6);
        QCOMPARE(wordsOf("")->characters(), 0);
    }

    void theFastCutAgreesWithUnicodeAloneOnEveryVectorPath() {
        const std::vector<std::string> pieces{
            "a",      "Z",  "é", "e\u0301", "я", "'", "’",      " ", "\n", ".", "—", "1",
            "\u00ad", "\"", "א", "ſ",       "l", "·", "\u200c", "`", "@",  "[", "{", "abcdefghijklmnop"};
        for (const QString& set : instructionSets()) {
            restrictInstructionSet(set);
            QVERIFY(rc::check([&] {
                std::string text;
                for (const std::string& piece : *rc::gen::scale(
                         3, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)))) {
                    text += piece;
                }
                QStringList expected;
                forEachWord(normalised(text), [&](std::string_view word) {
                    expected.append(QString::fromStdString(std::string(word)));
                });
                for (const char* word : {"a", "z", "az", "é", "s", "abcdefghijklmnop"}) {
                    RC_ASSERT(countsOf({word}, text, 3).front() ==
                              static_cast<uint32_t>(std::min<qsizetype>(expected.count(word), 3)));
                }
                RC_ASSERT(itemsOf(*wordsOf(text)).join('|').toStdString() ==
                          expected.join('|').toStdString());
            }));
        }
        restrictInstructionSet({});
    }
};

const bool wordsRegistered = registerTest<WordsTest>("words");

} // namespace stylomap

#include "words_test.moc"
