#include "core/measures/distinctive.h"

#include "core/base/numbers.h"
#include "core/measures/scaling.h"

#include <cmath>

namespace stylomap {
namespace {

double meanOver(const Matrix& values, int row, const TextMask& mask, uint8_t side) {
    double sum = 0;
    for (int text = 0; text < values.columns(); ++text) {
        sum += mask[text] == side ? values(row, text) : 0;
    }
    return sum / static_cast<double>(std::ranges::count(mask, side));
}

} // namespace

Table rankedFeatures(const FrequencyTable& table) {
    Table ranked{{"rank", "feature", "per_cent"}, {}};
    const TextMask all(table.texts.size(), 1);
    for (int row = 0; row < table.features.size(); ++row) {
        ranked.rows.append(
            {row + 1, table.features[row], 100 * meanOver(table.frequencies.values, row, all, 1)});
    }
    return ranked;
}

Table distinctiveFeatures(const FrequencyTable& table, const TextMask& chosenTexts) {
    const Matrix& values = table.frequencies.values;
    ScaledTable scaled;
    scaled.standardise(values, TextMask(chosenTexts.size(), 1));
    const std::vector<int> origins = scaled.origins();
    std::vector<double> gaps(origins.size());
    for (int row = 0; row < countOf(origins); ++row) {
        gaps[row] =
            meanOver(scaled.values(), row, chosenTexts, 1) - meanOver(scaled.values(), row, chosenTexts, 0);
    }
    Table ranked{{"rank", "feature", "per_cent", "others_per_cent", "z_difference"}, {}};
    for (const int row : orderBy(countOf(gaps), [&](int index) { return -std::abs(gaps[index]); })) {
        const int origin = origins[row];
        ranked.rows.append({origin + 1, table.features[origin],
                            100 * meanOver(values, origin, chosenTexts, 1),
                            100 * meanOver(values, origin, chosenTexts, 0), gaps[row]});
    }
    return ranked;
}

} // namespace stylomap
