#include "core/services/language_variants.h"
#include "core/services/translator.h"

#include <QJsonArray>

namespace stylomap {
namespace {

/// DeepL wants a variant of some target languages, and of no source language.
QString deeplCode(const QString& language, bool isTarget) {
    static const QMap<QString, QString> usualVariants{{"en", "en-GB"}, {"pt", "pt-PT"}};
    const QString tag = serviceTag(usualVariants.value(language, language)).toUpper();
    return isTarget ? tag : tag.section('-', 0, 0);
}

} // namespace

// After https://developers.deepl.com/docs: a request holds 128 KiB and 50 texts at most.
Translator deeplTranslator(const TranslatorSetting& setting) {
    if (setting.key.isEmpty()) {
        throw Error(
            Tr::tr("DeepL needs a key. Set DEEPL_AUTH_KEY, or store the key in the system's keychain."));
    }
    const QString usualServer =
        setting.key.endsWith(":fx") ? "https://api-free.deepl.com" : "https://api.deepl.com";
    QNetworkRequest request(
        serviceUrl(setting.server.isEmpty() ? usualServer : setting.server, "/v2/translate"));
    request.setRawHeader("Authorization", "DeepL-Auth-Key " + setting.key.simplified().toLatin1());

    Translator translator{"DeepL", request.url().host(), 20'000, 50, 125'000};
    translator.translate = [request, setting](const QStringList& paragraphs, const Job& job) {
        const QJsonObject body{{"text", QJsonArray::fromStringList(paragraphs)},
                               {"source_lang", deeplCode(setting.from, false)},
                               {"target_lang", deeplCode(setting.to, true)}};
        QStringList translated;
        for (const auto entry : postForJson(request, body, setting, job).value("translations").toArray()) {
            if (entry.toObject().value("text").isString()) {
                translated.append(entry.toObject().value("text").toString());
            }
        }
        return translated;
    };
    return translator;
}

} // namespace stylomap
