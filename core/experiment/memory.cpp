#include "core/experiment/memory.h"

#include "core/base/numbers.h"
#include "core/measures/kernels.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace stylomap {
namespace {

double physicalMemory() {
#ifdef Q_OS_WIN
    MEMORYSTATUSEX status{sizeof(status)};
    GlobalMemoryStatusEx(&status);
    return static_cast<double>(status.ullTotalPhys);
#else
    return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
#endif
}

} // namespace

double memoryForGrid(const Roster& roster, const GridSpec& spec, int threads) {
    const bool chars = spec.features.level == Level::Chars;
    double items = 0;
    for (const Unit& unit : roster.units) {
        items += static_cast<double>(chars ? unit.chars : unit.words);
    }
    const double texts = countOf(roster.units);
    const std::vector<int> columns = spec.columns.empty() ? defaultColumns() : spec.columns;
    // Nearly every run of several words is new, and costs a key, a rank and a count in each thread.
    const bool sparse = !chars && spec.features.countsWords() && spec.features.n > 1;
    const double streams = items * (sparse ? 40 + (16.0 * threads) : 8);
    const double tables = 3 * texts * std::ranges::max(columns) * sizeof(double);
    const double pairs =
        texts * texts * sizeof(double) * (spec.protocol == Protocol::Stratified ? 1 : productBlock + 1);
    const double duels = 32.0 * countOf(roster.classes) * countOf(roster.classes);
    const double predictions = 2 * texts * countOf(columns) * spec.iterations * sizeof(int);
    return streams + predictions + (threads * (tables + pairs + duels));
}

void refuseWhatCannotFit(double bytes) {
    const auto gigabytes = [](double size) { return QString::number(size / 1e9, 'f', 1); };
    if (bytes > physicalMemory()) {
        throw Error(Tr::tr("This would need about %1 GB of memory, and the computer has %2 GB. Use fewer "
                           "texts, features, iterations or threads.")
                        .arg(gigabytes(bytes), gigabytes(physicalMemory())));
    }
}

} // namespace stylomap
