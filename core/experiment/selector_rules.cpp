#include "core/experiment/selector_rules.h"

#include "core/base/numbers.h"

namespace stylomap {

std::optional<FeatureSetting> storedFeaturesFor(const std::vector<GridSpec>& stored, const GridSpec& wanted,
                                                FeaturePart part) {
    const FeatureSetting& asked = wanted.features;
    std::vector<FeatureSetting> fitting;
    GridSpec method = wanted;
    for (const GridSpec& spec : stored) {
        method.features = spec.features;
        if (spec.features.level == asked.level &&
            (part < FeaturePart::Type || spec.features.type == asked.type) &&
            (part < FeaturePart::Ngram || spec.features.n == asked.n) && spec == method) {
            fitting.push_back(spec.features);
        }
    }
    if (fitting.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(fitting, {}, [&](const FeatureSetting& features) {
        return std::tuple(features.type != asked.type, std::abs(features.n - asked.n), features);
    });
}

GridSpec withUsualRows(GridSpec spec) {
    const GridSpec usual;
    for (int experiment = 0; experiment < countOf(ederExperiments); ++experiment) {
        if (spec == withEderExperiment(spec, experiment)) {
            spec.fixed.sampling = usual.fixed.sampling;
        }
    }
    if (spec.rowAxis == RowAxis::ChunkLength) {
        spec.fixed.sampling = usual.fixed.sampling;
    }
    spec.rowAxis = usual.rowAxis;
    spec.rows = usual.rows;
    return spec.normalised();
}

} // namespace stylomap
