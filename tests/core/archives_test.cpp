#include "core/base/archives.h"
#include "tests/samples/archive_of.h"
#include "tests/support/testing.h"

#include <QtEndian>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace stylomap {
namespace {

/// A zip of so many files that each say that they have this size.
QByteArray zipClaiming(int files, quint32 size) {
    NamedFiles named;
    for (int file = 0; file < files; ++file) {
        named.append({QString("A_%1.txt").arg(file), "some words"});
    }
    QByteArray zip = archiveOf(named);
    for (const auto& [header, sizeAt] : {std::pair("PK\3\4", 22), std::pair("PK\1\2", 24)}) {
        for (qsizetype at = zip.indexOf(header); at >= 0; at = zip.indexOf(header, at + 1)) {
            qToLittleEndian(size, zip.data() + at + sizeAt);
        }
    }
    return zip;
}

QStringList pathsIn(const QByteArray& archive) {
    return unpackArchive(archive, [](const QString&) { return true; }).keys();
}

} // namespace

class ArchivesTest : public QObject {
    Q_OBJECT

private slots:
    // Unpacking any of these files would find it damaged, so the limit's own message shows that none was.
    void limitsAreRefusedBeforeAnythingIsUnpacked() {
        VERIFY_CONTAINS(errorOf([] { pathsIn(zipClaiming(9, 500U << 20U)); }),
                        "unpacks to more than 4096 MB");
        VERIFY_CONTAINS(errorOf([] { pathsIn(zipClaiming(2, 513U << 20U)); }), "larger than 512 MB");
        VERIFY_CONTAINS(errorOf([] { pathsIn(zipClaiming(1, 3)); }), "cannot be unpacked");
    }

    void aPackedFilePastTheLimitIsRefusedInLittleMemory() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizers need more address space.");
#endif
        const Scratch scratch;
        scratch.write("A_one.conllu.xz", compressXz(QByteArray(1 << 20, '\n'), 0).repeated(513));
        const Outcome outcome = runStylomap({"corpus", scratch.path(), "--threads", "1"}, [] {
#ifdef Q_OS_UNIX
            const rlimit cap{400 << 20, 400 << 20};
            setrlimit(RLIMIT_DATA, &cap);
#endif
        });
        VERIFY_CONTAINS(outcome.err, "larger than 512 MB");
        const QByteArray large = compressXz(QByteArray(1 << 20, 'a'), 0).repeated(66);
        QCOMPARE(decompress(large).count('a'), 66 << 20);
    }

    void namesAreReadAsTheFormatSays() {
        QCOMPARE(pathsIn(archiveOf({{"MXrk.txt", "a"}}).replace("MXrk", "M\x94rk")), QStringList{"Mörk.txt"});
        const Scratch scratch;
        const QString path = scratch.write("a.zip", archiveOf({{"Тельд_Млин.txt", "a"}}));
        const QByteArray before = qgetenv("LC_ALL");
        qputenv("LC_ALL", "C");
        const Outcome outcome = runStylomap({"corpus", path});
        qputenv("LC_ALL", before);
        QCOMPARE(outcome.rows().value(0)["author"], "Тельд");
    }
};

const bool archivesRegistered = registerTest<ArchivesTest>("archives");

} // namespace stylomap

#include "archives_test.moc"
