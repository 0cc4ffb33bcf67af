#pragma once

// The inner loops of the classifiers and the distances.

#include "core/measures/triangles.h"

#include <cstdint>
#include <span>

namespace stylomap {

// The engine's inner loops, in the widest vectors that the processor has. A sum keeps its order at any width,
// and nothing is fused, so every instruction set gives the same bits.
//
// A `table` has a row a feature and a column a text.

/// For each feature and each fold, the mean and the inverse of the sample variance over the fold's texts.
/// `members` has a row a text and a column a fold, of ones and zeros. A constant feature gets weight 0.
void foldMoments(const Matrix& table, const Matrix& members, Matrix& means, Matrix& weights);

/// The products below go this many rows, or folds, at a time.
constexpr int productBlock = 6;
/// With more texts, the matrices of a block of folds outgrow the cache, and folds go one by one.
constexpr int mostTextsInBlocks = 600;

/// Adds weight × table(k, i) × table(k, j) to gram(i, j), for j ≤ i and features k from `first` to before
/// `end`.
void addProducts(const Matrix& table, int first, int end, const Matrix& weights, int fold, Triangles& gram);

/// The same for one text i and a block of folds, over the listed features: those that the text has.
/// Fold firstFold + f has triangle f.
void addProductsOfText(const Matrix& table, int text, std::span<const int> features, const Matrix& weights,
                       int firstFold, Triangles& grams);

/// One text's values that are not zero, and its products with other texts.
struct ProductRow {
    /// All texts' values come in tiles of so many texts, with a row a feature.
    static constexpr int tile = 256;
    static constexpr int32_t tileStride = tile + 16; ///< rows that do not all meet in one set of the cache

    struct Entry {
        float value;
        int32_t offset; ///< of its feature's row in a tile
    };

    std::span<const Entry> entries;
    float* products;
    ptrdiff_t length; ///< whole vectors, and no less than that of the row before
};

/// Adds each entry's value times its feature's row to the products, in the order of the entries.
void addSparseProducts(std::span<const ProductRow> rows, const float* tiles, ptrdiff_t tileSize);

/// Gaussian elimination on the upper triangle of a symmetric matrix, with no exchange of rows. Further
/// columns are right-hand sides.
void eliminateRows(Matrix& upper, double* inversePivots);

/// What a distance sums over the features, for values a and b of rank i.
enum class Term : uint8_t {
    None,
    Gap,         ///< |a - b|
    RankedGap,   ///< i |a - b|
    SquaredGap,  ///< (a - b)²
    RelativeGap, ///< |a - b| / (a + b), or 0 for 0 / 0
    Product,
    Least,
    Greatest,
    EitherPresent, ///< 1 unless both are 0
};

/// Adds the terms of features `first` to before `end` to sums(r, j), for the table's text rows[r] and every
/// text j of `others`.
void addPairTerms(Term term, const Matrix& table, int first, int end, std::span<const int> rows,
                  const Matrix& others, Matrix& sums);

} // namespace stylomap
