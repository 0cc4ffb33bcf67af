// A project's report, and its hidden texts.

#include "core/analyses/comparisons.h"
#include "core/project/project.h"
#include "core/settings/typed_settings.h"

#include <QLockFile>

namespace stylomap {

void Project::putReport(Report report) {
    refuseOversize(report);
    m_report = std::move(report);
    m_reportIsUnwritten = false;
    write(m_report);
    announce(Event::Entries);
}

// A lesson's step of format 1 only named its grids.
void Project::freezeSteps() {
    for (ReportEntry& entry : m_report) {
        Request request = entry.request;
        std::erase_if(request.inputs, [this](const Request& input) { return !availability(input).stored; });
        if (entry.result || request.inputs.empty()) {
            continue;
        }
        request.corpusId = request.inputs.front().corpusId;
        for (const Settings& settings : {request.settings, Settings("figure")}) {
            try {
                entry.result = entry.result
                                   ? entry.result
                                   : workbench().ensure({request.corpusId, settings, request.inputs}, Job(1));
            } catch (const Error&) {
                continue; // two grids that have no difference can still stand side by side
            }
        }
        entry.key = newCorpusId();
        m_reportIsUnwritten = true;
    }
}

void Project::addToReport(const Project& source, ReportEntry entry, const Harvest& harvest) {
    requireSaved();
    QLockFile turn(m_path + ".corpora.lock");
    turn.lock();
    openOrStart(m_path);
    rereadChanged(Job());
    QHash<QString, QString> ids;
    forEachPart(*entry.result, [&](const Result& part) {
        if (part.bundled) {
            needBundled();
        } else if (!ids.contains(part.corpus.id)) {
            ids[part.corpus.id] = takeOver(source, part.corpus.id);
        }
    });
    const auto rename = [&](CorpusRecord& corpus) {
        corpus.id = ids.value(corpus.id, corpus.id);
        corpus.name =
            m_library.corpus(corpus.id) != nullptr ? m_library.corpus(corpus.id)->name : corpus.name;
    };
    Harvest own;
    for (const CountsToStore& counts : harvest.counts) {
        if (const CorpusRecord* corpus = m_library.corpus(ids.value(counts.corpusId))) {
            own.counts.push_back(
                {tableKey(m_library.unmasked(*corpus), counts.table->setting), corpus->id, counts.table});
        }
    }
    for (const ResultPtr& result : harvest.results) {
        own.results.push_back(withCorpora(*result, rename));
    }
    keep(own);
    entry.result = withCorpora(*entry.result, rename);
    entry.request = entry.result->request;
    Report report = m_report;
    report.push_back(std::move(entry));
    putReport(std::move(report));
    requireSaved();
}

QString Project::takeOver(const Project& source, const QString& id) {
    CorpusRecord record = source.library().unmasked(*source.library().corpus(id));
    for (const CorpusRecord& shown : m_library.corpora()) {
        const CorpusRecord& stored = m_library.unmasked(shown);
        if (!isBundled(stored.id) && stored.onlyDisputed == record.onlyDisputed &&
            stored.options == record.options && stored.glossary == record.glossary &&
            stored.texts == record.texts && (record.kind != CorpusKind::Results || stored.id == id)) {
            return stored.id;
        }
    }
    const bool isTable = record.kind == CorpusKind::Frequencies;
    const std::shared_ptr<const Contents> table =
        isTable ? source.workbench().unmaskedTexts(id, Job()).contents : nullptr;
    if (m_library.corpus(id) != nullptr) {
        record.id = newCorpusId();
    }
    add({record, table});
    if (const QStringList hidden = source.library().hiddenIn(*source.library().corpus(id));
        !hidden.isEmpty()) {
        hide(record.id, hidden);
    }
    return record.id;
}

void Project::hide(const QString& id, const QStringList& texts) {
    Mysteries mysteries = m_library.mysteries();
    for (const QString& text : texts) {
        if (!isMystery(text) && !mysteries[id].contains(text)) {
            mysteries[id].append(text);
        }
    }
    putMysteries(mysteries);
}

void Project::putMysteries(const Mysteries& mysteries) {
    m_library.setMysteries(mysteries);
    write(mysteries);
    announce(Event::Corpora);
    announce(Event::Entries);
}

} // namespace stylomap
