#include "app/console.h"
#include "app/help.h"
#include "core/base/encoding.h"

#include <QFileInfo>

namespace stylomap {
namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

bool asksForHelp(const QStringList& words) {
    return words.contains("--help") || words.contains("-h");
}

int runCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    QStringList words = QCoreApplication::arguments().mid(1);
    if (words.size() == 2 && words.first() == "help") {
        words = QStringList{words.last(), "--help"};
    }
    const QString first = words.takeFirst();
    const auto command = std::ranges::find(commands(), first, &Command::name);
    try {
        if (command != commands().end()) {
            asksForHelp(words) ? print(helpFor(*command).toUtf8())
                               : command->run(Arguments(words, command->options));
        } else if (asksForHelp({first}) || first == "help") {
            print(generalHelp().toUtf8());
        } else if (first == "--version") {
            print("stylomap " STYLOMAP_VERSION "\n");
        } else if (first == "--man-page" || first == "--bash-completion") {
            print((first == "--man-page" ? manPage() : shellCompletion()).toUtf8());
        } else {
            throw UsageError(QString("“%1” is not a command, an option, or a file that exists.").arg(first));
        }
        return 0;
    } catch (const UsageError& error) {
        say("stylomap: " + error.message());
        say(QString("See stylomap %1--help.").arg(command != commands().end() ? first + ' ' : QString()));
        return badUsage;
    } catch (const EncodingError& error) {
        say("stylomap: " + error.message() + " For example: --encoding windows-1252");
    } catch (const Error& error) {
        say("stylomap: " + error.message());
    } catch (const std::bad_alloc&) {
        say("stylomap: The computer has run out of memory.");
    }
    return badInput;
}

} // namespace
} // namespace stylomap

int main(int argc, char** argv) {
    return stylomap::runCommandLine(argc, argv);
}
