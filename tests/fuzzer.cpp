#include "core/base/files.h"
#include "tests/fuzz/targets.h"

#include <QCoreApplication>

// stylomap-fuzzer                                       lists the targets
// stylomap-fuzzer TARGET FOLDER [libFuzzer's options]   fuzzes one, and keeps its inputs in the folder

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*read)(const uint8_t*, size_t));

int main(int argc, char** argv) {
    using namespace stylomap;
    const QCoreApplication application(argc, argv);
    static const FuzzTarget target = fuzzTarget(argc > 2 ? argv[1] : "");
    if (!target.read) {
        puts(qPrintable(fuzzTargetNames().join('\n')));
        return argc == 1 ? 0 : 2;
    }
    int number = 0;
    for (const QByteArray& seed : target.seeds()) {
        makeFolder(argv[2]);
        writeFile(QString("%1/seed-%2").arg(argv[2]).arg(++number), seed);
    }
    std::vector<char*> arguments(argv, argv + argc + 1);
    arguments.erase(arguments.begin() + 1);
    int count = argc - 1;
    char** rest = arguments.data();
    return LLVMFuzzerRunDriver(&count, &rest, [](const uint8_t* bytes, size_t size) {
        std::ignore = target.accepts({reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size)});
        return 0;
    });
}
