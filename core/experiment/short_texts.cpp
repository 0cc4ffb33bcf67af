#include "core/experiment/short_texts.h"

namespace stylomap {

QStringList textsTooShortFor(const CorpusRecord& corpus, const Grid& grid, int row) {
    const Gap& gap = grid.at(row, 0).gap;
    if (gap.kind != Gap::Kind::ShortText) {
        return {};
    }
    QSet<QStringView> members;
    for (const Member& member : grid.members) {
        members.insert(member.name);
    }
    const FeatureSetting& features = grid.spec.features;
    const int size = grid.spec.rowSetting(grid.rows[row]).sampleSize;
    QStringList names;
    for (const TextRecord& text : corpus.texts) {
        const qint64 length = (features.level == Level::Words ? text.words : text.chars) - features.n + 1;
        // Lemmas and tags may be fewer than the words, and the gap knows the shortest for certain.
        if ((isTooShort(length, size) && members.contains(text.name)) ||
            text.name == grid.members[gap.member].name) {
            names.append(text.name);
        }
    }
    return names;
}

} // namespace stylomap
