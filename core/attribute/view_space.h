#pragma once

// Texts as points of length 1 in the space of one view's n-grams.

#include "core/attribute/ngram_index.h"
#include "core/base/matrix.h"

namespace stylomap {

/// The passages that the ridge learns from. Those of one fold stand together.
struct Examples {
    std::vector<std::string> texts;
    std::vector<int> authorOf;
    std::vector<int> foldOf;     ///< a work, or a part of an author's only work
    std::vector<double> weights; ///< 1 on average, and the same in sum for every author
    int authors = 0;
};

/// A point is (scaled − centre) / length. Subtracting would fill its zeros, so that is left to the products.
struct ViewPoint {
    SparseRow scaled;
    double toCentre = 0;
    double inverseLength = 0;
};

/// Roots of counts, as z-scores over the examples.
class ViewSpace {
public:
    /// `points` gets the examples'.
    ViewSpace(ViewKind kind, bool punctuation, const Examples& examples, std::vector<ViewPoint>& points,
              const Job& job);

    [[nodiscard]] const TextView& view() const { return m_view; }
    [[nodiscard]] const std::vector<double>& centre() const { return m_centre; }
    [[nodiscard]] QString nameOf(int feature) const { return m_view.nameOf(m_index->symbolsOf(feature)); }
    [[nodiscard]] ViewPoint pointOf(std::string_view text) const;

    /// The cosines of all points, in rows, with the first `columns` of them. Among those, only the lower
    /// triangle is filled.
    [[nodiscard]] Matrix cosines(const std::vector<ViewPoint>& points, int columns, const Job& job) const;

private:
    [[nodiscard]] SparseRow rootsOf(const Symbols& text) const;
    void fitScales(const Examples& examples, const std::vector<ViewPoint>& points);
    void scale(ViewPoint& point) const;

    TextView m_view;
    std::unique_ptr<NgramIndex> m_index;
    std::vector<double> m_scales;
    std::vector<double> m_centre;
    double m_centreSquared = 0;
};

} // namespace stylomap
