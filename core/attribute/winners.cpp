#include "core/attribute/winners.h"

#include "core/base/numbers.h"

namespace stylomap {
namespace {

template <class T>
std::vector<T> startingWith(const T& first, std::vector<T> others) {
    std::erase(others, first);
    others.insert(others.begin(), first);
    return others;
}

std::vector<FeatureSetting> settingsToTry(const Inquiry& inquiry) {
    const FeatureSetting own = inquiry.question.features;
    if (!inquiry.hasTexts()) {
        return {own};
    }
    // Across languages, plain words mean nothing: so all stay in the question's layer.
    if (own.type != ItemType::Plain) {
        return startingWith(
            own,
            {{Level::Words, own.type, 1}, {Level::Words, own.type, 2}, {Level::Words, ItemType::Pos, 3}});
    }
    return startingWith(own, {{},
                              {Level::Words, ItemType::Plain, 2},
                              {Level::Chars, ItemType::Plain, 3},
                              {Level::Chars, ItemType::Plain, 4}});
}

} // namespace

Winners winnersAcrossSettings(const Inquiry& inquiry, const ClassifierSetting& classifier, const Job& job) {
    const Question& question = inquiry.question;
    const Units units = inquiry.allUnits();
    Winners winners{defaultColumns(), {}, countOf(inquiry.known.units)};
    Fold fold{TextMask(winners.firstDisputed, 1), indices(countOf(units))};
    fold.training.resize(units.size());
    fold.scored.erase(fold.scored.begin(), fold.scored.begin() + winners.firstDisputed);
    std::vector<int> classOf = inquiry.known.classOf;
    classOf.resize(units.size());

    const std::vector<FeatureSetting> settings = settingsToTry(inquiry);
    for (int index = 0; index < countOf(settings); ++index) {
        const Job part = job.step(index, countOf(settings));
        // The user's lists are spelled for the question's features alone.
        const FeatureSourcePtr source = featuresOf(inquiry.corpus, units, settings[index],
                                                   index == 0 ? question.filter : WordFilter(), part);
        const std::unique_ptr<Draw> draw = source->newDraw();
        draw->sample(wholeText, {}, 0);
        const Frequencies& table =
            draw->select(fold.training,
                         {winners.columns.back(), question.selection.startRank, question.selection.culling});
        for (const ClassifierSetting& setting :
             startingWith(classifier, {{"cosine-delta"}, {"delta"}, {"svm"}, {"nsc"}})) {
            Winners::Row row{settings[index], setting, Predictions(countOf(winners.columns), countOf(units))};
            row.columnsWithData = static_cast<int>(std::ranges::count_if(
                winners.columns, [&](int features) { return features <= table.features(); }));
            makeClassifier(setting)->predict({table,
                                              fold.training,
                                              {&fold, 1},
                                              classOf,
                                              countOf(inquiry.known.classes),
                                              winners.columns,
                                              job,
                                              true},
                                             row.predictions);
            winners.rows.push_back(std::move(row));
        }
    }
    return winners;
}

Table winnersTable(const Inquiry& inquiry, const Winners& winners) {
    Table table{{"text", "features", "classifier", "mff", "author"}, {}};
    for (int text = 0; text < countOf(inquiry.disputed); ++text) {
        for (int row = 0; row < countOf(winners.rows); ++row) {
            for (int column = 0; column < winners.rows[row].columnsWithData; ++column) {
                table.rows.append({inquiry.disputed[text].name, winners.rows[row].features.path(),
                                   winners.rows[row].classifier.name, winners.columns[column],
                                   inquiry.known.classes[winners.at(text, row, column)]});
            }
        }
    }
    return table;
}

} // namespace stylomap
