#include "core/services/keys.h"

#include <QEventLoop>

#include <qt6keychain/keychain.h>

namespace stylomap {
namespace {

void runKeychainJob(QKeychain::Job& job, const QString& service) {
    job.setAutoDelete(false);
    job.setInsecureFallback(false); // it would be a plain file
    job.setKey(service);
    QEventLoop loop;
    QObject::connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit);
    job.start();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
}

} // namespace

QString apiKeyFor(const QString& service) {
    const auto* known = std::ranges::find(keyedServices, service,
                                          [](const KeyedService& entry) { return QString(entry.name); });
    if (known == keyedServices.end()) {
        return {};
    }
    if (!qEnvironmentVariableIsEmpty(known->variable)) {
        return qEnvironmentVariable(known->variable).trimmed();
    }
    QKeychain::ReadPasswordJob job("Stylomap");
    runKeychainJob(job, service);
    return job.error() == QKeychain::NoError ? job.textData() : QString();
}

void storeApiKey(const QString& service, const QString& key) {
    QKeychain::WritePasswordJob job("Stylomap");
    job.setTextData(key.trimmed());
    runKeychainJob(job, service);
    if (job.error() != QKeychain::NoError) {
        throw Error(Tr::tr("The system's keychain did not take the key: %1").arg(job.errorString()));
    }
}

} // namespace stylomap
