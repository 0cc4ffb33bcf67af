#include "core/base/memory.h"

#include "core/base/error.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace stylomap {

double usableMemory() {
#ifdef Q_OS_WIN
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof(status);
    GlobalMemoryStatusEx(&status);
    return static_cast<double>(status.ullTotalPhys);
#else
    double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) { // as a shared server sets them
        if (rlimit limit{}; getrlimit(resource, &limit) == 0) {
            bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
        }
    }
    return bytes;
#endif
}

void refuseWhatCannotFit(double bytes) {
    const auto gigabytes = [](double size) { return QString::number(size / 1e9, 'f', 1); };
    static const double available = usableMemory();
    if (bytes > available) {
        throw Error(Tr::tr("This would need about %1 GB of memory, and the computer has %2 GB. Use fewer "
                           "texts, features or iterations.")
                        .arg(gigabytes(bytes), gigabytes(available)));
    }
}

Job withThreadsThatFit(const Job& job, double sharedBytes, double bytesOfEach) {
    const double fitting = ((usableMemory() / 2) - sharedBytes) / std::max(bytesOfEach, 1.0);
    return job.withThreads(static_cast<int>(std::clamp<double>(fitting, 1, job.threads())));
}

} // namespace stylomap
