#include "ui/theme/theme.h"

#include "core/base/files.h"

#include <QDir>
#include <QFontDatabase>

#include <cmath>
#include <mutex>
#include <span>

namespace stylomap {
namespace {

QColor along(std::span<const QRgb> stops, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const size_t before = std::min(static_cast<size_t>(place), stops.size() - 2);
    return mixed(stops[before], stops[before + 1], place - static_cast<double>(before));
}

QFont typeface() {
    // The downloads bring the font with them.
    static std::once_flag loaded;
    std::call_once(loaded, [] {
        for (const QFileInfo& file : QDir(installedFile("fonts")).entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
    });
    QFont font;
    font.setFamilies({"Inter", QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()});
    return font;
}

} // namespace

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto channel = [&](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

Theme Theme::forScreen(bool dark, bool presenting, int textSize) {
    Theme theme;
    if (dark) {
        theme = {0x1e212b, 0x15171f, 0x2b2f3c, 0xf0f1f5, 0xb0b5c5, 0x3d4252, 0x9faaf8, Colours::Standard, {}};
    }
    if (presenting) {
        theme.paper = theme.ground = dark ? theme.ground : theme.paper;
        theme.faint = mixed(theme.faint, theme.ink, 0.3);
    }
    theme.font = typeface();
    theme.textSize = textSize;
    theme.smallestText = textSize * (presenting ? 22.0 / 24 : 0.75);
    return theme;
}

Theme Theme::forPrint(Colours colours) {
    Theme theme;
    theme.colours = colours;
    theme.font = typeface();
    // Contextual forms of brackets and hyphens would be lost from text that is copied out of a PDF.
    theme.font.setStyleStrategy(QFont::PreferNoShaping);
    if (colours == Colours::Grey) {
        theme.accent = QColor(0x404040);
    }
    return theme;
}

QFont Theme::fontAt(double scale, bool bold) const {
    QFont sized = font;
    sized.setPixelSize(qRound(std::max(textSize * scale, smallestText)));
    sized.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    sized.setHintingPreference(QFont::PreferVerticalHinting); // widths then agree between screen and PDF
    return sized;
}

QPalette Theme::palette() const {
    QPalette palette(paper, ground);
    const auto set = [&](const QColor& colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const auto role : roles) {
            palette.setColor(role, colour);
        }
    };
    set(paper, {QPalette::Base, QPalette::ToolTipBase});
    set(mixed(paper, well, 0.4), {QPalette::AlternateBase});
    set(ink, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
              QPalette::HighlightedText});
    set(faint, {QPalette::PlaceholderText});
    set(rule, {QPalette::Mid, QPalette::Dark, QPalette::Light});
    set(mixed(paper, accent, 0.2), {QPalette::Highlight});
    set(accent, {QPalette::Link, QPalette::LinkVisited});
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, mixed(paper, faint, 0.62));
    }
    return palette;
}

QColor Theme::sequential(double share) const {
    static constexpr std::array<QRgb, 6> standard{0x06224f, 0x3d3895, 0x84508f, 0xcb676f, 0xf6944c, 0xf9e48a};
    static constexpr std::array<QRgb, 7> rainbow{0x3b2a9e, 0x2f7de1, 0x22c4c9, 0x5fdc5a,
                                                 0xe5dc37, 0xf68a26, 0xc41f1c};
    static constexpr std::array<QRgb, 2> grey{0xf2f2f2, 0x141414};
    if (colours == Colours::Grey) {
        return along(grey, share);
    }
    return colours == Colours::Rainbow ? along(rainbow, share) : along(standard, share);
}

QColor Theme::diverging(double value) const {
    static constexpr std::array<QRgb, 5> stops{0x2c3f9e, 0x93a5e0, 0xf3f1ed, 0xf5b070, 0xb4480f};
    return colours == Colours::Grey ? sequential((value + 1) / 2) : along(stops, (value + 1) / 2);
}

QColor Theme::category(int index) const {
    static constexpr std::array<QRgb, 11> hues{0x1f66b0, 0xb34a06, 0x117655, 0xb03a8c, 0x826600, 0x5b46b5,
                                               0x0a748a, 0xb3202c, 0x527118, 0x7a4a2c, 0x4a5568};
    if (index < 0) {
        return faint;
    }
    if (colours == Colours::Grey) {
        return mixed(ink, paper, 0.17 * (index % 3));
    }
    return mixed(hues[index % hues.size()], Qt::white, isDark() ? 0.45 : 0);
}

QColor Theme::inkOf(Tone tone) const {
    static constexpr std::array<QRgb, 3> onLight{0x1a6334, 0x7d4e00, 0xa3202b};
    static constexpr std::array<QRgb, 3> onDark{0x86dba3, 0xf2c463, 0xff9ea3};
    if (tone == Tone::Neutral || tone == Tone::Accent) {
        return tone == Tone::Neutral ? faint : accent;
    }
    return (isDark() ? onDark : onLight)[static_cast<int>(tone) - static_cast<int>(Tone::Good)];
}

QColor Theme::tintOf(Tone tone) const {
    static constexpr std::array<QRgb, 5> onLight{0xedede9, 0xeceefb, 0xdff1e4, 0xfcf0d4, 0xfbe4e4};
    return isDark() ? mixed(paper, inkOf(tone), 0.14) : QColor(onLight[static_cast<int>(tone)]);
}

// https://www.w3.org/TR/WCAG21/#dfn-contrast-ratio
double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double channel) {
            return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
               (0.0722 * linear(colour.blueF()));
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor inkOn(const QColor& background) {
    constexpr double even = 4.5826; // the root of 21, where both read alike
    return contrastOf(background, Qt::black) > even ? Qt::black : Qt::white;
}

} // namespace stylomap
