#pragma once

// How an SVM's duel between unequal classes is made even-handed.

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace stylomap {

/// The margin lies halfway between the nearest points of two classes' hulls, and the hull of many texts is
/// nearer to any new text than that of few. So such a duel goes by angle: to the class whose nearest point,
/// its α-weighted support vectors, has the larger cosine with the text.
class HullAngles {
public:
    /// A text x goes to the first class if bias + perText × toCentre(x) + Σ coefficient(i) × gram(x, i) > 0.
    struct Offsets {
        double bias = 0;
        double perText = 0; ///< undoes the Gram matrix's arbitrary origin
    };

    /// With most of the smaller class behind the margin, its hull is well filled and the boundary is fair.
    template <class Number>
    static bool isNeeded(const Number* coefficients, int positives, int negatives) {
        const std::span smaller(coefficients + (positives < negatives ? 0 : positives),
                                std::min(positives, negatives));
        return positives != negatives && 2 * std::ranges::count(smaller, Number{0}) < std::ssize(smaller);
    }

    /// Angles are taken at a mean in which each class weighs as the root of its size. At the plain mean a
    /// prolific class would have no direction, and at the mean of the classes single texts add their noise.
    /// Class c has the training texts from starts[c] to before starts[c + 1].
    template <class AnyGram>
    void findCentre(const AnyGram& gram, int texts, const int* training, std::span<const int> starts);
    /// Scales one class's coefficients to make a vector of length 1 from the centre, and adds to the offsets.
    template <class AnyGram>
    void normalise(const AnyGram& gram, std::span<const int> points, AnyGram::Number* coefficients,
                   Offsets& offsets);
    [[nodiscard]] double toCentre(int text) const { return m_toCentre[text]; }

private:
    std::vector<double> m_shares;
    std::vector<double> m_toCentre;
    double m_centreSquared = 0;
    std::vector<double> m_products;
};

/// Σ a × b in running sums that fill two small vectors, and do not wait for each other.
template <class A, class B>
[[gnu::always_inline]] inline auto dotProduct(const A* a, const B* b, size_t count) {
    using Sum = std::common_type_t<A, B>;
    if (count < 4) { // an author's novels, millions of times
        return (count > 0 ? a[0] * b[0] : Sum{0}) + (count > 1 ? a[1] * b[1] : Sum{0}) +
               (count > 2 ? a[2] * b[2] : Sum{0});
    }

    std::array<Sum, 32 / sizeof(Sum)> sums{};
    size_t index = 0;
    for (; index + sums.size() <= count; index += sums.size()) {
        for (size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += a[index + lane] * b[index + lane];
        }
    }
    std::array<Sum, 4> four{sums[0], sums[1], sums[2], sums[3]};
    for (size_t lane = 4; lane < sums.size(); ++lane) {
        four[lane - 4] += sums[lane];
    }
    Sum first = four[0];
    for (; index < count; ++index) {
        first += a[index] * b[index];
    }
    return (first + four[2]) + (four[1] + four[3]);
}

} // namespace stylomap
