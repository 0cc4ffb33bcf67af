#include "app/console.h"
#include "core/analyses/long_wait.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace stylomap {

void prepareConsole() {
#ifdef Q_OS_WIN
    static const auto restore = qScopeGuard([before = GetConsoleOutputCP()] { SetConsoleOutputCP(before); });
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

void print(const QByteArray& bytes) {
    if (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) != static_cast<size_t>(bytes.size()) ||
        std::fflush(stdout) != 0) {
        throw Error("The output cannot be written: the disk may be full.");
    }
}

void print(const Table& table, int significantDigits) {
    print(toCsv(table, significantDigits));
}

void say(const QString& line) {
    // A file's name must not be able to steer the terminal.
    static const QRegularExpression controls(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    std::ignore = std::fputs((QString(line).replace(controls, "?") + '\n').toUtf8().constData(), stderr);
}

QString lineFromUser() {
    std::string line;
    std::getline(std::cin, line);
    return QString::fromStdString(line).trimmed();
}

QCommandLineOption threadsOption() {
    return {"threads", "How many threads to use (default: one a core). Results do not depend on it.", "N"};
}

void warnOfLongWait(const Library& library, const std::vector<Request>& requests, const Job& job) {
    const std::optional<LongWait> wait = longWaitFor(library, requests, job.threads());
    if (!wait) {
        return;
    }
    say(wait->notice + (wait->shortcuts.empty() ? "" : " Quicker:"));
    for (const LongWait::Shortcut& shortcut : wait->shortcuts) {
        say(QString("  --%1 %2: %3").arg(shortcut.setting, shortcut.value, shortcut.label));
    }
}

Job consoleJob(const Arguments& arguments, const QString& what) {
    constexpr qint64 interval = 2000;
    QElapsedTimer clock;
    clock.start();
    return Job(
        arguments.whole("threads", 0, 1, 1024),
        [what, clock, due = std::make_shared<std::atomic<qint64>>(interval / 2)](double share) {
            qint64 expected = *due;
            const qint64 now = clock.elapsed();
            if (now >= expected && share > 0 && due->compare_exchange_strong(expected, now + interval)) {
                say(QString("%1: %2%, about %3 s left")
                        .arg(what, QString::number(qRound(100 * share)),
                             QString::number(qRound(static_cast<double>(now) * (1 - share) / share / 1000))));
            }
        });
}

} // namespace stylomap
