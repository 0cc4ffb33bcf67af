#include "core/base/archive_writing.h"
#include "core/base/archives.h"
#include "core/text/formats.h"
#include "tests/samples/archive_of.h"
#include "tests/samples/documents_of.h"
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

QString refusalInLittleMemory(const QString& corpus) {
    const auto cap = [] {
#ifdef Q_OS_UNIX
        const rlimit limit{400 << 20, 400 << 20};
        setrlimit(RLIMIT_DATA, &limit);
#endif
    };
    return runStylomap({"corpus", corpus, "--threads", "1"}, cap).err;
}

/// Empty where the cap works.
const char* whyNoCap() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    return "The sanitizers need more address space.";
#else
    return qEnvironmentVariableIsSet("QEMU_CPU") ? "qemu ignores limits on memory." : "";
#endif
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
        VERIFY_CONTAINS(errorOf([] { readDocuments("a.docx", zipClaiming(2, 300U << 20U), {}); }),
                        "larger than 512 MB");
    }

    void aPackedFilePastTheLimitIsRefusedInLittleMemory() {
        if (*whyNoCap() != 0) {
            QSKIP(whyNoCap());
        }
        const Scratch scratch;
        scratch.write("A_one.conllu.xz", compressXz(QByteArray(1 << 20, '\n'), 0).repeated(513));
        VERIFY_CONTAINS(refusalInLittleMemory(scratch.path()), "larger than 512 MB");
        const QByteArray large = compressXz(QByteArray(1 << 20, 'a'), 0).repeated(66);
        QCOMPARE(decompress(large).count('a'), 66 << 20);
    }

    void otherLimitsAreRefusedInLittleMemory() {
        if (*whyNoCap() != 0) {
            QSKIP(whyNoCap());
        }
        const Scratch scratch;
        const QByteArray deep = QByteArray("<div>").repeated(8'000'000);
        VERIFY_CONTAINS(refusalInLittleMemory(scratch.write("A_a.xml", "<TEI>" + deep)),
                        "nest more than 1000");
        VERIFY_CONTAINS(refusalInLittleMemory(scratch.write("A_a.html", "<nav>" + deep)),
                        "nest more than 1000");
        const QList<PlacedText> page(600, {QByteArray("word ").repeated(200)});
        VERIFY_CONTAINS(refusalInLittleMemory(scratch.write("A_a.pdf", pdfOf({page}))), "500000 characters");
#ifdef Q_OS_LINUX
        VERIFY_CONTAINS(refusalInLittleMemory(scratch.write("a.zip", zipClaiming(2, 500U << 20U))),
                        "about 1.0 GB of memory, and the computer has 0.4 GB");
#endif
    }

    void whatOnlyLooksDeepIsRead() {
        const QByteArray flat = R"(<lb n=">"/><!-- > <p> --><![CDATA[ > <p> ]]><?p ?><hi rend='/'></hi>)";
        const QByteArray tei = "<TEI><text><body><p>" + flat.repeated(1100) + "</p></body></text><!--" +
                               QByteArray(16 << 20, ' ') + "--></TEI>";
        QCOMPARE(readDocuments("a.xml", tei, {}).at(0).text.count("<p>"), 1100);
        const QByteArray html = QByteArray("<p>word<br><li>item").repeated(1100);
        QCOMPARE(readDocuments("a.html", "<ul>" + html, {}).at(0).text.count("item"), 1100);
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
