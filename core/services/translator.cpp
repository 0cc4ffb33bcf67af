#include "core/services/translator.h"

#include "core/corpus/record.h"
#include "core/services/language_variants.h"
#include "core/services/paragraphs.h"
#include "core/store/json.h"

#include <QHostAddress>
#include <QJsonDocument>
#include <QRegularExpression>

namespace stylomap {

Translator makeTranslator(TranslatorSetting setting) {
    static const QRegularExpression code("^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$");
    setting.to = languageTag(setting.to);
    if (setting.from.isEmpty()) {
        throw Error(Tr::tr("The corpus does not say what language it is in. Name the source language."));
    }
    for (const QString& language : {setting.from, setting.to}) {
        if (!language.contains(code)) {
            throw Error(Tr::tr("“%1” is not a language code such as es or spa.").arg(language));
        }
    }
    if (setting.from == languageCode(setting.to)) {
        throw Error(Tr::tr("The texts are in that language already."));
    }
    return translationEngines[indexOfChoice(translationEngines, setting.engine)].make(setting);
}

QStringList translateAsText(const QStringList& paragraphs,
                            const std::function<QString(const QString&)>& translate) {
    const QString output = translate(paragraphs.join("\n\n") + '\n');
    QStringList translated = paragraphs.size() == 1 ? QStringList{output} : splitAtEmptyLines(output);
    while (translated.size() > paragraphs.size() && translated.last().trimmed().isEmpty()) {
        translated.removeLast();
    }
    if (translated.size() != paragraphs.size()) {
        const qsizetype half = paragraphs.size() / 2;
        return translateAsText(paragraphs.first(half), translate) +
               translateAsText(paragraphs.sliced(half), translate);
    }
    for (QString& paragraph : translated) {
        paragraph = paragraph.simplified();
    }
    return translated;
}

QJsonObject postForJson(QNetworkRequest request, const QJsonObject& body, const TranslatorSetting& setting,
                        const Job& job) {
    constexpr int quotaSpent = 456; // DeepL's
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    const HttpReply reply =
        withRetries([&] { return sendRequest(request, compactJson(body), job); }, setting.patience, job);
    QJsonObject answer = QJsonDocument::fromJson(reply.body).object();
    if (reply.status == 200 && reply.complete) {
        return answer;
    }
    const QString host = request.url().host();
    if (reply.status == quotaSpent) {
        throw Error(Tr::tr("The quota at %1 is spent. What is translated is kept: run this again to go on.")
                        .arg(host));
    }
    QString detail =
        QString(reply.failure + ' ' + answer["message"].toString() + answer["error"].toString()).simplified();
    if (!setting.key.isEmpty()) {
        detail.replace(setting.key, "…");
    }
    // DeepL's 403 is always about the key. LibreTranslate's also bans a caller, and its own words say which.
    if (reply.status == 401 || reply.status == 403) {
        throw Error((setting.engine == "deepl" ? Tr::tr("%1 does not accept the key (%2).")
                                               : Tr::tr("%1 refuses access (%2)."))
                        .arg(host, detail.left(300)));
    }
    throw Error(Tr::tr("%1 did not translate (%2). What is translated is kept: run this again to go on.")
                    .arg(host, detail.left(300)));
}

QUrl serviceUrl(const QString& server, const QString& path) {
    QUrl url = QUrl(server).adjusted(QUrl::StripTrailingSlash);
    const bool local = url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
    if (url.host().isEmpty() || !(url.scheme() == "https" || (url.scheme() == "http" && local))) {
        throw Error(Tr::tr(
            "The server's address must start with https://, or with http:// for one on this computer."));
    }
    if (!url.path().endsWith(path)) {
        url.setPath((url.path() == "/" ? QString() : url.path()) + path);
    }
    return url;
}

} // namespace stylomap
