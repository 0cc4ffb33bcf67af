#pragma once

// What the measures say of a passage, before any threshold.

#include "core/base/numbers.h"

#include <QString>

namespace stylomap {

struct Candidate {
    int author = 0;             ///< a class of the roster
    double similarity = 0;      ///< the cosine between the text's z-scores and the author's mean ones
    double imposters = 0;       ///< the share of trials that the author won
    double styleSimilarity = 0; ///< the cosine on the commonest features that most texts have
    double strength = blank;    ///< the ridges' mean score, in deviations above other authors' texts
    double style = blank;       ///< that from the views that see no content words
    double standing = blank;    ///< what an open verdict rests on, made from those
    double probability = blank; ///< if the author is one of the candidates
};

struct Reading {
    std::vector<Candidate> candidates;
    double strangeness = 0; ///< how far its commonest features are from the known texts' mean
    int picked = -1;        ///< by the question's classifier, if it has one
};

/// A known text, or a passage of one, treated as if it were disputed.
struct Trial {
    int author = 0;
    QString work;
    bool authorPresent = false; ///< with the author's other works among the known
    Reading reading;
};

} // namespace stylomap
