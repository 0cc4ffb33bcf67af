#include "core/text/layer.h"

#include "core/base/digest.h"
#include "core/text/layer_builder.h"

#include <algorithm>
#include <span>

namespace stylomap {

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
        for (const uint32_t item : part->items) {
            whole.items().push_back(whole.idOf(part->vocabulary[item]));
        }
    }
    return whole.finish();
}

} // namespace stylomap
