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
        : m_ngrams(layers, setting, job.part(0, 0.9)) {
        QHash<QString, uint64_t> copies;
        for (const LayerPtr& layer : layers) {
            m_digests.append(layer->digest);
            m_texts.seeds.push_back(seedFrom(layer->digest) +
                                    copies[layer->digest]++); // copies draw different samples
        }
        const std::vector<uint8_t> stopped = stoppedBy(filter);
        m_texts.streams =
            RankedStreams(m_ngrams.takeStreams(), m_ngrams.features(), stopped, job.part(0.9, 1));
    }

    [[nodiscard]] std::unique_ptr<Draw> newDraw() const override { return newPartDraw(); }
    [[nodiscard]] std::unique_ptr<PartDraw> newPartDraw() const override {
        return std::make_unique<CountedDraw>(m_ngrams, m_texts);
    }
    [[nodiscard]] const QStringList& digests() const override { return m_digests; }

    [[nodiscard]] std::vector<uint32_t> lengths() const override {
        std::vector<uint32_t> all;
        all.reserve(m_texts.streams.texts.size());
        for (const std::vector<uint32_t>& text : m_texts.streams.texts) {
            all.push_back(static_cast<uint32_t>(text.size()));
        }
        return all;
    }

    [[nodiscard]] std::optional<int> featureCount() const override {
        return static_cast<int>(m_texts.streams.reaching(1));
    }

private:
    /// By feature, or empty where there is no filter. Notes the listed features on the way.
    std::vector<uint8_t> stoppedBy(const WordFilter& filter) {
        if (filter.isEmpty()) {
            return {};
        }
        const QSet<QString> words = filter.stopped(m_ngrams.setting());
        std::vector<uint8_t> stopped = m_ngrams.featuresWithItem([&](const QString& item) {
            return m_ngrams.setting().level == Level::Words && words.contains(item);
        });
        for (const QString& name : words) {
            if (const auto feature = m_ngrams.find(name)) {
                stopped[*feature] = 1;
            }
        }
        if (filter.featureList.isEmpty()) {
            return stopped;
        }
        std::vector<uint8_t> unlisted(m_ngrams.features(), 1);
        for (const QString& name : filter.listed(m_ngrams.setting())) {
            if (const auto feature = m_ngrams.find(name); feature && stopped[*feature] == 0) {
                m_texts.listed.push_back(*feature);
                unlisted[*feature] = 0;
            }
        }
        return unlisted;
    }

    Ngrams m_ngrams;
    CountedTexts m_texts;
    QStringList m_digests;
};

} // namespace

FeatureSourcePtr countedFeatures(const std::vector<LayerPtr>& layers, const FeatureSetting& setting,
                                 const WordFilter& filter, const Job& job) {
    return std::make_shared<CountedFeatures>(layers, setting, filter, job);
}

} // namespace stylomap
