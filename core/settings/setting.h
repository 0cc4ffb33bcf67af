#pragma once

// One row of the table of settings. Options, --help, JSON, validation, a grid's CSV columns, the window's
// controls and the methods paragraph all read that table.

#include "core/corpus/record.h"
#include "core/experiment/spec.h"

#include <span>

namespace stylomap {

class Settings;
struct Setting;

/// Ties a setting to the member of a struct that core code reads.
template <class Owner>
struct Binding {
    std::function<QStringList(const Owner&, const Setting&)> get{};
    std::function<void(Owner&, const Settings&, const Setting&)> set{};
};

struct Setting { // NOLINT(clang-analyzer-optin.performance.Padding): in the order that a row reads best
    enum class Type : uint8_t {
        Flag,
        Whole,
        Real,
        Seed,
        Choice,
        Numbers, ///< as an axis has them: 100,500 or 500-2000:100
        Text,
        Column,   ///< of the metadata
        Value,    ///< one that the column named by `of` has
        Language, ///< one of the choices, or else of the corpus's
        Names,    ///< its option may be repeated
        Words,    ///< its option names a file that lists them
    };

    /// Where the window has it.
    enum class Place : uint8_t {
        More,   ///< one step back, in a dialog
        Front,  ///< beside the figure
        Slider, ///< beside the figure, which follows it
        Own,    ///< a view has a control of its own for it, or it is for the command line alone
    };

    const char* name = "";  ///< of the option, and in files
    const char* label = ""; ///< in the window
    const char* help = "";
    Type type = Type::Text;
    /// The analyses that take it, between spaces. One may have a default of its own, as in "consensus=1000".
    QString takenBy{};
    QString usual{};
    /// A default that depends on the corpus.
    std::function<QString(const CorpusRecord&)> usualFor{};
    double least = 1;
    double most = 1e9;
    bool zeroIsFull = false; ///< "full" is a value, which reads as 0
    std::vector<Choice> choices{};
    /// Checks a Text, and gives its one spelling.
    std::function<QString(const QString&)> parse{};
    const char* of = "";
    const char* unset = "";        ///< what a control calls having no value, where that is allowed
    const char* operand = nullptr; ///< as --help calls the value, where the type does not say it well
    /// It has an effect only where another setting has one of some values, as in "show=features|context".
    /// A name alone means any value but the default.
    QString when{};
    /// The values that change only how a result is shown, between spaces; "*" for all.
    QString onlyShows{};
    Place place = Place::More;
    /// For the methods paragraph, which has it unless the value is the default.
    const char* phrase = nullptr;
    bool alwaysStated = false;     ///< in a command, so that it holds if the default ever changes
    const char* column = nullptr;  ///< of a grid's table
    std::optional<RowAxis> axis{}; ///< a list of its values gives a grid these rows
    const char* someRows = "";     ///< to start from, where the user picks that axis
    Binding<GridSpec> grid{};
    Binding<ImportOptions> reading{};

    [[nodiscard]] QString labelText() const { return Tr::tr(label); }
    [[nodiscard]] QString helpText() const { return Tr::tr(help); }
    [[nodiscard]] bool isList() const { return type == Type::Names || type == Type::Words; }
    /// The one spelling of what a user typed. Throws if it is no value of this setting.
    [[nodiscard]] QString checked(const QString& typed) const;
};

const std::vector<Setting>& settingTable();

/// The two sides of NAME=VALUE.
std::pair<QString, QString> assignmentIn(const QString& typed);

/// A setting as one analysis takes it.
struct TakenSetting {
    const Setting* setting;
    QString usual;
};

/// In the table's order. "reading" and "selection" have those of a corpus.
std::span<const TakenSetting> settingsTakenBy(const QString& kind);

} // namespace stylomap
