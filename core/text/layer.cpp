#include "core/text/layer.h"

#include "core/base/digest.h"
#include "core/text/layer_builder.h"

#include <algorithm>
#include <span>

namespace stylomap {
namespace {

void copyItems(const Layer& from, std::span<const uint32_t> items, LayerBuilder& to) {
    constexpr uint32_t unseen = ~0U;
    std::vector<uint32_t> ids(from.vocabulary.size(), unseen);
    for (const uint32_t item : items) {
        if (ids[item] == unseen) {
            ids[item] = to.idOf(from.vocabulary[item]);
        }
        to.items().push_back(ids[item]);
    }
}

} // namespace

QString Vocabulary::digest() const {
    return digestOf({m_bytes, std::as_bytes(std::span(m_offsets))});
}

int64_t Layer::characters() const {
    int64_t total = 0;
    for (uint32_t id = 0; id < vocabulary.size(); ++id) {
        const auto length =
            std::ranges::count_if(vocabulary[id], [](unsigned char byte) { return (byte & 0xc0U) != 0x80; });
        total += (length + 1) * counts[id];
    }
    return std::max<int64_t>(total - 1, 0);
}

LayerPtr concatenated(const std::vector<LayerPtr>& parts) {
    if (parts.size() == 1) {
        return parts.front();
    }
    LayerBuilder whole;
    for (const LayerPtr& part : parts) {
        copyItems(*part, part->items, whole);
    }
    return whole.finish();
}

LayerPtr sliced(const Layer& layer, size_t first, size_t count) {
    LayerBuilder slice;
    copyItems(layer, std::span(layer.items).subspan(first, count), slice);
    return slice.finish();
}

} // namespace stylomap
