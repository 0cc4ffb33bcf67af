#include "tests/support/testing.h"

#include "core/base/files.h"

#include <QSettings>

#include <archive.h>
#include <archive_entry.h>

namespace stylomap {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& registeredTests() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

PrivateHome::PrivateHome() {
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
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

QByteArray archiveOf(const QList<std::pair<QString, QByteArray>>& files, const QString& format) {
    const Scratch scratch;
    const QByteArray path = scratch.path("packed." + format).toUtf8();
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, path.constData());
    archive_write_open_filename(writer, path.constData());
    for (const auto& [name, bytes] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.toUtf8().constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_perm(entry, 0644);
        archive_entry_set_size(entry, bytes.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, bytes.constData(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return readFile(path);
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

Outcome runStylomap(const QStringList& arguments) {
    QProcess process;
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
