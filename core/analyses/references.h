#pragma once

// The works that methods paragraphs cite.

#include <QString>

namespace stylomap {

struct Reference {
    const char* key;
    const char* brief;   ///< as the text cites it
    const char* authors; ///< with " and " between them, as BibTeX has it
    int year;
    const char* title;
    const char* venue; ///< a journal, a series or, with no volume, a publisher
    const char* volume = "";
    const char* number = "";

    /// As a list of references has it.
    [[nodiscard]] QString full() const;
    [[nodiscard]] QString bibtex() const;
};

const Reference& referenceTo(const QString& key);
/// The key of the work that a classifier or a distance is cited by.
QString sourceOfMethod(const QString& name);

} // namespace stylomap
