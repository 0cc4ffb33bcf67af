#include "core/base/digest.h"
#include "core/base/numbers.h"
#include "core/features/counted_draw.h"

#include <QHash>

namespace stylomap {
namespace {

class CountedFeatures : public FeatureSource {
public:
    CountedFeatures(const std::vector<LayerPtr>& layers, const FeatureSetting& setting,
                    const WordFilter& filter, const Job& job)
        : m_texts{Ngrams(layers, setting, job), {}, {}, {}} {
        QHash<QString, uint64_t> copies;
        for (const LayerPtr& layer : layers) {
            m_digests.append(layer->digest);
            m_texts.seeds.push_back(seedFrom(layer->digest) +
                                    copies[layer->digest]++); // copies draw different samples
        }
        applyFilter(filter);
    }

    [[nodiscard]] std::unique_ptr<Draw> newDraw() const override {
        return std::make_unique<CountedDraw>(m_texts);
    }
    [[nodiscard]] const QStringList& digests() const override { return m_digests; }

    [[nodiscard]] std::vector<uint32_t> lengths() const override {
        std::vector<uint32_t> all;
        for (const NgramStream& stream : m_texts.ngrams.streams()) {
            all.push_back(stream.size());
        }
        return all;
    }

    [[nodiscard]] std::optional<int> featureCount() const override {
        return static_cast<int>(m_texts.ngrams.features() - std::ranges::count(m_texts.stopped, 1));
    }

private:
    void applyFilter(const WordFilter& filter) {
        if (filter.isEmpty()) {
            return;
        }
        const Ngrams& ngrams = m_texts.ngrams;
        const QSet<QString> stopped = filter.stopped(ngrams.setting());
        m_texts.stopped = ngrams.featuresWithItem([&](const QString& item) {
            return ngrams.setting().level == Level::Words && stopped.contains(item);
        });
        for (const QString& name : stopped) {
            if (const auto feature = ngrams.find(name)) {
                m_texts.stopped[*feature] = 1;
            }
        }
        if (filter.featureList.isEmpty()) {
            return;
        }
        std::vector<uint8_t> unlisted(ngrams.features(), 1);
        for (const QString& name : filter.listed(ngrams.setting())) {
            if (const auto feature = ngrams.find(name); feature && m_texts.stopped[*feature] == 0) {
                m_texts.listed.push_back(*feature);
                unlisted[*feature] = 0;
            }
        }
        m_texts.stopped = std::move(unlisted);
    }

    CountedTexts m_texts;
    QStringList m_digests;
};

} // namespace

FeatureSourcePtr countedFeatures(const std::vector<LayerPtr>& layers, const FeatureSetting& setting,
                                 const WordFilter& filter, const Job& job) {
    return std::make_shared<CountedFeatures>(layers, setting, filter, job);
}

} // namespace stylomap
