#include "tests/support/testing.h"

#include "core/base/files.h"
#include "core/base/sheet.h"

#include <QSettings>

namespace stylomap {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& registeredTests() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

PrivateHome::PrivateHome() {
    for (const char* variable :
         {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "STYLOMAP_DATA"}) {
        m_before[variable] = qgetenv(variable);
        qputenv(variable, m_folder.path().toUtf8());
    }
    // Qt reads the variable only once.
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
}

PrivateHome::~PrivateHome() {
    for (const auto [variable, value] : m_before.asKeyValueRange()) {
        qputenv(variable.constData(), value);
    }
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_before["XDG_CONFIG_HOME"]);
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    makeFolder(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw Error(file.errorString());
    }
    return path(name);
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
        return "no error";
    } catch (const Error& error) {
        return error.message();
    }
}

QList<Row> rowsOfCsv(const QByteArray& csv) {
    QList<QStringList> lines = parseDelimited(csv, ',');
    lines.removeAll(QStringList());
    QList<Row> rows;
    for (const QStringList& line : lines.mid(1)) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < line.size(); ++column) {
            row[lines.first().value(column)] = line[column];
        }
    }
    return rows;
}

void startStylomap(QProcess& process, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(variable);
    }
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(QCoreApplication::applicationDirPath() + "/stylomap", arguments);
}

Outcome runStylomap(const QStringList& arguments, [[maybe_unused]] const std::function<void()>& inChild) {
    QProcess process;
#ifdef Q_OS_UNIX
    process.setChildProcessModifier(inChild);
#endif
    startStylomap(process, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

QString sharedPath(const QString& name) {
    return QDir::cleanPath(qEnvironmentVariable("STYLOMAP_SHARED", STYLOMAP_SOURCE_DIR "/../shared") + '/' +
                           name);
}

bool hasSpacy() {
    QProcess python;
    python.start(qEnvironmentVariable("STYLOMAP_PYTHON", "python3"), {"-c", "import en_core_web_sm"});
    return python.waitForFinished(-1) && python.exitCode() == 0;
}

} // namespace stylomap
