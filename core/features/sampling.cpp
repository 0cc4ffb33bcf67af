#include "core/features/sampling.h"

#include <QLocale>

#include <bit>

namespace stylomap {

QString Sampling::name() const {
    return kind == Kind::Chunks ? QString("chunks:%1").arg(chunkLength)
                                : samplings[static_cast<int>(kind)].name;
}

QString Sampling::label() const {
    return kind == Kind::Chunks && chunkLength > 0
               ? Tr::tr("chunks of %1").arg(QLocale().toString(chunkLength))
               : samplings[static_cast<int>(kind)].labelText();
}

Sampling Sampling::fromName(const QString& name) {
    const Sampling sampling{static_cast<Kind>(indexOfChoice(samplings, name.section(':', 0, 0))),
                            name.section(':', 1).toInt()};
    if (sampling.kind == Kind::Chunks ? sampling.chunkLength < 1 : name.contains(':')) {
        throw Error(
            Tr::tr("“%1” is not passage, words, or chunks with a length, as in chunks:100.").arg(name));
    }
    return sampling;
}

const std::vector<Run>& Sampler::draw(uint32_t textLength, int size, const Sampling& sampling,
                                      Random& random) {
    const auto wanted = static_cast<uint32_t>(size);
    m_runs.clear();
    if (size == wholeText || wanted >= textLength) {
        m_runs.push_back({0, textLength});
        return m_runs;
    }
    const uint32_t length = sampling.kind == Sampling::Kind::Passage ? wanted
                            : sampling.kind == Sampling::Kind::Words
                                ? 1
                                : std::min<uint32_t>(sampling.chunkLength, wanted);
    // With each run shrunk to one slot, a placement is a choice of different slots.
    const uint32_t runs = (wanted + length - 1) / length;
    const uint32_t slotCount = textLength - wanted + runs;
    if (runs == 1) {
        m_runs.push_back({random.below(slotCount), wanted});
        return m_runs;
    }
    const size_t words = (slotCount / 64) + 1;
    m_chosen.resize(std::max(m_chosen.size(), words));
    for (uint32_t last = slotCount - runs; last < slotCount; ++last) { // Floyd's algorithm
        const uint32_t drawn = random.below(last + 1);
        const uint32_t slot = ((m_chosen[drawn / 64] >> (drawn % 64)) & 1U) != 0 ? last : drawn;
        m_chosen[slot / 64] |= 1ULL << (slot % 64);
    }
    m_runs.resize(runs);
    uint32_t placed = 0;
    for (uint32_t word = 0; word < words; ++word) {
        for (uint64_t bits = std::exchange(m_chosen[word], 0); bits != 0; bits &= bits - 1, ++placed) {
            m_runs[placed] = {(word * 64) + std::countr_zero(bits) + (placed * (length - 1)), length};
        }
    }
    m_runs.back().length -= (runs * length) - wanted;
    return m_runs;
}

} // namespace stylomap
