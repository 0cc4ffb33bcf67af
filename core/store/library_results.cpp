// The library's results, and whether they fit.

#include "core/base/digest.h"
#include "core/corpus/glossary.h"
#include "core/corpus/traits.h"
#include "core/settings/typed_settings.h"
#include "core/store/library.h"

#include <ranges>

namespace stylomap {
namespace {

/// Every text that takes part, with all its metadata: any of it may label or group a figure.
QString contentOfAllTexts(const CorpusRecord& record, ItemType type) {
    QStringList parts{type == ItemType::Pseudolemma ? digestOfGlossary(record.glossary) : QString()};
    for (const Unit& unit : unitsOf(record)) {
        parts << unit.name << unit.work << contentDigest(record, unit, type) << unit.fields.keys()
              << unit.fields.values();
    }
    return digestOf({parts.join('\t').toUtf8()});
}

/// Whether two readings are of the same files, as far as a record can tell once they have been copied.
bool areOfTheSameFiles(const CorpusRecord& a, const CorpusRecord& b) {
    return (!a.signature.isEmpty() && a.signature == b.signature) ||
           std::ranges::equal(a.texts, b.texts, [](const TextRecord& one, const TextRecord& other) {
               constexpr qint64 fiftieth = 50;
               return one.name == other.name && std::abs(one.words - other.words) * fiftieth <= one.words;
           });
}

} // namespace

QString tableKey(const CorpusRecord& record, const FeatureSetting& setting, int revision) {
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
        parts << QString::number(revision) << contentKey(record, all, setting.type);
    }
    return digestOf({parts.join('\n').toUtf8()});
}

QString Library::contentOf(const QString& corpusId, const QString& classColumn, ItemType type) const {
    const CorpusRecord* record = corpus(corpusId);
    if (record == nullptr) {
        return {};
    }
    QString& content = m_derived[corpusId].contentKeys[{classColumn, type}];
    if (content.isEmpty()) {
        content = classColumn.isEmpty() ? contentOfAllTexts(*record, type)
                                        : contentKey(unmasked(*record), roster(corpusId, classColumn), type);
    }
    return content;
}

QString Library::contentOf(const Request& request) const {
    // A split also depends on the columns that its conditions name.
    const Settings& settings = request.settings;
    if (const CorpusRecord* record = corpus(request.corpusId);
        record != nullptr && request.kind() == gridKind &&
        (settings.isSet("train-on") || settings.isSet("test-on"))) {
        GridSpec spec;
        spec.features = featuresIn(settings);
        spec.filter.punctuation = settings.flag("punctuation");
        spec.trainOn = settings.text("train-on");
        spec.testOn = settings.text("test-on");
        const QString classColumn = settings.text("class");
        QString& content = m_derived[record->id].contentKeys[{
            QStringList{classColumn, spec.trainOn, spec.testOn, settings.text("punctuation")}.join('\n'),
            spec.features.type}];
        if (content.isEmpty()) {
            content = contentKey(*record, roster(record->id, classColumn), spec);
        }
        return content;
    }
    QString content =
        contentOf(request.corpusId, request.kind() == gridKind ? request.settings.text("class") : QString(),
                  featuresIn(request.settings).type);
    const auto asWritten = [&](const QString& id) {
        const CorpusRecord* record = corpus(id);
        content = record != nullptr && request.settings.flag("punctuation")
                      ? contentAsWritten(*record, content)
                      : content;
    };
    asWritten(request.corpusId);
    for (const Request& input : request.inputs) {
        content = digestOf({content.toLatin1(), contentOf(input).toLatin1()});
        asWritten(input.corpusId);
    }
    return content;
}

bool Library::fits(const GridEntry& entry) const {
    const CorpusRecord* record = corpus(entry.corpusId);
    if (record == nullptr || record->kind == CorpusKind::Results) {
        return record != nullptr;
    }
    return !m_changedOnDisk.contains(record->id) && entry.revision <= methodRevision &&
           entry.content == (entry.spec.filter.punctuation || entry.spec.isSplit()
                                 ? contentOf(gridRequest(record->id, entry.spec))
                                 : contentOf(record->id, entry.spec.classColumn, entry.spec.features.type));
}

Library::Carried Library::carryOver(const CorpusRecord& before) {
    Carried carried;
    const CorpusRecord* now = unmaskedCorpus(before.id);
    if (now == nullptr || !areOfTheSameFiles(before, *now)) {
        return carried;
    }
    Library then;
    then.m_corpora = m_corpora;
    then.m_unmasked = m_unmasked;
    then.m_mysteries = m_mysteries;
    then.put(before);
    for (StoredGrid& stored : m_grids) {
        GridEntry& entry = stored.entry;
        if (entry.corpusId == before.id && entry.revision < methodRevision && then.fits(entry) &&
            !fits(entry)) {
            entry.content = contentOf(gridRequest(before.id, entry.spec));
            carried.grids.push_back(entry.spec);
        }
    }
    for (StoredResult& stored : m_results) {
        ResultHead& head = stored.entry.head;
        if (head.isOfEarlierRevision() && then.contentOf(head.request) == head.content &&
            contentOf(head.request) != head.content) {
            head.content = contentOf(head.request);
            carried.results.push_back(stored.entry);
        }
    }
    return carried;
}

void Library::put(const QString& corpusId, const GridPtr& grid) {
    const GridEntry entry = GridEntry::of(corpusId, *grid);
    std::erase_if(m_grids,
                  [&](const StoredGrid& stored) { return stored.entry.key == entry.key && !stored.bundled; });
    m_grids.push_back({entry, std::nullopt, false, grid});
}

const Library::StoredGrid* Library::findGrid(const QString& corpusId, const GridSpec& spec) const {
    const GridSpec sought = spec.normalised();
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
        if (std::optional<Grid> part = grid(corpusId, stored)->narrowedTo(spec);
            part && (!best || part->revision > best->revision)) {
            best = std::make_shared<Grid>(std::move(*part));
        }
    }
    return best;
}

bool Library::isOutdated(const QString& corpusId, const GridSpec& spec) const {
    const GridSpec sought = spec.normalised();
    return findGrid(corpusId, spec) == nullptr && std::ranges::any_of(m_grids, [&](const StoredGrid& stored) {
               return stored.entry.corpusId == corpusId && stored.entry.spec == sought;
           });
}

std::vector<GridSpec> Library::currentSpecs(const QString& corpusId, bool ownOnly) const {
    std::vector<GridSpec> specs;
    for (const StoredGrid& stored : m_grids) {
        const GridEntry& entry = stored.entry;
        if (entry.corpusId == corpusId && !(ownOnly && stored.bundled) && fits(entry) &&
            positionOf(specs, entry.spec) < 0) {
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
    for (const StoredGrid& stored : m_grids) {
        if (stored.entry.corpusId == corpusId && positionOf(specs, stored.entry.spec) < 0) {
            specs.push_back(stored.entry.spec);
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

void Library::put(const QString& key, const ResultPtr& result) {
    std::erase_if(m_results, [&](const StoredResult& stored) { return stored.entry.key == key; });
    m_results.push_back({{key, *result}, std::nullopt, result});
}

ResultPtr Library::result(const Request& request) const {
    if (m_changedOnDisk.contains(request.corpusId)) {
        return {};
    }
    const Request sought = request.essence();
    const StoredResult* best = nullptr;
    for (const StoredResult& stored : m_results) {
        const ResultHead& head = stored.entry.head;
        if (head.request.kind() == sought.kind() && head.request.corpusId == sought.corpusId &&
            head.request.essence() == sought && head.revision <= methodRevision &&
            head.content == contentOf(request) &&
            (best == nullptr || head.revision >= best->entry.head.revision)) {
            best = &stored;
        }
    }
    if (best == nullptr) {
        return {};
    }
    if (!best->result && best->workspace) {
        best->result = std::make_shared<const Result>(best->workspace->readResult(best->entry.key));
    }
    // Another window may have put its own latest result under that key.
    if (best->result->request.essence() != sought) {
        return {};
    }
    auto asked = std::make_shared<Result>(*best->result);
    asked->request = request;
    asked->content = best->entry.head.content;
    return asked;
}

std::vector<Request> Library::storedRequests(const QString& kind) const {
    std::vector<Request> requests;
    for (const StoredResult& stored : std::views::reverse(m_results)) {
        const Request& request = stored.entry.head.request;
        if ((kind.isEmpty() || request.kind() == kind) && corpus(request.corpusId) != nullptr) {
            requests.push_back(request);
        }
    }
    return requests;
}

std::vector<std::pair<QString, ResultPtr>> Library::resultsInMemory() const {
    std::vector<std::pair<QString, ResultPtr>> results;
    for (const StoredResult& stored : m_results) {
        if (stored.result) {
            results.emplace_back(stored.entry.key, stored.result);
        }
    }
    return results;
}

std::optional<StoredCounts> Library::counts(const CorpusRecord& record, const FeatureSetting& setting) const {
    std::optional<StoredCounts> stored = countsOfUnmasked(wholeOf(record), setting);
    const QMap<QString, QString> aliases = aliasesIn(unmasked(record), hiddenIn(record));
    for (qsizetype text = 0; stored && text < stored->table.texts.size(); ++text) {
        stored->table.texts[text] = aliases.value(stored->table.texts[text], stored->table.texts[text]);
    }
    return stored;
}

std::optional<StoredCounts> Library::countsOfUnmasked(const CorpusRecord& record,
                                                      const FeatureSetting& setting) const {
    for (int revision = methodRevision; revision > 0; --revision) {
        const QString key = tableKey(record, setting, revision);
        for (const Workspace& workspace : m_workspaces) {
            if (std::optional<FrequencyTable> table = workspace.readTable(key)) {
                return StoredCounts{std::move(*table), revision};
            }
        }
    }
    return std::nullopt;
}

bool Library::hasCounts(const CorpusRecord& record, const FeatureSetting& setting, int leastRevision) const {
    for (int revision = methodRevision; revision >= leastRevision; --revision) {
        const QString key = tableKey(wholeOf(record), setting, revision);
        if (std::ranges::any_of(m_workspaces,
                                [&](const Workspace& workspace) { return workspace.hasTable(key); })) {
            return true;
        }
    }
    return false;
}

} // namespace stylomap
