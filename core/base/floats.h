#pragma once

// Room for single-precision numbers, laid out for the vector kernels.

#include <cstddef>
#include <vector>

namespace stylomap {

/// Aligned to 64 bytes.
class Floats {
public:
    static constexpr int lanes = 16;

    static constexpr ptrdiff_t padded(ptrdiff_t count) { return (count + lanes - 1) / lanes * lanes; }

    /// Room for so many, which hold zeros or what was there before. Keeps its memory.
    float* take(ptrdiff_t count) {
        if (const auto blocks = static_cast<size_t>((count / lanes) + 1); blocks > m_blocks.size()) {
            m_blocks = std::vector<Block>(); // or both would be in memory at once
            m_blocks.resize(blocks);
        }
        return reinterpret_cast<float*>(m_blocks.data());
    }

private:
    struct alignas(sizeof(float) * lanes) Block {
        float values[lanes];
    };

    std::vector<Block> m_blocks;
};

} // namespace stylomap
