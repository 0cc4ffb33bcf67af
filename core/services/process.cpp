#include "core/services/process.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/services/keys.h"

#include <QFileInfo>
#include <QProcess>

namespace stylomap {

Program Program::fromCommand(const QString& command) {
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty()) {
        throw Error(Tr::tr("No command was given."));
    }
    const QString program = words.takeFirst();
    return {program, words};
}

QString Program::label() const {
    return QString("%1 (%2)").arg(QFileInfo(name).fileName(),
                                  digestOf({name.toUtf8(), arguments.join('\n').toUtf8()}).left(6));
}

QByteArray Program::run(const QByteArray& input, const Job& job) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const KeyedService& service : keyedServices) {
        environment.remove(service.variable);
    }
    // Apertium and Python read text by the locale, and each of our threads is one of their processes already.
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("PYTHONUTF8", "1");
    environment.insert("OMP_NUM_THREADS", "1");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(name, arguments);
    if (!process.waitForStarted()) {
        throw Error(QString(Tr::tr("The program “%1” was not found, or cannot be started.").arg(name) + ' ' +
                            ifMissing)
                        .trimmed());
    }
    process.write(input);
    process.closeWriteChannel();
    while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning) {
        if (job.cancelled() || process.bytesAvailable() > maxFileBytes) {
            process.kill();
            process.waitForFinished();
            job.throwIfCancelled();
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QStringList said = QString::fromUtf8(process.readAllStandardError()).trimmed().split('\n');
        throw Error(Tr::tr("“%1” failed: %2")
                        .arg(QFileInfo(name).fileName(),
                             said.mid(std::max<qsizetype>(said.size() - 3, 0)).join('\n')));
    }
    return process.readAllStandardOutput();
}

} // namespace stylomap
