#include "core/experiment/overview.h"

#include "core/experiment/fairness.h"

namespace stylomap {

std::vector<const Cell*> Region::cellsIn(const Grid& grid) const {
    std::vector<const Cell*> cells;
    if (grid.spec.features.level != level &&
        std::ranges::any_of(rows, [](int row) { return row != wholeText; })) {
        return cells;
    }
    for (const int row : rows.empty() ? grid.rows : rows) {
        for (const int features : grid.columns) {
            const Cell* cell = grid.find(row, features);
            if (cell != nullptr && cell->hasValue() && features >= firstColumn && features <= lastColumn) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

void summarise(std::vector<OverviewEntry>& entries, const Region& region) {
    for (OverviewEntry& entry : entries) {
        if (!entry.grid) {
            continue;
        }
        const std::vector<const Cell*> cells = region.cellsIn(*entry.grid);
        entry.mean = meanAccuracy(*entry.grid, cells);
        entry.cells = countOf(cells);
        const auto original = std::ranges::find_if(entries, [&](const OverviewEntry& other) {
            return other.grid && other.corpus->id == entry.corpus->originId &&
                   other.grid->spec == entry.grid->spec;
        });
        if (original == entries.end() || entry.corpus->translator().isEmpty()) {
            continue;
        }
        // Only cells that both have, or an empty row on one side would pass for a loss.
        std::vector<const Cell*> ours;
        std::vector<const Cell*> theirs;
        for (const Cell* cell : cells) {
            const size_t index = cell - entry.grid->cells.data();
            const size_t width = entry.grid->columns.size();
            const Cell* other =
                original->grid->find(entry.grid->rows[index / width], entry.grid->columns[index % width]);
            if (other != nullptr && other->hasValue()) {
                ours.push_back(cell);
                theirs.push_back(other);
            }
        }
        entry.loss = differenceOfMeans(*original->grid, theirs, *entry.grid, ours);
        if (mismatchOf(*original->grid, *entry.grid)) { // a translation of only some authors
            entry.loss = {entry.loss.value};
        }
    }
}

void rank(std::vector<OverviewEntry>& entries) {
    std::ranges::stable_sort(
        entries, {}, [](const OverviewEntry& entry) { return entry.cells > 0 ? -entry.mean.value : 1.0; });
}

Table overviewTable(const std::vector<OverviewEntry>& entries) {
    Table table{{"corpus", "language", "level", "type", "ngram", "classifier", "protocol", "cells",
                 "accuracy", "low", "high", "loss", "loss_low", "loss_high"},
                {}};
    for (const auto& [corpus, grid, mean, loss, cells] : entries) {
        if (!grid) {
            continue;
        }
        const GridSpec& spec = grid->spec;
        table.rows.append({corpus->name, corpus->languages().value(0), spec.features.levelChoice().name,
                           spec.features.typeChoice().name, spec.features.n, spec.classifier.name,
                           spec.protocolChoice().name, cells, mean.value, mean.low, mean.high, loss.value,
                           loss.low, loss.high});
    }
    return table;
}

QString rankingCaveat() {
    return Tr::tr("The best of many cells flatters: it was picked on the same texts that score it. Expect "
                  "less on new texts.");
}

} // namespace stylomap
