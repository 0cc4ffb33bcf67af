#include "core/measures/kernels.h"

#include <hwy/cache_control.h>

#include <array>
#include <limits>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/measures/kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stylomap::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<double, Matrix::lanes>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr ptrdiff_t width = hn::MaxLanes(tag);
/// How many vectors of a row to work on at once, so that a block's sums fit the registers.
constexpr int mostVectors = HWY_TARGET <= HWY_AVX3 || HWY_ARCH_ARM_A64 ? 4 : 2;

/// Calls `work(vectors, offset)` to cover so many columns, with the number of vectors as a compile-time
/// constant.
template <int Vectors = mostVectors, ptrdiff_t Width = width, class Work>
HWY_INLINE void overColumns(ptrdiff_t columns, const Work& work, ptrdiff_t offset = 0) {
    for (; offset + ((Vectors - 1) * Width) < columns; offset += Vectors * Width) {
        work(std::integral_constant<int, Vectors>(), offset);
    }
    if constexpr (Vectors > 1) {
        overColumns<Vectors - 1, Width>(columns, work, offset);
    }
}

/// Finishes a mean and an inverse variance in each lane, from the sums of values and of their squares.
HWY_INLINE void momentsFrom(Vector count, Vector sum, Vector squares, Vector& mean, Vector& weight) {
    mean = hn::Mul(sum, hn::Div(hn::Set(tag, 1), hn::Max(count, hn::Set(tag, 1))));
    const Vector spread = hn::Sub(squares, hn::Mul(sum, mean));
    const Vector roundingError = hn::Mul(count, hn::Set(tag, 8 * std::numeric_limits<double>::epsilon()));
    weight = hn::IfThenElseZero(hn::Gt(spread, hn::Mul(squares, roundingError)),
                                hn::Div(hn::Sub(count, hn::Set(tag, 1)), spread));
}

/// With one fold the lanes go along the texts, as eight running sums whatever the vectors' width.
void momentsOfOneFold(const Matrix& table, const Matrix& members, Matrix& means, Matrix& weights) {
    constexpr int lanes = Matrix::lanes;
    thread_local Matrix mask;
    mask.reset(1, table.columns());
    double count = 0;
    for (int text = 0; text < table.columns(); ++text) {
        count += mask(0, text) = members(text, 0);
    }
    const double* member = mask.row(0);
    const auto total = [](const double* a) {
        return ((a[0] + a[4]) + (a[2] + a[6])) + ((a[1] + a[5]) + (a[3] + a[7]));
    };
    for (int first = 0; first < table.rows(); first += width) {
        const int features = std::min<int>(width, table.rows() - first);
        alignas(64) double results[2][lanes]{};
        for (int k = 0; k < features; ++k) {
            alignas(64) double parts[2][lanes];
            const double* row = table.row(first + k);
            for (ptrdiff_t lane = 0; lane < lanes; lane += width) {
                Vector sum = hn::Zero(tag);
                Vector squares = hn::Zero(tag);
                for (ptrdiff_t text = lane; text < table.stride(); text += lanes) {
                    const Vector counted = hn::Mul(hn::Load(tag, row + text), hn::Load(tag, member + text));
                    sum = hn::Add(sum, counted);
                    squares = hn::Add(squares, hn::Mul(counted, counted));
                }
                hn::Store(sum, tag, parts[0] + lane);
                hn::Store(squares, tag, parts[1] + lane);
            }
            results[0][k] = total(parts[0]);
            results[1][k] = total(parts[1]);
        }
        Vector mean;
        Vector weight;
        momentsFrom(hn::Set(tag, count), hn::Load(tag, results[0]), hn::Load(tag, results[1]), mean, weight);
        hn::Store(mean, tag, results[0]);
        hn::Store(weight, tag, results[1]);
        for (int k = 0; k < features; ++k) {
            means(first + k, 0) = results[0][k];
            weights(first + k, 0) = results[1][k];
        }
    }
}

void foldMoments(const Matrix& table, const Matrix& members, Matrix& means, Matrix& weights) {
    means.reshape(table.rows(), members.columns());
    weights.reshape(table.rows(), members.columns());
    if (members.columns() == 1) {
        momentsOfOneFold(table, members, means, weights);
        return;
    }
    constexpr int together = 4; // features, so that the sums do not wait for each other
    for (ptrdiff_t fold = 0; fold < members.stride(); fold += width) {
        Vector count = hn::Zero(tag);
        for (int text = 0; text < table.columns(); ++text) {
            count = hn::Add(count, hn::Load(tag, members.row(text) + fold));
        }
        for (int first = 0; first < table.rows(); first += together) {
            Vector sums[together];
            Vector squares[together];
            const double* rows[together];
            for (int k = 0; k < together; ++k) {
                sums[k] = squares[k] = hn::Zero(tag);
                rows[k] = table.row(std::min(first + k, table.rows() - 1));
            }
            for (int text = 0; text < table.columns(); ++text) {
                const Vector member = hn::Load(tag, members.row(text) + fold);
                for (int k = 0; k < together; ++k) {
                    const Vector value = hn::Set(tag, rows[k][text]);
                    const Vector counted = hn::Mul(value, member);
                    sums[k] = hn::Add(sums[k], counted);
                    squares[k] = hn::Add(squares[k], hn::Mul(counted, value));
                }
            }
            for (int k = 0; k < std::min(together, table.rows() - first); ++k) {
                Vector mean;
                Vector weight;
                momentsFrom(count, sums[k], squares[k], mean, weight);
                hn::Store(mean, tag, means.row(first + k) + fold);
                hn::Store(weight, tag, weights.row(first + k) + fold);
            }
        }
    }
}

/// Values a fixed distance apart.
struct Strided {
    const double* start;
    ptrdiff_t stride;
};

/// out[r][j] += Σ over features k of factors[k][r] × scale[k] × table[k][j], for a block of rows r.
template <class Features>
HWY_INLINE void addBlock(const Matrix& table, int columns, const Features& features, Strided scale,
                         Strided factors, double* out, ptrdiff_t outStride) {
    const double* values = table.row(0);
    const ptrdiff_t stride = table.stride();
    overColumns(columns, [&](auto vectors, ptrdiff_t offset) HWY_ATTR {
        constexpr int count = decltype(vectors)::value;
        Vector sums[productBlock][count];
        for (int r = 0; r < productBlock; ++r) {
            for (int v = 0; v < count; ++v) {
                sums[r][v] = hn::Load(tag, out + (r * outStride) + offset + (v * width));
            }
        }
        for (const int k : features) {
            Vector scaled[count];
            for (int v = 0; v < count; ++v) {
                scaled[v] = hn::Mul(hn::Load(tag, values + (k * stride) + offset + (v * width)),
                                    hn::Set(tag, scale.start[k * scale.stride]));
            }
            for (int r = 0; r < productBlock; ++r) {
                const Vector factor = hn::Set(tag, factors.start[(k * factors.stride) + r]);
                for (int v = 0; v < count; ++v) {
                    sums[r][v] = hn::Add(sums[r][v], hn::Mul(factor, scaled[v]));
                }
            }
        }
        for (int r = 0; r < productBlock; ++r) {
            for (int v = 0; v < count; ++v) {
                hn::Store(sums[r][v], tag, out + (r * outStride) + offset + (v * width));
            }
        }
    });
}

void addSparseProducts(std::span<const ProductRow> rows, const float* tiles, ptrdiff_t tileSize) {
    constexpr hn::CappedTag<float, 2 * Matrix::lanes> floats;
    constexpr ptrdiff_t lanes = hn::MaxLanes(floats);
    for (ptrdiff_t start = 0; start < rows.back().length; start += ProductRow::tile, tiles += tileSize) {
        const auto first = std::ranges::upper_bound(rows, start, {}, &ProductRow::length);
        for (auto row = first; row != rows.end(); ++row) {
            float* out = row->products + start;
            const float* ahead = row[std::min<ptrdiff_t>(8, rows.end() - row - 1)].products + start;
            const auto addEntries = [&](auto vectors, ptrdiff_t offset) HWY_ATTR {
                constexpr int count = decltype(vectors)::value;
                hn::Vec<decltype(floats)> sums[count];
#pragma GCC unroll 16
                for (int v = 0; v < count; ++v) {
                    sums[v] = hn::Load(floats, out + offset + (v * lanes));
                    hwy::Prefetch(ahead + offset + (v * lanes));
                }
                for (const auto& [value, feature] : row->entries) {
                    const float* others = tiles + feature + offset;
#pragma GCC unroll 16
                    for (int v = 0; v < count; ++v) {
                        sums[v] = hn::Add(
                            sums[v], hn::Mul(hn::Set(floats, value), hn::Load(floats, others + (v * lanes))));
                    }
                }
#pragma GCC unroll 16
                for (int v = 0; v < count; ++v) {
                    hn::Store(sums[v], floats, out + offset + (v * lanes));
                }
            };
            overColumns<4 * mostVectors, lanes>(std::min<ptrdiff_t>(ProductRow::tile, row->length - start),
                                                addEntries);
        }
    }
}

void addProducts(const Matrix& table, int first, int end, const Matrix& weights, int fold, Triangles& gram) {
    const Strided scale{weights.row(0) + fold, weights.stride()};
    std::array<int, 128> chunk{}; // stays in the cache while all rows pass over it
    for (int start = first, stop = 0; start < end; start = stop) {
        stop = std::min<int>(start + chunk.size(), end);
        const std::span<int> features = std::span(chunk).first(stop - start);
        std::iota(features.begin(), features.end(), start);
        for (int text = 0; text < table.columns(); text += productBlock) {
            addBlock(table, std::min(text + productBlock, table.columns()), features, scale,
                     {table.row(0) + text, table.stride()}, gram.row(0, text), gram.strideAt(text));
        }
    }
}

void addProductsOfText(const Matrix& table, int text, std::span<const int> features, const Matrix& weights,
                       int firstFold, Triangles& grams) {
    addBlock(table, text + 1, features, {table.row(0) + text, table.stride()},
             {weights.row(0) + firstFold, weights.stride()}, grams.row(0, text), grams.apart());
}

void eliminateRows(Matrix& upper, double* inversePivots) {
    for (int i = 0; i < upper.rows(); ++i) {
        const auto subtractEarlierRows = [&](auto vectors, ptrdiff_t offset) HWY_ATTR {
            constexpr int count = decltype(vectors)::value;
            Vector rest[count];
            for (int v = 0; v < count; ++v) {
                rest[v] = hn::Load(tag, upper.row(i) + offset + (v * width));
            }
            for (int k = 0; k < i; ++k) {
                const Vector factor = hn::Set(tag, upper(k, i) * inversePivots[k]);
                for (int v = 0; v < count; ++v) {
                    rest[v] =
                        hn::Sub(rest[v], hn::Mul(hn::Load(tag, upper.row(k) + offset + (v * width)), factor));
                }
            }
            for (int v = 0; v < count; ++v) {
                hn::Store(rest[v], tag, upper.row(i) + offset + (v * width));
            }
        };
        overColumns(upper.columns(), subtractEarlierRows, i / width * width);
        inversePivots[i] = 1 / upper(i, i);
    }
}

template <Term Kind>
HWY_INLINE Vector termOf(Vector a, Vector b, int rank) {
    const Vector gap = hn::Abs(hn::Sub(a, b));
    const auto present = hn::Gt(hn::Add(a, b), hn::Zero(tag));
    switch (Kind) {
    case Term::RankedGap:
        return hn::Mul(gap, hn::Set(tag, rank));
    case Term::SquaredGap:
        return hn::Mul(gap, gap);
    case Term::RelativeGap:
        return hn::IfThenElseZero(present, hn::Div(gap, hn::Add(a, b)));
    case Term::Product:
        return hn::Mul(a, b);
    case Term::Least:
        return hn::Min(a, b);
    case Term::Greatest:
        return hn::Max(a, b);
    case Term::EitherPresent:
        return hn::IfThenElseZero(present, hn::Set(tag, 1));
    default:
        return gap;
    }
}

template <Term Kind>
void addTerms(const Matrix& table, int first, int end, std::span<const int> rows, const Matrix& others,
              Matrix& sums) {
    constexpr int chunk = 128;
    for (int start = first; start < end; start += chunk) {
        overColumns(others.columns(), [&](auto vectors, ptrdiff_t offset) HWY_ATTR {
            constexpr int count = decltype(vectors)::value;
            for (int r = 0; r < std::ssize(rows); ++r) {
                Vector sum[count];
                for (int v = 0; v < count; ++v) {
                    sum[v] = hn::Load(tag, sums.row(r) + offset + (v * width));
                }
                for (int k = start; k < std::min(start + chunk, end); ++k) {
                    const Vector own = hn::Set(tag, table(k, rows[r]));
                    for (int v = 0; v < count; ++v) {
                        sum[v] = hn::Add(
                            sum[v],
                            termOf<Kind>(own, hn::Load(tag, others.row(k) + offset + (v * width)), k + 1));
                    }
                }
                for (int v = 0; v < count; ++v) {
                    hn::Store(sum[v], tag, sums.row(r) + offset + (v * width));
                }
            }
        });
    }
}

void addPairTerms(Term term, const Matrix& table, int first, int end, std::span<const int> rows,
                  const Matrix& others, Matrix& sums) {
    constexpr std::array byTerm{addTerms<Term::Gap>,        addTerms<Term::RankedGap>,
                                addTerms<Term::SquaredGap>, addTerms<Term::RelativeGap>,
                                addTerms<Term::Product>,    addTerms<Term::Least>,
                                addTerms<Term::Greatest>,   addTerms<Term::EitherPresent>};
    if (term != Term::None) {
        byTerm[static_cast<int>(term) - 1](table, first, end, rows, others, sums);
    }
}

} // namespace
} // namespace stylomap::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stylomap {

HWY_EXPORT(foldMoments);
HWY_EXPORT(addProducts);
HWY_EXPORT(addSparseProducts);
HWY_EXPORT(addProductsOfText);
HWY_EXPORT(addPairTerms);
HWY_EXPORT(eliminateRows);

void eliminateRows(Matrix& upper, double* inversePivots) {
    HWY_DYNAMIC_DISPATCH(eliminateRows)(upper, inversePivots);
}

void foldMoments(const Matrix& table, const Matrix& members, Matrix& means, Matrix& weights) {
    HWY_DYNAMIC_DISPATCH(foldMoments)(table, members, means, weights);
}

void addProducts(const Matrix& table, int first, int end, const Matrix& weights, int fold, Triangles& gram) {
    HWY_DYNAMIC_DISPATCH(addProducts)(table, first, end, weights, fold, gram);
}

void addProductsOfText(const Matrix& table, int text, std::span<const int> features, const Matrix& weights,
                       int firstFold, Triangles& grams) {
    HWY_DYNAMIC_DISPATCH(addProductsOfText)(table, text, features, weights, firstFold, grams);
}

void addSparseProducts(std::span<const ProductRow> rows, const float* tiles, ptrdiff_t tileSize) {
    HWY_DYNAMIC_DISPATCH(addSparseProducts)(rows, tiles, tileSize);
}

void addPairTerms(Term term, const Matrix& table, int first, int end, std::span<const int> rows,
                  const Matrix& others, Matrix& sums) {
    HWY_DYNAMIC_DISPATCH(addPairTerms)(term, table, first, end, rows, others, sums);
}

} // namespace stylomap
#endif
