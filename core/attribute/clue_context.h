#pragma once

// The places where a piece of evidence occurs.

#include "core/attribute/view.h"
#include "core/corpus/units.h"

namespace stylomap {

/// An n-gram of one view, as an evidence table names it.
struct Sought {
    QString feature;
    ViewKind view = ViewKind::Words;
    ItemType type = ItemType::Plain;
    bool punctuation = false;
    QStringList unmasked{}; ///< the words that a frame's masks do not stand for

    /// Whether it is an n-gram as grids count them.
    [[nodiscard]] bool isPlain() const { return !punctuation && view != ViewKind::Frame; }
};

/// As concordance() gives them.
Table placesOf(const Sought& sought, const Corpus& corpus, const Units& units, int most, const Job& job);

} // namespace stylomap
