#include "core/store/results_export.h"

#include "core/base/digest.h"
#include "core/experiment/details.h"
#include "core/settings/typed_settings.h"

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
    if (spec.filter.punctuation) {
        parts.append("punctuation");
    }
    if (!spec.filter.pronouns.isEmpty()) {
        parts.append("pronouns=" + spec.filter.pronouns);
    }
    if (!spec.testLanguage.isEmpty()) {
        parts.append("test_language=" + spec.testLanguage);
    }
    return parts.join(' ');
}

QVariant valueInTable(const Settings& settings, const Setting& setting) {
    const QString text = settings.applies(setting.name) ? settings.text(setting.name) : QString();
    if (text.isEmpty()) {
        return {};
    }
    bool isWhole = false;
    const int whole = text.toInt(&isWhole);
    return setting.type == Setting::Type::Real   ? text.toDouble()
           : setting.type == Setting::Type::Seed ? text.toULongLong()
           : isWhole                             ? whole
                                                 : QVariant(text);
}

/// What all cells of a row have in common, in the places of `header`.
QVariantList settingsOfRow(const QStringList& header, GridSpec spec, int rowValue) {
    spec.rows = {rowValue};
    const Settings settings = settingsOf(spec);
    QVariantList values(header.size());
    for (const auto& [setting, usual] : settings.taken()) {
        if (setting->column != nullptr) {
            values[header.indexOf(setting->column)] = valueInTable(settings, *setting);
        }
    }
    values[header.indexOf("sampling")] = spec.rowSetting(rowValue).sampling.name();
    values[header.indexOf("filter")] = filterSummary(spec);
    return values;
}

} // namespace

QStringList resultsHeader() {
    // These keep their places. The table of settings may add more.
    QStringList header{"corpus",
                       "level",
                       "type",
                       "ngram",
                       "classifier",
                       "protocol",
                       "sampling",
                       "sample_size",
                       "mff",
                       "iterations",
                       "accuracy",
                       "kappa",
                       "low",
                       "high",
                       "sd",
                       "seed",
                       "class",
                       "culling",
                       "start_rank",
                       "row_axis",
                       "svm_c",
                       "knn_k",
                       "filter",
                       "note",
                       "revision",
                       "balanced_accuracy",
                       "control_accuracy"};
    for (const auto& [setting, usual] : settingsTakenBy(gridKind)) {
        if (setting->column != nullptr && !header.contains(setting->column)) {
            header.append(setting->column);
        }
    }
    return header;
}

Table resultsTable(const CorpusRecord& corpus, const Grid& grid) {
    Table table{resultsHeader(), {}};
    for (int row = 0; row < countOf(grid.rows); ++row) {
        const QVariantList settings = settingsOfRow(table.header, grid.spec, grid.rows[row]);
        const QString composition = grid.noteOnComposition(row);
        for (int column = 0; column < countOf(grid.columns); ++column) {
            const Cell& cell = grid.at(row, column);
            const Estimate accuracy = accuracyOf(grid, cell);
            QVariantList& values = table.rows.emplace_back(settings);
            const auto put = [&](const QString& name, const QVariant& value) {
                values[table.header.indexOf(name)] = value;
            };
            put("corpus", corpus.name);
            put("mff", grid.columns[column]);
            put("iterations", cell.iterations);
            put("accuracy", cell.accuracy);
            put("kappa", cell.kappa);
            put("low", accuracy.low);
            put("high", accuracy.high);
            put("sd", std::sqrt(cell.variance));
            put("note", cell.hasValue() ? QString(grid.noteOn(cell) + ' ' + composition).trimmed()
                                        : grid.noteOn(cell));
            put("control_accuracy", cell.control);
            put("revision", corpus.kind == CorpusKind::Results ? QVariant() : grid.revision);
            put("balanced_accuracy", meanRecallOf(grid, cell));
            for (const QString& unstated : corpus.unstated) {
                if (table.header.contains(unstated)) {
                    put(unstated, {});
                }
            }
        }
    }
    return table;
}

} // namespace stylomap
