#pragma once

// Many grids of a corpus at once.

#include "core/project/project.h"

namespace stylomap {

/// The feature settings of a study. Each of level, type and n-gram size that `asked` has is taken from its
/// list, and the others are the paper's, as far as the corpus has their layers.
std::vector<FeatureSetting> featuresToStudy(const CorpusRecord& corpus,
                                            const QMap<QString, QStringList>& asked = {});

/// A grid for each of those settings, with the rest of each of the methods.
std::vector<Request> gridsToStudy(const CorpusRecord& corpus, const std::vector<FeatureSetting>& features,
                                  const std::vector<Settings>& methods);

/// Those of the requests that are worth computing.
std::vector<Request> missingOf(const Library& library, std::vector<Request> requests);

/// Computes them in turn, and hands over each as it completes. `started` gets each one's position first.
void computeAll(Workbench& bench, const std::vector<Request>& requests, const Job& job,
                const std::function<void(const Harvest&)>& finished,
                const std::function<void(int)>& started = {});

} // namespace stylomap
