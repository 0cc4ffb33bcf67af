#include "core/base/random.h"
#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

/// Cuts, repeats or overwrites a few stretches.
QByteArray mutated(QByteArray bytes, Random& random) {
    for (uint32_t left = 1 + random.below(3); left > 0 && !bytes.isEmpty(); --left) {
        const auto anywhere = [&] { return random.below(static_cast<uint32_t>(bytes.size())); };
        const QByteArray other = random.below(2) == 0 ? bytes.mid(anywhere(), random.below(12))
                                                      : QByteArray(1, static_cast<char>(random.below(256)));
        const uint32_t at = anywhere();
        bytes.replace(at, std::min<qsizetype>(random.below(4), bytes.size() - at), other);
    }
    return bytes;
}

} // namespace

/// The fuzzer's targets, without the fuzzer.
class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void seedsAreValidAndTheirMutationsAreReadOrRefused_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : fuzzTargetNames()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void seedsAreValidAndTheirMutationsAreReadOrRefused() {
        QFETCH(const QString, name);
        const FuzzTarget target = fuzzTarget(name);
        Random random{1};
        for (const QByteArray& seed : target.seeds()) {
            QCOMPARE(errorOf([&] { target.read(seed); }), "no error");
            for (int round = 0; round < 200; ++round) {
                QVERIFY_THROWS_NO_EXCEPTION(std::ignore = target.accepts(mutated(seed, random)));
            }
        }
    }

    void whatTheFuzzerFound_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("message");
        QTest::newRow("a stray quote after the opening lines changes their cells")
            << "frequencies" << "A B\n" + QByteArray("\"out of the\" 1 2\n").repeated(12) + "\"o\"f 1 2\n"
            << "not a frequency table";
        QTest::newRow("half a surrogate pair in a tag")
            << "tei" << QByteArray("<TEI><text><body><w pos='&#xd800;'>a</w></body></text></TEI>")
            << "not valid";
    }

    void whatTheFuzzerFound() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, input);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([&] { fuzzTarget(name).read(input); }), message);
    }
};

const bool fuzzRegistered = registerTest<FuzzTest>("fuzz");

} // namespace stylomap

#include "fuzz_test.moc"
