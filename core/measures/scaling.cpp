#include "core/measures/scaling.h"

#include "core/measures/kernels.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace stylomap {

template <class ScaleRow>
void ScaledTable::scale(const Matrix& table, const ScaleRow& scaleRow) {
    m_values.reshape(table.rows(), table.columns());
    m_kept.assign(1, 0);
    for (int feature = 0; feature < table.rows(); ++feature) {
        double* out = m_values.row(m_kept.back());
        std::fill(out + table.columns(), out + table.stride(), 0.0);
        const bool kept = scaleRow(feature, std::span(table.row(feature), table.columns()), out);
        m_kept.push_back(m_kept.back() + (kept ? 1 : 0));
    }
    m_values.reshape(m_kept.back(), table.columns());
}

void ScaledTable::standardise(const Matrix& table, const TextMask& basis) {
    m_members.reset(table.columns(), 1);
    for (int text = 0; text < table.columns(); ++text) {
        m_members(text, 0) = basis[text];
    }
    foldMoments(table, m_members, m_means, m_weights);
    scale(table, [&](int feature, std::span<const double> row, double* out) {
        const double mean = m_means(feature, 0);
        const double factor = std::sqrt(m_weights(feature, 0));
        std::ranges::transform(row, out, [=](double value) { return (value - mean) * factor; });
        return factor > 0;
    });
}

void ScaledTable::inPerCent(const Matrix& table, const TextMask& /*basis*/) {
    scale(table, [](int, std::span<const double> row, double* out) {
        std::ranges::transform(row, out, [](double value) { return 100 * value; });
        return true;
    });
}

void ScaledTable::rootsOfPerCent(const Matrix& table, const TextMask& /*basis*/) {
    scale(table, [](int, std::span<const double> row, double* out) {
        std::ranges::transform(row, out, [](double value) { return std::sqrt(100 * value); });
        return true;
    });
}

void ScaledTable::byEntropy(const Matrix& table, const TextMask& basis) {
    // Samples of one size share a few hundred different frequencies, so the logarithms are worth remembering.
    struct Logs {
        double frequency = 0;
        double plusOne = 0;
        double plusTwo = std::numbers::ln2;
    };
    std::vector<Logs> remembered(1024);
    scale(table, [&](int, std::span<const double> row, double* out) {
        double total = 0;
        double weightedLogs = 0;
        for (size_t text = 0; text < row.size(); ++text) {
            const double x = 100 * row[text];
            Logs& logs = remembered[(std::bit_cast<uint64_t>(x) * 0x9e3779b97f4a7c15ULL) >> 54U];
            if (logs.frequency != x) {
                logs = {x, std::log(x + 1), std::log(x + 2)};
            }
            out[text] = logs.plusTwo;
            total += basis[text] * (x + 1);
            weightedLogs += basis[text] * (x + 1) * logs.plusOne;
        }
        const double entropy = std::log(total) - (weightedLogs / total);
        std::transform(out, out + row.size(), out, [=](double value) { return value / entropy; });
        return entropy > 1e-12; // none where the basis is one text
    });
}

std::vector<int> ScaledTable::origins() const {
    std::vector<int> rows;
    for (int row = 0; row + 1 < std::ssize(m_kept); ++row) {
        if (m_kept[row + 1] > m_kept[row]) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace stylomap
