#include "core/services/language_variants.h"
#include "core/services/translator.h"

#include <QJsonArray>

namespace stylomap {
namespace {

/// After libretranslate/language.py: plain "pt" is Portugal's, and plain "zh" is understood by every version.
/// A server refuses a variant that it lacks by name.
QString libreCode(const QString& language) {
    static const QMap<QString, QString> plain{{"pt-PT", "pt"}, {"zh-Hans", "zh"}};
    return plain.value(serviceTag(language), serviceTag(language));
}

} // namespace

Translator libreTranslator(const TranslatorSetting& setting) {
    const QNetworkRequest request(
        serviceUrl(setting.server.isEmpty() ? "http://localhost:5000" : setting.server, "/translate"));
    // Servers set their own limits; these suit the strict public ones.
    Translator translator{"LibreTranslate", request.url().host(), 2000, 10, 2000};
    translator.translate = [request, setting](const QStringList& paragraphs, const Job& job) {
        QJsonObject body{{"q", QJsonArray::fromStringList(paragraphs)},
                         {"source", libreCode(setting.from)},
                         {"target", libreCode(setting.to)},
                         {"format", "text"}};
        if (!setting.key.isEmpty()) {
            body["api_key"] = setting.key;
        }
        return QVariant(
                   postForJson(request, body, setting, job).value("translatedText").toArray().toVariantList())
            .toStringList();
    };
    return translator;
}

} // namespace stylomap
