#include "core/classify/class_gram.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"

#include <bit>
#include <cmath>
#include <utility>

namespace stylomap {

void ClassGram::reset(const Matrix& table, std::vector<int> texts, std::span<const int> starts) {
    m_table = &table;
    m_texts = std::move(texts);
    m_features = 0;
    m_members.reset(table.columns(), 1);
    for (const int text : std::span(m_texts).first(starts.back())) {
        m_members(text, 0) = 1;
    }
    foldMoments(table, m_members, m_means, m_weights);

    m_rows.resize(m_texts.size());
    ptrdiff_t size = 0;
    for (int place = 0; place < countOf(m_rows); ++place) {
        const int end = place < starts.back() ? *std::ranges::upper_bound(starts, place) : place + 1;
        size += m_rows[place].length = Floats::padded(end);
    }
    refuseWhatCannotFit(static_cast<double>(size) * sizeof(float));
    float* next = m_products.take(size);
    std::fill_n(next, size, 0.0F);
    for (ProductRow& own : m_rows) {
        own.products = std::exchange(next, next + own.length);
    }
}

void ClassGram::growTo(int end, const Job& job) {
    constexpr int mostAtOnce = 256; // features, whose tile then fits the second cache
    while (m_features < end) {
        job.throwIfCancelled();
        const int first = std::exchange(m_features, std::min(m_features + mostAtOnce, end));
        const ptrdiff_t tileSize = ptrdiff_t{m_features - first} * ProductRow::tileStride;
        float* tiles = m_scores.take(tileSize * ((countOf(m_texts) / ProductRow::tile) + 1));
        fillTiles(first, m_features, tiles, tileSize);
        listEntries(tiles, tileSize);
        addSparseProducts(m_rows, tiles, tileSize);
    }
}

void ClassGram::fillTiles(int first, int end, float* tiles, ptrdiff_t tileSize) {
    std::vector<float> scores(m_table->columns());
    for (int feature = first; feature < end; ++feature, tiles += ProductRow::tileStride) {
        const double scale = std::sqrt(m_weights(feature, 0));
        // Any origin gives the same SVM. Zeros stay zeros, unless so large a mean would cost precision.
        const double origin = std::abs(m_means(feature, 0)) * scale > 2 ? m_means(feature, 0) : 0;
        std::ranges::transform(std::span(m_table->row(feature), scores.size()), scores.begin(),
                               [=](double value) { return static_cast<float>((value - origin) * scale); });
        float* row = tiles;
        for (int start = 0; start < countOf(m_texts); start += ProductRow::tile, row += tileSize) {
            const std::span texts =
                std::span(m_texts).subspan(start, std::min(ProductRow::tile, countOf(m_texts) - start));
            std::ranges::transform(texts, row, [&](int text) { return scores[text]; });
        }
    }
}

void ClassGram::listEntries(const float* tiles, ptrdiff_t tileSize) {
    m_entries.resize(std::max(m_entries.size(), (m_rows.size() * (tileSize / ProductRow::tileStride)) + 1));
    ProductRow::Entry* next = m_entries.data();
    for (int place = 0; place < countOf(m_rows); ++place) {
        const float* scores = tiles + (place / ProductRow::tile * tileSize) + (place % ProductRow::tile);
        const ProductRow::Entry* own = next;
#pragma GCC unroll 4
        for (int32_t offset = 0; offset < tileSize; offset += ProductRow::tileStride) {
            const float score = scores[offset];
            *next = {score, offset};
            next += static_cast<int>(std::bit_cast<uint32_t>(score) != 0);
        }
        m_rows[place].entries = {own, next};
    }
}

} // namespace stylomap
