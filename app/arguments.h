#pragma once

// A command's parsed words.

#include "core/base/choice.h"

#include <QCommandLineParser>
#include <QSet>

namespace stylomap {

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

/// An option that the command does not have reads as absent.
class Arguments {
public:
    Arguments(const QStringList& words, const Options& options);

    /// Throws unless there are so many.
    [[nodiscard]] QStringList positional(int least, int most) const;
    /// Asking does not count as obeying it.
    [[nodiscard]] bool has(const QString& name) const {
        return m_known.contains(name) && m_parser.isSet(name);
    }
    [[nodiscard]] bool knows(const QString& name) const { return m_known.contains(name); }
    [[nodiscard]] bool flag(const QString& name) const;
    /// Throws if it is given twice, with different values.
    [[nodiscard]] QString text(const QString& name, const QString& usual = {}) const;
    [[nodiscard]] QString required(const QString& name) const;
    /// Of an option that may be repeated.
    [[nodiscard]] QStringList each(const QString& name) const;
    /// Of an option that takes a comma list, and may be repeated.
    [[nodiscard]] QStringList list(const QString& name, const QStringList& usual = {}) const;
    [[nodiscard]] int whole(const QString& name, int usual, int least = 1, int most = 1'000'000'000) const;

    /// The position of the named choice.
    template <class Choices>
    [[nodiscard]] int choice(const QString& name, const Choices& choices, int usual = 0) const {
        return has(name) ? aboutOption(name, [&] { return indexOfChoice(choices, text(name)); }) : usual;
    }

    /// An option is obeyed or refused: this refuses each one whose value nothing has read.
    void refuseUnread() const;

private:
    QCommandLineParser m_parser;
    QStringList m_known;
    Options m_options;
    mutable QSet<QString> m_read;
};

[[noreturn]] void refuseIgnored(const QString& option, const QString& needs = {});

/// An option that takes one of the choices, the first being the default.
template <class Choices>
QCommandLineOption choiceOption(const QString& name, const QString& what, const Choices& choices) {
    QStringList names = namesOf(choices);
    names.first() += " (default)";
    return {name, what + ": " + names.join(", ") + '.', "NAME"};
}

} // namespace stylomap
