#include "ui/theme/theme.h"

#include <QFontInfo>
#include <QGuiApplication>

#include <cmath>
#include <span>

namespace stylomap {
namespace {

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto channel = [&](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

QColor along(std::span<const QRgb> stops, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const size_t before = std::min(static_cast<size_t>(place), stops.size() - 2);
    return mixed(stops[before], stops[before + 1], place - static_cast<double>(before));
}

} // namespace

Theme Theme::forScreen(const QPalette& palette, const QFont& font, Colours colours, bool presenting) {
    const QColor paper = palette.color(QPalette::Base);
    const QColor ink = palette.color(QPalette::Text);
    const double size = QFontInfo(font).pixelSize();
    return {paper,
            ink,
            mixed(ink, paper, presenting ? 0 : 0.28),
            mixed(ink, paper, presenting ? 0.5 : 0.75),
            colours,
            font,
            size,
            size * (presenting ? 20.0 / 24 : 0.75)};
}

Theme Theme::forPrint(Colours colours) {
    Theme theme;
    theme.colours = colours;
    theme.font = QGuiApplication::font();
    return theme;
}

QFont Theme::fontAt(double scale, bool bold) const {
    QFont sized = font;
    sized.setPixelSize(qRound(std::max(textSize * scale, smallestText)));
    sized.setBold(bold);
    sized.setHintingPreference(QFont::PreferVerticalHinting); // widths then agree between screen and PDF
    return sized;
}

QColor Theme::sequential(double share) const {
    static constexpr std::array<QRgb, 7> standard{0x0f2557, 0x24408a, 0x5453a3, 0x96609e,
                                                  0xd6757a, 0xf5a55c, 0xfde792};
    static constexpr std::array<QRgb, 7> rainbow{0x3b2a9e, 0x2f7de1, 0x22c4c9, 0x5fdc5a,
                                                 0xe5dc37, 0xf68a26, 0xc41f1c};
    static constexpr std::array<QRgb, 2> grey{0xf2f2f2, 0x141414};
    if (colours == Colours::Grey) {
        return along(grey, share);
    }
    return along(colours == Colours::Rainbow ? rainbow : standard, share);
}

QColor Theme::diverging(double value) const {
    static constexpr std::array<QRgb, 5> stops{0x1f4e9c, 0x86abdb, 0xf3f1ed, 0xf0a868, 0xa8430f};
    return colours == Colours::Grey ? sequential((value + 1) / 2) : along(stops, (value + 1) / 2);
}

QColor Theme::category(int index) const {
    static constexpr std::array<QRgb, 11> hues{0x1f66b0, 0xc8550a, 0x14805e, 0xb03a8c, 0x8a6d00, 0x5b46b5,
                                               0x0c7f96, 0xb3202c, 0x56761a, 0x7a4a2c, 0x4a5568};
    if (index < 0) {
        return faint;
    }
    if (colours == Colours::Grey) {
        return mixed(ink, paper, 0.2 * (index % 3));
    }
    return mixed(hues[index % hues.size()], Qt::white, isDark() ? 0.42 : 0);
}

QColor inkOn(const QColor& background) {
    const auto linear = [](double channel) { return std::pow(channel, 2.2); };
    const double luminance = (0.2126 * linear(background.redF())) + (0.7152 * linear(background.greenF())) +
                             (0.0722 * linear(background.blueF()));
    return luminance > 0.19 ? Qt::black : Qt::white;
}

QPalette windowPalette(bool dark, bool stark) {
    const QColor paper = dark ? QColor(stark ? 0x000000 : 0x1c1e22) : QColor(Qt::white);
    const QColor ink = dark ? QColor(stark ? 0xffffff : 0xe8e9ec) : QColor(stark ? 0x000000 : 0x1d1f24);
    QPalette palette(mixed(paper, ink, dark ? 0.12 : 0.04), mixed(paper, ink, stark ? 0 : 0.04));
    palette.setColor(QPalette::Base, paper);
    palette.setColor(QPalette::AlternateBase, mixed(paper, ink, 0.04));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, mixed(paper, ink, 0.45));
    }
    palette.setColor(QPalette::PlaceholderText, mixed(paper, ink, stark ? 1 : 0.68));
    palette.setColor(QPalette::Highlight, QColor(0x2f62b8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x8ab4f8 : 0x1f56b0));
    return palette;
}

int presentingTextSize(QSize screen) {
    return std::max({15, qRound(24 * std::min(screen.height() / 1080.0, screen.width() / 1600.0))});
}

} // namespace stylomap
