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
    void listFeaturesOfTexts(const Matrix& table);
    void addToBlock(const Matrix& table, int first, int end, int firstFold);

    Matrix m_members;
    Matrix m_means;
    Matrix m_weights;
    Matrix m_grams;
    std::vector<int> m_features; ///< for each text, those that it has, then one past the last
    std::vector<const int*> m_next;
};

} // namespace stylomap
