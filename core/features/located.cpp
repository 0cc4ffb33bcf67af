#include "core/features/located.h"

#include "core/corpus/traits.h"

namespace stylomap {

QByteArrayView Located::bytes(qint64 first, qint64 end) const {
    const auto at = [&](qint64 word) {
        return word < std::ssize(offsets) ? qsizetype{offsets[std::max<qint64>(word, 0)]} : text.size();
    };
    return QByteArrayView(text).sliced(at(first), at(end) - at(first));
}

Located joined(const Layer& layer) {
    Located located;
    for (const uint32_t item : layer.items) {
        located.offsets.push_back(static_cast<uint32_t>(located.text.size()));
        located.text.append(layer.vocabulary[item]).append(' ');
    }
    return located;
}

Located readable(const Corpus& corpus, int text, ItemType type) {
    if (type != ItemType::Plain) {
        return joined(*corpus.contents->annotation(text).forms);
    }
    Located located{corpus.contents->text(text).readDocument().text, {}};
    if (wordsOf(located.text, corpus.record.options.splitting, &located.offsets,
                spellingOf(corpus.record, corpus.record.texts[text]))
            ->digest != corpus.record.texts[text].wordsDigest) {
        throw Error(Tr::tr("%1 has changed since it was read.").arg(corpus.record.texts[text].file));
    }
    return located;
}

Located asWritten(const Corpus& corpus, const Unit& unit) {
    Located whole;
    for (const int text : unit.parts) {
        const Located part = readable(corpus, text, ItemType::Plain);
        for (const uint32_t offset : part.offsets) {
            whole.offsets.push_back(static_cast<uint32_t>(whole.text.size()) + offset);
        }
        whole.text += part.text + "\n\n";
    }
    return whole;
}

} // namespace stylomap
