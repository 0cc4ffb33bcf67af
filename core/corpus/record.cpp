#include "core/corpus/record.h"
#include "core/base/error.h"

#include <QLocale>
#include <QSet>
#include <QUuid>

namespace stylomap {

int CorpusRecord::indexOf(const QString& textName) const {
    const auto found = std::ranges::lower_bound(texts, textName, {}, &TextRecord::name);
    return found != texts.end() && found->name == textName ? static_cast<int>(found - texts.begin()) : -1;
}

QStringList CorpusRecord::extraColumns() const {
    QSet<QString> columns;
    for (const TextRecord& text : texts) {
        for (const Fields* fields : {&text.found, &text.edits}) {
            for (auto entry = fields->begin(); entry != fields->end(); ++entry) {
                columns.insert(entry.key());
            }
        }
    }
    columns -= QSet<QString>{field::author,   field::title,  field::work,
                             field::language, field::sample, field::excluded};
    QStringList sorted = columns.values();
    sorted.sort();
    return sorted;
}

QStringList CorpusRecord::languages() const {
    QMap<QString, int> spellings;
    for (const TextRecord& text : texts) {
        if (!text.excluded() && !text.value(field::language).isEmpty()) {
            ++spellings[text.value(field::language)];
        }
    }
    QMap<QString, int> counts;
    for (const auto [spelling, count] : spellings.asKeyValueRange()) {
        counts[languageCode(spelling)] += count;
    }
    QStringList codes = counts.keys();
    std::ranges::stable_sort(codes, {}, [&](const QString& code) { return -counts[code]; });
    return codes;
}

QString newCorpusId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

CorpusRecord withoutLocalPaths(CorpusRecord record) {
    record.sources.clear();
    record.signature.clear();

    record.options.annotator.clear();
    record.absentTexts.clear();
    record.unreadFiles.clear();
    record.unmatchedRows.clear();
    return record;
}

QString languageCode(const QString& language) {
    QString code = language.trimmed().toLower().replace('_', '-').section('-', 0, 0);
    QLocale::Language known = QLocale::codeToLanguage(code);
    for (int other = QLocale::C + 1; code.size() > 3 && other <= QLocale::LastLanguage; ++other) {
        if (QLocale::languageToString(QLocale::Language(other)).compare(code, Qt::CaseInsensitive) == 0) {
            known = QLocale::Language(other);
        }
    }
    return known <= QLocale::C ? code : QLocale::languageToCode(known);
}

QString languageName(const QString& code) {
    const QLocale::Language language = QLocale::codeToLanguage(code);
    [[maybe_unused]] static constexpr std::array others{
        QT_TRANSLATE_NOOP("stylomap::Tr", "Spanish"), QT_TRANSLATE_NOOP("stylomap::Tr", "Catalan"),
        QT_TRANSLATE_NOOP("stylomap::Tr", "Latin"),   QT_TRANSLATE_NOOP("stylomap::Tr", "Romanian"),
        QT_TRANSLATE_NOOP("stylomap::Tr", "Turkish"), QT_TRANSLATE_NOOP("stylomap::Tr", "German")};
    return language <= QLocale::C ? code : Tr::tr(qPrintable(QLocale::languageToString(language)));
}

} // namespace stylomap
