#include "core/base/digest.h"
#include "core/base/numbers.h"
#include "core/features/feature_source.h"

#include <QHash>

#include <span>

namespace stylomap {
namespace {

class TabledDraw : public Draw {
public:
    TabledDraw(const FrequencyTable& table, bool listed) : m_table(table), m_listed(listed) {}

    void sample(int size, const Sampling& /*sampling*/, uint64_t /*seed*/) override {
        if (size != wholeText) {
            throw Error(Tr::tr("A frequency table has no texts to take samples from."));
        }
    }

    const Frequencies& select(const TextMask& basis, const Selection& selection) override {
        const Matrix& all = m_table.frequencies.values;
        const int needed = textsNeeded(basis, selection);
        m_rows.clear();
        int rank = 0;
        for (const int row : rankedRows(basis)) {
            if (countOf(m_rows) == selection.count) {
                break;
            }
            int holders = 0;
            for (int text = 0; text < all.columns(); ++text) {
                holders += all(row, text) > 0 ? basis[text] : 0;
            }
            if (holders >= needed && ++rank >= selection.startRank) {
                m_rows.push_back(row);
            }
        }
        m_selected.sizes = m_table.frequencies.sizes;
        m_selected.values.reshape(countOf(m_rows), all.columns());
        for (int row = 0; row < countOf(m_rows); ++row) {
            std::copy_n(all.row(m_rows[row]), all.stride(), m_selected.values.row(row));
        }
        return m_selected;
    }

    [[nodiscard]] QString nameOf(int row) const override { return m_table.features[m_rows[row]]; }

private:
    /// A table keeps its own order. But that order has seen every text, so the hero of a held-out one would
    /// pass for a frequent word: where a text is held out, the others rank the rows.
    [[nodiscard]] std::vector<int> rankedRows(const TextMask& basis) const {
        const Frequencies& all = m_table.frequencies;
        if (m_listed || std::ranges::find(basis, 0) == basis.end()) {
            return indices(all.values.rows());
        }
        std::vector<double> totals(all.values.rows());
        for (int row = 0; row < all.values.rows(); ++row) {
            for (int text = 0; text < all.values.columns(); ++text) {
                totals[row] += all.values(row, text) * basis[text] * std::max<double>(all.sizes[text], 1);
            }
        }
        return orderBy(countOf(totals), [&](int row) { return -totals[row]; });
    }

    const FrequencyTable& m_table;
    bool m_listed; ///< the user's feature list gives the order

    std::vector<int> m_rows;
    Frequencies m_selected;
};

QHash<QString, int> positionsOf(const QStringList& names) {
    QHash<QString, int> positions;
    for (int position = countOf(names) - 1; position >= 0; --position) {
        positions[names[position]] = position;
    }
    return positions;
}

std::vector<int> allowedRows(const FrequencyTable& table, const WordFilter& filter) {
    std::vector<int> rows;
    const QHash<QString, int> rowOf =
        filter.featureList.isEmpty() ? QHash<QString, int>() : positionsOf(table.features);
    for (const QString& name : filter.listed(table.setting)) {
        if (rowOf.contains(name)) {
            rows.push_back(rowOf[name]);
        }
    }
    if (filter.featureList.isEmpty()) {
        rows = indices(countOf(table.features));
    }
    const QSet<QString> stopped = filter.stopped(table.setting);
    const auto isStopped = [&](const QString& name) { return stopped.contains(name); };
    std::erase_if(rows, [&](int row) {
        const QString& name = table.features[row];
        return !stopped.isEmpty() && (isStopped(name) || (table.setting.level == Level::Words &&
                                                          std::ranges::any_of(name.split(' '), isStopped)));
    });
    return rows;
}

class TabledFeatures : public FeatureSource {
public:
    TabledFeatures(const FrequencyTable& table, const QStringList& texts, const WordFilter& filter)
        : m_listed(!filter.featureList.isEmpty()) {
        const std::vector<int> rows = allowedRows(table, filter);
        const QHash<QString, int> columnOf = positionsOf(table.texts);
        for (const int row : rows) {
            m_table.features.append(table.features[row]);
        }
        m_table.frequencies.values.reset(countOf(rows), countOf(texts));
        for (int text = 0; text < countOf(texts); ++text) {
            const int column = columnOf.value(texts[text], -1);
            if (column < 0) {
                throw Error(Tr::tr("The frequency table has no column for “%1”.").arg(texts[text]));
            }
            std::vector<double> values(rows.size());
            for (int row = 0; row < countOf(rows); ++row) {
                values[row] = table.frequencies.values(rows[row], column);
                m_table.frequencies.values(row, text) = values[row];
            }
            m_table.frequencies.sizes.push_back(table.frequencies.sizes[column]);
            m_digests.append(digestOf({std::as_bytes(std::span(values))}));
        }
    }

    [[nodiscard]] std::unique_ptr<Draw> newDraw() const override {
        return std::make_unique<TabledDraw>(m_table, m_listed);
    }
    [[nodiscard]] std::vector<uint32_t> lengths() const override { return {}; }
    [[nodiscard]] const QStringList& digests() const override { return m_digests; }

private:
    bool m_listed;
    FrequencyTable m_table;
    QStringList m_digests;
};

} // namespace

FeatureSourcePtr tabledFeatures(const FrequencyTable& table, const QStringList& texts,
                                const WordFilter& filter) {
    return std::make_shared<TabledFeatures>(table, texts, filter);
}

} // namespace stylomap
