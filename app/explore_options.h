#pragma once

#include "app/commands.h"
#include "app/corpus_argument.h"
#include "core/explore/agreement.h"

namespace stylomap {

// What the commands that explore whole texts share.

constexpr int exploreDigits = 13; // twelve that can be trusted, and one to round by

/// The command's own options, then --mff, and those for features and corpus.
Options exploreOptions(const Options& own, int usualFeatures);
QCommandLineOption distanceOption();
QCommandLineOption linkageOption();
/// For a range of feature counts that ends at --mff.
QCommandLineOption rangeOption();

struct Exploration {
    Exploration(const Arguments& arguments, int usualFeatures);

    const Distance& distance;
    Linkage linkage;
    FrequencyTable table;
    Units units;
    std::vector<int> counts; ///< of features, from --from to --mff

    [[nodiscard]] const Matrix& values() const { return table.frequencies.values; }
    [[nodiscard]] QStringList authors() const { return valuesOfUnits(units, field::author); }
};

} // namespace stylomap
