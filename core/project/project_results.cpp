// Asking a project for results, and keeping them.

#include "core/analyses/analysis.h"
#include "core/analyses/attribute_analysis.h"
#include "core/base/digest.h"
#include "core/project/project.h"
#include "core/settings/typed_settings.h"
#include "core/store/json.h"
#include "core/text/formats.h"

#include <QDir>

namespace stylomap {
namespace {

/// A new result takes the place of one with the same key.
QString keyOf(const Result& result) {
    if (analysisNamed(result.kind()).keeps == Analysis::Keeps::Latest) {
        return digestOf({result.kind().toUtf8(), result.request.corpusId.toUtf8()});
    }
    return digestOf({compactJson(result.request.essence().toJson()), result.content.toUtf8(),
                     QByteArray::number(result.revision)});
}

bool isFileOf(const CorpusRecord& corpus, const TextRecord& text, const QString& path) {
    if (text.file == path) {
        return true;
    }
    const QFileInfo file(path);
    // With several sources, a text's file may be named with its folder.
    return text.file.section('/', -1) == file.fileName() && file.exists() &&
           std::ranges::any_of(corpus.sources, [&](const QString& source) {
               return QFileInfo(QDir(source), text.file) == file ||
                      QFileInfo(QFileInfo(source).dir(), text.file) == file;
           });
}

} // namespace

Availability Project::availability(const Request& request) const {
    try {
        return availabilityOf(m_library, request);
    } catch (const Error& error) {
        return {.stored = {}, .reason = error.message()};
    }
}

Workbench Project::workbench(bool forAnotherFile) const {
    return {m_library, m_texts, {.keepsCounts = forAnotherFile || m_access == Access::Write}};
}

void Project::keep(const Harvest& harvest) {
    adoptRereadings();
    // The tables first: a stop between the two then costs only the grid.
    for (const CountsToStore& counts : harvest.counts) {
        if (m_library.corpus(counts.corpusId) != nullptr) {
            write(counts);
        }
    }
    for (const ResultPtr& result : harvest.results) {
        const QString& corpusId = result->request.corpusId;
        if (m_library.corpus(corpusId) == nullptr) {
            continue;
        }
        if (result->kind() == gridKind) {
            m_library.put(corpusId, result->grid);
            write(GridToStore{corpusId, result->grid});
            announce(Event::Corpora);
            continue;
        }
        const QString key = keyOf(*result);
        m_library.put(key, result);
        if (result->size() <= mostStoredValues) {
            write(ResultToStore{key, result});
        }
        announce(Event::Results);
    }
}

ResultPtr Project::ensure(const Request& request, const Job& job) {
    Workbench bench = workbench();
    ResultPtr result = bench.ensure(request, job);
    keep(bench.takeHarvest());
    return result;
}

Request Project::disputing(Request request, const QStringList& namesOrFiles) {
    const CorpusRecord corpus =
        m_library.corpus(request.corpusId) != nullptr ? *m_library.corpus(request.corpusId) : CorpusRecord();
    const QStringList units = namesOfUnits(unitsOf(corpus));
    QStringList names;
    request.inputs.clear();
    for (const QString& disputed : namesOrFiles) {
        if (units.contains(disputed) || corpus.indexOf(disputed) >= 0) {
            names.append(disputed);
            continue;
        }
        const auto byFile = std::ranges::find_if(
            corpus.texts, [&](const TextRecord& text) { return isFileOf(corpus, text, disputed); });
        CorpusRecord files = recordFor({disputed}, corpus.options);
        const auto known = std::ranges::find_if(m_library.corpora(), [&](const CorpusRecord& one) {
            // Where there is no such file, its name stands for the one that was asked about before.
            const bool isNamed = !QFileInfo::exists(disputed) &&
                                 Whereabouts().disputedFile(one) == QFileInfo(disputed).fileName();
            return one.onlyDisputed &&
                   (isNamed || (one.sources == files.sources && one.options == files.options));
        });
        if (byFile != corpus.texts.end()) {
            names.append(byFile->name);
        } else if (known != m_library.corpora().end()) {
            request.inputs.push_back({known->id, Settings("corpus")});
        } else if (!QFileInfo::exists(disputed) && formatOf(disputed) == nullptr) {
            names.append(disputed); // to be refused as a name, which is likelier than a path
        } else {
            files.onlyDisputed = true;
            request.inputs.push_back({files.id, Settings("corpus")});
            store(files);
        }
    }
    request.settings.setList("disputed", names);
    if (!request.settings.isSet("method")) {
        const bool hasTexts = corpus.kind == CorpusKind::Texts && m_library.hasTexts(corpus.id);
        request.settings.set("method", hasTexts && !choosesFeatures(request.settings) ? "ridge" : "profile");
    }
    return request;
}

QStringList Project::disputedIn(const Request& request) const {
    QStringList disputed = request.settings.list("disputed");
    for (const Request& input : request.inputs) {
        if (const CorpusRecord* files = m_library.corpus(input.corpusId)) {
            disputed +=
                files->sources.isEmpty() ? QStringList{Whereabouts().disputedFile(*files)} : files->sources;
        }
    }
    return disputed;
}

QString Project::methodsParagraph(const Result& result) const {
    // A stored result has no paths, but its corpus may know where it is.
    Result placed = result;
    if (const CorpusRecord* corpus = m_library.corpus(result.corpus.id);
        corpus != nullptr && result.corpus.sources.isEmpty()) {
        placed.corpus.sources = corpus->sources;
        placed.corpus.options = corpus->options;
    }
    return stylomap::methodsParagraph(placed, {m_path.section('/', -1)});
}

} // namespace stylomap
