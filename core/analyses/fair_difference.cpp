#include "core/analyses/fair_difference.h"

#include "core/settings/typed_settings.h"

namespace stylomap {

FairPair fairPairOf(const Library& library, const std::array<QString, 2>& corpusIds, const Grid& left,
                    const Grid& right, bool asIs) {
    FairPair given{{}, {gridRequest(corpusIds[0], left.spec), gridRequest(corpusIds[1], right.spec)}, {}};
    const std::optional<Mismatch> mismatch = mismatchOf(left, right);
    if (!mismatch) {
        return given;
    }
    given.footing = {asIs ? Footing::Kind::AsIs : Footing::Kind::Unequal, *mismatch};
    if (asIs) {
        return given;
    }
    FairPair fair{{Footing::Kind::Equalised, *mismatch}, {}, {}};
    for (int side = 0; side < 2; ++side) {
        fair.grids[side] = gridRequest(corpusIds[side], mismatch->specs[side]);
        const Availability availability = availabilityOf(library, fair.grids[side]);
        if (!availability.stored && !availability.computable) {
            return given;
        }
        if (!availability.stored) {
            fair.missing.push_back(fair.grids[side]);
        }
    }
    return fair;
}

void putFooting(Result& difference, const Footing& footing) {
    const Mismatch& mismatch = footing.mismatch;
    difference.put("footing", Table{{"kind", "left_authors", "right_authors", "left_works", "right_works",
                                     "equal_authors", "equal_works"},
                                    {{static_cast<int>(footing.kind), mismatch.authors[0],
                                      mismatch.authors[1], mismatch.works[0], mismatch.works[1],
                                      mismatch.equalAuthors, mismatch.equalWorks}}});
}

Footing footingOf(const Result& difference) {
    const Table& table = difference.table("footing", 7);
    requireValid(table.rows.size() == 1);
    const QVariantList& row = table.rows.first();
    return {static_cast<Footing::Kind>(
                storedIndex(row[0].toDouble(), static_cast<int>(Footing::Kind::Unequal) + 1)),
            {{row[1].toInt(), row[2].toInt()},
             {row[3].toDouble(), row[4].toDouble()},
             row[5].toInt(),
             row[6].toInt(),
             {}}};
}

} // namespace stylomap
