#pragma once

#include "core/explore/agreement.h"
#include "core/explore/zeta.h"
#include "ui/figures/figure.h"
#include <set>

namespace stylomap {

/// The whole texts of a corpus, ready for any exploration.
struct ExploreData {
    Corpus corpus;
    Units units;
    FrequencyTable table;

    /// The texts that have these letters in their name, author or title.
    [[nodiscard]] std::set<int> textsWith(const QString& sought) const;
};

struct ExploreSettings {
    int features = 100;
    int firstFeatures = 100; ///< where a range of feature counts starts
    int distance = 0;        ///< in distances()
    Linkage linkage = Linkage::WardD2;
    int threshold = 50;
    bool onCovariance = false;
    bool withLoadings = false;
    QString colourBy = field::author; ///< empty for the network's communities
    QString sought;
    QString firstGroup;
    QString secondGroup;
};

/// A figure, and what else it can be saved as.
struct Explored {
    std::shared_ptr<Figure> figure;
    QString fileType{}; ///< an extension
    QByteArray file{};
};

struct Analysis : Choice {
    /// The settings that matter to it.
    enum Uses : uint8_t {
        Features = 1,
        Range = 2,
        Distances = 4,
        Linkages = 8,
        Threshold = 16,
        Components = 32,
        Groups = 64
    };

    unsigned uses;
    /// Needs no window, so it can run on any thread.
    Explored (*run)(const ExploreData& data, const ExploreSettings& settings, const Job& job);
};

std::span<const Analysis> analyses();

/// Runs it, and writes the settings that it used into the caption.
Explored explore(const Analysis& analysis, const ExploreData& data, const ExploreSettings& settings,
                 const Job& job);

} // namespace stylomap
