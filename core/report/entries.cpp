#include "core/report/entries.h"

#include "core/analyses/analysis.h"
#include "core/corpus/display_names.h"
#include "core/store/provenance.h"

namespace stylomap {

QString whyOutdated(const Library& library, const ReportEntry& entry) {
    if (!entry.result) {
        return {};
    }
    QString reason =
        entry.result->isOfEarlierRevision() ? earlierRevisionNotice(entry.result->revision) : QString();
    forEachPart(*entry.result, [&](const Result& part) {
        if (library.corpus(part.request.corpusId) == nullptr) {
            reason = Tr::tr("%1 is no longer in the workspace.").arg(corpusTitle(part.corpus));
        } else if (reason.isEmpty() && part.inputs.empty() && part.corpus.kind != CorpusKind::Results &&
                   library.contentOf(part.request) != part.content) {
            reason = Tr::tr("The corpus has changed since this was computed.");
        }
    });
    const bool asksAboutFiles = !entry.result->inputs.empty() &&
                                analysisNamed(entry.result->kind()).needs != Analysis::Needs::StoredInputs;
    return reason.isEmpty() && asksAboutFiles && library.contentOf(entry.request) != entry.result->content
               ? Tr::tr("The corpus has changed since this was computed.")
               : reason;
}

ReportEntry redone(Workbench& bench, ReportEntry entry, const Job& job) {
    const std::vector<Request>& inputs = entry.request.inputs;
    for (int index = 0; index < countOf(inputs); ++index) {
        if (availabilityOf(bench.library(), inputs[index]).worthComputing) {
            bench.ensure(inputs[index], job.step(index, countOf(inputs) + 1));
        }
    }
    entry.result = bench.ensure(entry.request, job.step(countOf(inputs), countOf(inputs) + 1));
    entry.key = newCorpusId();
    return entry;
}

namespace {

/// A grid keeps its numbers under a mask. Any other result is arranged by its texts' names, and cannot.
ResultPtr underMask(const Library& library, const Result& result) {
    const QStringList hidden = library.hiddenIn(result.corpus);
    const QMap<QString, QString> aliases = aliasesIn(result.corpus, hidden);
    const bool isOfGrids =
        result.kind() == "grid" || analysisNamed(result.kind()).needs == Analysis::Needs::StoredInputs;
    if (!aliases.isEmpty() && !isOfGrids) {
        return {};
    }
    auto shown = std::make_shared<Result>(result);
    shown->corpus = masked(result.corpus, hidden);
    shown->grid = result.grid && !aliases.isEmpty()
                      ? std::make_shared<const Grid>(masked(*result.grid, aliases))
                      : result.grid;
    for (ResultPtr& input : shown->inputs) {
        const bool had = input != nullptr;
        input = had ? underMask(library, *input) : input;
        if (had && !input) {
            return {};
        }
    }
    return shown;
}

} // namespace

ResultPtr shownResult(const Library& library, const ReportEntry& entry) {
    return !entry.result || library.mysteries().isEmpty() ? entry.result : underMask(library, *entry.result);
}

QString whyNotShown(const ReportEntry& entry) {
    return entry.result ? Tr::tr("This names a hidden text, so it shows only after Reveal.")
                        : Tr::tr("This was never computed.");
}

QString titleOf(const ReportEntry& entry) {
    if (!entry.title.isEmpty()) {
        return entry.title;
    }
    QString kind = analysisNamed(entry.request.kind()).labelText();
    if (!entry.result) {
        return kind;
    }
    QStringList corpora;
    forEachPart(*entry.result, [&](const Result& part) {
        corpora += part.corpus.onlyDisputed ? QStringList() : QStringList{corpusTitle(part.corpus)};
    });
    corpora.removeDuplicates();
    return corpora.size() > 2 ? kind : corpora.join(", ") + ": " + kind;
}

QStringList revelations(const Library& library) {
    QStringList sentences;
    for (const auto [id, hidden] : library.mysteries().asKeyValueRange()) {
        const CorpusRecord* shown = library.corpus(id);
        if (shown == nullptr) {
            continue;
        }
        const CorpusRecord& real = library.unmasked(*shown);
        const DisplayNames before(*shown);
        const DisplayNames after(real);
        const QMap<QString, QString> aliases = aliasesIn(real, hidden);
        for (const auto [name, alias] : aliases.asKeyValueRange()) {
            sentences.append(Tr::tr("%1 is %2.").arg(before.title(alias), after.text(name)));
        }
    }
    sentences.sort();
    return sentences;
}

} // namespace stylomap
