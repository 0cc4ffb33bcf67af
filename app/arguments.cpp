#include "app/arguments.h"

#include "core/base/sheet.h"
#include "core/base/table.h"

namespace stylomap {

Arguments::Arguments(const QStringList& words, const Options& options) {
    for (const QCommandLineOption& option : options) {
        if (m_parser.addOption(option)) {
            m_known += option.names();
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

int wholeNumberOf(const QString& name, const QString& value, int least, int most) {
    bool valid = false;
    const int number = value.toInt(&valid);
    if (!valid || number < least || number > most) {
        throw UsageError(QString("--%1: “%2” is not a whole number from %3 to %4.")
                             .arg(name, value, QString::number(least), QString::number(most)));
    }
    return number;
}

std::pair<QString, QString> assignmentIn(const QString& option, const QString& value) {
    if (!value.contains('=')) {
        throw UsageError(QString("--%1: “%2” needs an equals sign.").arg(option, value));
    }
    return {value.section('=', 0, 0).trimmed(), value.section('=', 1).trimmed()};
}

int Arguments::whole(const QString& name, int usual, int least, int most) const {
    return has(name) ? wholeNumberOf(name, text(name), least, most) : usual;
}

double Arguments::real(const QString& name, double usual) const {
    const std::optional<double> number = has(name) ? parseNumber(text(name)) : usual;
    if (!number) {
        throw UsageError(QString("--%1: “%2” is not a number.").arg(name, text(name)));
    }
    return *number;
}

} // namespace stylomap
