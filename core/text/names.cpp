#include "core/text/names.h"

#include <QRegularExpression>

namespace stylomap {

QString withoutLifeDates(const QString& author) {
    static const QRegularExpression dates(
        R"(\s*[(\[][^()\[\]]*[\d?][^()\[\]]*[)\]][\s.]*$)"
        // Library catalogues: "d. 1627.", "fl. 1590-1610.", "17th cent.", "70 B.C.-19 B.C.", and what
        // follows.
        R"(|,\s*(?:(?:[bdc]|ca|fl|born|died|active|approximately|circa|geb|gest|um)\.?\s*|[-–*†]\s*)*)"
        R"((?:\d{3,4}|\d\d?(?:st|nd|rd|th)(?:/\w+)? cent|\d\d?\??(?:\s*[-–]|\s*(?:B\.?\s?C|A\.?\s?D))).*$)"
        R"(|\s*\d{3,4}\??\s*[-–]\s*\d{0,4}\??\.?$)"
        R"(|(?<=\p{Ll}{4})\.$|,$)");
    constexpr qsizetype longestName = 500;
    return author.simplified().left(longestName).remove(dates);
}

QStringList peopleIn(const QString& authors) {
    // The conjunction in "Mary, Queen of England and Scotland" joins no people.
    static const QRegularExpression separator(
        R"(\sof\s[^;]*(*SKIP)(*FAIL)|[;|&]|,?\s(?:and|AND|und|et|és)\s)");
    // In "Ann Lee, Bo Ray and Cy Fox" the comma parts people too, and in "Lee, Ann and Ray, Bo" it does not.
    static const QRegularExpression list(R"(^(?:[^,;]+\s[^,;]+, )+[^,;]+\s[^,;]+,? and [^,;]+$)");
    QStringList people;
    for (const QString& person :
         (authors.contains(" and ") && !authors.contains(" of ") && authors.left(300).contains(list)
              ? QString(authors).replace(", and ", ";").replace(',', ';')
              : authors)
             .split(separator)) {
        if (!person.trimmed().isEmpty()) {
            people.append(person.simplified());
        }
    }
    people.removeDuplicates();
    return people;
}

} // namespace stylomap
