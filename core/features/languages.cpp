#include "core/base/numbers.h"
#include "core/features/feature_source.h"

#include <cmath>

namespace stylomap {
namespace {

/// Fewer texts than this give no mean and deviation worth having.
constexpr int fewestForScale = 3;

using TextsByLanguage = std::vector<std::vector<int>>;

/// Puts each language's frequencies on a common mean and deviation, and drops the features that one of them
/// lacks.
class LevelledDraw : public Draw {
public:
    LevelledDraw(std::unique_ptr<Draw> inner, const TextsByLanguage& languages)
        : m_inner(std::move(inner)), m_languages(languages) {}

    void sample(int size, const Sampling& sampling, uint64_t seed) override {
        m_inner->sample(size, sampling, seed);
    }
    [[nodiscard]] QString nameOf(int row) const override { return m_inner->nameOf(m_rows[row]); }

    const Frequencies& select(const TextMask& basis, const Selection& selection) override {
        // A language that is only tested on has no texts in the basis, and is scaled on what it has.
        TextsByLanguage fitted = m_languages;
        for (std::vector<int>& texts : fitted) {
            const auto outside = [&](int text) { return basis[text] == 0; };
            if (countOf(texts) - std::ranges::count_if(texts, outside) >= fewestForScale) {
                std::erase_if(texts, outside);
            }
        }
        for (Selection wider = selection;;) {
            wider.count = std::min(wider.count, 1 << 29) * 2;
            const Frequencies& all = m_inner->select(basis, wider);
            m_table.sizes = all.sizes;
            m_table.values.reset(std::min(selection.count, all.features()), all.texts());
            m_rows.clear();
            for (int row = 0; row < all.features() && countOf(m_rows) < selection.count; ++row) {
                if (level(all.values.row(row), fitted, m_table.values.row(countOf(m_rows)))) {
                    m_rows.push_back(row);
                }
            }
            m_table.values.reshape(countOf(m_rows), all.texts());
            if (countOf(m_rows) == selection.count || all.features() < wider.count) {
                return m_table;
            }
        }
    }

private:
    bool level(const double* row, const TextsByLanguage& fitted, double* out) const {
        double commonMean = 0;
        double commonDeviation = 0;
        double lowest = 0;
        for (size_t language = 0; language < fitted.size(); ++language) {
            double mean = 0;
            double squares = 0;
            for (const int text : fitted[language]) {
                mean += row[text] / countOf(fitted[language]);
            }
            for (const int text : fitted[language]) {
                squares += (row[text] - mean) * (row[text] - mean);
            }
            const double deviation = std::sqrt(squares / (countOf(fitted[language]) - 1));
            if (deviation <= 1e-9 * mean) {
                return false;
            }
            for (const int text : m_languages[language]) {
                out[text] = (row[text] - mean) / deviation;
                lowest = std::min(lowest, out[text]);
            }
            commonMean += mean / countOf(fitted);
            commonDeviation += deviation / countOf(fitted);
        }
        // Some measures need frequencies that are not negative; z-scores ignore the shift.
        const double centre = std::max(commonMean, -lowest * commonDeviation);
        for (int text = 0; text < m_table.texts(); ++text) {
            out[text] = std::max(centre + (out[text] * commonDeviation), 0.0);
        }
        return true;
    }

    std::unique_ptr<Draw> m_inner;
    const TextsByLanguage& m_languages;
    std::vector<int> m_rows;
    Frequencies m_table;
};

class LevelledFeatures : public FeatureSource {
public:
    LevelledFeatures(FeatureSourcePtr inner, TextsByLanguage languages)
        : m_inner(std::move(inner)), m_languages(std::move(languages)) {}

    [[nodiscard]] std::unique_ptr<Draw> newDraw() const override {
        return std::make_unique<LevelledDraw>(m_inner->newDraw(), m_languages);
    }
    [[nodiscard]] std::vector<uint32_t> lengths() const override { return m_inner->lengths(); }
    [[nodiscard]] const QStringList& digests() const override { return m_inner->digests(); }

private:
    FeatureSourcePtr m_inner;
    TextsByLanguage m_languages;
};

} // namespace

FeatureSourcePtr scaledByLanguage(FeatureSourcePtr source, const Units& units,
                                  const FeatureSetting& setting) {
    if (setting.type == ItemType::Plain || setting.type == ItemType::Lemma) {
        return source;
    }
    QMap<QString, std::vector<int>> byLanguage;
    for (int index = 0; index < countOf(units); ++index) {
        byLanguage[units[index].language()].push_back(index);
    }
    TextsByLanguage languages;
    std::vector<int> strays;
    for (const auto [language, texts] : byLanguage.asKeyValueRange()) {
        std::vector<int>& list =
            language.isEmpty() || countOf(texts) < fewestForScale ? strays : languages.emplace_back();
        list.insert(list.end(), texts.begin(), texts.end());
    }
    if (languages.size() < 2) {
        return source;
    }
    std::vector<int>& commonest = *std::ranges::max_element(languages, {}, &std::vector<int>::size);
    commonest.insert(commonest.end(), strays.begin(), strays.end());
    return std::make_shared<LevelledFeatures>(std::move(source), std::move(languages));
}

} // namespace stylomap
