#pragma once

// Whether a request can be answered. The window's "no data" and the command line's error are this one value.

#include "core/store/library.h"

namespace stylomap {

struct Availability {
    /// What the user could do about it, beside computing.
    enum class Step : uint8_t { Annotate, LeaveOut, ShowTexts, FindTexts, GetNovels };

    ResultPtr stored; ///< it may be of an earlier revision
    bool computable = false;
    QString reason{}; ///< why nothing is stored, or why it cannot be computed
    std::vector<Step> steps{};
    QStringList textsToLeaveOut{};
    std::optional<GridSpec> nearest{}; ///< for a grid, the stored one that differs least

    /// Whether computing would give something better than what is stored.
    bool worthComputing = false;
};

/// Throws only where a stored result cannot be read.
Availability availabilityOf(const Library& library, const Request& request);

/// With the defaults that depend on its corpus filled in.
Request completed(const Library& library, Request request);

/// Whether the corpus's stored frequencies have to stand in for its texts.
bool needsCounts(const Library& library, const CorpusRecord& corpus, const FeatureSetting& features);

/// Says where they were, or how to get them.
QString whyNoTexts(const Library& library, const CorpusRecord& corpus);

/// The request for a grid. Where that is not stored, but one is that differs only in rows, columns,
/// iterations or seed that the settings leave open, the request for that one.
Request fittedToStored(const Library& library, const QString& corpusId, const Settings& settings);

} // namespace stylomap
