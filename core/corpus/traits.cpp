#include "core/corpus/traits.h"

#include "core/base/digest.h"
#include "core/text/spelling.h"

#include <QHash>
#include <QRegularExpression>

namespace stylomap {

Spelling spellingOf(const CorpusRecord& record, const TextRecord& text) {
    return {text.traits.value(trait::rules), record.options.reading.spelling.keep};
}

Spelling spellingOf(const CorpusRecord& record) {
    QMap<QString, int> counts;
    QString commonest;
    for (const TextRecord& text : record.texts) {
        const QString language = text.traits.value(trait::rules);
        if (!text.excluded() && ++counts[language] > counts.value(commonest)) {
            commonest = language;
        }
    }
    return {commonest, record.options.reading.spelling.keep};
}

QString contentAsWritten(const CorpusRecord& record, const QString& content) {
    QString digests = content;
    for (const TextRecord& text : record.texts) {
        digests += text.traits.value(trait::written);
    }
    return digestOf({digests.toLatin1()});
}

bool needsRereading(const CorpusRecord& record) {
    QHash<QString, QString> rulesByLanguage; // finding a language by its name is slow
    return record.kind == CorpusKind::Texts && std::ranges::any_of(record.texts, [&](const TextRecord& text) {
               const QString language = text.value(field::language);
               if (!rulesByLanguage.contains(language)) {
                   rulesByLanguage[language] =
                       essenceOf({languageCode(language), record.options.reading.spelling.keep}).language;
               }
               return rulesByLanguage[language] != text.traits.value(trait::rules);
           });
}

QString garbledSample(const QByteArray& utf8) {
    // A first byte of Latin, Greek, Cyrillic, Hebrew or Arabic and one that continues it; a mark of
    // punctuation; or the sign for a lost character.
    static const QRegularExpression trace(
        R"([ÂÃÄÅÎÏÐÑ×ØÙ][\x{80}-\x{9f}¡-ª¬®-º¼-¿€‚ƒ†‡ˆ‰ŒŽ˜™œžŸ]|â[€\x{80}].|\x{fffd})");
    constexpr qsizetype windows = 8;
    constexpr qsizetype window = 2048;
    constexpr int several = 3;
    const qsizetype step = std::max(utf8.size() / windows, window);
    int found = 0;
    for (qsizetype start = 0; start < utf8.size(); start += step) {
        // A window may start and end inside a character, which then reads as a lost one.
        qsizetype first = start;
        qsizetype end = std::min(start + window, utf8.size());
        for (qsizetype* edge : {&first, &end}) {
            while (*edge < utf8.size() && (static_cast<unsigned char>(utf8[*edge]) & 0xc0U) == 0x80) {
                ++*edge;
            }
        }
        for (const QRegularExpressionMatch& match :
             trace.globalMatch(QString::fromUtf8(utf8.mid(first, end - first)))) {
            if (++found == several) {
                return match.captured();
            }
        }
    }
    return {};
}

} // namespace stylomap
