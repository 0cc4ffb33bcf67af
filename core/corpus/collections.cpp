#include "core/corpus/collections.h"

#include "core/base/numbers.h"
#include "core/corpus/import.h"
#include "core/text/divisions.h"

#include <QSet>

namespace stylomap {
namespace {

Documents documentsOfCorpus(const Corpus& corpus, const Job& job) {
    Documents documents(corpus.record.texts.size());
    job.forEach(countOf(documents), [&](int index, int) {
        documents[index] = corpus.contents->text(index).readDocument();
        documents[index].title = corpus.record.texts[index].value(field::title);
    });
    return documents;
}

} // namespace

Documents undividedTexts(CorpusRecord record, const Job& job) {
    record.options.newTextAt.clear();
    const Corpus corpus = importCorpus(record, job.part(0, 0.5), Inspection::Quick);
    return corpus.record.kind == CorpusKind::Texts ? documentsOfCorpus(corpus, job.part(0.5, 1))
                                                   : Documents();
}

std::optional<DivisionProposal> convincingDivision(const Corpus& corpus) {
    const CorpusRecord& record = corpus.record;
    if (record.kind != CorpusKind::Texts || !record.options.newTextAt.isEmpty() || record.texts.size() > 10) {
        return std::nullopt;
    }
    QSet<QString> authors;
    for (const TextRecord& text : record.texts) {
        if (!text.author().isEmpty() && authors.contains(text.author())) {
            return std::nullopt;
        }
        authors.insert(text.author());
    }
    const std::vector<DivisionProposal> proposals = proposeDivisions(documentsOfCorpus(corpus, Job()));
    return !proposals.empty() && proposals.front().convincing ? std::optional(proposals.front())
                                                              : std::nullopt;
}

Table divisionPreview(const Documents& documents, const QString& rule, const Job& job) {
    Table table{{Tr::tr("Title"), Tr::tr("Words"), Tr::tr("Opening")}, {}};
    for (const Document& whole : documents) {
        for (const Document& text : divided(whole, rule)) {
            job.throwIfCancelled();
            const bool leftOut = text.fields.contains(field::excluded);
            table.rows.append({leftOut ? Tr::tr("(the rest, which is left out)") : text.title,
                               static_cast<qlonglong>(wordsOf(text.text)->items.size()),
                               QString::fromUtf8(text.text.left(1000)).simplified().left(100)});
        }
    }
    return table;
}

} // namespace stylomap
