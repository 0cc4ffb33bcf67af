// The library's grids.

#include "core/experiment/iterations.h"
#include "core/store/library.h"

namespace stylomap {

void Library::put(const QString& corpusId, const GridPtr& grid) {
    const GridEntry entry = GridEntry::of(corpusId, *grid);
    std::erase_if(m_grids,
                  [&](const StoredGrid& stored) { return stored.entry.key == entry.key && !stored.bundled; });
    m_grids.push_back({entry, std::nullopt, false, grid});
}

int Library::enoughIterationsFor(const QString& corpusId, const QString& classColumn) const {
    int& kept = m_derived[corpusId].enoughIterations[classColumn];
    return kept = kept > 0 ? kept : enoughIterations(roster(corpusId, classColumn).members);
}

GridSpec Library::settled(const QString& corpusId, const GridSpec& spec) const {
    GridSpec whole = spec.normalised();
    if (whole.iterations == 0) {
        whole.iterations = iterationsFor(spec, enoughIterationsFor(corpusId, spec.classColumn));
    }
    return whole;
}

GridSpec Library::unsettled(const QString& corpusId, const GridSpec& spec) const {
    return spec.iterations == 0 ? spec
                                : withOpenIterations(spec, enoughIterationsFor(corpusId, spec.classColumn));
}

const Library::StoredGrid* Library::findGrid(const QString& corpusId, const GridSpec& spec) const {
    const GridSpec sought = settled(corpusId, spec);
    const StoredGrid* best = nullptr;
    for (const StoredGrid& stored : m_grids) {
        if (stored.entry.corpusId == corpusId && stored.entry.spec == sought && fits(stored.entry) &&
            (best == nullptr || stored.entry.revision > best->entry.revision)) {
            best = &stored;
        }
    }
    return best;
}

bool Library::has(const QString& corpusId, const GridSpec& spec) const {
    const StoredGrid* stored = findGrid(corpusId, spec);
    return stored != nullptr &&
           (stored->entry.revision == methodRevision || corpus(corpusId)->kind == CorpusKind::Results);
}

GridPtr Library::grid(const QString& corpusId, const GridSpec& spec) const {
    GridPtr real = unmaskedGrid(corpusId, spec);
    if (!real || !m_unmasked.contains(corpusId)) {
        return real;
    }
    GridPtr& shown = findGrid(corpusId, spec)->masked;
    if (!shown || shown->content != real->content) {
        const CorpusRecord& record = m_unmasked.at(corpusId);
        shown = std::make_shared<const Grid>(masked(*real, aliasesIn(record, hiddenIn(record))));
    }
    return shown;
}

GridPtr Library::unmaskedGrid(const QString& corpusId, const GridSpec& spec) const {
    const StoredGrid* stored = findGrid(corpusId, spec);
    if (stored == nullptr) {
        return {};
    }
    // No method of ours is behind an imported table, so no revision outdates it.
    const int revision =
        corpus(corpusId)->kind == CorpusKind::Results ? methodRevision : stored->entry.revision;
    if (!stored->grid || stored->grid->content != stored->entry.content) {
        auto grid = std::make_shared<Grid>(
            stored->grid || !stored->workspace ? *stored->grid : stored->workspace->readGrid(stored->entry));
        grid->content = stored->entry.content;
        grid->revision = revision;
        stored->grid = grid;
    }
    return stored->grid;
}

GridPtr Library::gridOrPart(const QString& corpusId, const GridSpec& spec) const {
    GridPtr best = grid(corpusId, spec);
    if (best && best->revision == methodRevision) {
        return best;
    }
    for (const GridSpec& stored : currentSpecs(corpusId)) {
        if (stored.features != spec.features || stored.classifier.name != spec.classifier.name) {
            continue;
        }
        if (std::optional<Grid> part = grid(corpusId, stored)->narrowedTo(settled(corpusId, spec));
            part && (!best || part->revision > best->revision)) {
            best = std::make_shared<Grid>(std::move(*part));
        }
    }
    return best;
}

bool Library::isOutdated(const QString& corpusId, const GridSpec& spec) const {
    const GridSpec sought = settled(corpusId, spec);
    return findGrid(corpusId, spec) == nullptr && std::ranges::any_of(m_grids, [&](const StoredGrid& stored) {
               return stored.entry.corpusId == corpusId && stored.entry.spec == sought;
           });
}

std::vector<GridSpec> Library::currentSpecs(const QString& corpusId, bool ownOnly) const {
    std::vector<GridSpec> specs;
    for (const StoredGrid& stored : m_grids) {
        const GridEntry& entry = stored.entry;
        if (entry.corpusId == corpusId && !(ownOnly && stored.bundled) && fits(entry) &&
            positionOf(specs, unsettled(corpusId, entry.spec)) < 0) {
            specs.push_back(unsettled(corpusId, entry.spec));
        }
    }
    return specs;
}

std::vector<FeatureSetting> Library::settingsToShow(const QString& corpusId, GridSpec spec) const {
    std::vector<FeatureSetting> settings = paperSettings();
    spec = unsettled(corpusId, spec);
    for (const GridSpec& stored : currentSpecs(corpusId)) {
        spec.features = stored.features;
        if (spec.normalised() == stored && positionOf(settings, stored.features) < 0) {
            settings.push_back(stored.features);
        }
    }
    return settings;
}

int Library::outdatedCount(const QString& corpusId) const {
    std::vector<GridSpec> specs = currentSpecs(corpusId);
    const int current = countOf(specs);
    for (const StoredGrid& stored : m_grids) {
        if (stored.entry.corpusId == corpusId &&
            positionOf(specs, unsettled(corpusId, stored.entry.spec)) < 0) {
            specs.push_back(unsettled(corpusId, stored.entry.spec));
        }
    }
    return countOf(specs) - current;
}

std::vector<GridPtr> Library::gridsInMemory(const QString& corpusId) const {
    std::vector<GridPtr> grids;
    for (const StoredGrid& stored : m_grids) {
        if (stored.entry.corpusId == corpusId && stored.grid && !stored.bundled) {
            grids.push_back(stored.grid);
        }
    }
    return grids;
}

} // namespace stylomap
