#include "core/experiment/grid_memory.h"

#include "core/base/numbers.h"
#include "core/features/ngrams.h"
#include "core/measures/kernels.h"

namespace stylomap {

double memoryForGrid(const Roster& roster, const GridSpec& spec, int threads) {
    double items = 0;
    for (const Unit& unit : roster.units) {
        items += static_cast<double>(spec.features.level == Level::Chars ? unit.chars : unit.words);
    }
    const double texts = countOf(roster.units);
    const std::vector<int> columns = spec.columns.empty() ? defaultColumns() : spec.columns;
    const double streams = memoryForNgrams(items, spec.features, threads);
    // A draw's pool has up to twice the last rank, as counts and as frequencies, beside two tables.
    int startRank = spec.fixed.startRank;
    for (const int row : spec.rows) {
        startRank = std::max(startRank, spec.rowSetting(row).startRank);
    }
    const double tables = texts * ((6.0 * std::ranges::max(columns)) + (4.0 * startRank)) * sizeof(double);
    const double pairs =
        texts * texts * sizeof(double) * (spec.protocol == Protocol::Stratified ? 1 : productBlock + 1);
    const double duels = 32.0 * countOf(roster.classes) * countOf(roster.classes);
    const double predictions = 2 * texts * countOf(columns) * spec.iterations * sizeof(int);
    return streams + predictions + (threads * (tables + pairs + duels));
}

} // namespace stylomap
