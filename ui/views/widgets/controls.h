#pragma once

#include "core/base/choice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace stylomap {

// Qt guesses whether a label or tooltip is markup. These never let it, so a user's text stays text.

QLabel* plainLabel(const QString& text = {}, bool wraps = false);
/// For text that matters less.
QLabel* quietLabel(const QString& text = {});
QString plainTip(const QString& text);
/// For a menu or a button, where "&" would mark a shortcut.
QString withoutShortcut(QString text);

/// Gives a control its name for screen readers and tests, and an explanation as tooltip and description.
void nameControl(QWidget* control, const QString& objectName, const QString& label,
                 const QString& explanation = {});

QPushButton* button(const QString& objectName, const QString& text, const std::function<void()>& pressed);
QSpinBox* numberBox(int least, int most, int value);

/// A list to choose from, whose entries are known by a key and explain themselves.
class ChoiceBox : public QComboBox {
public:
    struct Entry {
        QString key;
        QString label;
        QString explanation{};

        bool operator==(const Entry&) const = default;
    };

    ChoiceBox();
    template <class Choices>
    explicit ChoiceBox(const Choices& choices) : ChoiceBox() {
        setEntries(entriesOf(choices));
    }

    template <class Choices>
    static QList<Entry> entriesOf(const Choices& choices) {
        QList<Entry> entries;
        for (const Choice& choice : choices) {
            entries.append({choice.name, choice.labelText(), choice.helpText()});
        }
        return entries;
    }
    static QList<Entry> entriesOfTexts(const QStringList& texts);

    /// Keeps the current entry if it is still there.
    void setEntries(const QList<Entry>& entries);
    [[nodiscard]] QString key() const { return currentData().toString(); }
    void setKey(const QString& key);
    /// Called when the user, not the program, has chosen.
    void whenChosen(const std::function<void()>& chosen);

    void showPopup() override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    QList<Entry> m_entries;
};

/// A control with its name beside it. The name is underlined with dots where it explains itself on a click or
/// hover.
QWidget* labelled(const QString& objectName, const QString& label, QWidget* control,
                  const QString& explanation = {});

/// Controls in a line, which breaks where the window is narrow.
QWidget* flowOf(const QList<QWidget*>& widgets, Qt::Alignment alignment = Qt::AlignLeft);

constexpr QMargins pageMargins(10, 8, 10, 6);
/// The widget, with those margins around its layout.
QWidget* padded(QWidget* widget);
/// With a handle between them, and their first sizes in these proportions.
QWidget* splitOf(Qt::Orientation orientation, const QList<QWidget*>& widgets, const QList<int>& proportions);

/// Fills a list with entries that have a tick box.
void setTickable(QListWidget* list, const QList<ChoiceBox::Entry>& entries, const QStringList& ticked);
QStringList tickedKeys(const QListWidget* list);

/// Widgets above each other, with no margin. The one at `stretched` takes the room that is left.
QVBoxLayout* stackIn(QWidget* parent, const QList<QWidget*>& widgets, int stretched = -1);
QWidget* stackOf(const QList<QWidget*>& widgets, int stretched = -1);

} // namespace stylomap
