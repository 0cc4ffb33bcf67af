#pragma once

#include "core/base/choice.h"

#include <QFont>
#include <QPalette>

#include <array>

namespace stylomap {

enum class Colours : uint8_t { Standard, Rainbow, Grey };

inline constexpr std::array colourChoices{
    Choice{"default", QT_TRANSLATE_NOOP("stylomap::Tr", "Cool to warm"), ""},
    Choice{"rainbow", QT_TRANSLATE_NOOP("stylomap::Tr", "Rainbow, like the paper's"), ""},
    Choice{"grey", QT_TRANSLATE_NOOP("stylomap::Tr", "Grey, for print"), ""},
};

/// The colours and type of a figure. Sizes are in pixels, so a figure is the same on every device.
struct Theme {
    QColor paper = Qt::white;
    QColor ink{0x1d, 0x1f, 0x24};
    QColor faint{0x5a, 0x5f, 0x68}; ///< for text that matters less
    QColor rule{0xc9, 0xcc, 0xd2};
    Colours colours = Colours::Standard;
    QFont font;
    double textSize = 14;
    double smallestText = 10;

    static Theme forScreen(const QPalette& palette, const QFont& font, Colours colours, bool presenting);
    static Theme forPrint(Colours colours);

    [[nodiscard]] bool isDark() const { return paper.lightness() < 128; }
    [[nodiscard]] QFont fontAt(double scale, bool bold = false) const;

    /// From 0 to 1. The standard scale only ever gets lighter, so it reads without telling hues apart.
    [[nodiscard]] QColor sequential(double share) const;
    /// From -1 to 1.
    [[nodiscard]] QColor diverging(double value) const;
    /// For a group's marks and names; faint for a negative index.
    [[nodiscard]] QColor category(int index) const;
};

/// Black or white, whichever reads better.
QColor inkOn(const QColor& background);

/// The window's palette. With `stark` it is pure black and white, for projectors.
QPalette windowPalette(bool dark, bool stark);

/// The size of type for presenting on a screen of this size: 24 pixels at 1920 by 1080.
int presentingTextSize(QSize screen);

} // namespace stylomap
