#pragma once

// The dot products between texts, for the classifiers that need nothing else.

#include "core/classify/classifier.h"
#include "core/measures/triangles.h"

namespace stylomap {

/// The dot products between all texts under one fold's scaling. The origin is arbitrary, so only differences
/// between texts mean anything.
struct Gram {
    using Number = double;

    const double* lowerTriangle;
    const ptrdiff_t* rowStarts;

    /// A text's products with the texts up to itself.
    [[nodiscard]] const double* row(int text) const { return lowerTriangle + rowStarts[text]; }
    double operator()(int a, int b) const { return row(std::max(a, b))[std::min(a, b)]; }
};

/// Makes the Gram matrix of each fold and column. A fold's z-scores are only a weight on each feature,
/// so folds share their products, and each column adds to the last.
class FoldGrams {
public:
    /// Calls `visit(fold, column, gram)`, with each fold's columns in order.
    void forEach(const Task& task, const std::function<void(int, int, const Gram&)>& visit);

private:
    /// The features that one text has, within a stretch of the table that fits the cache.
    struct List {
        int text;
        std::span<const int> features;
    };

    void weighFeatures(const Matrix& table, std::span<const Fold> folds);
    void listFeaturesOfTexts(const Task& task);
    void addToBlock(const Matrix& table, int column, int firstFold);

    Matrix m_members;
    Matrix m_means;
    Matrix m_weights;
    Triangles m_grams;
    std::vector<int> m_features; ///< holds the lists
    std::vector<List> m_lists;
    std::vector<size_t> m_firstListOfColumn;
};

} // namespace stylomap
