#include "core/base/memory.h"

#include "core/base/error.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace stylomap {
namespace {

double physicalMemory() {
#ifdef Q_OS_WIN
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof(status);
    GlobalMemoryStatusEx(&status);
    return static_cast<double>(status.ullTotalPhys);
#else
    return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
#endif
}

} // namespace

void refuseWhatCannotFit(double bytes) {
    const auto gigabytes = [](double size) { return QString::number(size / 1e9, 'f', 1); };
    static const double available = physicalMemory();
    if (bytes > available) {
        throw Error(Tr::tr("This would need about %1 GB of memory, and the computer has %2 GB. Use fewer "
                           "texts, features, iterations or threads.")
                        .arg(gigabytes(bytes), gigabytes(available)));
    }
}

} // namespace stylomap
