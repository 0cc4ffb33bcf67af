#include "core/features/word_lists.h"

#include "core/corpus/frequency_table.h"
#include "core/corpus/traits.h"
#include "core/text/unicode.h"

#include <QRegularExpression>

namespace stylomap {
namespace {

class ListFitter {
public:
    ListFitter(const CorpusRecord& record, const FeatureSetting& setting)
        : m_setting(setting), m_spelling(spellingOf(record)),
          m_ofTable(record.kind == CorpusKind::Frequencies),
          m_divides(!m_ofTable && setting.type == ItemType::Plain &&
                    record.options.splitting == Splitting::Letters) {}

    QStringList fit(const QStringList& entries, bool stops) {
        QStringList fitted;
        for (const QString& entry : entries) {
            fitted += m_setting.level == Level::Chars ? fitCharacters(entry) : fitWords(entry, stops);
        }
        return fitted;
    }

    [[nodiscard]] QString note() const {
        QStringList sentences;
        if (!m_divided.isEmpty()) {
            sentences.append(
                Tr::tr("Apostrophes and hyphens divide words, so these entries stand for their parts: %1.")
                    .arg(someOf(m_divided)));
        }
        if (!m_idle.isEmpty()) {
            sentences.append(
                Tr::tr("These entries of the word list match nothing, since none is one feature of %1: %2.")
                    .arg(m_setting.label(), someOf(m_idle)));
        }
        return sentences.join(' ');
    }

private:
    QStringList fitCharacters(const QString& entry) {
        const auto isOne = [&](const QString& gram) {
            return featureNameFor(gram, m_setting).toUcs4().size() == m_setting.n;
        };
        const QString spelled = m_ofTable ? entry : normalised(entry, m_spelling);
        QStringList grams = isOne(spelled) ? QStringList{spelled} : spelled.split(' ', Qt::SkipEmptyParts);
        if (!std::ranges::all_of(grams, isOne)) {
            m_idle.append(entry);
            return {spelled};
        }
        return grams;
    }

    [[nodiscard]] QStringList wordsIn(const QString& typed) const {
        if (m_ofTable || !m_setting.countsWords()) {
            return {typed};
        }
        const QString spelled =
            normalised(QString(typed).replace('^', '\''), m_spelling); // stylo's apostrophe
        if (!m_divides) {
            return {spelled};
        }
        QStringList words;
        forEachWord(spelled.toStdString(), [&](std::string_view word) {
            words.append(QString::fromUtf8(word.data(), static_cast<qsizetype>(word.size())));
        });
        return words;
    }

    QStringList fitWords(const QString& entry, bool stops) {
        static const QRegularExpression hyphenated(R"(\p{L}\p{Pd}\p{L})");
        const QStringList typed = entry.simplified().split(' ');
        QStringList words;
        for (const QString& each : typed) {
            words += wordsIn(each);
        }
        if (words.size() == m_setting.n) {
            return {words.join(' ')};
        }
        if (!stops && m_setting.n > 1) {
            m_idle.append(entry);
            return {entry}; // a list that became empty would allow every feature
        }
        words.clear();
        for (const QString& each : typed) {
            const QStringList parts = wordsIn(each);
            const bool idle = parts.isEmpty() || (stops && parts.size() > 1 && each.contains(hyphenated));
            if (idle || parts.size() > 1) {
                (idle ? m_idle : m_divided).append(each);
            }
            words += idle ? QStringList{each} : parts;
        }
        return words;
    }

    FeatureSetting m_setting;
    Spelling m_spelling;
    bool m_ofTable;
    bool m_divides; ///< whether the corpus's words end at apostrophes and hyphens
    QStringList m_divided;
    QStringList m_idle;
};

} // namespace

WordFilter fittedTo(WordFilter filter, const CorpusRecord& record, const FeatureSetting& setting) {
    if (!filter.isEmpty()) {
        ListFitter fitter(record, setting);
        filter.stopWords = fitter.fit(filter.stopWords, true);
        filter.featureList = fitter.fit(filter.featureList, false);
    }
    return filter;
}

QString wordListNote(const WordFilter& filter, const CorpusRecord& record, const FeatureSetting& setting) {
    ListFitter fitter(record, setting);
    fitter.fit(filter.stopWords, true);
    fitter.fit(filter.featureList, false);
    return fitter.note();
}

} // namespace stylomap
