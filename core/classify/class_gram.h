#pragma once

// The dot products between many texts under one fold's z-scores, in single precision as in libsvm.

#include "core/base/floats.h"
#include "core/base/job.h"
#include "core/measures/kernels.h"

namespace stylomap {

/// Texts have places in it: the training texts class by class, then the scored. So a duel is four blocks.
class ClassGram {
public:
    using Number = float;

    /// With no feature yet. `texts` are those at each place, and class c has the places from starts[c] on.
    void reset(const Matrix& table, std::vector<int> texts, std::span<const int> starts);
    /// Adds the features up to before this one.
    void growTo(int end, const Job& job);

    [[nodiscard]] int features() const { return m_features; }
    /// A place's products with all places up to itself, and with the rest of its class.
    [[nodiscard]] const float* row(int place) const { return m_rows[place].products; }
    /// From one row of a class to the next.
    [[nodiscard]] ptrdiff_t strideAt(int place) const { return m_rows[place].length; }
    double operator()(int a, int b) const { return row(std::max(a, b))[std::min(a, b)]; }

private:
    void fillTiles(int first, int end, float* tiles, ptrdiff_t tileSize);
    void listEntries(const float* tiles, ptrdiff_t tileSize);

    const Matrix* m_table = nullptr;
    std::vector<int> m_texts;
    int m_features = 0;
    Matrix m_members;
    Matrix m_means;
    Matrix m_weights;
    Floats m_products;
    Floats m_scores;
    std::vector<ProductRow::Entry> m_entries;
    std::vector<ProductRow> m_rows;
};

} // namespace stylomap
