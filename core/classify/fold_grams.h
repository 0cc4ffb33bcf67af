#pragma once

#include "core/classify/classifier.h"

namespace stylomap {

/// The dot products between all texts under one fold's scaling. The origin is arbitrary, so only differences
/// between texts mean anything.
struct Gram {
    const double* lowerTriangle;
    ptrdiff_t stride;

    double operator()(int a, int b) const {
        return lowerTriangle[(std::max(a, b) * stride) + std::min(a, b)];
    }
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

    void listFeaturesOfTexts(const Task& task);
    void addToBlock(const Matrix& table, int column, int firstFold);

    Matrix m_members;
    Matrix m_means;
    Matrix m_weights;
    Matrix m_grams;
    std::vector<int> m_features; ///< holds the lists
    std::vector<List> m_lists;
    std::vector<size_t> m_firstListOfColumn;
};

} // namespace stylomap
