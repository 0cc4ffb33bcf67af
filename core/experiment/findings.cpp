#include "core/experiment/findings.h"

#include "core/base/wording.h"
#include "core/experiment/fairness.h"

namespace stylomap {
namespace {

using Cells = std::vector<const Cell*>;

Cells cellsWithValues(const Grid* grid) {
    return grid != nullptr ? Region{{}, 1, INT_MAX}.cellsIn(*grid) : Cells();
}

std::array<Cells, 2> cellsInCommon(const Grid& left, const Grid& right) {
    std::array<Cells, 2> common;
    for (const int row : left.rows) {
        for (const int features : left.rowsMatch(right, row) ? left.columns : std::vector<int>()) {
            const Cell* ours = left.find(row, features);
            const Cell* theirs = right.find(row, features);
            if (ours->hasValue() && theirs != nullptr && theirs->hasValue()) {
                common[0].push_back(ours);
                common[1].push_back(theirs);
            }
        }
    }
    return common;
}

bool predictsAuthors(const NamedGrid& side) {
    return side.grid->spec.classColumn == field::author;
}

QString whatACellIs(bool authors) {
    return authors ? Tr::tr("Each cell hides the texts' authors, and asks a classifier to name them.")
                   : Tr::tr("Each cell hides the texts' classes, and asks a classifier to name them.");
}

Statement describeGrid(const NamedGrid& side) {
    const bool authors = predictsAuthors(side);
    return {(authors ? Tr::tr("The right author is named %1 of the time for %2")
                     : Tr::tr("The right class is named %1 of the time for %2"))
                .arg(perCent(meanAccuracy(*side.grid, cellsWithValues(side.grid)).value), side.corpus),
            Tr::tr("Mean of all cells.") + ' ' + whatACellIs(authors)};
}

} // namespace

QString featuresPhrase(const FeatureSetting& features) {
    const QString n = QString::number(features.n);
    if (features.type == ItemType::Plain) {
        return features.level == Level::Chars ? Tr::tr("character %1-grams").arg(n)
               : features.n > 1               ? Tr::tr("word %1-grams").arg(n)
                                              : features.levelChoice().labelText();
    }
    if (features.level == Level::Chars) {
        return features.label();
    }
    return features.type == ItemType::Lemma && features.n == 1
               ? Tr::tr("lemmas")
               : Tr::tr("%1 %2-grams").arg(features.typeChoice().labelText(), n);
}

std::array<QString, 2> namesApart(const NamedGrid& left, const NamedGrid& right) {
    const auto traitsOf = [](const NamedGrid& side) {
        const GridSpec& spec = side.grid->spec;
        return QStringList{side.corpus, featuresPhrase(spec.features), spec.classifier.label(),
                           spec.protocolChoice().labelText(), spec.fixed.sampling.label()};
    };
    const std::array traits{traitsOf(left), traitsOf(right)};
    std::array<QStringList, 2> apart;
    for (int trait = 0; trait < traits[0].size() && apart[0].size() < 2; ++trait) {
        if (traits[0][trait] != traits[1][trait]) {
            apart[0].append(traits[0][trait]);
            apart[1].append(traits[1][trait]);
        }
    }
    if (apart[0].isEmpty()) {
        return {Tr::tr("the left panel"), Tr::tr("the right panel")};
    }
    const auto joined = [](const QStringList& parts) {
        return parts.size() == 1 ? parts[0] : parts[0] + " (" + parts[1] + ')';
    };
    return {joined(apart[0]), joined(apart[1])};
}

Statement compareGrids(const NamedGrid& left, const NamedGrid& right) {
    const std::array all{cellsWithValues(left.grid), cellsWithValues(right.grid)};
    if (all[0].empty() && all[1].empty()) {
        return {Tr::tr("Nothing to compare yet"), whatACellIs(true)};
    }
    if (all[0].empty() || all[1].empty() || left.grid == right.grid) {
        return describeGrid(all[0].empty() ? right : left);
    }
    const std::array<Cells, 2> common = cellsInCommon(*left.grid, *right.grid);
    const std::array<Cells, 2>& cells = common[0].empty() ? all : common;
    const std::array<QString, 2> names = namesApart(left, right);
    const bool authors = predictsAuthors(left) && predictsAuthors(right);
    QStringList remarks{common == all       ? Tr::tr("Mean of all cells.")
                        : common[0].empty() ? Tr::tr("Means of different cells, so no fair comparison.")
                                            : Tr::tr("Mean of the %n cell(s) that both panels have.", nullptr,
                                                     countOf(common[0]))};
    const Estimate gap = differenceOfMeans(*left.grid, common[0], *right.grid, common[1]);
    const std::optional<Mismatch> mismatch = mismatchOf(*left.grid, *right.grid);
    remarks.append(mismatch ? mismatch->sentence()
                   : !std::isnan(gap.low) && !gap.excludesZero()
                       ? Tr::tr("With so few texts, the gap may be chance.")
                       : whatACellIs(authors));
    return {(authors ? Tr::tr("The right author is named %1 of the time for %2, and %3 for %4")
                     : Tr::tr("The right class is named %1 of the time for %2, and %3 for %4"))
                .arg(perCent(meanAccuracy(*left.grid, cells[0]).value), names[0],
                     perCent(meanAccuracy(*right.grid, cells[1]).value), names[1]),
            remarks.join(' ')};
}

Statement whileComputing(const NamedGrid& rough) {
    return {Tr::tr("Computing the grid for %1…").arg(rough.corpus), whatACellIs(predictsAuthors(rough))};
}

Statement countDifferences(const NamedGrid& left, const NamedGrid& right, const Difference& difference) {
    const auto count = [&](bool (*holds)(const Estimate&)) {
        return static_cast<int>(std::ranges::count_if(difference.cells, holds));
    };
    const int tested = count([](const Estimate& gap) { return !std::isnan(gap.low); });
    if (tested == 0) {
        return compareGrids(left, right);
    }
    const std::array ahead{count([](const Estimate& gap) { return gap.low > 0; }),
                           count([](const Estimate& gap) { return gap.high < 0; })};
    const std::array<QString, 2> names = namesApart(left, right);
    const QString remark = Tr::tr("Each cell is left minus right, in percentage points.");
    if (ahead[0] + ahead[1] == 0) {
        return {Tr::tr("No cell shows a clear difference between %1 and %2").arg(names[0], names[1]), remark};
    }
    const int leader = ahead[0] >= ahead[1] ? 0 : 1;
    return {Tr::tr("%1 of %2 cells clearly favour %3, and %4 favour %5")
                .arg(QString::number(ahead[leader]), QString::number(tested), names[leader],
                     QString::number(ahead[1 - leader]), names[1 - leader]),
            remark};
}

QString rangeOfMeans(const std::vector<OverviewEntry>& entries, const QStringList& names) {
    std::vector<int> order = indices(countOf(entries));
    std::erase_if(order, [&](int entry) { return entries[entry].cells == 0; });
    if (order.empty()) {
        return {};
    }
    const auto [lowest, highest] =
        std::ranges::minmax(order, {}, [&](int entry) { return entries[entry].mean.value; });
    const QString least = perCent(entries[lowest].mean.value);
    return lowest == highest
               ? Tr::tr("Mean accuracy is %1 for %2").arg(least, names[lowest])
               : Tr::tr("Mean accuracy ranges from %1 for %2 to %3 for %4")
                     .arg(least, names[lowest], perCent(entries[highest].mean.value), names[highest]);
}

double guessingOf(const Grid& grid) {
    const auto scored = [](const Cell& cell) {
        return !cell.tallies.empty() || !std::isnan(cell.drawnBaseline);
    };
    const auto first = std::ranges::find_if(grid.cells, scored);
    return first != grid.cells.end() && grid.spec.rowAxis != RowAxis::AuthorCount ? baselineOf(grid, *first)
                                                                                  : blank;
}

} // namespace stylomap
