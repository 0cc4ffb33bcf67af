#include "app/help.h"

#include <QRegularExpression>

#include <span>

namespace stylomap {
namespace {

constexpr auto tagline = "heatmaps of how well authorship attribution works";
constexpr auto conventions =
    "With no command, Stylomap opens its window, on the corpus, workspace or results table given. "
    "CORPUS is a folder, an archive, a frequency table, FILE.stylomap:NAME, or bundled:NAME for the built-in "
    "study. "
    "Tables go to standard output as CSV, and progress to standard error. Exit status 1 is bad input, and 2 "
    "bad usage.";

/// A term, and beside it a text broken into lines.
QString entry(const QString& term, const QString& text, int indent) {
    constexpr int width = 100;
    QString lines;
    QString line = term;
    if (indent > 0 && term.size() + 2 > indent) {
        lines = std::exchange(line, {}) + '\n';
    }
    for (const QString& word : text.split(' ')) {
        if (line.size() + word.size() >= width) {
            lines += std::exchange(line, {}) + '\n';
        }
        line = (line.size() <= indent ? line.leftJustified(indent) : line + ' ') + word;
    }
    return lines + line + '\n';
}

QStringList flagsOf(const QCommandLineOption& option) {
    QStringList flags;
    for (const QString& name : option.names()) {
        flags.append((name.size() == 1 ? "-" : "--") + name);
    }
    return flags;
}

QString synopsisOf(const QCommandLineOption& option) {
    return (flagsOf(option).join(", ") + ' ' + option.valueName()).trimmed();
}

Options uniqueOptions(const Command& command) {
    Options unique;
    for (const QCommandLineOption& option : command.options) {
        if (std::ranges::none_of(
                unique, [&](const QCommandLineOption& known) { return known.names() == option.names(); })) {
            unique.append(option);
        }
    }
    return unique;
}

QString roff(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-") + '\n';
}

} // namespace

QString generalHelp() {
    QString help =
        QString("Stylomap: %1\n\nUsage: stylomap [FILE|FOLDER]\n       stylomap COMMAND [OPTIONS]\n\n")
            .arg(tagline);
    help += entry({}, conventions, 0) + "\nCommands:\n";
    for (const Command& command : commands()) {
        help += entry("  " + command.name,
                      command.summary.section(". ", 0, 0).remove(QRegularExpression("\\.$")), 16);
    }
    help += "\nExamples:\n";
    for (const Command& command : std::span(commands()).first(4)) {
        help += "  stylomap " + command.name + ' ' + command.examples.first() + '\n';
    }
    return help +
           "\nstylomap COMMAND --help lists a command's options, and stylomap --version the version.\n";
}

QString helpFor(const Command& command) {
    QString help = QString("Usage: stylomap %1 %2 [OPTIONS]\n\n%3\nOptions:\n")
                       .arg(command.name, command.operands, entry({}, command.summary, 0));
    for (const QCommandLineOption& option : uniqueOptions(command)) {
        help += entry("  " + synopsisOf(option), option.description(), 26);
    }
    help += "\nExamples:\n";
    for (const QString& example : command.examples) {
        help += "  stylomap " + QString(command.name + ' ' + example).trimmed() + '\n';
    }
    return help;
}

QString manPage() {
    QString page =
        QString(".TH STYLOMAP 1 \"\" \"Stylomap " STYLOMAP_VERSION "\"\n.SH NAME\nstylomap \\- %1\n")
            .arg(tagline);
    page +=
        ".SH SYNOPSIS\n.B stylomap\n[FILE|FOLDER]\n.br\n.B stylomap\nCOMMAND [OPTIONS]\n.SH DESCRIPTION\n" +
        roff(conventions) + ".SH COMMANDS\n";
    for (const Command& command : commands()) {
        page += ".SS " + roff(command.name + ' ' + command.operands) + roff(command.summary);
        for (const QCommandLineOption& option : uniqueOptions(command)) {
            page += ".TP\n.B " + roff(synopsisOf(option)) + roff(option.description());
        }
        for (const QString& example : command.examples) {
            page += ".PP\n" + roff("Example: stylomap " + command.name + ' ' + example);
        }
    }
    return page;
}

QString shellCompletion() {
    QStringList names;
    QString cases;
    for (const Command& command : commands()) {
        QStringList flags{"--help"};
        for (const QCommandLineOption& option : uniqueOptions(command)) {
            flags += flagsOf(option);
        }
        names.append(command.name);
        cases += QString("        %1) words='%2' ;;\n").arg(command.name, flags.join(' '));
    }
    return QString(R"sh(# bash completion for stylomap
_stylomap() {
    local current=${COMP_WORDS[COMP_CWORD]} words=''
    if ((COMP_CWORD == 1)); then
        words='%1 --help --version'
    elif [[ $current == -* ]]; then
        case ${COMP_WORDS[1]} in
%2        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _stylomap stylomap
)sh")
        .arg(names.join(' '), cases);
}

} // namespace stylomap
