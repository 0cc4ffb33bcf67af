#include "core/services/http.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace stylomap {

HttpReply sendRequest(QNetworkRequest request, const std::optional<QByteArray>& body, const Job& job) {
    constexpr qsizetype largestAnswer = 64 << 20;
    request.setHeader(QNetworkRequest::UserAgentHeader, "Stylomap/" STYLOMAP_VERSION);
    request.setTransferTimeout(120'000);
    // A POST carries a key and the user's text, which must not follow a redirect to somewhere else.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         body ? QNetworkRequest::ManualRedirectPolicy
                              : QNetworkRequest::NoLessSafeRedirectPolicy);
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> transfer(body ? network.post(request, *body) : network.get(request));

    HttpReply reply;
    QEventLoop loop;
    QTimer watch;
    QObject::connect(transfer.get(), &QNetworkReply::readyRead, &loop,
                     [&] { reply.body += transfer->readAll(); });
    QObject::connect(transfer.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
        if (job.cancelled() || reply.body.size() > largestAnswer) {
            transfer->abort();
        }
    });
    watch.start(50);
    if (!transfer->isFinished()) {
        loop.exec();
    }

    reply.status = transfer->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    reply.complete = transfer->error() == QNetworkReply::NoError;
    reply.failure = reply.status >= 300 ? QString("HTTP %1").arg(reply.status) : transfer->errorString();
    reply.retryAfterSeconds = transfer->rawHeader("Retry-After").toInt();
    if (!reply.complete) {
        job.throwIfCancelled(); // a whole answer has been paid for, so it is kept
    }
    return reply;
}

HttpReply withRetries(const std::function<HttpReply()>& attempt, const Patience& patience, const Job& job) {
    constexpr int longestWaitMs = 120'000;
    for (int tries = 1, waitMs = patience.firstWaitMs;;
         ++tries, waitMs = std::min(2 * waitMs, longestWaitMs)) {
        HttpReply reply = attempt();
        if (!reply.isPassing() || tries >= patience.attempts) {
            return reply;
        }
        const QDeadlineTimer wait(
            std::max(waitMs, 1000 * std::clamp(reply.retryAfterSeconds, 0, longestWaitMs / 1000)));
        while (!wait.hasExpired()) {
            job.throwIfCancelled();
            QThread::msleep(std::min<qint64>(wait.remainingTime(), 50));
        }
    }
}

} // namespace stylomap
