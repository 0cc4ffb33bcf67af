#pragma once

#include "core/experiment/engine.h"
#include "core/store/library.h"

namespace stylomap {

/// Stores a corpus's record, and its frequencies where it consists of them alone.
void storeCorpus(const Workspace& workspace, const Corpus& corpus);

/// Stores the whole texts' frequencies of one setting unless they are there, so that features can be listed
/// and explored where the texts are not at hand.
void storeWholeTexts(const Workspace& workspace, const Engine& engine, const FeatureSetting& setting,
                     const Job& job);

/// Computes the grids in turn, and commits each as it completes. `started` gets each one's position first.
void runStudy(const Workspace& workspace, const Corpus& corpus, const std::vector<GridSpec>& specs,
              const Job& job, const std::function<void(int)>& started = {},
              const std::function<void(const GridPtr&)>& finished = {});

/// A corpus with what can be had of it: its texts if they are on this computer, read again and so perhaps
/// changed; else the stored table, which may be null.
Corpus loadCorpus(const CorpusRecord& record, const std::optional<FrequencyTable>& storedTable,
                  const Job& job);

} // namespace stylomap
