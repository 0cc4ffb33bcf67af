#include "core/store/results_export.h"

#include "core/base/digest.h"
#include "core/experiment/details.h"

namespace stylomap {
namespace {

/// Tells apart grids that differ only in their lists.
QString filterSummary(const GridSpec& spec) {
    QStringList parts;
    const auto list = [&](const QString& name, const QStringList& words) {
        if (!words.isEmpty()) {
            parts.append(QString("%1=%2#%3")
                             .arg(name)
                             .arg(words.size())
                             .arg(digestOf({words.join('\n').toUtf8()}).left(6)));
        }
    };
    list("stop_words", spec.filter.stopWords);
    list("features", spec.filter.featureList);
    if (!spec.filter.pronouns.isEmpty()) {
        parts.append("pronouns=" + spec.filter.pronouns);
    }
    if (!spec.testLanguage.isEmpty()) {
        parts.append("test_language=" + spec.testLanguage);
    }
    return parts.join(' ');
}

} // namespace

QStringList resultsHeader() {
    return {"corpus",     "level",       "type",  "ngram",      "classifier", "protocol",
            "sampling",   "sample_size", "mff",   "iterations", "accuracy",   "kappa",
            "low",        "high",        "sd",    "seed",       "class",      "culling",
            "start_rank", "row_axis",    "svm_c", "knn_k",      "filter",     "note"};
}

Table resultsTable(const CorpusRecord& corpus, const Grid& grid) {
    Table table{resultsHeader(), {}};
    const GridSpec& spec = grid.spec;
    const QString filter = filterSummary(spec);
    const auto onlyFor = [&](const char* classifier, const QVariant& value) {
        return spec.classifier.name == classifier ? value : QVariant();
    };
    for (int row = 0; row < countOf(grid.rows); ++row) {
        const RowSetting setting = spec.rowSetting(grid.rows[row]);
        for (int column = 0; column < countOf(grid.columns); ++column) {
            const Cell& cell = grid.at(row, column);
            const Estimate accuracy = accuracyOf(grid, cell);
            QVariantList values{corpus.name,
                                spec.features.levelChoice().name,
                                spec.features.typeChoice().name,
                                spec.features.n,
                                spec.classifier.name,
                                spec.protocolChoice().name,
                                setting.sampling.name(),
                                GridSpec().rowValue(setting.sampleSize),
                                grid.columns[column],
                                cell.iterations,
                                cell.accuracy,
                                cell.kappa,
                                accuracy.low,
                                accuracy.high,
                                std::sqrt(cell.variance),
                                qulonglong{spec.seed},
                                spec.classColumn,
                                setting.culling,
                                setting.startRank,
                                spec.rowAxisChoice().name,
                                onlyFor("svm", spec.classifier.cost),
                                onlyFor("knn", spec.classifier.neighbours),
                                filter,
                                grid.noteOn(cell)};
            for (const QString& unstated : corpus.unstated) {
                if (table.header.contains(unstated)) {
                    values[table.header.indexOf(unstated)] = QVariant();
                }
            }
            table.rows.append(values);
        }
    }
    return table;
}

} // namespace stylomap
