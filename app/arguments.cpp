#include "app/arguments.h"

namespace stylomap {

Arguments::Arguments(const QStringList& words, const Options& options) {
    for (const QCommandLineOption& option : options) {
        if (!m_known.contains(option.names().last())) {
            m_parser.addOption(option);
            m_known += option.names();
            m_options.append(option);
        }
    }
    if (!m_parser.parse(QStringList{"stylomap"} + words)) {
        throw UsageError(m_parser.errorText());
    }
}

QStringList Arguments::positional(int least, int most) const {
    QStringList words = m_parser.positionalArguments();
    if (words.size() < least) {
        throw UsageError("An argument is missing.");
    }
    if (words.size() > most) {
        throw UsageError(QString("The argument “%1” is one too many.").arg(words[most]));
    }
    return words;
}

bool Arguments::flag(const QString& name) const {
    m_read.insert(name);
    return has(name);
}

QStringList Arguments::each(const QString& name) const {
    return flag(name) ? m_parser.values(name) : QStringList();
}

QString Arguments::text(const QString& name, const QString& usual) const {
    QStringList values = each(name);
    values.removeDuplicates();
    if (values.size() > 1) {
        throw UsageError(QString("--%1 takes one value, and has %2.").arg(name, someOf(values)));
    }
    return values.value(0, usual);
}

QString Arguments::required(const QString& name) const {
    if (text(name).isEmpty()) {
        throw UsageError(QString("--%1 is needed.").arg(name));
    }
    return text(name);
}

QStringList Arguments::list(const QString& name, const QStringList& usual) const {
    QStringList items = each(name).join(',').split(',', Qt::SkipEmptyParts);
    for (QString& item : items) {
        item = item.trimmed();
    }
    items.removeDuplicates();
    if (has(name) && items.isEmpty()) {
        throw UsageError(QString("--%1 needs a value.").arg(name));
    }
    return has(name) ? items : usual;
}

int Arguments::whole(const QString& name, int usual, int least, int most) const {
    bool valid = !has(name);
    const int number = valid ? usual : text(name).toInt(&valid);
    if (!valid || (has(name) && (number < least || number > most))) {
        throw UsageError(QString("--%1: “%2” is not a whole number from %3 to %4.")
                             .arg(name, text(name), QString::number(least), QString::number(most)));
    }
    return number;
}

void Arguments::refuseUnread() const {
    for (const QCommandLineOption& option : m_options) {
        // Results do not depend on threads, so a command that needs none has obeyed.
        if (const QString name = option.names().last();
            has(name) && !m_read.contains(name) && name != "threads") {
            refuseIgnored(name);
        }
    }
}

void refuseIgnored(const QString& option, const QString& needs) {
    throw UsageError("--" + option + " has no effect with these options." +
                     (needs.isEmpty() ? QString() : " It goes with " + needs + '.'));
}

} // namespace stylomap
