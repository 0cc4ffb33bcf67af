#include "core/corpus/edits.h"

namespace stylomap {

void applyEdits(CorpusRecord& record, const Edits& edits) {
    for (const Edit& edit : edits) {
        const int index = record.indexOf(edit.text);
        if (index < 0) {
            throw Error(Tr::tr("%1 has no text called “%2”.").arg(record.label(), edit.text));
        }
        TextRecord& text = record.texts[index];
        const QString value = edit.value.simplified().normalized(QString::NormalizationForm_C);
        // A duplicate's own work is an edit all the same: it overrules the check-up.
        if (value == text.found.value(edit.column) &&
            (edit.column != field::work || text.containedIn.isEmpty())) {
            text.edits.remove(edit.column);
        } else {
            text.edits[edit.column] = value;
        }
    }
}

void carryEdits(const CorpusRecord& earlier, CorpusRecord& reread) {
    reread.absentTexts.clear();
    for (const std::vector<TextRecord>* texts : {&earlier.absentTexts, &earlier.texts}) {
        for (const TextRecord& text : *texts) {
            if (const int index = reread.indexOf(text.name); index >= 0) {
                reread.texts[index].edits = text.edits;
            } else if (!text.edits.isEmpty()) {
                reread.absentTexts.push_back(text);
            }
        }
    }
}

Edits leavingOut(const QStringList& texts) {
    Edits edits;
    for (const QString& text : texts) {
        edits.push_back({text, field::excluded, "yes"});
    }
    return edits;
}

Edits joiningShortTexts(const CorpusRecord& record, qint64 words) {
    Edits edits;
    QMap<QString, std::vector<const TextRecord*>> shortTexts;
    for (const TextRecord& text : record.texts) {
        if (!text.excluded() && !text.author().isEmpty() && text.words < words) {
            shortTexts[text.author()].push_back(&text);
        } else if (!text.value(field::sample).isEmpty()) {
            edits.push_back({text.name, field::sample, {}});
        }
    }
    for (const auto [author, texts] : shortTexts.asKeyValueRange()) {
        qint64 total = 0;
        for (const TextRecord* text : texts) {
            total += text->words;
        }
        const qint64 samples = std::max<qint64>(total / words, 2);
        qint64 before = 0;
        for (const TextRecord* text : texts) {
            // Each text goes where its middle falls, which evens out the samples.
            const qint64 sample =
                std::min((before + (text->words / 2)) * samples / std::max<qint64>(total, 1), samples - 1);
            edits.push_back(
                {text->name, field::sample, QString("%1 #%2").arg(author, QString::number(sample + 1))});
            before += text->words;
        }
    }
    return edits;
}

CorpusRecord subCorpus(const CorpusRecord& whole, const QString& column, const QStringList& values) {
    CorpusRecord part = whole;
    part.id = newCorpusId();
    part.originId = whole.id;
    const QString filter = QString(" (%1 = %2)").arg(column, someOf(values));
    part.name += filter;
    if (!part.title.isEmpty()) {
        part.title += filter;
    }
    QStringList others;
    for (const TextRecord& text : whole.texts) {
        if (!values.contains(text.value(column), Qt::CaseInsensitive)) {
            others.append(text.name);
        }
    }
    if (others.size() == std::ssize(whole.texts)) {
        throw Error(Tr::tr("No text has %1 = %2.").arg(column, someOf(values)));
    }
    applyEdits(part, leavingOut(others));
    return part;
}

} // namespace stylomap
