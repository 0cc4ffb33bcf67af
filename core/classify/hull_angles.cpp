#include "core/classify/hull_angles.h"

#include "core/base/numbers.h"
#include "core/classify/class_gram.h"
#include "core/classify/fold_grams.h"

#include <cmath>

namespace stylomap {

template <class AnyGram>
void HullAngles::findCentre(const AnyGram& gram, int texts, const int* training,
                            std::span<const int> starts) {
    double roots = 0;
    for (size_t ofClass = 0; ofClass + 1 < starts.size(); ++ofClass) {
        roots += std::sqrt(starts[ofClass + 1] - starts[ofClass]);
    }
    m_shares.assign(texts, 0);
    for (size_t ofClass = 0; ofClass + 1 < starts.size(); ++ofClass) {
        for (int place = starts[ofClass]; place < starts[ofClass + 1]; ++place) {
            m_shares[training[place]] = 1 / std::sqrt(starts[ofClass + 1] - starts[ofClass]) / roots;
        }
    }
    m_toCentre.assign(texts, 0);
    for (int text = 0; text < texts; ++text) {
        const auto* products = gram.row(text);
        const double share = m_shares[text];
        for (int other = 0; other < text; ++other) {
            m_toCentre[other] += share * products[other];
        }
        m_toCentre[text] = dotProduct(m_shares.data(), products, text + 1);
    }
    m_centreSquared = dotProduct(m_shares.data(), m_toCentre.data(), texts);
}

// With s = Σ a, the vector Σ a (x - c) has the squared length Σ Σ a a' x·x' - 2 s Σ a x·c + s² c·c.
template <class AnyGram>
void HullAngles::normalise(const AnyGram& gram, std::span<const int> points, AnyGram::Number* coefficients,
                           Offsets& offsets) {
    double squares = 0;
    double sum = 0;
    double towardsCentre = 0;
    m_products.resize(points.size());
    for (int i = 0; i < countOf(points); ++i) {
        if (coefficients[i] == 0) {
            continue;
        }
        const auto* products = gram.row(points[i]);
        std::ranges::transform(points.first(i), m_products.begin(),
                               [&](int other) { return products[other]; });
        squares += coefficients[i] * ((1.0 * coefficients[i] * products[points[i]]) +
                                      (2 * dotProduct(coefficients, m_products.data(), i)));
        sum += coefficients[i];
        towardsCentre += coefficients[i] * m_toCentre[points[i]];
    }
    squares += sum * ((sum * m_centreSquared) - (2 * towardsCentre));
    const double scale = squares > 0 ? 1 / std::sqrt(squares) : 0;
    std::for_each_n(coefficients, points.size(), [&](auto& coefficient) { coefficient *= scale; });
    offsets.bias += scale * ((sum * m_centreSquared) - towardsCentre);
    offsets.perText -= scale * sum;
}

template void HullAngles::findCentre(const Gram&, int, const int*, std::span<const int>);
template void HullAngles::findCentre(const ClassGram&, int, const int*, std::span<const int>);
template void HullAngles::normalise(const Gram&, std::span<const int>, double*, Offsets&);
template void HullAngles::normalise(const ClassGram&, std::span<const int>, float*, Offsets&);

} // namespace stylomap
