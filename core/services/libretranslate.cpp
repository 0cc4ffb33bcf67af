#include "core/services/translator.h"

#include <QJsonArray>

namespace stylomap {

Translator libreTranslator(const TranslatorSetting& setting) {
    const QNetworkRequest request(
        serviceUrl(setting.server.isEmpty() ? "http://localhost:5000" : setting.server, "/translate"));
    // Servers set their own limits; these suit the strict public ones.
    Translator translator{"LibreTranslate", request.url().host(), 2000, 10, 2000};
    translator.translate = [request, setting](const QStringList& paragraphs, const Job& job) {
        QJsonObject body{{"q", QJsonArray::fromStringList(paragraphs)},
                         {"source", setting.from},
                         {"target", setting.to},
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
