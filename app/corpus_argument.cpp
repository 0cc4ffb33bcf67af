#include "app/corpus_argument.h"

#include "core/corpus/checkup.h"

#include <QDir>

namespace stylomap {

void reportSurprises(const CorpusRecord& record) {
    using Kind = Finding::Kind;
    for (const Finding& finding : checkUp(record)) {
        if (finding.kind == Kind::Unread || finding.kind == Kind::Duplicate ||
            finding.kind == Kind::Disputed || finding.kind == Kind::Volumes || finding.kind == Kind::Slices) {
            say(finding.message);
        }
    }
}

CorpusArgument::CorpusArgument(const QString& argument, const Arguments& arguments, Inspection inspection)
    : m_arguments(arguments) {
    const QString bundled = "bundled:";
    const QString extension = ".stylomap";
    const qsizetype end = (argument + ':').indexOf(extension + ':', 0, Qt::CaseInsensitive);
    m_bundled = argument.startsWith(bundled);
    if (m_bundled || (end >= 0 && !QFileInfo(argument).isDir())) {
        m_workspacePath = m_bundled ? QString() : argument.left(end + extension.size());
        m_library = libraryAt(m_workspacePath, arguments);
        takeFromLibrary(argument.mid(m_bundled ? bundled.size() : end + extension.size() + 1));
        return;
    }
    CorpusRecord record = recordFor(QStringList{argument} + arguments.each("add"));
    applyReadingOptions(arguments, record);
    m_corpus = importCorpus(record, consoleJob(arguments, "Reading " + record.name), inspection);
    applySelectingOptions(arguments, m_corpus.record);
    applyGlossaryOptions(arguments, m_corpus);
}

void CorpusArgument::takeFromLibrary(const QString& name) {
    m_corpus.record = name.isEmpty() && m_library.corpora().size() == 1 ? m_library.corpora().front()
                                                                        : m_library.corpusNamed(name);
    const CorpusRecord& stored = m_stored = m_corpus.record;
    applyReadingOptions(m_arguments, m_corpus.record);
    if (m_arguments.has("add")) {
        throw UsageError("--add goes with a folder, not with a corpus in a workspace.");
    }
    if (m_corpus.record.options != stored.options) {
        loaded();
    }
    if (stored.kind == CorpusKind::Frequencies) {
        m_corpus = loadCorpus(m_corpus.record, m_library.tables().find(stored, stored.tableSetting), Job());
    }
    applySelectingOptions(m_arguments, m_corpus.record);
    if (m_arguments.has("glossary")) {
        loaded();
    }
    applyGlossaryOptions(m_arguments, m_corpus);
    if (m_corpus.record.id == stored.id) {
        m_library.put(m_corpus.record);
    }
}

bool CorpusArgument::hasTexts() const {
    return m_corpus.contents ||
           (m_bundled ? QFileInfo::exists(novelsFolder(record().name)) : sourcesExist(record()));
}

const Corpus& CorpusArgument::loaded() {
    if (!hasTexts()) {
        throw Error(QString("The texts of %1 are not on this computer.").arg(record().name) +
                    (m_bundled                    ? " stylomap novels downloads the four ELTeC corpora."
                     : record().sources.isEmpty() ? ""
                                                  : " They were in " + someOf(record().sources)));
    }
    if (!m_corpus.contents) {
        const Job job = consoleJob(m_arguments, "Reading " + record().name);
        m_corpus = m_bundled ? loadBundledNovels(record(), job) : importCorpus(record(), job);
    }
    return m_corpus;
}

Corpus CorpusArgument::withFeatures(const FeatureSetting& setting) {
    const bool lacksLayer = !hasTexts() || (m_bundled && setting.type != ItemType::Plain);
    if (const std::optional<FrequencyTable> table =
            lacksLayer ? m_library.tables().find(m_stored, setting) : std::nullopt) {
        return {record(), std::make_shared<Contents>(*table)};
    }
    return loaded();
}

GridPtr CorpusArgument::grid(const GridSpec& spec) {
    if (GridPtr stored = m_library.gridOrPart(record().id, spec)) {
        return stored;
    }
    if (!spec.features.isMeaningful() || record().kind == CorpusKind::Results) {
        throw Error("No data: " + whyNoFeatures(record(), {}, spec.features));
    }
    return std::make_shared<Grid>(Engine(loaded()).compute(spec, consoleJob(m_arguments, record().name)));
}

FrequencyTable CorpusArgument::wholeTexts(int usualCount) {
    const GridSpec spec = specFrom(m_arguments, record());
    const Selection selection = selectionFrom(m_arguments, usualCount);
    FrequencyTable table = wholeTextTable(withFeatures(spec.features), unitsOf(record()), spec.features,
                                          selection, consoleJob(m_arguments, record().name), spec.filter);
    if (table.features.isEmpty()) {
        throw Error(record().name + ": No feature is left.");
    }
    if (table.features.size() < selection.count && m_arguments.has("mff")) {
        say(QString("Only %1 features are at hand, and all are used.").arg(table.features.size()));
    }
    return table;
}

} // namespace stylomap
