#include "core/classify/fold_grams.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/measures/kernels.h"

#include <bit>

namespace stylomap {

void FoldGrams::listFeaturesOfTexts(const Task& task) {
    constexpr int longest = 128;
    const Matrix& table = task.table.values;
    m_features.resize((static_cast<size_t>(table.rows()) * table.columns()) + 1);
    m_lists.clear();
    m_firstListOfColumn.assign(1, 0);
    int* end = m_features.data();
    for (int column = 0, first = 0; column < countOf(task.columns); ++column) {
        for (int last = 0; first < task.featuresAt(column); first = last) {
            last = std::min(first + longest, task.featuresAt(column));
            for (int text = 0; text < table.columns(); ++text) {
                const int* start = end;
                for (int feature = first; feature < last; ++feature) {
                    *end = feature;
                    end += static_cast<int>(std::bit_cast<uint64_t>(table(feature, text)) != 0);
                }
                m_lists.push_back({text, {start, end}});
            }
        }
        m_firstListOfColumn.push_back(m_lists.size());
    }
}

void FoldGrams::addToBlock(const Matrix& table, int column, int firstFold) {
    for (size_t list = m_firstListOfColumn[column]; list < m_firstListOfColumn[column + 1]; ++list) {
        addProductsOfText(table, m_lists[list].text, m_lists[list].features, m_weights, firstFold, m_grams);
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
    refuseWhatCannotFit((blocked ? productBlock : 1.0) * sizeof(double) * texts * texts);
    if (blocked) {
        listFeaturesOfTexts(task);
    }
    for (int firstFold = 0; firstFold < folds; firstFold += productBlock) {
        m_grams.reset(blocked ? productBlock * texts : texts + productBlock, texts);
        for (int column = 0, done = 0; column < countOf(task.columns); done = task.featuresAt(column++)) {
            task.job.throwIfCancelled();
            blocked ? addToBlock(table, column, firstFold)
                    : addProducts(table, done, task.featuresAt(column), m_weights, 0, m_grams);
            for (int fold = firstFold; fold < std::min(firstFold + productBlock, folds); ++fold) {
                visit(fold, column, {m_grams.row((fold - firstFold) * texts), m_grams.stride()});
            }
        }
    }
}

} // namespace stylomap
