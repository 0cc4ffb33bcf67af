#include "core/store/library.h"

#include "core/base/digest.h"

namespace stylomap {

WorkspaceIndex Library::attach(const Workspace& workspace) {
    WorkspaceIndex index = workspace.readIndex();
    m_tables.workspaces.push_back(workspace);
    for (const CorpusRecord& record : index.corpora) {
        put(record);
    }
    for (const GridEntry& entry : index.grids) {
        m_grids.push_back({entry, workspace, {}});
    }
    return index;
}

const CorpusRecord* Library::corpus(const QString& id) const {
    const auto found = std::ranges::find(m_corpora, id, &CorpusRecord::id);
    return found != m_corpora.end() ? &*found : nullptr;
}

std::vector<const CorpusRecord*> Library::orderedCorpora() const {
    std::vector<const CorpusRecord*> ordered;
    const std::function<void(const CorpusRecord&)> add = [&](const CorpusRecord& record) {
        if (positionOf(ordered, &record) >= 0) {
            return;
        }
        ordered.push_back(&record);
        for (const CorpusRecord& other : m_corpora) {
            if (other.originId == record.id) {
                add(other);
            }
        }
    };
    for (const bool rootsOnly : {true, false}) {
        for (const CorpusRecord& record : m_corpora) {
            if (!rootsOnly || corpus(record.originId) == nullptr) {
                add(record);
            }
        }
    }
    return ordered;
}

const CorpusRecord& Library::corpusNamed(const QString& name) const {
    if (const CorpusRecord* record = corpus(name)) {
        return *record;
    }
    QStringList names;
    QStringList ids;
    for (const CorpusRecord& record : m_corpora) {
        names.append(record.name);
        if (record.name == name || record.title == name) {
            ids.append(record.id);
        }
    }
    if (ids.isEmpty()) {
        throw Error(Tr::tr("There is no corpus called “%1”. There are: %2.").arg(name, names.join(", ")));
    }
    if (ids.size() > 1) {
        throw Error(
            Tr::tr("Several corpora are called “%1”. Use an id instead: %2.").arg(name, ids.join(", ")));
    }
    return *corpus(ids.first());
}

void Library::put(const CorpusRecord& record) {
    m_derived.erase(record.id);
    const auto known = std::ranges::find(m_corpora, record.id, &CorpusRecord::id);
    (known != m_corpora.end() ? *known : m_corpora.emplace_back()) = record;
}

void Library::removeCorpus(const QString& id) {
    m_derived.erase(id);
    std::erase_if(m_grids, [&](const Stored& stored) { return stored.entry.corpusId == id; });
    std::erase_if(m_corpora, [removed = id](const CorpusRecord& record) { return record.id == removed; });
}

void Library::put(const QString& corpusId, const GridPtr& grid) {
    const GridEntry entry = GridEntry::of(corpusId, *grid);
    std::erase_if(m_grids, [&](const Stored& stored) { return stored.entry.key == entry.key; });
    m_grids.push_back({entry, std::nullopt, grid});
}

const Roster& Library::roster(const QString& corpusId, const QString& classColumn) const {
    const auto [place, isNew] = m_derived[corpusId].rosters.try_emplace(classColumn);
    if (const CorpusRecord* record = isNew ? corpus(corpusId) : nullptr) {
        place->second = rosterOf(unitsOf(*record), *record, classColumn);
    }
    return place->second;
}

bool Library::isCurrent(const GridEntry& entry) const {
    const CorpusRecord* record = corpus(entry.corpusId);
    if (record == nullptr || record->kind == CorpusKind::Results) {
        return record != nullptr;
    }
    QString& content = m_derived[record->id].contentKeys[{entry.spec.classColumn, entry.spec.features.type}];
    if (content.isEmpty()) {
        content = contentKey(*record, roster(record->id, entry.spec.classColumn), entry.spec.features.type);
    }
    return entry.revision == methodRevision && entry.content == content;
}

const Library::Stored* Library::findCurrent(const QString& corpusId, const GridSpec& spec) const {
    const GridSpec sought = spec.normalised();
    const auto found = std::ranges::find_if(m_grids, [&](const Stored& stored) {
        return stored.entry.corpusId == corpusId && stored.entry.spec == sought && isCurrent(stored.entry);
    });
    return found != m_grids.end() ? &*found : nullptr;
}

GridPtr Library::grid(const QString& corpusId, const GridSpec& spec) const {
    const Stored* stored = findCurrent(corpusId, spec);
    if (stored == nullptr) {
        return {};
    }
    if (!stored->grid && stored->workspace) {
        stored->grid = std::make_shared<Grid>(stored->workspace->readGrid(stored->entry));
    }
    return stored->grid;
}

GridPtr Library::gridOrPart(const QString& corpusId, const GridSpec& spec) const {
    if (GridPtr whole = grid(corpusId, spec)) {
        return whole;
    }
    for (const GridSpec& stored : currentSpecs(corpusId)) {
        if (stored.features != spec.features || stored.classifier.name != spec.classifier.name) {
            continue;
        }
        if (std::optional<Grid> part = grid(corpusId, stored)->narrowedTo(spec)) {
            return std::make_shared<Grid>(std::move(*part));
        }
    }
    return {};
}

bool Library::isOutdated(const QString& corpusId, const GridSpec& spec) const {
    const GridSpec sought = spec.normalised();
    return !has(corpusId, spec) && std::ranges::any_of(m_grids, [&](const Stored& stored) {
        return stored.entry.corpusId == corpusId && stored.entry.spec == sought;
    });
}

std::vector<GridSpec> Library::currentSpecs(const QString& corpusId) const {
    std::vector<GridSpec> specs;
    for (const Stored& stored : m_grids) {
        const GridEntry& entry = stored.entry;
        if (entry.corpusId == corpusId && isCurrent(entry) && positionOf(specs, entry.spec) < 0) {
            specs.push_back(entry.spec);
        }
    }
    return specs;
}

std::vector<FeatureSetting> Library::settingsToShow(const QString& corpusId, GridSpec spec) const {
    std::vector<FeatureSetting> settings = paperSettings();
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
    for (const Stored& stored : m_grids) {
        if (stored.entry.corpusId == corpusId && positionOf(specs, stored.entry.spec) < 0) {
            specs.push_back(stored.entry.spec);
        }
    }
    return countOf(specs) - current;
}

std::vector<GridPtr> Library::gridsInMemory(const QString& corpusId) const {
    std::vector<GridPtr> grids;
    for (const Stored& stored : m_grids) {
        if (stored.entry.corpusId == corpusId && stored.grid) {
            grids.push_back(stored.grid);
        }
    }
    return grids;
}

std::optional<FrequencyTable> StoredTables::find(const CorpusRecord& record,
                                                 const FeatureSetting& setting) const {
    const QString key = tableKey(record, setting);
    for (const Workspace& workspace : workspaces) {
        if (std::optional<FrequencyTable> table = workspace.readTable(key)) {
            return table;
        }
    }
    return std::nullopt;
}

QString tableKey(const CorpusRecord& record, const FeatureSetting& setting) {
    // A table alone is the corpus itself, whatever is left out of it.
    QStringList parts{record.id, setting.path()};
    if (record.kind == CorpusKind::Frequencies) {
        for (const TextRecord& text : record.texts) {
            parts << text.name << text.wordsDigest;
        }
    } else {
        Roster all{unitsOf(record), {QString()}, {}, {}};
        for (const Unit& unit : all.units) {
            all.members.push_back({unit.name, {}, {}});
        }
        parts << QString::number(methodRevision) << contentKey(record, all, setting.type);
    }
    return digestOf({parts.join('\n').toUtf8()});
}

CorpusRecord withoutLocalPaths(CorpusRecord record) {
    record.sources.clear();
    record.signature.clear();
    record.options = {.reading = record.options.reading,
                      .encodings = {},
                      .splitting = record.options.splitting,
                      .authorRule = record.options.authorRule,
                      .skippedFiles = {},
                      .annotator = {}};
    record.absentTexts.clear();
    record.unreadFiles.clear();
    record.unmatchedRows.clear();
    return record;
}

} // namespace stylomap
