#pragma once

// A text as a reader sees it, with the place of each word in it.

#include "core/corpus/units.h"

namespace stylomap {

struct Located {
    QByteArray text;
    std::vector<uint32_t> offsets; ///< the byte at which each word starts

    /// From word `first` to before word `end`.
    [[nodiscard]] QByteArrayView bytes(qint64 first, qint64 end) const;
    [[nodiscard]] QString words(qint64 first, qint64 end) const {
        return QString::fromUtf8(bytes(first, end));
    }
};

/// The items with a space after each.
Located joined(const Layer& layer);

/// A text as it was written, or for annotated types the annotation's word forms.
Located readable(const Corpus& corpus, int text, ItemType type);
/// A unit's texts as they were written, one after the other.
Located asWritten(const Corpus& corpus, const Unit& unit);

} // namespace stylomap
