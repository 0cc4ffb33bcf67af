#include "core/base/numbers.h"
#include "core/features/feature_source.h"

namespace stylomap {
namespace {

/// Draws all texts, and hides those that were not chosen.
class NarrowedDraw : public PartDraw {
public:
    NarrowedDraw(std::unique_ptr<Draw> all, int texts)
        : m_all(std::move(all)), m_chosen(indices(texts)), m_basis(texts) {}

    void choose(std::span<const int> texts) override { m_chosen.assign(texts.begin(), texts.end()); }
    void sample(int size, const Sampling& sampling, uint64_t seed) override {
        m_all->sample(size, sampling, seed);
    }
    [[nodiscard]] QString nameOf(int row) const override { return m_all->nameOf(row); }

    const Frequencies& select(const TextMask& basis, const Selection& selection) override {
        if (m_chosen.size() == m_basis.size()) {
            return m_all->select(basis, selection);
        }
        std::ranges::fill(m_basis, 0);
        for (int text = 0; text < countOf(m_chosen); ++text) {
            m_basis[m_chosen[text]] = basis[text];
        }
        const Frequencies& all = m_all->select(m_basis, selection);
        m_table.sizes.clear();
        m_table.values.reset(all.features(), countOf(m_chosen));
        for (int text = 0; text < countOf(m_chosen); ++text) {
            m_table.sizes.push_back(all.sizes[m_chosen[text]]);
            for (int row = 0; row < all.features(); ++row) {
                m_table.values(row, text) = all.values(row, m_chosen[text]);
            }
        }
        return m_table;
    }

private:
    std::unique_ptr<Draw> m_all;
    std::vector<int> m_chosen;
    TextMask m_basis; ///< over all texts
    Frequencies m_table;
};

} // namespace

std::unique_ptr<PartDraw> FeatureSource::newPartDraw() const {
    return std::make_unique<NarrowedDraw>(newDraw(), countOf(digests()));
}

} // namespace stylomap
