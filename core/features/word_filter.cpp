#include "core/features/word_filter.h"

#include "core/corpus/frequency_table.h"
#include <QRegularExpression>

namespace stylomap {

QSet<QString> WordFilter::stopped(const FeatureSetting& setting) const {
    QSet<QString> words;
    for (const QString& word : stopWords) {
        words.insert(featureNameFor(word, setting));
    }
    if (!pronouns.isEmpty()) {
        if (setting.level == Level::Chars || !(setting.countsWords() || setting.type == ItemType::Pos)) {
            throw Error(Tr::tr("Pronouns can be deleted only from words, lemmas and POS tags."));
        }
        for (const QString& word :
             setting.type == ItemType::Pos ? QStringList{"PRON"} : pronounsOf(pronouns)) {
            words.insert(word);
        }
    }
    return words;
}

QStringList WordFilter::listed(const FeatureSetting& setting) const {
    QStringList names;
    for (const QString& feature : featureList) {
        names.append(featureNameFor(feature, setting));
    }
    names.removeDuplicates();
    return names;
}

QStringList parseWordList(const QByteArray& utf8) {
    static const QRegularExpression comment("#.*");
    static const QRegularExpression separators(R"([\r\n\t]+|[,;] *)");
    QStringList words = QString::fromUtf8(utf8).remove(comment).remove('"').split(separators);
    words.removeIf([](const QString& word) { return word.trimmed().isEmpty(); });
    return words;
}

} // namespace stylomap
