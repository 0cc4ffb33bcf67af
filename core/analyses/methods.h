#pragma once

// A result in words, for a paper's methods section. That is English, whatever the interface's language.

#include "core/analyses/command.h"

namespace stylomap {

struct Methods {
    QStringList paragraphs{};
    QStringList references{}; ///< by key

    /// Goes on in the last paragraph.
    void say(const QString& sentence);
    /// As in "Burrows 2002". The work joins the references.
    QString cite(const QString& key);
    /// Takes in what the others say and these do not.
    void add(const Methods& others);
    /// In alphabetical order.
    [[nodiscard]] QStringList fullReferences() const;
};

Methods methodsOf(const Result& result);

/// With the command that reproduces it, and the references.
QString methodsParagraph(const Result& result, const Whereabouts& whereabouts);

// For the analyses' own sentences.

/// `size` is as in "30 texts by 10 authors", which it is unless given.
QString corpusSentence(const Result& result, const QString& size = {});
/// `counts` is as in "100" or "50 to 2000".
QString featuresSentence(const Result& result, const Settings& settings, const QString& counts);
/// A choice's English label.
QString choiceLabel(const Settings& settings, const QString& name);
/// As in "Burrows's Delta (Burrows 2002)".
QString citedChoice(const Settings& settings, const QString& name, Methods& methods);

} // namespace stylomap
