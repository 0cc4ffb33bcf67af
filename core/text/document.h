#pragma once

#include "core/text/layer.h"

#include <QByteArray>
#include <QStringList>

#include <functional>

namespace stylomap {

/// What a reader finds in a file: one text, and what the file says about it.
struct Document {
    QByteArray text; ///< the author's words as valid UTF-8, with an empty line between paragraphs
    QString author{};
    QString title{};
    QString language{};
    QString part{}; ///< tells apart the texts of a file that holds several
    /// Reads the lemmas and tags, where the file has them.
    std::function<Annotation()> annotation{};
};

using Documents = std::vector<Document>;

struct ReadOptions {
    QString encoding; ///< of files that are not UTF-8 and do not say what they are
    /// The TEI elements that are not the author's text.
    QStringList skippedElements{"note",    "speaker", "stage",   "castList", "del",
                                "surplus", "fw",      "figDesc", "desc"};

    bool annotationOnly = false; ///< lets a reader leave the text out

    bool operator==(const ReadOptions&) const = default;
};

/// A header's author, less the life dates.
QString withoutLifeDates(const QString& author);

/// Cuts off Project Gutenberg's header, credits and licence, where the text has them.
void stripGutenbergFrame(QByteArray& text);

} // namespace stylomap
