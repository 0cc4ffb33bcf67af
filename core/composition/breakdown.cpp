#include "core/composition/breakdown.h"

#include "core/experiment/columns.h"
#include "core/experiment/details.h"

#include <map>

namespace stylomap {
namespace {

struct Stratum {
    QString value;
    std::vector<int> texts;
};

/// Up to six different numbers stand alone. More fall into quarters, which never part equal ones.
std::vector<Stratum> strataOfNumbers(const Column& column, const std::vector<int>& texts) {
    constexpr size_t fewValues = 6;
    constexpr size_t quarters = 4;
    std::map<double, std::vector<int>> byNumber;
    for (const int text : texts) {
        byNumber[column.numbers[text]].push_back(text);
    }
    std::map<size_t, std::vector<int>> byPart;
    size_t before = 0;
    for (const auto& [number, equal] : byNumber) {
        const size_t middle = before + (equal.size() / 2);
        std::vector<int>& part =
            byPart[byNumber.size() <= fewValues ? before : quarters * middle / texts.size()];
        part.insert(part.end(), equal.begin(), equal.end());
        before += equal.size();
    }
    std::vector<Stratum> strata;
    for (const auto& [index, part] : byPart) {
        const QString least = QString::number(column.numbers[part.front()], 'g', 12);
        const QString most = QString::number(column.numbers[part.back()], 'g', 12);
        strata.push_back({least == most ? least : least + "–" + most, part});
    }
    return strata;
}

std::vector<Stratum> strataOf(const Column& column, const std::vector<int>& scored) {
    std::vector<int> known;
    std::vector<int> unknown;
    for (const int text : scored) {
        (column.has(text) ? known : unknown).push_back(text);
    }
    std::vector<Stratum> strata;
    if (column.kind == Column::Kind::Groups) {
        std::map<QString, std::vector<int>> byValue;
        for (const int text : known) {
            byValue[column.values[text]].push_back(text);
        }
        for (const auto& [value, texts] : byValue) {
            strata.push_back({value, texts});
        }
    } else {
        strata = strataOfNumbers(column, known);
    }
    if (!unknown.empty()) {
        strata.push_back({{}, unknown});
    }
    return strata;
}

} // namespace

Table breakdownOf(const Grid& grid, const Cell& cell, const Units& units, const QString& column) {
    if (cell.tallies.empty()) {
        throw Error(cell.hasValue()
                        ? Tr::tr("These results came from a table, so there are no texts to compute from.")
                        : grid.noteOn(cell));
    }
    QHash<QString, const Unit*> byName;
    for (const Unit& unit : units) {
        byName[unit.name] = &unit;
    }
    Units ofMembers;
    for (const Member& member : grid.members) {
        const Unit* unit = byName.value(member.name);
        ofMembers.push_back(unit != nullptr ? *unit : Unit());
    }
    std::vector<std::vector<Tally>> talliesOfText(grid.members.size());
    for (const Tally& tally : cell.tallies) {
        talliesOfText[tally.text].push_back(tally);
    }
    std::vector<int> scored = indices(countOf(grid.members));
    std::erase_if(scored, [&](int text) { return talliesOfText[text].empty(); });

    Table table{{"value", "works", "authors", "accuracy", "low", "high"}, {}};
    for (const Stratum& stratum : strataOf(columnOf(ofMembers, column), scored)) {
        Cell part;
        part.iterations = cell.iterations;
        QSet<QString> authors;
        for (const int text : stratum.texts) {
            part.tallies.insert(part.tallies.end(), talliesOfText[text].begin(), talliesOfText[text].end());
            authors.insert(ofMembers[text].author());
        }
        const WorkScores works = workScoresOf(grid, {&part});
        const Estimate accuracy = meanShare(byGroup(works));
        table.rows.append(
            {stratum.value, countOf(works), countOf(authors), accuracy.value, accuracy.low, accuracy.high});
    }
    return table;
}

} // namespace stylomap
