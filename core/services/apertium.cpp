#include "core/base/encoding.h"
#include "core/corpus/record.h"
#include "core/services/language_variants.h"
#include "core/services/process.h"
#include "core/services/translator.h"

#include <QRegularExpression>

namespace stylomap {
namespace {

/// Pairs are named with codes of two letters or of three, as in fr-es and fra-cat, and with a variant
/// as in es-pt_BR.
QString pairFor(const Program& apertium, const TranslatorSetting& setting) {
    Program listing = apertium;
    listing.arguments = QStringList{"-l"};
    const QStringList pairs = QString::fromUtf8(listing.run({}, Job())).simplified().split(' ');
    for (const QString& pair : pairs) {
        const QStringList sides = pair.split('-');
        if (sides.size() == 2 && languageTag(sides[0]) == setting.from &&
            serviceTag(languageTag(sides[1])) == serviceTag(setting.to)) {
            return pair;
        }
    }
    throw Error(Tr::tr("Apertium has no pair from %1 to %2 on this computer. To find one to install, run: %3")
                    .arg(setting.from, setting.to, "apt search apertium-"));
}

/// Some of Debian's pairs crash on a rare run of words. Halving the text until the run is cut gets past it.
QString translateAroundCrashes(const Program& apertium, const QString& text, const Job& job) {
    try {
        const QString translated = QString::fromUtf8(toUtf8(apertium.run(text.toUtf8(), job)));
        // A crash in the middle of its pipeline leaves the exit status at 0.
        if (translated.trimmed().isEmpty() && text.simplified().count(' ') >= 2) {
            throw Error(QString());
        }
        return translated;
    } catch (const Error&) {
        for (const QString separator : {"\n\n", " "}) {
            const QStringList parts = text.trimmed().split(separator);
            if (parts.size() < 2) {
                continue;
            }
            const auto half = [&](const QStringList& some) {
                return translateAroundCrashes(apertium, some.join(separator) + '\n', job).trimmed();
            };
            return half(parts.first(parts.size() / 2)) + separator + half(parts.sliced(parts.size() / 2));
        }
        throw;
    }
}

} // namespace

Translator apertiumTranslator(const TranslatorSetting& setting) {
    Program apertium{"apertium", {}, Tr::tr("To install it, run: %1").arg("sudo apt install apertium")};
    const QString pair = pairFor(apertium, setting);
    apertium.arguments = QStringList{"-u", pair};
    Translator translator{"Apertium " + pair};
    translator.translate = [apertium](const QStringList& paragraphs, const Job& job) {
        QStringList translated = translateAsText(paragraphs, [&](QString text) {
            // Its dictionaries know one apostrophe, and typography must not decide what gets translated.
            static const QRegularExpression apostrophes("[’ʼ´`]");
            // -u drops most marks on unknown words, but some get through, as do tags and second choices after
            // a slash. With those signs gone from the source, any in the output are Apertium's.
            static const QRegularExpression signs("[*#@~/<>]");
            static const QRegularExpression marks(R"([*#@~]|<[^<>\s]*>|/[\p{L}·]*)");
            text.replace(apostrophes, "'").replace(signs, " ");
            return translateAroundCrashes(apertium, text, job).remove(marks);
        });
        // Its rules delete a particle that stands alone, and would do so each time that it was asked.
        for (qsizetype at = 0; at < translated.size(); ++at) {
            if (translated[at].isEmpty() && paragraphs[at].count(' ') < 2) {
                translated[at] = paragraphs[at];
            }
        }
        return translated;
    };
    return translator;
}

} // namespace stylomap
