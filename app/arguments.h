#pragma once

#include "core/base/choice.h"

#include <QCommandLineParser>

namespace stylomap {

/// A command line that makes no sense, whatever the files hold. It exits with 2.
class UsageError : public Error {
public:
    using Error::Error;
};

using Options = QList<QCommandLineOption>;

/// Runs `work`, and turns any Error into a UsageError about the option.
template <class Work>
auto aboutOption(const QString& name, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw UsageError(name.isEmpty() ? error.message() : "--" + name + ": " + error.message());
    }
}

/// A command's parsed arguments. An option that the command does not have reads as absent.
class Arguments {
public:
    Arguments(const QStringList& words, const Options& options);

    /// Throws unless there are so many.
    [[nodiscard]] QStringList positional(int least, int most) const;
    [[nodiscard]] bool has(const QString& name) const {
        return m_known.contains(name) && m_parser.isSet(name);
    }
    [[nodiscard]] QString text(const QString& name, const QString& usual = {}) const {
        return has(name) ? m_parser.value(name) : usual;
    }
    [[nodiscard]] QString required(const QString& name) const;
    /// Of an option that may be repeated.
    [[nodiscard]] QStringList each(const QString& name) const {
        return has(name) ? m_parser.values(name) : QStringList();
    }
    /// Of an option that takes a comma list, and may be repeated.
    [[nodiscard]] QStringList list(const QString& name, const QStringList& usual = {}) const;
    [[nodiscard]] int whole(const QString& name, int usual, int least = 1, int most = 1'000'000'000) const;
    [[nodiscard]] double real(const QString& name, double usual) const;

    /// The position of the named choice.
    template <class Choices>
    [[nodiscard]] int choice(const QString& name, const Choices& choices, int usual = 0) const {
        return has(name) ? aboutOption(name, [&] { return indexOfChoice(choices, text(name)); }) : usual;
    }

private:
    QCommandLineParser m_parser;
    QStringList m_known;
};

/// The two sides of an option's NAME=VALUE.
std::pair<QString, QString> assignmentIn(const QString& option, const QString& value);
int wholeNumberOf(const QString& name, const QString& value, int least, int most);

/// An option that takes one of the choices, the first being the default.
template <class Choices>
QCommandLineOption choiceOption(const QString& name, const QString& what, const Choices& choices) {
    QStringList names = namesOf(choices);
    names.first() += " (default)";
    return {name, what + ": " + names.join(", ") + '.', "NAME"};
}

} // namespace stylomap
