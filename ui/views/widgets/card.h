#pragma once

// What a view is put together from. With these it needs no margins or colours of its own.

#include "ui/views/widgets/controls.h"

namespace stylomap {

/// A sheet of paper on the window's ground, with widgets above each other. On a projector it has no edge.
class Card : public QWidget {
public:
    /// The widget at `stretched` takes the room that is left.
    explicit Card(const QList<QWidget*>& widgets, int stretched = -1);

    /// Tints it, for a card that is a message.
    void setTone(Tone tone);
    /// Makes it a slice of a card that goes on above or below, so that a grid can line up two cards' parts.
    void setOpenEdges(Qt::Edges edges);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitMargins();

    std::optional<Tone> m_tone;
    Qt::Edges m_open;
};

/// A card at the side of a view, so many ems wide. It scrolls where the window is low, and stays backstage.
QWidget* sidebarOf(const QList<QWidget*>& widgets, double ems = 19);

/// A thin line between groups in a card.
QWidget* divider();

/// Controls, which Present hides until the pointer or the keyboard asks for them.
QWidget* backstage(QWidget* controls);
/// The opposite: what says in words what those controls are set to.
QWidget* onstage(QWidget* words);
/// Shows one kind and hides the other, all through a window.
void showBackstage(const QWidget& window, bool shown);

/// Cards above each other on a page, with the page's margins. The one at `stretched` takes the room that is
/// left.
QVBoxLayout* fillPage(QWidget* page, const QList<QWidget*>& widgets, int stretched);
/// Cards side by side, in these proportions; one with 0 keeps its own width.
QWidget* cardsAcross(const QList<QWidget*>& cards, const QList<int>& proportions);
QWidget* cardsDown(const QList<QWidget*>& cards, int stretched);

/// Settings folded into one line, which unfolds them on a click. The page places the two where it likes.
class FoldButton : public QPushButton {
public:
    FoldButton(const QString& objectName, const QString& label, QWidget* folded);

    void setSummary(const QString& summary);
    [[nodiscard]] QWidget* folded() const { return m_folded; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* m_folded;
    QString m_summary;
};

} // namespace stylomap
