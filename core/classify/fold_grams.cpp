#include "core/classify/fold_grams.h"

#include "core/base/numbers.h"
#include "core/measures/kernels.h"

#include <bit>

namespace stylomap {

void FoldGrams::listFeaturesOfTexts(const Matrix& table) {
    const size_t room = table.rows() + 1;
    m_features.resize(room * table.columns());
    std::vector<int*> ends(table.columns());
    for (int text = 0; text < table.columns(); ++text) {
        ends[text] = &m_features[text * room];
    }
    constexpr int chunk = 64; // of rows, to stay in the cache
    for (int first = 0; first < table.rows(); first += chunk) {
        const int last = std::min(first + chunk, table.rows());
        for (int text = 0; text < table.columns(); ++text) {
            int* end = ends[text];
            for (int feature = first; feature < last; ++feature) {
                *end = feature;
                end += static_cast<int>(std::bit_cast<uint64_t>(table(feature, text)) != 0);
            }
            ends[text] = end;
        }
    }
    for (int* end : ends) {
        *end = table.rows();
    }
}

void FoldGrams::addToBlock(const Matrix& table, int first, int end, int firstFold) {
    constexpr int chunk = 128;
    for (int start = first; start < end; start += chunk) {
        const int stop = std::min(start + chunk, end);
        for (int text = 0; text < table.columns(); ++text) {
            const int* from = m_next[text];
            while (*m_next[text] < stop) {
                ++m_next[text];
            }
            addProductsOfText(table, text, {from, m_next[text]}, m_weights, firstFold, m_grams);
        }
    }
}

void FoldGrams::forEach(const Task& task, const std::function<void(int, int, const Gram&)>& visit) {
    const Matrix& table = task.table.values;
    const int texts = task.texts();
    const int folds = countOf(task.folds);
    m_members.reset(texts, folds);
    for (int fold = 0; fold < folds; ++fold) {
        for (int text = 0; text < texts; ++text) {
            m_members(text, fold) = task.folds[fold].training[text];
        }
    }
    foldMoments(table, m_members, m_means, m_weights);

    // Half of a table is zeros. Skipping them pays only where several folds share the list.
    const bool blocked = folds > 1;
    if (blocked) {
        listFeaturesOfTexts(table);
    }
    m_next.resize(texts);
    for (int firstFold = 0; firstFold < folds; firstFold += productBlock) {
        m_grams.reset(blocked ? productBlock * texts : texts + productBlock, texts);
        for (int text = 0; text < texts && blocked; ++text) {
            m_next[text] = &m_features[text * (table.rows() + size_t{1})];
        }
        for (int column = 0, done = 0; column < countOf(task.columns); done = task.featuresAt(column++)) {
            task.job.throwIfCancelled();
            blocked ? addToBlock(table, done, task.featuresAt(column), firstFold)
                    : addProducts(table, done, task.featuresAt(column), m_weights, 0, m_grams);
            for (int fold = firstFold; fold < std::min(firstFold + productBlock, folds); ++fold) {
                visit(fold, column, {m_grams.row((fold - firstFold) * texts), m_grams.stride()});
            }
        }
    }
}

} // namespace stylomap
